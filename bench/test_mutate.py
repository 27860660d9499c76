"""The command as a whole, against stand-in checkers."""

import shlex
import subprocess
import sys
import unittest
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from checkers import Program
from mutate import BENCH, Family, mutants, refuted_proofs
from stand_ins import BATCH_PEER, REBEND, stand_in

SOURCE = "def twice(+n: Nat) -> Nat:\n  Nat.add(n, n)\n"
VERIFIED = "'verified'"
ONLY_THE_SOURCE = f"'verified' if text == {SOURCE!r} else 'rejected'"


def family(text: str) -> Family:
    return Family(Path("main.bend"), Program("main.bend", (("main.bend", text),)))


class CommandTest(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(TemporaryDirectory()))
        (self.folder / "main.bend").write_text(SOURCE)

    def run_with(self, ours: str, theirs: str, *options: str) -> subprocess.CompletedProcess[str]:
        rebend, peer = stand_in(self.folder, REBEND, ours), stand_in(self.folder, BATCH_PEER, theirs)
        return subprocess.run([sys.executable, BENCH / "mutate.py", "main.bend", "--output", "out", "--mutants", "1",
                               "--rebend", shlex.join(rebend), "--peer-batch", shlex.join(peer), *options],
                              cwd=self.folder, capture_output=True, text=True, check=False)

    def assert_ends(self, done: subprocess.CompletedProcess[str], code: int, text: str) -> None:
        self.assertEqual(done.returncode, code, done.stderr)
        self.assertIn(text, done.stderr if code == 2 else done.stdout)
        self.assertNotIn("Traceback", done.stderr)

    def test_agreement_exits_with_0(self) -> None:
        done = self.run_with(ONLY_THE_SOURCE, ONLY_THE_SOURCE, "--mutants", "25", "--batch", "10")
        self.assert_ends(done, 0, " 25 rebend rejected, peer rejected\n")

    def test_a_disagreement_is_kept_and_shrunk_and_exits_with_1(self) -> None:
        self.assert_ends(self.run_with(VERIFIED, ONLY_THE_SOURCE), 1, " 1 disagreements\n")
        kept = self.folder / "out/disagreements/1"
        self.assertNotIn((kept / "mutant/main.bend").read_text(), (SOURCE, ""))
        self.assertEqual((kept / "shrunk/main.bend").read_text(), "")

    def test_a_mutant_that_is_set_aside_is_kept_and_exits_with_0(self) -> None:
        self.assert_ends(self.run_with(VERIFIED, ONLY_THE_SOURCE.replace("rejected", "timeout")), 0, " 1 set aside\n")
        self.assertTrue((self.folder / "out/set-aside/1/mutant/main.bend").is_file())

    def test_a_refuted_proof_exits_with_1(self) -> None:
        done = self.run_with("'refuted' if 'replay' in options else 'verified'", VERIFIED, "--replay")
        self.assert_ends(done, 1, " 1 faults in replay\n")

    def test_a_confirmed_proof_exits_with_0(self) -> None:
        self.assert_ends(self.run_with(VERIFIED, VERIFIED, "--replay"), 0, " 1 confirmed, live\n")

    def test_failing_programs_are_sources_on_request(self) -> None:
        self.assert_ends(self.run_with("'open'", "'open'"), 2, "no program that both checkers verify")
        self.assert_ends(self.run_with("'open'", "'open'", "--failing"), 0, " 1 rebend open, peer open\n")

    def test_a_source_on_which_the_checkers_differ_is_left_out(self) -> None:
        self.assert_ends(self.run_with(VERIFIED, "'rejected'"), 2, "left out: main.bend")

    def test_a_checker_that_cannot_be_used_exits_with_2(self) -> None:
        self.assert_ends(self.run_with("sys.exit(2)", VERIFIED), 2, "wrote no report")
        self.assert_ends(self.run_with(VERIFIED, "sys.exit(1)"), 2, "gave no verdict")
        self.assert_ends(self.run_with(VERIFIED, VERIFIED, "--rebend", "./missing"), 2, "missing")

    def test_wrong_usage_exits_with_2(self) -> None:
        self.assert_ends(self.run_with(VERIFIED, VERIFIED, "--mutants", "0"), 2, "must be positive")
        self.assert_ends(self.run_with(VERIFIED, VERIFIED, "--output", "."), 2, "not an empty folder")


class SupplyTest(unittest.TestCase):
    def test_mutants_are_new_and_do_not_depend_on_other_sources(self) -> None:
        alone = [mutant.program for mutant in islice(mutants([family(SOURCE)], 1), 40)]
        mixed = islice(mutants([family(SOURCE), family(SOURCE.replace("twice", "double"))], 1), 0, 80, 2)
        self.assertEqual(alone, [mutant.program for mutant in mixed])
        self.assertEqual(len({family(SOURCE).source, *alone}), 41)
        self.assertNotEqual(alone, [mutant.program for mutant in islice(mutants([family(SOURCE)], 2), 40)])

    def test_the_supply_ends_when_nothing_can_be_changed(self) -> None:
        self.assertEqual(list(mutants([family("# nothing\n"), family("")], 1)), [])

    def test_only_a_verified_proof_with_live_evidence_cannot_be_refuted(self) -> None:
        proof = {"status": "verified", "evidence": "live", "replay": {"outcome": "refuted"}}
        by_reference = {"outcome": "refuted", "failure": {"step": "reference law adds"}}
        self.assertEqual(refuted_proofs({"definitions": [
            {**proof, "name": "live"}, {**proof, "name": "erased", "evidence": "erased"},
            {**proof, "name": "unsafe", "status": "unsafe"}, {**proof, "name": "specified", "replay": by_reference},
        ]}), ["live"])
