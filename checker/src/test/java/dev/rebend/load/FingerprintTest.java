package dev.rebend.load;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rebend.Project;
import dev.rebend.kernel.Global;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FingerprintTest {
  @AutoClose
  private final Project project = new Project();

  @ParameterizedTest
  @CsvSource(delimiter = '⇒', textBlock = """
      def f(a: Nat, b: Nat) -> Nat: Nat.add(a, b)   ⇒ def f( x:Nat y : Nat, )->Nat : (x + y : Nat) # sum
      def f() -> List<Nat>: [1n, 2n]                ⇒ def f() -> List<&1, Nat>: Con{1n 2n <> Nil{}}
      def f() -> +List<Nat>: []                     ⇒ def f() -> List<&2, Nat>: Nil{}
      def f() -> Nat & Nat: (1n, 2n)                ⇒ def f() -> Pair(Nat, Nat): Tuple{1n, 2n,}
      def f(n: Nat) -> Nat: x = n; x                ⇒ def f(m: Nat) -> Nat: ((y = (m); y))
      """)
  void ignoresLayoutSugarAndTheNamesOfVariables(String one, String other) throws Sources.Unreadable {
    assertThat(Fingerprint.ofMeaning(read(one))).isEqualTo(Fingerprint.ofMeaning(read(other)));
  }

  @Test
  void tellsApartDeclarationsThatMeanDifferentThings() throws Sources.Unreadable {
    List<String> declarations = new ArrayList<>(List.of("law f: T", "def f() -> T: import \"f.c\"", "def f?() -> T: x",
        "def f(a: T) -> T: x", "def f(-a: T) -> T: x", "def f(+a: T) -> T: x", "def f(~a: T) -> T: x",
        "def f() -> T -> T: a => x", "type f is Data:", "type f is Type:", "type f<a> is Data:",
        "type f is Quant -> Data:", "type f is Data: A{}", "type f is Data: B{}", "type f is Data: A{} B{}",
        "type f is Data: B{} A{}", "type f is Data: A{x: T}", "type f is Data: A{-x: T}", "type f is Data: A{x: U}"));
    for (String body : List.of("x", "y", "x{}", "y{}", "x(y)", "y(x)", "x(y, y)", "x(y(y))", "x<y>", "y<y>", "0", "1",
        "0n", "1n", "0.0", "\"\"", "\"0\"", "'0'", "a => b => a", "a => b => b", "a = x; a", "-a = x; a", "+a = x; a",
        "&0", "&1", "Quant", "Kind(x)", "x <&> y", "\\{}", "\\{A: x}", "\\{B: x}", "{x : y}", "{x == y : x}", "{==}",
        "%x : y; x", "?a", "?b")) {
      declarations.add("def f() -> T: " + body);
    }
    List<String> fingerprints = new ArrayList<>();
    for (String declaration : declarations) {
      fingerprints.add(Fingerprint.ofMeaning(read(declaration)));
    }

    assertThat(fingerprints).doesNotHaveDuplicates();
  }

  @Test
  void aSignatureLeavesOutTheBody() throws Sources.Unreadable {
    String signature = Fingerprint.ofSignature(read("law f: Nat"));

    assertThat(Fingerprint.ofSignature(read("law f: Nat\ndef f(): 1n"))).isEqualTo(signature);
    assertThat(Fingerprint.ofSignature(read("law f: Bool"))).isNotEqualTo(signature);
  }

  /** Lock files hold these hashes, so a change here makes every one of them fail. */
  @Test
  void theHashedTextIsFixed() throws Sources.Unreadable {
    String text = "def 0,function 1,2,reference,trusted,,Nat,0,equation,3,variable 0,0,literal 7n,0,"
        + "reference,trusted,,Nat,0,";

    assertThat(Fingerprint.ofSignature(read("law f:\n  for n: Nat\n  {n == 7n : Nat}")))
        .isEqualTo(Fingerprint.sha256(text.replace(',', '\n')));
    assertThat(Fingerprint.sha256("abc")).isEqualTo("ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
  }

  private Global read(String declaration) throws Sources.Unreadable {
    Program program = new Loader(null, project.path("store"), Limits.DEFAULT)
        .load(project.write("main.bend", "import Base\n" + declaration), null);
    assertThat(program.units()).as(declaration).allMatch(Unit::isRead);
    return program.entry().find("f");
  }
}
