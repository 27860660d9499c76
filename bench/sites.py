"""Places in a declaration that a mutation can change, and what the file shows of their types. All of it is a guess."""

import re
from collections.abc import Iterator, Sequence

from outline import NAME, Declaration, Group, Span, is_variable, spans

Edit = Sequence[tuple[Span, str]]
File = Sequence[Declaration]

# For each type, patterns that cover it. `$` stands for a new name.
BASE_PATTERNS = {
    "Nat": ["0n", "1n+$"], "Bool": ["False{}", "True{}"], "Unit": ["Unit{}"], "List": ["[]", "$_head <> $"],
    "Maybe": ["None{}", "Some{$}"], "U32": ["U32{$}"], "String": ["SNil{}", "SCon{$_head, $}"], "Empty": [],
}


def apply(text: str, edit: Edit) -> str:
    for span, new in sorted(edit, key=lambda replacement: (-replacement[0].start, -replacement[0].end)):
        text = text[:span.start] + new + text[span.end:]
    return text


def before(span: Span) -> Span:
    return Span(span.start, span.start, "")


def after(span: Span) -> Span:
    return Span(span.end, span.end, "")


def fresh(stem: str, file: File) -> str:
    """The file's length tells the names of successive mutations apart."""
    return f"{stem}{file[-1].span.end}"


def unmarked(name: str) -> str:
    return name.lstrip("+-~")


def head_name(term: str) -> str:
    name = NAME.search(term)
    return name[0] if name else ""


def margin(span: Span, declaration: Declaration) -> str:
    """The line break and the blanks that put another line in the span's column."""
    return "\n" + " " * len(declaration.span.part(declaration.span.start, span.start).text.rpartition("\n")[2])


def terms(declaration: Declaration) -> list[Span]:
    items = [item.part(item.start + item.text.startswith("~")) for group in declaration.groups
             if group is not declaration.signature for item in group.items
             if group.head or group.is_equation or " : " not in item.text]
    values = [value for step in declaration.steps for value in spans(r"(?s)(?<= = ).*", step)]
    return [term for term in items + values + declaration.leaves
            if not any(row.holds(term.start) for row in declaration.pattern_lists)
            and not re.match(r"[-+]?\w+:", term.text)] + [kind for _, kind in typed_binders(declaration)]


def motives(declaration: Declaration) -> Iterator[Span]:
    for rewrite in declaration.steps:
        if rewrite.text.startswith("%"):
            yield from spans(r"(?s) :\s.*", rewrite)


def patterns(declaration: Declaration) -> Iterator[Span]:
    for row in spans(r"(?<=case )[^:\n]+", declaration.span):
        yield from spans(r"(?:\{.*?\}+|\(.*?\)+|\[.*?\]+| <> |[^ ,])+", row)


def variables(declaration: Declaration, offset: int) -> list[str]:
    """The names that are bound before an offset, but for those of the cases that have ended."""
    scopes = [case for case in declaration.cases if not case.holds(offset)]
    return sorted({binder.text for binder in declaration.binders
                   if binder.start < offset and not any(case.holds(binder.start) for case in scopes)})


def uses(declaration: Declaration, within: Span) -> list[Span]:
    names = variables(declaration, within.start)
    return [token for token in declaration.tokens
            if within.holds(token.start) and is_variable(token) and token.text in names]


def typed_binders(declaration: Declaration) -> list[tuple[str, Span]]:
    """Parameters and a datatype's fields, each as its name and its type."""
    fields = [item for group in declaration.groups if declaration.keyword == "type" and group.bracket == "{"
              for item in group.items]
    return [(unmarked(binder[1]), item.part(item.start + binder.end())) for item in declaration.telescope + fields
            if (binder := re.match(r"([-+~]?\w+): *", item.text))]


def stated(name: str, file: File) -> Declaration | None:
    """The law or def that gives a name its type."""
    return next((other for other in file if other.name == name and other.keyword != "type" and other.result), None)


def at_arguments(text: str, callee: Declaration, arguments: Sequence[str]) -> str:
    values = {unmarked(name): value.lstrip("~") for name, value in zip(callee.parameters, arguments)}
    return NAME.sub(lambda name: values.get(name[0], name[0]), text)


def parameter_types(name: str, arguments: Sequence[str], file: File) -> list[str]:
    if not (callee := stated(name, file)):
        return []
    return [at_arguments(parameter.text.partition(":")[2].strip() or "Quant", callee, arguments)
            for parameter in callee.telescope]


def variable_types(declaration: Declaration, file: File) -> dict[str, str]:
    names = [unmarked(name) for name in declaration.parameters]
    return dict(zip(names, parameter_types(declaration.name, names, file)))


def typed_terms(declaration: Declaration, file: File) -> list[tuple[Span, str]]:
    """The terms whose types the file shows."""
    found = [(side, equation.items[2].text) for equation in declaration.equations if len(equation.items) == 3
             for side in equation.items[:2]]
    found += [(kind, sort) for _, kind in typed_binders(declaration) for sort in ("Type", "Data")]
    for call in declaration.calls:
        arguments = [item.part(item.start + item.text.startswith("~")) for item in call.items]
        found += zip(arguments, parameter_types(call.head, [argument.text for argument in arguments], file))
    types = variable_types(declaration, file)
    found += [(term, types[term.text]) for term in terms(declaration) if term.text in types]
    if declaration.keyword == "def" and (own := stated(declaration.name, file)) and own.result:
        result = at_arguments(own.result.text, own, [unmarked(name) for name in declaration.parameters])
        # A rewrite changes the goal.
        found += [(leaf, result) for leaf in declaration.leaves if "%" not in declaration.span.text]
    return found


def constructors(declaration: Declaration) -> list[Group]:
    return [group for group in declaration.groups if group.bracket == "{" and group.head]


def covering_patterns(file: File) -> dict[str, list[str]]:
    return BASE_PATTERNS | {
        datatype.name: [f"{group.head}{{{', '.join(f'$_{k}' for k in range(len(group.items)))}}}"
                        for group in constructors(datatype) if group.depth == 0]
        for datatype in file if datatype.keyword == "type"}


def proven_by(call: Group, file: File) -> tuple[str, str, str] | None:
    """The type and the sides of the equation that a call proves, if the file shows them."""
    if call.head == "Equal.sym" and len(call.items) == 4:
        return call.items[0].text, call.items[2].text, call.items[1].text
    if (lemma := stated(call.head, file)) and lemma.statement:
        arguments = [item.text for item in call.items]
        left, right, kind = (at_arguments(item.text, lemma, arguments) for item in lemma.statement.items)
        return kind, left, right
    return None
