"""Small changes to Bend source. Each mutation lists the edits that it can make to one declaration of a file."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import combinations, pairwise
from random import Random

import disguises
from outline import NAME, Declaration, Span, declarations, is_variable, lines, spans
from sites import (Edit, File, after, apply, before, constructors, fresh, head_name, margin, motives, patterns,
                   proven_by, stated, terms, unmarked, uses, variable_types, variables)

Mutation = Callable[[Declaration, File, Random], Iterator[Edit]]

CHANCE_OF_DISGUISE = 0.3
MARKS = ("+", "-", "~")
QUANTITIES = [("&0", "&1", "&2"), ("Type", "Data", "Kind(&0)")]
SAMPLES = {
    "Nat": ("0n", "1n", "2n", "3n", "1n+$", "2n+$"), "Bool": ("True{}", "False{}"), "Unit": ("Unit{}",),
    "List": ("[]",), "Maybe": ("None{}",), "U32": ("0", "1", "7", "4294967295"),
    "String": ('""', '"ab"'), "F32": ("0.0", "1.5"),
}
LITERALS = {
    r"\d+n": ("0n", "1n", "2n", "256n", "257n"),
    r"\d+": ("0", "1", "31", "32", "2147483648", "4294967295", "4294967296"),
    r"\d+\..*": ("0.0", "1.0", "0.1", "16777217.0", "1.0e39"),
    r"'.*'": ("'a'", r"'\0'", r"'\u{61}'"),
    r'".*"': ('""', '"a"', r'"\u{61}b"'),
    r"True|False": ("True", "False"),
}


def exchange(first: Span, second: Span) -> Edit:
    return [(first, second.text), (second, first.text)]


def exchanges(parts: Iterable[Span]) -> Iterator[Edit]:
    return (exchange(first, second) for first, second in combinations(parts, 2))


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
    for previous, token in pairwise(declaration.tokens):
        is_successor = re.fullmatch(r"\d+n", previous.text) and previous.end == token.start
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
    for token in filter(is_variable, declaration.tokens):
        bound = variables(declaration, token.end)
        if token.text in bound and len(bound) > 1:
            yield [(token, random.choice([name for name in bound if name != token.text]))]


def use_again(declaration: Declaration, file: File, random: Random) -> Iterator[Edit]:
    """Uses a variable once more: in a let, which may be erased, or in place of another argument."""
    for leaf in declaration.leaves:
        for name in variables(declaration, leaf.start):
            let = f"{disguises.any_mark(random)}{fresh('w', file)} = {name}"
            yield [(before(leaf), let + margin(leaf, declaration))]
    for call in declaration.calls:
        if len(call.items) > 1 and (used := uses(declaration, call.span)):
            yield [(random.choice(call.items), random.choice(used).text)]


def replace_term(declaration: Declaration, file: File, random: Random) -> Iterator[Edit]:
    candidates = terms(declaration)
    return ([(term, random.choice(candidates).text)] for term in candidates)


def borrow_term(declaration: Declaration, file: File, random: Random) -> Iterator[Edit]:
    """Takes a term from any declaration of the file, and renames its variables to those in scope."""
    lender = random.choice(file)
    for term in terms(declaration) if (offers := terms(lender)) else []:
        offer, names = random.choice(offers), variables(declaration, term.start)
        foreign = [use for use in uses(lender, offer) if use.text not in names]
        if names or not foreign:
            renaming = {use.text: random.choice(names) for use in foreign}
            yield [(term, NAME.sub(lambda name: renaming.get(name[0], name[0]), offer.text))]


def hoist_term(declaration: Declaration, file: File, random: Random) -> Iterator[Edit]:
    """Puts an argument or a field in place of the whole."""
    whole = terms(declaration)
    return ([(group.span, random.choice(group.items).text.lstrip("~"))]
            for group in declaration.groups if group.items and group.span in whole)


def cut_proof_short(declaration: Declaration, file: File, random: Random) -> Iterator[Edit]:
    for leaf in declaration.leaves if declaration.keyword == "def" else []:
        names = variables(declaration, leaf.start)
        yield [(leaf, random.choice(("{==}", "{==}", *(f"match {name}:" for name in names), *names)))]


def leave_hole(declaration: Declaration, file: File, random: Random) -> Iterator[Edit]:
    for term in terms(declaration):
        hole = random.choice(("?TODO", "?TODO", "?TODO", "?goal"))
        yield [(term, random.choice((hole, hole, f"(_ => {term.text})({hole})")))]


def cite_anything(declaration: Declaration, file: File, random: Random) -> Iterator[Edit]:
    """Names or calls a def, often this one or a later one, as a result or in a let."""
    for leaf in declaration.leaves:
        callee = random.choice((declaration, random.choice(file)))
        arguments = ", ".join(map(unmarked, declaration.parameters))
        call = f"{callee.name}({arguments})" if callee is declaration else callee.name
        let = f"{disguises.any_mark(random)}{fresh('w', file)} = {call}{margin(leaf, declaration)}"
        yield [random.choice(((leaf, call), (before(leaf), let)))]


def replace_constructor(declaration: Declaration, file: File, random: Random) -> Iterator[Edit]:
    known = [group for other in file for group in constructors(other)]
    for group in constructors(declaration):
        others = [other.head for other in known if len(other.items) == len(group.items) and other.head != group.head]
        if others:
            yield [(group.span, random.choice(others) + group.span.text.removeprefix(group.head))]


def replace_type(declaration: Declaration, file: File, random: Random) -> Iterator[Edit]:
    names = ["Nat", "Bool", "U32", "Unit", "Empty",
             *(other.name for other in file if other.keyword == "type" and not other.parameters)]
    for token in declaration.tokens[2:]:
        if token.text in names:
            yield [(token, random.choice((random.choice(names), f"({token.text} -> {token.text})", "Type")))]


def change_arity(declaration: Declaration, file: File, random: Random) -> Iterator[Edit]:
    for group in declaration.groups:
        if len(group.items) > 1 and not group.is_equation:
            yield [(declaration.span.part(group.items[-2].end, group.items[-1].end), "")]
            yield [(after(group.items[-1]), f", {random.choice(group.items).text}")]


def make_template(declaration: Declaration, file: File, random: Random) -> Iterator[Edit]:
    """Gives `~` to the leading parameters, or to the leading arguments of a call."""
    leading = [] if declaration.keyword == "type" else [item for item in declaration.telescope if ":" in item.text]
    for count in range(1, min(len(leading), 3) + 1):
        yield [(item, "~" + unmarked(item.text)) for item in leading[:count]]
    for call in declaration.calls:
        callee = stated(call.head, file)
        if callee and "~" in "".join(callee.parameters):
            yield from [[(before(item), "~")] for item in call.items if not item.text.startswith("~")][:1]


def make_unsafe(declaration: Declaration, file: File, random: Random) -> Iterator[Edit]:
    if declaration.span.text.startswith("def"):
        yield [random.choice(((before(declaration.span), "@unsafe "), (after(declaration.tokens[1]), "?")))]
    elif declaration.span.text.startswith("@"):
        yield from ([(mark, "")] for mark in spans(r"^@unsafe\s+", declaration.span))


def claim_equal(declaration: Declaration, file: File, random: Random) -> Iterator[Edit]:
    """Claims that a def, at some arguments, computes to a copy of itself, to one of its results, or to a sample."""
    if declaration.keyword != "def" or not (own := stated(declaration.name, file)) or not own.result:
        return
    names = [unmarked(name) for name in own.parameters]
    types = variable_types(own, file)
    values = {name: random.choice((name, random.choice(SAMPLES.get(head_name(types[name]), ("$",))).replace("$", name)))
              for name in names}

    def at_values(text: str) -> str:
        return NAME.sub(lambda name: values.get(name[0], name[0]), text)

    telescope, copy = ", ".join(item.text for item in own.telescope), fresh("copy", file)
    body = declaration.span.part(declaration.header.end).text
    copied = f"def {copy}({telescope}) -> {own.result.text}:" + random.choice((
        body, NAME.sub(lambda name: copy if name[0] == own.name else name[0], body),
        f"\n  {own.name}({', '.join(names)})\n"))
    call = f"({', '.join(values.values())})"
    claims = [f"{own.name}{call} == {other} : {at_values(own.result.text)}" for other in (
        copy + call, copy + call, *(at_values(leaf.text) for leaf in declaration.leaves[:2]),
        *SAMPLES.get(own.result.text, ())[:2])]
    function_type = "".join(f"@{re.sub('^~', '-', item.text)} -> " for item in own.telescope) + own.result.text
    claims += [f"{left} == {copy} : {function_type}" for left in (own.name, f"(x => {own.name}(x))")]
    for claim in claims:
        theorem = f"def {fresh('claim', file)}({telescope}) -> {{{claim}}}:\n  {{==}}\n\n"
        yield [(after(declaration.span), f"{copied}\n{theorem}")]


def replace_callee(declaration: Declaration, file: File, random: Random) -> Iterator[Edit]:
    for call in declaration.calls:
        for other in file:
            if other.keyword != "type" and other.name != call.head and len(other.parameters) == len(call.items):
                yield [(call.span, other.name + call.span.text.removeprefix(call.head))]


def reorder_declarations(declaration: Declaration, file: File, random: Random) -> Iterator[Edit]:
    return (exchange(declaration.span, other.span) for other in file if other is not declaration)


def delete_or_copy_declaration(declaration: Declaration, file: File, random: Random) -> Iterator[Edit]:
    yield [(declaration.span, "")]
    yield [(after(random.choice(file).span), declaration.span.text)]


def reorder_cases(declaration: Declaration, file: File, random: Random) -> Iterator[Edit]:
    for first, second in combinations(declaration.cases, 2):
        if first.end == second.start and first.text.index("case") == second.text.index("case"):
            yield exchange(first, second)


def reorder_parameters(declaration: Declaration, file: File, random: Random) -> Iterator[Edit]:
    if signature := declaration.signature:
        yield from exchanges(signature.items)
    yield from exchanges(spans(r"(?m)^ *(?:for|exs) .*", declaration.span))


def delete_case(declaration: Declaration, file: File, random: Random) -> Iterator[Edit]:
    return ([(case, "")] for case in declaration.cases)


def copy_case(declaration: Declaration, file: File, random: Random) -> Iterator[Edit]:
    """The copy stands first or last, and may have another case's result."""
    for case in declaration.cases:
        leaves = [leaf for leaf in declaration.leaves if case.holds(leaf.start)]
        copy = case.text
        if leaves:
            copy = case.part(case.start, leaves[-1].start).text + random.choice(declaration.leaves).text + "\n"
        yield [(random.choice((before, after))(case), copy)]


