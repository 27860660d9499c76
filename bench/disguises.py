"""Mutations that say much the same in another way. They lead a term, or its fault, down other paths of a checker."""

import re
from collections.abc import Iterator
from random import Random

from outline import NAME, Declaration, spans
from sites import (Edit, File, after, before, covering_patterns, fresh, head_name, margin, patterns, terms, typed_terms,
                   unmarked, uses, variable_types, variables)

# In these forms `$t` is the term, `$T` its type, `$x` a new name, `$m` a mark or none, and `$u` another term.
TYPED_FORMS = (
    "{$t : $T}", "{$t : $T}", "($m$x : $T = $t; $x)", "{$x => $x : @$m$x: ($T) -> $T}($t)",
    "{+$x => $x : @$x: ($T) -> $T}($t)", "(%{{==} : {Type == Type : Type}} : $T; $t)",
    "(%{{==} : {$t == $t : $T}} : $T; $t)", "($t : $T)",
    "(-$x : $T = $t; $t)", "($x : $T = $t; $t)", "{$x => $t : @$m$x: ($T) -> $T}($t)",
)
UNTYPED_FORMS = (
    "($x => $x)($t)", "(+$x => $x)($t)", "($x => $t)($u)", "($x => $x($t))($x => $x)", "($m$x = $t; $x)",
    "($m$x = $u; $t)", "($x $x_other = $t $u; $x)", "($x => $t($x))",
)
IDENTITIES = {
    "(-A: Type, x: A) -> A": "($T, $t)", "(-A: Data, +x: A) -> A": "($T, $t)", "(~A: Type, ~x: A) -> A": "(~$T, ~$t)",
    "(~A: Type, x: A) -> A": "(~$T, $t)", "(a, -A: Kind(a), x: A) -> A": "(&2, $T, $t)",
}
CONSTRUCTOR_SUGAR = {
    r"\b0n\b(?!\+)": "Zero{}", r"\b1n\+(\+?\w+)(?![^,:)} \n])": r"Succ{\1}", r"\[\]": "Nil{}",
    r"(\+?\b\w+) <> (\+?\w+)(?![^,:)}\n])": r"Con{\1, \2}", r"(?<![\w)])\((\+?\w+), (\+?\w+)\)": r"Tuple{\1, \2}",
}
SUGAR = CONSTRUCTOR_SUGAR | {
    r"\b2n\+": "1n+1n+", r"\b1n\b(?!\+)": "1n+0n",
    r"\b2n\b(?!\+)": "Succ{1n}", r"\bZero\{\}": "0n", r"\bSucc\{(\w+)\}": r"1n+\1", r"\bNil\{\}": "[]",
    r'"(\w)(\w*)"': r'''SCon{'\1', "\2"}''', r"'a'": "Chr{97}", r"\bType\b": "Kind(&1)", r"\bData\b": "Kind(&2)",
    r"&([012])": r"(&\1 <&> &2)", r"\b([A-Z]\w*) & ([A-Z]\w*)(?=[,:)])": r"Sigma<&1, &1, \1, _ => \2>",
    r"\bKind\((\w+)\)": r"Kind(\1 <&> \1)", r"(\w+) <&> (\w+)": r"\2 <&> \1",
}


def fill(form: str, **parts: str) -> str:
    return re.sub(r"\$(\w)", lambda hole: parts[hole[1]], form)


def any_mark(random: Random) -> str:
    return random.choice(("", "", "+", "-"))


def wrap_with_type(declaration: Declaration, file: File, random: Random) -> Iterator[Edit]:
    for term, kind in typed_terms(declaration, file):
        yield [(term, fill(random.choice(TYPED_FORMS), t=term.text, T=kind, x=fresh("w", file), m=any_mark(random)))]


