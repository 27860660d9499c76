"""What each mutation makes of a small program."""

import re
import unittest
from random import Random

from mutations import CHANGES, DISGUISES, Mutation, disguise, mutate
from outline import declarations
from sites import apply, typed_terms, variables

PROGRAM = """import Base

type Tree is Data:
  Leaf{}
  Stub{}
  Node{left: Tree, right: Tree}

def plus(+a: Nat, b: Nat) -> Nat:
  match b:
    case 0n:
      a
    case 1n+p:
      1n+plus(a, p)

def first(x: Nat, y: Nat) -> Nat:
  match x y:
    case _ _:
      x

def grow(t: Tree) -> Tree:
  kept = t
  Node{kept, Leaf{}}

law zero_plus:
  for n: Nat
  {plus(0n, n) == n : Nat}

def zero_plus(n):
  match n:
    case 0n:
      {==}
    case 1n+p:
      %zero_plus(p) : {1n+plus(0n, p) == 1n+_ : Nat}
      {==}
"""

# For each mutation, texts that must each be in one of its mutants. `w` stands for any new name.
EXPECTED = {
    "exchange_arguments": ["1n+plus(p, a)"],
    "exchange_sides": ["{n == plus(0n, n) : Nat}"],
    "move_hole": ["{1n+plus(0n, _) == 1n+p : Nat}"],
    "flip_evidence": ["%Equal.sym(Nat, plus(0n, p), p, zero_plus(p)) :"],
    "drop_mark": ["def plus(a: Nat"],
    "add_mark": ["def plus(-a: Nat", "+b: Nat", "case 1n++p:", "-kept = t"],
    "change_literal": ["case 2n+p:"],
    "change_quantity": ["type Tree is Type:"],
    "replace_variable": ["1n+plus(a, b)"],
    "use_again": ["  w = kept\n  Node{kept", "1n+plus(p, p)"],
    "replace_term": ["Node{kept, t}"],
    "borrow_term": ["case 0n:\n      Node{a, Leaf{}}"],
    "hoist_term": ["kept = t\n  Leaf{}\n"],
    "cut_proof_short": ["kept = t\n  {==}\n", "kept = t\n  match t:\n"],
    "leave_hole": ["plus(a, ?TODO)", "(_ => p)(?TODO)"],
    "cite_anything": ["case 0n:\n      zero_plus(n)\n", "-w = plus(a, b)\n"],
    "replace_constructor": ["Node{kept, Stub{}}"],
    "replace_type": ["left: Empty", "left: (Tree -> Tree)"],
    "change_arity": ["1n+plus(a)", "1n+plus(a, p, p)"],
    "make_template": ["def plus(~a: Nat, b", "for ~n: Nat"],
    "make_unsafe": ["@unsafe def plus(", "def plus?("],
    "claim_equal": ["def w(+a: Nat, b: Nat) -> {plus(a, 0n) == w(a, 0n) : Nat}:\n  {==}",
                    "{plus == w : @+a: Nat -> @b: Nat -> Nat}"],
    "replace_callee": ["1n+first(a, p)"],
    "reorder_declarations": ["1n+plus(a, p)\n\ntype Tree"],
    "delete_or_copy_declaration": ["Base\n\ndef plus", "right: Tree}\n\ntype Tree"],
    "reorder_cases": ["match b:\n    case 1n+p:"],
    "reorder_parameters": ["def plus(b: Nat, +a: Nat)"],
    "delete_case": ["      a\ndef first", "match b:\n    case 1n+p:"],
    "copy_case": ["      a\n    case 0n:\n      1n+plus(a, p)\n"],
    "add_catch_all": ["      a\n    case _:\n      a\n", "case +w _:"],
    "reorder_scrutinees": ["match y x:"],
    "widen_case": ["match b:\n    case _:"],
    "delete_line": ["-> Tree:\n  Node{"],
    "recurse_on_whole": ["1n+plus(a, b)", "%zero_plus(1n+p)"],
    "regrow_argument": ["1n+plus(a, 0n)", "1n+plus(a, 1n+a)"],
    "wrap_with_type": ["plus(a, {p : Nat})", "plus(a, (-w : Nat = p; w))", "left: {Tree : Type}"],
    "wrap_without_type": ["plus(a, (w => w)(p))"],
    "pass_through_identity": ["def w(~A: Type, ~x: A) -> A:\n  x\n\ndef plus", "plus(a, w(~Nat, ~p))"],
    "name_term": ["def w() -> Nat:\n  0n\n\nlaw zero_plus:\n  for n: Nat\n  {plus(w, n)"],
    "rebind_variable": ["      w = p\n      1n+plus(a, w)", "      +a : Nat = a\n      a\n"],
    "curry_call": ["1n+plus(a)(p)"],
    "split_variable": ["      match p:\n        case 0n:\n          1n+plus(a, p)\n        case 1n+w:\n"],
    "deepen_pattern": ["case 1n+(0n):\n      1n+plus(a, (0n))\n\n    case 1n+p:"],
    "take_by_lambda": ["def grow() -> @t: Tree -> Tree:\n  t =>\n  kept",
                       "@b: Nat -> Nat:\n  \\{Zero: (\n      a\n  ); Succ: p => ("],
    "state_as_law": ["law plus:\n  for +a: Nat\n  for b: Nat\n  Nat\n\ndef plus(a, b):\n  match b:"],
    "change_sugar": ["case Succ{p}:", "is Kind(&2):"],
    "change_layout": ["plus(a p)", "\n   case 0n:"],
}
FRESH_NAME = re.compile(rf"[a-z]+{len(PROGRAM)}")


