"""The template hole excuses a disagreement, so it must be recognised narrowly. `¦` marks an error's place."""

import unittest

from checkers import Program
from template_hole import is_template_hole

HELPERS = """def pass(~e: Nat, n: Nat) -> Nat:
  e

def plain(e: Nat) -> Nat:
  e

"""
TEMPLATE = "def f(~u: Nat, n: Nat) -> Nat:\n  "


def is_excused(marked: str, code: str, file: str = "/work/0/main.bend") -> bool:
    text = "import ./lib/main.bend as Lib\n\n" + HELPERS + marked + "\n"
    lines = text[:text.index("¦")].split("\n")
    library = "def give(~e: Nat) -> Nat:\n  e\n\ndef pass(e: Nat) -> Nat:\n  e\n"
    program = Program("main.bend", (("main.bend", text.replace("¦", "")), ("lib/main.bend", library)))
    return is_template_hole(program, {"code": code, "file": file, "line": len(lines), "column": len(lines[-1]) + 1})


class TemplateHoleTest(unittest.TestCase):
    def test_an_argument_that_is_not_live_or_not_closed_is_excused(self) -> None:
        for marked, code in [
            (TEMPLATE + "pass(~¦f(u, n), n)", "no-descent"),
            (TEMPLATE + "pass(~plain(¦n), 0n)", "open-template-argument"),
            (TEMPLATE + "pass(¦later, n)", "no-body-yet"),
            (TEMPLATE + "Lib.give(¦n)", "open-template-argument"),
            (TEMPLATE + "List.map(~Nat, ~Nat, ~(x => Nat.add(x, ¦x)), [])", "used-twice"),
            (TEMPLATE + "apply(¦pass, n)", "template-arguments"),
            ("law f:\n  for ~u: Nat\n  Nat\n\ndef f(u):\n  pass(~¦f(u), 0n)", "no-descent"),
        ]:
            with self.subTest(marked):
                self.assertTrue(is_excused(marked, code))

    def test_an_error_that_dead_code_has_too_is_not(self) -> None:
        for code in ("syntax", "type-mismatch", "unknown-name", "not-equal", "not-data", "bad-tilde", "limit"):
            with self.subTest(code):
                self.assertFalse(is_excused(TEMPLATE + "pass(~¦n, n)", code))

    def test_an_error_outside_a_template_argument_is_not(self) -> None:
        for body in ("¦f(u, n)", "pass(~u, ¦n)", "plain(¦n)", "Lib.pass(¦n)", "Other.pass(¦n)", "give(¦n)"):
            for code in ("no-descent", "open-template-argument", "used-twice"):
                with self.subTest(body=body, code=code):
                    self.assertFalse(is_excused(TEMPLATE + body, code))

    def test_an_error_outside_a_template_is_not(self) -> None:
        for header in ("def f(n: Nat) -> Nat:", "def give(n: Nat) -> Nat:", "def Own.pass(n: Nat) -> Nat:"):
            for code in ("open-template-argument", "template-arguments"):
                with self.subTest(header=header, code=code):
                    self.assertFalse(is_excused(header + "\n  pass(~¦n, 0n)", code))

    def test_an_error_in_a_dead_position_is_not(self) -> None:
        for marked in ("def f(~u: Nat, n: Nat) -> Word(pass(~¦n, n)):\n  n",
                       "law f:\n  for ~u: Nat\n  for n: Nat\n  Word(pass(~¦n, n))",
                       TEMPLATE + "prove({pass(~¦n, n) == n : Nat})",
                       TEMPLATE + "%e : Word(pass(~¦n, _))\n  n",
                       TEMPLATE + "-ghost = pass(~¦n, n)\n  n"):
            with self.subTest(marked):
                self.assertFalse(is_excused(marked, "open-template-argument"))

    def test_an_error_in_another_file_is_not(self) -> None:
        for file in ("/work/0/lib/main.bend", "/work/0/domain.bend", "Base"):
            with self.subTest(file):
                self.assertFalse(is_excused(TEMPLATE + "pass(~¦n, 0n)", "open-template-argument", file))