def wrap_without_type(declaration: Declaration, file: File, random: Random) -> Iterator[Edit]:
    candidates = terms(declaration)
    for term in candidates:
        other = random.choice([*variables(declaration, term.start), random.choice(candidates).text, declaration.name])
        yield [(term, fill(random.choice(UNTYPED_FORMS), t=term.text, u=other, x=fresh("w", file), m=any_mark(random)))]


def pass_through_identity(declaration: Declaration, file: File, random: Random) -> Iterator[Edit]:
    name = fresh("same", file)
    for term, kind in typed_terms(declaration, file):
        signature, arguments = random.choice(list(IDENTITIES.items()))
        yield [(before(declaration.span), f"def {name}{signature}:\n  x\n\n"),
               (term, name + fill(arguments, t=term.text, T=kind))]


def name_term(declaration: Declaration, file: File, random: Random) -> Iterator[Edit]:
    """Moves a term without variables to a def of its own, before or after its use."""
    name = fresh("named", file)
    for term, kind in typed_terms(declaration, file):
        if not uses(declaration, term):
            place = random.choice((before, before, after))(declaration.span)
            yield [(place, f"def {name}() -> {kind}:\n  {term.text}\n\n"), (term, name)]


def rebind_variable(declaration: Declaration, file: File, random: Random) -> Iterator[Edit]:
    """Reaches a variable through a let, at one of its uses or at all that follow."""
    types = variable_types(declaration, file)
    for step in declaration.steps if declaration.keyword == "def" else []:
        for use in uses(declaration, step) if not step.text.startswith("case") else []:
            name = random.choice((use.text, fresh("w", file)))
            typed = f" : {types[use.text]}" if use.text in types and random.random() < 0.5 else ""
            yield [(before(step), f"{any_mark(random)}{name}{typed} = {use.text}{margin(step, declaration)}"),
                   (use, name)]


def curry_call(declaration: Declaration, file: File, random: Random) -> Iterator[Edit]:
    for call in declaration.calls:
        arguments = [item.text for item in call.items]
        k = random.randint(0, len(arguments))
        first, rest = f"{call.head}({', '.join(arguments[:k])})", ", ".join(arguments[k:])
        forms = ("$f($a)", "($x => $x($a))($f)", "($x = $f; $x($a))", "($x => $f($x))($a)")
        yield [(call.span, fill(random.choice(forms), f=first, a=rest, x=fresh("w", file)))]


def split_variable(declaration: Declaration, file: File, random: Random) -> Iterator[Edit]:
    """Puts a term under a match of its own, in each case."""
    types, covers, header = variable_types(declaration, file), covering_patterns(file), declaration.header.text
    for leaf in declaration.leaves if declaration.keyword == "def" else []:
        line = margin(leaf, declaration)
        mentions = [name for step in declaration.steps if step.end < leaf.start for name in NAME.findall(step.text)]
        unmatched = [name for name in variables(declaration, leaf.start) if mentions.count(name) <= (name not in types)]
        # Matches follow the order of the binders, so only fields and the last parameters are likely to be left.
        unmatched.sort(key=lambda name: header.find(name) if name in header else len(header))
        for name in unmatched[-2:]:
            cover = covers.get(head_name(types.get(name, "Nat")), ["$"])
            rows = random.choice((cover, cover, [*cover[:1], "$"], [*cover[1:], "_"], [*cover, "+$"], ["+$"], []))
            yield [(leaf, f"match {name}:" + "".join(
                f"{line}  case {row.replace('$', fresh('w', file))}:{line}    {leaf.text}" for row in rows))]