def mutants_of(mutation: Mutation) -> set[str]:
    file, random = declarations(PROGRAM), Random(0)
    return {FRESH_NAME.sub("w", apply(PROGRAM, edit))
            for _ in range(80) for declaration in file for edit in mutation(declaration, file, random)}


class MutationTest(unittest.TestCase):
    def test_each_mutation_makes_its_change(self) -> None:
        self.assertEqual(set(EXPECTED), {mutation.__name__ for mutation in CHANGES + DISGUISES})
        for mutation in CHANGES + DISGUISES:
            made = mutants_of(mutation)
            for text in EXPECTED[mutation.__name__]:
                with self.subTest(mutation=mutation.__name__, text=text):
                    self.assertNotIn(text, PROGRAM)
                    self.assertTrue(any(text in mutant for mutant in made))

    def test_the_seed_decides_the_mutant(self) -> None:
        first, again = ([mutate(PROGRAM, Random(seed)) for seed in range(50)] for _ in range(2))
        self.assertEqual(first, again)
        self.assertGreater(len(set(first)), 40)

    def test_a_disguise_stays_with_the_declaration_that_was_changed(self) -> None:
        made = {disguise(PROGRAM, PROGRAM.index("kept"), Random(seed)) for seed in range(50)} - {PROGRAM}
        self.assertGreater(len(made), 10)
        for mutant in made:
            for other in declarations(PROGRAM):
                self.assertTrue(other.name == "grow" or other.span.text in mutant, mutant)

    def test_any_text_can_be_mutated(self) -> None:
        """Mutants are changed again, and a failing source may be anything."""
        random = Random(0)
        for cut in range(0, len(PROGRAM), 3):
            text = PROGRAM[:cut] + random.choice(("", PROGRAM[cut + random.randrange(20):]))
            for _ in range(12):
                if changed := mutate(text, random):
                    text = changed[1]
        self.assertIsNone(mutate("# def f() -> Nat: 0n\n", random))

    def test_the_variables_of_an_earlier_case_are_out_of_scope(self) -> None:
        text = "def f(n: Nat) -> Nat:\n  match n:\n    case 1n+p:\n      p\n    case m:\n      m\n"
        self.assertEqual(variables(declarations(text)[0], len(text) - 2), ["m", "n"])

    def test_a_fill_takes_its_types_from_the_law(self) -> None:
        file = declarations("law same:\n  for -A: Type\n  for x: A\n  A\n\ndef same(T, y):\n  y\n")
        self.assertEqual({(term.text, kind) for term, kind in typed_terms(file[1], file)}, {("y", "T")})
