package dev.rebend;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rebend.report.Definition;
import dev.rebend.report.Entry;
import dev.rebend.report.JsonFormat;
import dev.rebend.report.Outcome;
import dev.rebend.report.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The cache, the threads, native arithmetic and the other entries of a run change nothing that a report says. */
class CacheTest {
  private static final String LIBRARY = """
      import Base
      def two() -> Nat: 2n
      def twice(+n: Nat) -> Nat: Nat.mul(n, two())
      def other() -> Bool: True{}
      law six: {twice(3n) == 6n : Nat}
      def six(): {==}
      law grows:
        for +n: Nat
        {Nat.is_ge(n, n) == True{} : Bool}
      def grows(n): Nat.ge_refl(n)
      """;

  /** The versions of each declaration. Several are valid, but make another declaration fail. */
  private static final List<List<String>> VERSIONS = List.of(
      List.of("law k: Nat"),
      List.of("type Box is Data: Box{n: Nat}", "type Box is Type: Box{n: Nat}", "type Box is Data: Box{-n: Nat}",
          "type Box is Data: Box{n: Nat} Other{}", "type Box is Data: Box{n: Nat, -ok: {n == k : Nat}}"),
      List.of("def one() -> Nat: 1n", "def one() -> Nat: Nat.div(7n, 4n)", "def one() -> Nat: 2n",
          "def one?() -> Nat: 1n",
          "def one() -> Nat: ?TODO", "def one() -> Nat: )", "def one() -> Nat: (1n : ?TODO)", ""),
      List.of("def k(): 0n", "def k(): 0n", "def k(): one()", "@unsafe def k(): 0n", ""),
      List.of("def open(b: Box) -> Nat:\n  Box{n} = b\n  n", "def open(+b: Box) -> Nat: 0n"),
      List.of("def twice(n: Nat) -> Nat:\n  +m = n\n  Nat.add(m, m)",
          "def twice(n: Nat) -> Nat:\n  m = n\n  Nat.add(m, m)"),
      List.of("def map(~f: Nat -> Nat, n: Nat) -> Nat: f(n)", "def map(~f: Nat -> Nat, n: Nat) -> Nat: f(f(n))"),
      List.of("def k_is_zero() -> {k == 0n : Nat}: {==}", "def k_is_zero() -> {k == k : Nat}: {==}"),
      List.of("def sum() -> {map(~twice, one()) == 2n : Nat}: {==}"),
      List.of("def late(-e: {last() == 1n : Nat}) -> Nat: map(~(x => Nat.add(x, one())), 1n)"),
      List.of("def same(b: Box) -> {open(b) == open(b) : Nat}: {==}",
          "law same:\n  for b: Box\n  {open(b) == 0n : Nat}"),
      List.of("def last() -> Nat: one()", "# a comment\ndef last() -> Nat:\n    one()",
          "def last() -> Nat: late(?TODO)"));

  private final Project project = new Project();

