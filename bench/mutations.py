"""Small changes to Bend source. Each mutation lists the edits that it can make to one declaration of a file."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import combinations, pairwise
from random import Random

from outline import NAME, Declaration, Group, Span, cases, declarations, is_variable, lines, spans

Edit = Sequence[tuple[Span, str]]
File = Sequence[Declaration]

MARKS = ("+", "-", "~")
QUANTITIES = [("&0", "&1", "&2"), ("Type", "Data", "Kind(&0)")]
LITERALS = {
    r"\d+n": ("0n", "1n", "2n", "256n", "257n"),
    r"\d+": ("0", "1", "31", "32", "2147483648", "4294967295", "4294967296"),
    r"\d+\..*": ("0.0", "1.0", "0.1", "16777217.0", "1.0e39"),
    r"'.*'": ("'a'", r"'\0'", r"'\u{61}'"),
    r'".*"': ('""', '"a"', r'"\u{61}b"'),
    r"True|False": ("True", "False"),
}


def apply(text: str, edit: Edit) -> str:
    for span, new in sorted(edit, key=lambda replacement: -replacement[0].start):
        text = text[:span.start] + new + text[span.end:]
    return text


def exchange(first: Span, second: Span) -> Edit:
    return [(first, second.text), (second, first.text)]


def exchanges(parts: Iterable[Span]) -> Iterator[Edit]:
    return (exchange(first, second) for first, second in combinations(parts, 2))


def terms(declaration: Declaration) -> list[Span]:
    signature = declaration.signature
    return [item for group in declaration.groups if group is not signature for item in group.items]


def motives(declaration: Declaration) -> Iterator[Span]:
    for rewrite in spans(r"%\S.*? :\s+.*", declaration.span):
        yield from spans(r"(?s) :\s.*", rewrite)


def patterns(declaration: Declaration) -> Iterator[Span]:
    for row in spans(r"(?<=case )[^:\n]+", declaration.span):
        yield from spans(r"(?:\{.*?\}+|\(.*?\)+|\[.*?\]+| <> |[^ ,])+", row)


def proven_by(call: Group, file: File) -> tuple[str, str, str] | None:
    """The type and the sides of the equation that a call proves, if the file shows them."""
    if call.head == "Equal.sym" and len(call.items) == 4:
        return call.items[0].text, call.items[2].text, call.items[1].text
    for lemma in file:
        if lemma.name == call.head and (statement := lemma.statement):
            arguments = {name.lstrip("+-~"): item.text.lstrip("~") for name, item in zip(lemma.parameters, call.items)}
            left, right, kind = (NAME.sub(lambda name: arguments.get(name[0], name[0]), item.text)
                                 for item in statement.items)
            return kind, left, right
    return None


def exchange_arguments(declaration: Declaration, file: File, random: Random) -> Iterator[Edit]:
    signature = declaration.signature
    for group in declaration.groups:
        if len(group.items) > 1 and not group.is_equation and group is not signature:
            yield exchange(*random.sample(group.items, 2))


def exchange_sides(declaration: Declaration, file: File, random: Random) -> Iterator[Edit]:
    for equation in declaration.equations:
        yield from exchanges(equation.items[:2])


def move_hole(declaration: Declaration, file: File, random: Random) -> Iterator[Edit]:
    for motive in motives(declaration):
        others = [term for term in terms(declaration) if motive.holds(term.start)]
        for hole in spans(r"\b_\b", motive):
            yield from (exchange(hole, term) for term in others if not term.holds(hole.start))


def flip_evidence(declaration: Declaration, file: File, random: Random) -> Iterator[Edit]:
    for call in declaration.calls:
        if equation := proven_by(call, file):
            kind, left, right = equation
            flipped = f"Equal.sym({kind}, {left}, {right}, {call.span.text})"
            yield [(call.span, flipped)]
            yield [(call.span, f"Equal.sym({kind}, {right}, {left}, {flipped})")]
            if call.head == "Equal.sym":
                yield [(call.span, call.items[3].text)]


def drop_mark(declaration: Declaration, file: File, random: Random) -> Iterator[Edit]:
    for before, token in pairwise(declaration.tokens):
        is_successor = re.fullmatch(r"\d+n", before.text) and before.end == token.start
        if token.text in MARKS and not is_successor:
            yield [(token, "")]


def add_mark(declaration: Declaration, file: File, random: Random) -> Iterator[Edit]:
    """Marks a binder, or changes its mark."""
    marks = {token.end: token for token in spans(r"(?<!\dn)[-+~]", declaration.span)}
    for binder in declaration.binders:
        mark = marks.get(binder.start, Span(binder.start, binder.start, ""))
        yield from ([(mark, new)] for new in "+-" if new != mark.text)


def change_literal(declaration: Declaration, file: File, random: Random) -> Iterator[Edit]:
    for token in declaration.tokens:
        for pattern, values in LITERALS.items():
            if re.fullmatch(pattern, token.text):
                yield [(token, random.choice(values))]
        if number := re.fullmatch(r"(\d+)(n?)", token.text):
            yield [(token, f"{abs(int(number[1]) + random.choice((-1, 1)))}{number[2]}")]


def change_quantity(declaration: Declaration, file: File, random: Random) -> Iterator[Edit]:
    for token in declaration.tokens:
        for values in QUANTITIES:
            if token.text in values:
                yield from ([(token, new)] for new in values if new != token.text)


def replace_variable(declaration: Declaration, file: File, random: Random) -> Iterator[Edit]:
    """Puts a name that was bound further up for another. At a binder, that makes one shadow the other."""
    binders = declaration.binders
    for token in filter(is_variable, declaration.tokens):
        bound = sorted({binder.text for binder in binders if binder.start <= token.start})
        if token.text in bound and len(bound) > 1:
            yield [(token, random.choice([name for name in bound if name != token.text]))]


def replace_term(declaration: Declaration, file: File, random: Random) -> Iterator[Edit]:
    candidates = terms(declaration)
    return ([(term, random.choice(candidates).text)] for term in candidates)


def replace_callee(declaration: Declaration, file: File, random: Random) -> Iterator[Edit]:
    for call in declaration.calls:
        for other in file:
            if other.keyword != "type" and other.name != call.head and len(other.parameters) == len(call.items):
                yield [(call.span, other.name + call.span.text.removeprefix(call.head))]


def reorder_declarations(declaration: Declaration, file: File, random: Random) -> Iterator[Edit]:
    return (exchange(declaration.span, other.span) for other in file if other is not declaration)


def reorder_cases(declaration: Declaration, file: File, random: Random) -> Iterator[Edit]:
    for first, second in combinations(cases(declaration.span), 2):
        if first.end == second.start and first.text.index("case") == second.text.index("case"):
            yield exchange(first, second)


def reorder_parameters(declaration: Declaration, file: File, random: Random) -> Iterator[Edit]:
    if signature := declaration.signature:
        yield from exchanges(signature.items)
    yield from exchanges(spans(r"(?m)^ *(?:for|exs) .*", declaration.span))


def delete_case(declaration: Declaration, file: File, random: Random) -> Iterator[Edit]:
    return ([(case, "")] for case in cases(declaration.span))


def widen_case(declaration: Declaration, file: File, random: Random) -> Iterator[Edit]:
    return ([(pattern, "_")] for pattern in patterns(declaration))


def delete_line(declaration: Declaration, file: File, random: Random) -> Iterator[Edit]:
    """A line that others at its depth follow: a let, a rewrite, a clause or a constructor."""
    for line, following in pairwise(lines(declaration.span)):
        depths = {len(text) - len(text.lstrip(" ")) for text in (line.text, following.text)}
        if len(depths) == 1 and 0 not in depths and not line.text.lstrip().startswith("#"):
            yield [(line, "")]


def recurse_on_whole(declaration: Declaration, file: File, random: Random) -> Iterator[Edit]:
    """Passes the parameter itself, or the pattern that it was split into."""
    for call in declaration.calls:
        if call.head == declaration.name:
            for argument, parameter in zip(call.items, declaration.parameters):
                wholes = [pattern.text.replace("++", "+") for pattern in patterns(declaration)
                          if pattern.start < call.span.start and argument.text in NAME.findall(pattern.text)]
                for whole in [parameter.lstrip("+-"), *wholes[-1:]]:
                    if whole != argument.text:
                        yield [(argument, whole)]


MUTATIONS: list[Callable[[Declaration, File, Random], Iterator[Edit]]] = [
    exchange_arguments, exchange_sides, move_hole, flip_evidence, drop_mark, add_mark, change_literal, change_quantity,
    replace_variable, replace_term, replace_callee, reorder_declarations, reorder_cases, reorder_parameters,
    delete_case, widen_case, delete_line, recurse_on_whole,
]


def mutate(text: str, random: Random) -> tuple[str, str] | None:
    """A mutation's name and the changed text, or None if the one that was drawn has no place in the file."""
    file = declarations(text)
    mutation = random.choice(MUTATIONS)
    for declaration in random.sample(file, len(file)):
        if edits := list(mutation(declaration, file, random)):
            return mutation.__name__, apply(text, random.choice(edits))
    return None
