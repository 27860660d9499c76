"""Sorts pairs of verdicts, and shrinks the programs on which they differ."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Any

from checkers import NO_VERDICT, Entry, Peer, Program, Rebend, errors
from mutations import apply
from outline import Span, cases, declarations, lines

TEMPLATE_CALL_ERRORS = {"template-arguments", "open-template-argument"}

Deletion = tuple[str, Span]


class Outcome(Enum):
    AGREEMENT = "agreements"
    SET_ASIDE = "set aside"
    TEMPLATE_HOLE = "template hole"
    DISAGREEMENT = "disagreements"


def is_template_hole(program: Program, error: dict[str, Any]) -> bool:
    """Whether an error is about the `~` arguments of a call inside a template (section 14 of the language)."""
    texts = [text for path, text in sorted(program.files, key=lambda file: len(file[0]))
             if error["file"].endswith(f"/{path}")]
    if not texts or "line" not in error:
        return False
    offset = sum(len(line) + 1 for line in texts[-1].split("\n")[:error["line"] - 1]) + error["column"] - 1
    templates = {declaration.name: count for _, text in program.files for declaration in declarations(text)
                 if (count := sum(parameter.startswith("~") for parameter in declaration.parameters))}

    def template_count(name: str) -> int:
        return templates.get(name, templates.get(name.partition(".")[2], 0))

    for declaration in declarations(texts[-1]):
        if declaration.span.holds(offset) and template_count(declaration.name):
            return error["code"] in TEMPLATE_CALL_ERRORS or any(
                item.holds(offset) and (item.text.startswith("~") or k < template_count(call.head))
                for call in declaration.calls for k, item in enumerate(call.items))
    return False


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
        if verdict == "undecided" or self.theirs in NO_VERDICT:
            return Outcome.SET_ASIDE
        if verdict == self.theirs or self.theirs == "failed" and verdict != "verified":
            return Outcome.AGREEMENT
        if verdict == "rejected" and all(is_template_hole(self.program, error) for error in errors(self.ours)):
            return Outcome.TEMPLATE_HOLE
        return Outcome.DISAGREEMENT

    @property
    def verdicts(self) -> str:
        return f"rebend {self.ours['verdict']}, peer {self.theirs}"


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
