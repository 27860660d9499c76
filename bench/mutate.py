#!/usr/bin/env python3
"""Makes seeded small changes to verified Bend programs, and compares rebend's verdicts with a peer checker's.

Every .bend file under the paths that both checkers verify is a source, with all that it imports. A mutant that both
verify may be changed again. Disagreements are shrunk. They go to the output folder, as do the mutants that were set
aside because the peer gave no verdict, those that show the reference's template hole, and those that replay refutes.
Exits with 1 if there is a disagreement or a refuted proof, and with 2 if the comparison could not be made.
"""

import argparse
import os
import shlex
import sys
import time
from collections import Counter, deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from random import Random

from checkers import FAILING_VERDICTS, CheckerError, Entry, Peer, Program, Rebend
from disagreements import Comparison, Outcome, Shrinker, compare, symptom
from mutations import mutate

BENCH = Path(__file__).resolve().parent
# After so many draws in a row that give nothing new, a source counts as exhausted.
FRUITLESS_DRAWS = 1000
CHANCE_OF_FURTHER_CHANGE = 0.3


@dataclass
class Family:
    """A source, and those of its mutants that are still verified."""

    origin: Path
    source: Program
    verified: list[Program] = field(default_factory=list)


@dataclass(frozen=True)
class Mutant:
    family: Family
    mutation: str
    program: Program

    @property
    def history(self) -> str:
        return f"{self.mutation} in {self.family.origin}"


def read_program(entry: Path, report: Entry) -> Program:
    # The embedded package is no file.
    files = [file for source in report["sources"] if (file := Path(source["file"]).resolve()).is_file()]
    root = os.path.commonpath([file.parent for file in files])
    texts = {os.path.relpath(file, root): file.read_bytes().decode().removesuffix("\n") + "\n" for file in files}
    return Program(os.path.relpath(entry.resolve(), root), tuple(texts.items()))


def offspring(family: Family, seed: int) -> Iterator[Mutant]:
    """Each family draws its own numbers, so that a change in one leaves the mutants of the others as they were."""
    random = Random(f"{seed} {family.source}")
    seen = {family.source}
    fruitless = 0
    while fruitless < FRUITLESS_DRAWS:
        fruitless += 1
        further = family.verified and random.random() < CHANCE_OF_FURTHER_CHANGE
        parent = random.choice(family.verified) if further else family.source
        [(path, text)] = random.choices(parent.files, [len(text) + 1 for _, text in parent.files])
        if changed := mutate(text, random):
            mutation, new_text = changed
            program = parent.with_file(path, new_text)
            if program not in seen:
                seen.add(program)
                fruitless = 0
                yield Mutant(family, mutation, program)


def mutants(families: Sequence[Family], seed: int) -> Iterator[Mutant]:
    """One of each family in turn."""
    supplies = deque(offspring(family, seed) for family in families)
    while supplies:
        supply = supplies.popleft()
        if mutant := next(supply, None):
            supplies.append(supply)
            yield mutant


def refuted_proofs(entry: Entry) -> list[str]:
    """The theorems that cannot be false unless rebend is wrong."""
    return [definition["name"] for definition in entry["definitions"]
            if definition["status"] == "verified" and definition.get("evidence") == "live"
            and definition.get("replay", {}).get("outcome") == "refuted"
            and not definition["replay"].get("failure", {}).get("step", "").startswith("reference law ")]