  @AfterEach
  void deleteProject() throws IOException {
    project.close();
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void reportsAreTheSameAcrossRandomEdits(long seed) {
    Random random = new Random(seed);
    List<String> declarations = new ArrayList<>(VERSIONS.stream().map(List::getFirst).toList());
    List<Integer> order = new ArrayList<>(Stream.iterate(0, i -> i + 1).limit(VERSIONS.size()).toList());
    List<Verdict> verdicts = new ArrayList<>();
    int hits = 0;
    for (int edit = 0; edit < 60; edit++) {
      int chosen = random.nextInt(VERSIONS.size());
      declarations.set(chosen, VERSIONS.get(chosen).get(random.nextInt(VERSIONS.get(chosen).size())));
      if (random.nextInt(4) == 0) {
        Collections.swap(order, chosen, random.nextInt(order.size()));
      } else if (random.nextInt(4) == 0) {
        Collections.sort(order);
        declarations = new ArrayList<>(VERSIONS.stream().map(List::getFirst).toList());
      }
      Path file = project.write("main.bend",
          "import Base\n" + String.join("\n", order.stream().map(declarations::get).toList()));
      Path neighbour = project.write("neighbour.bend", "import Base\nimport ./main.bend as M\ndef M.k(): 1n\n");
      boolean replays = edit % 6 == 0;
      Entry plain = run(options().jobs(1), replays, file).getFirst();
      Entry cached = run(options().jobs(4).cache(project.path("cache")), replays, file).getFirst();

      assertThat(comparable(cached)).isEqualTo(comparable(plain));
      assertThat(comparable(run(options().jobs(3).useNative(false), false, neighbour, file).getLast()))
          .isEqualTo(comparable(run(options(), false, file).getFirst()));
      verdicts.add(plain.verdict());
      hits += cachedNames(cached).size();
    }
    assertThat(verdicts).contains(Verdict.VERIFIED, Verdict.REJECTED);
    assertThat(hits).isGreaterThan(100);
  }

  @Test
  void onlyWhatAnEditReachesIsCheckedAgain() {
    assertThat(cachedNames(check(LIBRARY))).isEmpty();
    assertThat(cachedNames(check("# moved down\n" + LIBRARY.replace(": 2n", ":\n  2n"))))
        .containsExactly("two", "twice", "other", "six", "grows");

    Entry edited = check(LIBRARY.replace(": 2n", ": 3n"));

    assertThat(edited.verdict()).isEqualTo(Verdict.REJECTED);
    assertThat(cachedNames(edited)).containsExactly("other", "grows");
  }

  @Test
  void replayIsRememberedUntilATheoremOrTheSeedChanges() {
    Path file = project.write("main.bend", LIBRARY);
    Options options = options().cache(project.path("cache"));
    run(options, true, file);
    project.write("main.bend", LIBRARY.replace(": 2n", ": Nat.add(1n, 1n)"));

    assertThat(replayedFromCache(run(options, true, file).getFirst())).containsExactly("grows");
    assertThat(replayedFromCache(run(options.seed(1), true, file).getFirst())).isEmpty();
  }

  @Test
  void aNewReferenceLawIsNotHiddenByTheCache() {
    project.write("lib.bend", "import Base\ndef f(n: Nat) -> Nat: n\n");
    Path file = project.write("main.bend",
        "import Base\nimport ./lib.bend as L\ndef same(n: Nat) -> {L.f(n) == n : Nat}: {==}\n");
    Options options = options().cache(project.path("cache"));
    assertThat(run(options, true, file).getFirst().verdict()).isEqualTo(Verdict.VERIFIED);
    project.write("REFERENCE.bend",
        "import Base\nimport ./lib.bend as L\nlaw zero:\n  for n: Nat\n  {L.f(n) == 0n : Nat}\n");

    assertThat(run(options, true, file).getFirst().definitions())
        .filteredOn(definition -> definition.name().equals("same"))
        .singleElement().extracting(definition -> definition.replay().outcome()).isEqualTo(Outcome.REFUTED);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 31, 32, 100})
  void aDamagedOrCutCacheIsIgnored(int offset) throws IOException {
    check(LIBRARY);
    Path file;
    try (Stream<Path> files = Files.list(project.path("cache"))) {
      file = files.findFirst().orElseThrow();
    }
    byte[] damaged = Files.readAllBytes(file);
    damaged[offset] ^= 1;

    Files.write(file, damaged);
    assertThat(cachedNames(check(LIBRARY))).isEmpty();
    Files.write(file, Arrays.copyOf(Files.readAllBytes(file), offset));
    assertThat(cachedNames(check(LIBRARY))).isEmpty();
    assertThat(cachedNames(check(LIBRARY))).hasSize(5);
  }

  @Test
  void aResultUnderOtherLimitsIsNotBelieved() {
    Path file = project.write("main.bend",
        "import Base\ndef long() -> {List.length(&2, Nat, List.range(5000n)) == 5000n : Nat}: {==}\n");
    Options options = options().cache(project.path("cache"));
    assertThat(run(options, false, file).getFirst().verdict()).isEqualTo(Verdict.VERIFIED);

    assertThat(run(options.maxSteps(1_000), false, file).getFirst().verdict()).isEqualTo(Verdict.UNDECIDED);
  }

  @Test
  void aCacheThatCannotBeWrittenOnlyWarns() {
    project.write("cache", "a file, not a folder");

    Entry entry = check(LIBRARY);

    assertThat(entry.verdict()).isEqualTo(Verdict.VERIFIED);
    assertThat(Project.places(entry)).containsExactly("cache-not-written 1:1");
  }

  private Entry check(String text) {
    return run(options().cache(project.path("cache")), false, project.write("main.bend", text)).getFirst();
  }

  private static Options options() {
    return new Options().maxSteps(2_000_000).instances(10);
  }

  private static List<Entry> run(Options options, boolean replays, Path... files) {
    return (replays ? new Rebend(options).replay(files) : new Rebend(options).check(files)).entries();
  }

  private static List<String> cachedNames(Entry entry) {
    return entry.definitions().stream().filter(definition -> definition.cached() != null).map(Definition::name)
        .toList();
  }

  private static List<String> replayedFromCache(Entry entry) {
    return entry.definitions().stream()
        .filter(definition -> definition.replay() != null && definition.replay().cached() != null)
        .map(Definition::name).toList();
  }

  /** The entry's JSON without its timings and cache marks. */
  private static String comparable(Entry entry) {
    return JsonFormat.write(entry).replaceAll(",\\s*\"cached\" ?: true|\"\\w+Millis\" ?: \\d+", "");
  }
}