def add_catch_all(declaration: Declaration, file: File, random: Random) -> Iterator[Edit]:
    for case in declaration.cases if declaration.leaves else []:
        columns = [pattern for pattern in patterns(declaration)
                   if case.start <= pattern.start < case.start + case.text.find(":")]
        row = " ".join(random.choice(("_", fresh("w", file), "+" + fresh("w", file))) for _ in columns)
        indent = case.text[:case.text.index("case")]
        result = random.choice((random.choice(declaration.leaves).text, "{==}", "unknown"))
        yield [(after(case), f"{indent}case {row}:\n{indent}  {result}\n")]


def reorder_scrutinees(declaration: Declaration, file: File, random: Random) -> Iterator[Edit]:
    for scrutinees in spans(r"(?<=match )[\w ,]+", declaration.span):
        yield from exchanges(spans(r"\w+", scrutinees))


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


def regrow_argument(declaration: Declaration, file: File, random: Random) -> Iterator[Edit]:
    """Builds another argument for a recursive call from its patterns, which may or may not be smaller."""
    for call in declaration.calls:
        if call.head == declaration.name:
            shapes = [re.sub(r"(?<!n)\+", "", pattern.text) for pattern in patterns(declaration)]
            names = variables(declaration, call.span.start)
            for argument in call.items if shapes and names else []:
                shape = random.choice([*shapes, "1n+x"])
                yield [(argument, NAME.sub(lambda name: random.choice((argument.text, random.choice(names)))
                                           if re.fullmatch(r"[a-z_]\w*", name[0]) else name[0], shape))]


