package dev.rebend.grammar;

import static dev.rebend.grammar.Parsing.shape;
import static dev.rebend.grammar.Parsing.term;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Sections 1, 4 and 5 of the language. In the tables, {@code ⏎} is a line break. */
class TermTest {
  @ParameterizedTest
  @CsvSource(delimiter = '⇒', quoteCharacter = '`', textBlock = """
      4294967295          ⇒ U32Literal(-1)
      4294967295n         ⇒ NatLiteral(4294967295)
      1.5                 ⇒ F32Literal(1069547520)
      15.0e-1             ⇒ F32Literal(1069547520)
      1.00000017881393432617187499 ⇒ F32Literal(1065353217)
      3n+4n               ⇒ NatLiteral(7)
      1n+4294967294n      ⇒ NatLiteral(4294967295)
      1n+4294967295n      ⇒ Successor(1 NatLiteral(4294967295))
      0n+p                ⇒ p
      2n+a * b            ⇒ Successor(2 (a MULTIPLY b))
      1n++p               ⇒ Successor(1 Marked(p))
      1n + p              ⇒ (NatLiteral(1) ADD p)
      'a'                 ⇒ CharLiteral(97)
      '😀'                ⇒ CharLiteral(128512)
      '\\u{FFFFFFFF}'     ⇒ CharLiteral(-1)
      "\\n\\t\\r\\0\\\\\\'\\"" ⇒ StringLiteral([10, 9, 13, 0, 92, 39, 34])
      "\\u{d83d}\\u{de00}😀" ⇒ StringLiteral([55357, 56832, 128512])
      "a⏎#"               ⇒ StringLiteral([97, 10, 35])
      ""                  ⇒ StringLiteral([])
      """)
  void readsLiterals(String text, String tree) {
    assertReads(text, tree);
  }

  @ParameterizedTest
  @CsvSource(delimiter = '⇒', quoteCharacter = '`', textBlock = """
      a -> b -> c         ⇒ (a FUNCTION (b FUNCTION c))
      a & b | c -> d      ⇒ ((a PAIR (b EITHER c)) FUNCTION d)
      a & b || c && d     ⇒ (a PAIR (b OR (c AND d)))
      a || b || c         ⇒ ((a OR b) OR c)
      a && b <= c ++ d    ⇒ (a AND (b LESS_EQUAL (c APPEND d)))
      a < b && c > d      ⇒ ((a LESS b) AND (c GREATER d))
      a >= b <> c         ⇒ (a GREATER_EQUAL (b CONS c))
      a <> b ++ c <&> d   ⇒ (a CONS (b APPEND (c MINIMUM d)))
      a <> b .|. c .^. d .&. e << f + g * h ⇒ \
      (a CONS (b BIT_OR (c BIT_XOR (d BIT_AND (e SHIFT_LEFT (f ADD (g MULTIPLY h)))))))
      a % b / c - d >> e .&. f ⇒ (((((a REMAINDER b) DIVIDE c) SUBTRACT d) SHIFT_RIGHT e) BIT_AND f)
      a - b - c           ⇒ ((a SUBTRACT b) SUBTRACT c)
      (a + b) * f(c)[d]   ⇒ ((a ADD b) MULTIPLY Index(f[c] d -))
      x => y => x + y     ⇒ Lambda(x Lambda(y (x ADD y)))
      """)
  void groupsOperatorsByLevel(String text, String tree) {
    assertReads(text, tree);
  }

  @ParameterizedTest
  @CsvSource(delimiter = '⇒', quoteCharacter = '`', textBlock = """
      f(a (b))            ⇒ f[a[b]]
      f(a⏎ (b))           ⇒ f[a b]
      f(a⏎ [b])           ⇒ f[a ListOf([b])]
      f(a⏎ + b)           ⇒ f[(a ADD b)]
      f(a +b)             ⇒ f[a Marked(b)]
      f(a +(b))           ⇒ f[(a ADD b)]
      f(a b, c,)          ⇒ f[a b c]
      f(C{a})             ⇒ f[Construct(C [a])]
      f(C {a : T})        ⇒ f[C Annotation(a T)]
      f(a %e : P; b)      ⇒ f[a Rewrite(- e P b)]
      L<L<A>>             ⇒ Instance(L [Instance(L [A])])
      M<q, L<A> B -> C,>  ⇒ Instance(M [q Instance(L [A]) (B FUNCTION C)])
      a * L<B>            ⇒ (a MULTIPLY Instance(L [B]))
      +L<A> -> B          ⇒ (Marked(Instance(L [A])) FUNCTION B)
      """)
  void spacingDecidesWhereATermEnds(String text, String tree) {
    assertReads(text, tree);
  }

