"""Reading the checkers' answers, sorting them, and shrinking."""

import unittest
from pathlib import Path
from tempfile import TemporaryDirectory

from checkers import CheckerError, Entry, Peer, Program, Rebend
from disagreements import Comparison, Outcome, Shrinker, compare
from stand_ins import BATCH_PEER, PEER, REBEND, stand_in


def program(text: str) -> Program:
    return Program("main.bend", (("main.bend", text),))


def entry(verdict: str, *codes: str) -> Entry:
    """Its errors are in the argument of HOLE."""
    place = {"severity": "error", "file": "/0/main.bend", "line": 2, "column": 9}
    return {"verdict": verdict, "diagnostics": [{**place, "code": code} for code in codes]}


HOLE = program("def f(~u: Unit) -> Empty:\n  pass(~f(u))\n")


class OutcomeTest(unittest.TestCase):
    def assert_outcome(self, expected: Outcome, pairs: list[tuple[Entry, str]]) -> None:
        for ours, theirs in pairs:
            with self.subTest(ours=ours, theirs=theirs):
                self.assertEqual(Comparison(HOLE, ours, theirs).outcome, expected)

    def test_only_equal_verdicts_agree(self) -> None:
        verdicts = ("verified", "rejected", "open", "unsafe")
        self.assert_outcome(Outcome.AGREEMENT, [(entry(verdict), verdict) for verdict in verdicts])
        self.assert_outcome(Outcome.DISAGREEMENT, [(entry(ours), theirs) for ours in (*verdicts, "undecided")
                                                   for theirs in verdicts if ours != theirs])

    def test_an_exit_code_of_one_agrees_with_any_failure(self) -> None:
        self.assert_outcome(Outcome.AGREEMENT, [(entry(ours), "failed") for ours in ("rejected", "open", "unsafe")])
        self.assert_outcome(Outcome.DISAGREEMENT, [(entry(ours), "failed") for ours in ("verified", "undecided")])

    def test_without_the_peers_verdict_only_a_crash_counts(self) -> None:
        self.assert_outcome(Outcome.SET_ASIDE, [(entry("verified"), "timeout"), (entry("undecided"), "overflow")])
        self.assert_outcome(Outcome.DISAGREEMENT, [(entry("crashed"), "timeout"), (entry("crashed"), "failed")])

    def test_the_template_hole_must_explain_every_error(self) -> None:
        self.assert_outcome(Outcome.TEMPLATE_HOLE, [(entry("rejected", "no-descent"), "verified")])
        self.assert_outcome(Outcome.DISAGREEMENT, [(entry("rejected", "no-descent", "type-mismatch"), "verified"),
                                                   (entry("crashed", "no-descent"), "verified")])


class CheckerTest(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(TemporaryDirectory()))

    def rebend(self, rule: str) -> Rebend:
        return Rebend(stand_in(self.folder, REBEND, rule), 100)

    def peer(self, rule: str) -> Peer:
        return Peer(stand_in(self.folder, BATCH_PEER, rule), True, 60)

    def test_a_crash_is_traced_to_its_file(self) -> None:
        rebend = self.rebend("sys.exit(4) if text == 'crash' else text")
        entries = rebend.check([program(text) for text in ("verified", "crash", "open", "rejected internal-error")])
        self.assertEqual([found["verdict"] for found in entries], ["verified", "crashed", "open", "crashed"])

    def test_a_peers_exit_code_is_its_verdict(self) -> None:
        peer = Peer(stand_in(self.folder, PEER, "int(text)"), False, 60)
        self.assertEqual(peer.check([program(code) for code in "017"]), ["verified", "failed", "overflow"])

    def test_a_peer_that_hangs_is_ended(self) -> None:
        peer = Peer(stand_in(self.folder, PEER, "time.sleep(600)"), False, 0.05)
        self.assertEqual(peer.check([program("")]), ["timeout"])

    def test_an_unknown_answer_is_an_error(self) -> None:
        self.assertRaises(CheckerError, self.peer("'fine'").check, [program("")])

    def test_the_budget_is_lifted_only_where_the_peer_decides(self) -> None:
        rebend = self.rebend("'undecided limit' if '--max-steps' in options else 'verified'")
        found = compare([program("timeout"), program("verified")], rebend, self.peer("text"))
        self.assertEqual([comparison.ours["verdict"] for comparison in found], ["undecided", "verified"])

    def test_the_budget_is_lifted_where_another_verdict_hides_that_it_ran_out(self) -> None:
        rebend = self.rebend("'unsafe limit' if '--max-steps' in options else 'rejected'")
        [comparison] = compare([program("rejected")], rebend, self.peer("text"))
        self.assertEqual(comparison.outcome, Outcome.AGREEMENT)

    def shrunk(self, original: Program, ours: str, theirs: str) -> Program:
        rebend, peer = self.rebend(ours), self.peer(theirs)
        [comparison] = compare([original], rebend, peer)
        return Shrinker(comparison, rebend, peer).shrink()

    def test_shrinking_keeps_what_either_checker_needs(self) -> None:
        text = "def a():\n  ours\n\ndef b():\n  match n:\n    case 0n:\n      theirs\n    case _:\n      other\n"
        original = Program("main.bend", (("main.bend", text), ("lib.bend", "def c():\n  unused\n")))
        smaller = self.shrunk(original, "'verified' if 'ours' in text else 'rejected'",
                              "'rejected' if 'theirs' in text else 'verified'")
        self.assertEqual(smaller.files, (("main.bend", "  ours\n      theirs\n"), ("lib.bend", "")))

    def test_shrinking_does_not_slip_to_another_error(self) -> None:
        smaller = self.shrunk(program("a\nb\nc\n"), "'rejected not-data' if 'b' in text else 'rejected syntax'",
                              "'verified'")
        self.assertEqual(smaller, program("b\n"))

    def test_deletions_that_are_harmless_only_alone_are_not_all_made(self) -> None:
        smaller = self.shrunk(program("a\na\na\n"), "'verified'", "'rejected' if 'a' in text else 'verified'")
        self.assertEqual(smaller, program("a\n"))
