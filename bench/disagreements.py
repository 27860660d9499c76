"""Sorts pairs of verdicts, and shrinks the programs on which they differ."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum

from checkers import FAILING_VERDICTS, NO_VERDICT, Entry, Peer, Program, Rebend, errors
from outline import Span, cases, declarations, lines
from sites import apply
from template_hole import is_template_hole

Deletion = tuple[str, Span]


class Outcome(Enum):
    AGREEMENT = "agreements"
    SET_ASIDE = "set aside"
    TEMPLATE_HOLE = "template hole"
    DISAGREEMENT = "disagreements"


def symptom(entry: Entry) -> tuple[str, ...]:
    """The verdict and the first error's code."""
    return entry["verdict"], *(error["code"] for error in errors(entry)[:1])


@dataclass(frozen=True)
class Comparison:
    program: Program
    ours: Entry
    theirs: str

    @property
    def outcome(self) -> Outcome:
        verdict = self.ours["verdict"]
        if verdict == "crashed":
            return Outcome.DISAGREEMENT
        if self.theirs in NO_VERDICT:
            return Outcome.SET_ASIDE
        if verdict == self.theirs or self.theirs == "failed" and verdict in FAILING_VERDICTS:
            return Outcome.AGREEMENT
        faults = errors(self.ours)
        if verdict == "rejected" and faults and all(is_template_hole(self.program, fault) for fault in faults):
            return Outcome.TEMPLATE_HOLE
        return Outcome.DISAGREEMENT

    @property
    def verdicts(self) -> str:
        return f"rebend {self.ours['verdict']}, peer {self.theirs}"


def ran_out(entry: Entry) -> bool:
    """The verdict alone does not tell, as `open` and `unsafe` go before `undecided`."""
    return any(error["code"] == "limit" for error in errors(entry))


def compare(programs: Sequence[Program], rebend: Rebend, peer: Peer) -> list[Comparison]:
    """A low budget saves time on programs that loop, so it is lifted for those that the peer decides."""
    ours, theirs = dict(zip(programs, rebend.check(programs), strict=True)), peer.check(programs)
    hard = [program for program, verdict in zip(programs, theirs, strict=True)
            if ran_out(ours[program]) and verdict not in NO_VERDICT]
    ours.update(zip(hard, rebend.with_default_budget().check(hard), strict=True))
    return [Comparison(program, ours[program], verdict) for program, verdict in zip(programs, theirs, strict=True)]


def delete(program: Program, deletions: Sequence[Deletion]) -> Program:
    for path, text in program.files:
        program = program.with_file(path, apply(text, [(span, "") for file, span in deletions if file == path]))
    return program


def whole_declarations(text: str) -> list[Span]:
    return [declaration.span for declaration in declarations(text)]


def innermost_cases(text: str) -> list[Span]:
    found = cases(Span(0, len(text), text))
    return [case for case in found if not any(case.holds(other.start) for other in found if other is not case)]


def single_lines(text: str) -> list[Span]:
    return lines(Span(0, len(text), text))


@dataclass(frozen=True)
class Shrinker:
    """Deletes parts of a program while both verdicts, and the code of rebend's first error, stay the same."""

    original: Comparison
    rebend: Rebend
    peer: Peer

    def persisting(self, programs: Sequence[Program]) -> set[Program]:
        alike = [(program, entry) for program, entry in zip(programs, self.rebend.check(programs), strict=True)
                 if symptom(entry) == symptom(self.original.ours)]
        verdicts = self.peer.check([program for program, _ in alike])
        return {program for (program, entry), theirs in zip(alike, verdicts, strict=True)
                if theirs == self.original.theirs
                and Comparison(program, entry, theirs).outcome == self.original.outcome}

    def step(self, program: Program, parts: Callable[[str], list[Span]]) -> Program:
        """Tries each deletion alone, and then as many of the harmless ones together as will do."""
        deletions = [(path, span) for path, text in program.files for span in parts(text)]
        singles = {deletion: delete(program, [deletion]) for deletion in deletions}
        persisting = self.persisting(list(singles.values()))
        harmless = [deletion for deletion, smaller in singles.items() if smaller in persisting]
        together = [delete(program, harmless[:len(harmless) >> k]) for k in range(len(harmless).bit_length())]
        return min(self.persisting(together), key=lambda smaller: smaller.size, default=program)

    def shrink(self) -> Program:
        program = self.original.program
        while True:
            before = program
            for parts in (whole_declarations, innermost_cases, single_lines):
                while (smaller := self.step(program, parts)) != program:
                    program = smaller
            if program == before:
                return program