  @ParameterizedTest
  @CsvSource(delimiter = '⇒', quoteCharacter = '`', textBlock = """
      f(Type, Data, Kind(&0), Quant) ⇒ \
      f[Kind(QuantityLiteral(1)) Kind(QuantityLiteral(2)) Kind(QuantityLiteral(0)) QuantType()]
      @-x: A & B -> C -> D ⇒ FunctionType(Parameter(ERASED x (A PAIR B)) (C FUNCTION D))
      &x: A -> B          ⇒ ExistsType(Parameter(NONE x A) B)
      f!(a)               ⇒ Call(f [a] 0 true)
      f(~a, ~b, c)        ⇒ Call(f [a b c] 2 false)
      \\{C: h; D: k r}    ⇒ Matcher([Arm(C h) Arm(D k)] r)
      \\{}                ⇒ Matcher([] -)
      {a == b : T}        ⇒ Equation(false a b T)
      {a != b : T}        ⇒ Equation(true a b T)
      %h@e : P⏎{==}       ⇒ Rewrite(h e P Reflexivity())
      ?goal               ⇒ Hole(goal)
      (a, b, c : T)       ⇒ Tuple(a Tuple(b Typed(c T)))
      [a, b c]            ⇒ ListOf([a b c])
      []                  ⇒ ListOf([])
      [v : T^d]           ⇒ ArrayOf(v T false d)
      [v : T*8n]          ⇒ ArrayOf(v T true NatLiteral(8))
      a[i] <- v + w       ⇒ Index(a i (v ADD w))
      """)
  void readsEachForm(String text, String tree) {
    assertReads(text, tree);
  }

  @ParameterizedTest
  @CsvSource(delimiter = '⇒', quoteCharacter = '`', textBlock = """
      x = v; b            ⇒ Let(false [x] [v] b)
      -x = v⏎b            ⇒ Let(true [x] [v] b)
      +x : T = v⏎b        ⇒ Let(false [Marked(x)] [Annotation(v T)] b)
      x : L<A>= v⏎b       ⇒ Let(false [x] [Annotation(v Instance(L [A]))] b)
      x +y = v w⏎b        ⇒ Let(false [x Marked(y)] [v w] b)
      (x, y) = v⏎b        ⇒ Let(false [Tuple(x y)] [v] b)
      a[i] <- v⏎a         ⇒ Let(false [a] [Index(a i v)] a)
      a[i] <- v; a        ⇒ Let(false [a] [Index(a i v)] a)
      match a b:          ⇒ Match([a b] [])
      do M<R>: x : A <- m; A <- n; y : B = v; return e ⇒ \
      Do(M [R] Bind(x A m Bind(- A n Let(y Annotation(v B) Return(e)))))
      do M<>:⏎  m⏎  n     ⇒ Do(M [] Bind(- - m Last(n)))
      f(do M<>:⏎  m⏎ n)   ⇒ f[Do(M [] Last(m)) n]
      """)
  void readsBodies(String text, String tree) {
    assertReads(text, tree);
  }

  @Test
  void aCaseBelongsToTheInnermostMatchWhoseFirstCaseItIsNotLeftOf() {
    String nested = "match a:⏎  case p:⏎    match b:⏎      case q: x⏎%scase r: y";

    assertReads(nested.formatted(" ".repeat(6)), "Match([a] [Row([p] Match([b] [Row([q] x) Row([r] y)]))])");
    assertReads(nested.formatted(" ".repeat(5)), "Match([a] [Row([p] Match([b] [Row([q] x)])) Row([r] y)])");
  }

  @Test
  void aMatchHasNoCasesIfTheNextStandsInItsMargin() {
    assertReads("match a:⏎  case p:⏎    match b:⏎  case r: y", "Match([a] [Row([p] Match([b] [])) Row([r] y)])");
  }

  @ParameterizedTest
  @CsvSource(delimiter = '⇒', quoteCharacter = '`', textBlock = """
      f(a)(b)             ⇒ f(a)(b)
      a + b * c           ⇒ a + b * c
      (a)                 ⇒ a
      (a, b)              ⇒ (a, b)
      L<L<A>>             ⇒ L<L<A>>
      "😀"                ⇒ "😀"
      x => y              ⇒ x => y
      {a == b : T}        ⇒ {a == b : T}
      %e : P; b           ⇒ %e : P
      x = v; b            ⇒ x = v
      match a: case p: b  ⇒ match a:
      """)
  void aSpanCoversItsTermWithoutBlanksOrComments(String text, String covered) {
    assertThat(term("# 😀 before\n  " + text + "  # after\n").span().text()).isEqualTo(covered);
  }

  @Test
  void theInnerOfTwoClosingAnglesEndsTheInnerSpan() {
    Expr.Instance outer = (Expr.Instance) term("L<M<A>>");

    assertThat(outer.arguments().getFirst().span().text()).isEqualTo("M<A>");
  }

  private static void assertReads(String text, String tree) {
    assertThat(shape(term(text.replace('⏎', '\n')))).isEqualTo(tree);
  }
}