def deepen_pattern(declaration: Declaration, file: File, random: Random) -> Iterator[Edit]:
    """Copies a case, and splits a variable of its pattern in the first copy."""
    rows = [row.replace("$", fresh("w", file)) for cover in covering_patterns(file).values() for row in cover]
    own = [re.sub(r"\b[a-z]\w*", fresh("w", file), pattern.text) for pattern in patterns(declaration)]
    for case in declaration.cases:
        row = case.part(case.start, case.start + case.text.find(":"))
        for binder in (binder for binder in declaration.binders if row.holds(binder.start)):
            deeper = random.choice(random.choice((rows, own or rows, own or rows)))
            copy = re.sub(rf"\+?(?<![\w.]){binder.text}\b(?<!n\+{binder.text})|(?<=n\+){binder.text}\b",
                          lambda _: f"({deeper})", case.text)
            yield [(before(case), copy)]


def as_function(declaration: Declaration) -> str:
    """The outermost cases as the arms of a `\\{…}`."""
    arms = []
    for case in declaration.cases:
        if not any(other.holds(case.start) for other in declaration.cases if other is not case):
            row, _, body = case.text.strip().removeprefix("case ").partition(":")
            for pattern, replacement in CONSTRUCTOR_SUGAR.items():
                row = re.sub(pattern, replacement, row)
            label, brace, fields = row.partition("{")
            binders = "".join(f"{name} => " for name in re.findall(r"\+?\w+", fields if brace else label))
            arms.append(f"{label + ': ' if brace else ''}{binders}({body}\n  )")
    return "\\{" + "; ".join(arms) + "}"


def take_by_lambda(declaration: Declaration, file: File, random: Random) -> Iterator[Edit]:
    """Moves the last parameter out of the signature, which lowers the arity, and takes it with a lambda."""
    if declaration.keyword == "def" and declaration.signature and declaration.telescope and declaration.steps:
        *kept, last = (parameter.text for parameter in declaration.telescope)
        edit = [(declaration.signature.span, f"{declaration.name}({', '.join(kept)})")]
        if declaration.result:
            edit.append((before(declaration.result), f"@{last} -> "))
        name, step = unmarked(declaration.parameters[-1]), declaration.steps[0]
        if step.text == f"match {name}:":
            yield [*edit, (declaration.span.part(step.start, declaration.steps[-1].end), as_function(declaration))]
        elif not step.text.startswith("match"):
            yield [*edit, (before(step), f"{random.choice(('', '', '+'))}{name} =>{margin(step, declaration)}")]


def state_as_law(declaration: Declaration, file: File, random: Random) -> Iterator[Edit]:
    """Turns a def into a law and a fill, which follows at once, later, or never."""
    if declaration.keyword == "def" and declaration.result:
        clauses = "".join(f"  for {item.text if ':' in item.text else f'-{item.text}: Quant'}\n"
                          for item in declaration.telescope)
        law = f"law {declaration.name}:\n{clauses}  {declaration.result.text}\n\n"
        body = declaration.span.part(declaration.header.end).text
        proof = f"def {declaration.name}({', '.join(map(unmarked, declaration.parameters))}):{body}"
        later = [other for other in file if other.span.start >= declaration.span.start]
        yield [(declaration.span, law + proof)]
        yield [(declaration.span, law), (after(random.choice(later).span), proof)]
        yield [(declaration.span, proof), (before(random.choice(file[:file.index(declaration) + 1]).span), law)]
        if random.random() < 0.3:
            yield [(declaration.span, law)]


def change_sugar(declaration: Declaration, file: File, random: Random) -> Iterator[Edit]:
    starts = {token.start for token in declaration.tokens}
    for pattern, replacement in SUGAR.items():
        for match in re.finditer(pattern, declaration.span.text):
            span = declaration.span.part(declaration.span.start + match.start(), declaration.span.start + match.end())
            if span.start in starts:
                yield [(span, match.expand(replacement))]


def change_layout(declaration: Declaration, file: File, random: Random) -> Iterator[Edit]:
    starts = {token.start for token in declaration.tokens[2:]}
    for blank in spans(r"\n +|, | ", declaration.span):
        if blank.end in starts:
            yield [(blank, random.choice((" ", "\n", blank.text + " ", blank.text[:-1], blank.text[:-2])))]