@dataclass
class Campaign:
    rebend: Rebend
    peer: Peer
    output: Path
    # The counts, each with those that make it up.
    counts: dict[str, Counter[str]] = field(default_factory=dict)
    disagreements: list[tuple[Path, Mutant, Comparison]] = field(default_factory=list)
    refutations: list[str] = field(default_factory=list)

    def count(self, heading: str, detail: str) -> None:
        self.counts.setdefault(heading, Counter())[detail] += 1

    def total(self, heading: str) -> int:
        return self.counts.get(heading, Counter()).total()

    def keep(self, heading: str, program: Program) -> Path:
        """Writes the program that was last counted under a heading, and returns its folder."""
        folder = self.output / heading.replace(" ", "-") / str(self.total(heading))
        program.write(folder / "mutant")
        return folder

    def compare(self, programs: Sequence[Program]) -> list[Comparison]:
        return compare(programs, self.rebend, self.peer)

    def load(self, paths: Sequence[Path], failing: bool) -> list[Family]:
        files = [file for path in paths for file in (sorted(path.rglob("*.bend")) if path.is_dir() else [path])]
        verdicts = FAILING_VERDICTS if failing else {"verified"}
        origins = {read_program(file, report): file
                   for file, report in zip(files, self.rebend.report(["check"], files), strict=True)
                   if report["verdict"] in verdicts and report["sources"]}
        families = []
        for comparison in self.compare(list(origins)):
            if comparison.ours["verdict"] in verdicts and comparison.outcome == Outcome.AGREEMENT:
                families.append(Family(origins[comparison.program], comparison.program))
                self.count("sources", "one file" if len(comparison.program.files) == 1 else "several files")
            else:
                print(f"left out: {origins[comparison.program]}: {comparison.verdicts}", file=sys.stderr)
        if not families:
            raise CheckerError(f"there is no program that both checkers {'fail' if failing else 'verify'}")
        return families

    def try_batch(self, batch: Sequence[Mutant]) -> list[Mutant]:
        """Returns the mutants that rebend verifies and that have a theorem."""
        provers = []
        for mutant, comparison in zip(batch, self.compare([mutant.program for mutant in batch]), strict=True):
            outcome = comparison.outcome
            self.count("mutants", mutant.mutation)
            self.count("verdicts of rebend", ": ".join(symptom(comparison.ours)))
            self.count(outcome.value, comparison.verdicts)
            if outcome != Outcome.AGREEMENT:
                folder = self.keep(outcome.value, mutant.program)
                print(f"{folder}: {comparison.verdicts}; {mutant.history}", file=sys.stderr)
                if outcome == Outcome.DISAGREEMENT:
                    self.disagreements.append((folder, mutant, comparison))
            if comparison.ours["verdict"] == "verified":
                if outcome == Outcome.AGREEMENT:
                    mutant.family.verified.append(mutant.program)
                if any("evidence" in definition for definition in comparison.ours["definitions"]):
                    provers.append(mutant)
        return provers

    def replay(self, batch: Sequence[Mutant], instances: int) -> None:
        for mutant, entry in zip(batch, self.rebend.replay([m.program for m in batch], instances), strict=True):
            self.count("replayed mutants", entry["verdict"])
            for definition in entry["definitions"]:
                if "replay" in definition:
                    self.count("replayed theorems", f"{definition['replay']['outcome']}, {definition.get('evidence')}")
            refuted = refuted_proofs(entry)
            if refuted or entry["verdict"] == "crashed":
                self.count("faults in replay", entry["verdict"])
                file = self.keep("faults in replay", mutant.program) / "mutant" / mutant.program.entry
                self.refutations.append(f"{file}: {' '.join([entry['verdict'], *refuted])}; {mutant.history}")

    def print_counts(self, replayed: bool) -> None:
        headings = ["sources", "mutants", "verdicts of rebend", *(outcome.value for outcome in Outcome)]
        for heading in headings + (["replayed mutants", "replayed theorems", "faults in replay"] if replayed else []):
            print(f"{self.total(heading):7} {heading}")
            for detail, count in self.counts.get(heading, Counter()).most_common():
                print(f"{count:15} {detail}")
        print(*self.refutations, sep="\n", flush=True)

    def shrink_disagreements(self) -> None:
        """First those that rebend verifies, which are the most serious."""
        ordered = sorted(self.disagreements, key=lambda it: (it[2].ours["verdict"] != "verified", it[2].program.size))
        for folder, mutant, comparison in ordered:
            shrinker = Shrinker(comparison, self.rebend.with_default_budget(), self.peer)
            file = shrinker.shrink().write(folder / "shrunk")
            codes = "".join(f" ({code})" for code in symptom(comparison.ours)[1:])
            print(f"{file}: {comparison.verdicts}{codes}; {mutant.history}", flush=True)


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("paths", metavar="PATH", nargs="+", type=Path, help="a .bend file, or a folder of them")
    add("--output", metavar="DIR", type=Path, required=True, help="a new or empty folder for the findings")
    add("--rebend", metavar="COMMAND", type=shlex.split, default=[str(BENCH.parent / "rebend")],
        help="run as COMMAND check FILE... (default: this checkout's launcher)")
    peers = parser.add_mutually_exclusive_group(required=True)
    peers.add_argument("--peer", metavar="COMMAND", type=shlex.split,
                       help="run as COMMAND FILE; exits with 0 if the file is verified, and with 1 if it is not")
    peers.add_argument("--peer-batch", metavar="COMMAND", type=shlex.split,
                       help="reads paths, one a line, and prints for each the path, a tab, and verified, rejected, "
                       "open, unsafe, overflow or timeout")
    add("--peer-seconds", metavar="X", type=float, default=10.0,
        help="the peer's time for one file; a batch has the sum (default: 10)")
    add("--failing", action="store_true",
        help="start from the programs that both checkers fail instead: a change may hide the fault from one")
    add("--mutants", metavar="N", type=int, default=1000, help="how many to make (default: 1000)")
    add("--seconds", metavar="X", type=float, default=float("inf"), help="start no batch after this time")
    add("--seed", metavar="N", type=int, default=0, help="with --batch, decides the mutants (default: 0)")
    add("--batch", metavar="N", type=int, default=1000, help="mutants for one run of rebend (default: 1000)")
    add("--max-steps", metavar="N", type=int, default=2_000_000,
        help="rebend's budget for a declaration, unless the peer decides a mutant that needs more (default: 2000000)")
    add("--replay", action="store_true", help="replay the mutants that rebend verifies")
    add("--instances", metavar="N", type=int, default=5, help="instances to replay a theorem on (default: 5)")
    args = parser.parse_args()
    for option in ("peer_seconds", "mutants", "seconds", "batch", "max_steps", "instances"):
        if not getattr(args, option) > 0:
            parser.error(f"--{option.replace('_', '-')} must be positive")
    if not (args.rebend and (args.peer or args.peer_batch)):
        parser.error("a COMMAND may not be empty")
    for path in args.paths:
        if not path.exists():
            parser.error(f"{path} does not exist")
    if args.output.exists() and (not args.output.is_dir() or any(args.output.iterdir())):
        parser.error(f"{args.output} is not an empty folder")
    return args


def conduct(args: argparse.Namespace) -> Campaign:
    began = time.monotonic()
    peer = Peer(args.peer or args.peer_batch, bool(args.peer_batch), args.peer_seconds)
    campaign = Campaign(Rebend(args.rebend, args.max_steps), peer, args.output)
    supply = islice(mutants(campaign.load(args.paths, args.failing), args.seed), args.mutants)
    while time.monotonic() - began < args.seconds and (batch := list(islice(supply, args.batch))):
        provers = campaign.try_batch(batch)
        if args.replay:
            campaign.replay(provers, args.instances)
        print(f"{campaign.total('mutants')} mutants in {time.monotonic() - began:.0f} s", file=sys.stderr)
    campaign.print_counts(args.replay)
    campaign.shrink_disagreements()
    return campaign


def main() -> None:
    try:
        campaign = conduct(arguments())
    except (CheckerError, OSError, UnicodeDecodeError) as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(2)
    sys.exit(1 if campaign.disagreements or campaign.refutations else 0)


if __name__ == "__main__":
    main()