CHANGES: list[Mutation] = [
    exchange_arguments, exchange_sides, move_hole, flip_evidence, drop_mark, add_mark, change_literal, change_quantity,
    replace_variable, use_again, replace_term, borrow_term, hoist_term, cut_proof_short, leave_hole, cite_anything,
    replace_constructor, replace_type, change_arity, make_template, make_unsafe, claim_equal, replace_callee,
    reorder_declarations, delete_or_copy_declaration, reorder_cases, reorder_parameters, delete_case, copy_case,
    add_catch_all, reorder_scrutinees, widen_case, delete_line, recurse_on_whole, regrow_argument,
]
DISGUISES: list[Mutation] = [
    disguises.wrap_with_type, disguises.wrap_without_type, disguises.pass_through_identity, disguises.name_term,
    disguises.rebind_variable, disguises.curry_call, disguises.split_variable, disguises.deepen_pattern,
    disguises.take_by_lambda, disguises.state_as_law, disguises.change_sugar, disguises.change_layout,
]


def disguise(text: str, offset: int, random: Random) -> str:
    """Disguises what stands near an offset."""
    file = declarations(text)
    edits = [edit for declaration in file if declaration.span.holds(offset)
             for mutation in random.sample(DISGUISES, 3) for edit in mutation(declaration, file, random)]
    edits.sort(key=lambda edit: min(abs(span.start - offset) for span, _ in edit))
    return apply(text, random.choice(edits[:3])) if edits else text


def mutate(text: str, random: Random) -> tuple[str, str] | None:
    """A mutation's name and the changed text, or None if the one that was drawn has no place in the file."""
    file = declarations(text)
    mutation = random.choice(CHANGES + DISGUISES)
    for declaration in random.sample(file, len(file)):
        if edits := list(mutation(declaration, file, random)):
            edit = random.choice(edits)
            changed = apply(text, edit)
            if random.random() < CHANCE_OF_DISGUISE:
                changed = disguise(changed, min(span.start for span, _ in edit), random)
            return mutation.__name__, changed
    return None
