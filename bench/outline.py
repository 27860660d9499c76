"""The rough shape of a Bend file: tokens, brackets, declarations and cases. It is no parser, and takes any text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise

NAME = re.compile(r"\b[A-Za-z_][\w.]*")
TOKEN = re.compile(rf"""\#.* | "(?:\\.|[^"\\])*" | '(?:\\u\{{\w+\}}|\\.|[^'\\])' | {NAME.pattern}
                      | \d+(?:\.\d+(?:e[-+]?\d+)?|n)? | &[012] | \{{==\}} | <&> | [-=]> | <[-=><] | [=!]= | \S""",
                   re.VERBOSE)
DECLARATION = re.compile(r"^(?:@unsafe\s+)?(def|type|law) +([\w.]+)", re.MULTILINE)
CASE = re.compile(r"^( *)case\b.*\n(?:\1 .*\n|\n)*", re.MULTILINE)
KEYWORDS = {"def", "type", "law", "match", "case", "do", "return", "for", "exs", "where", "is", "import", "as",
            "Type", "Data", "Kind", "Quant"}
NOT_A_TERM = re.compile(r"(match|case|for|exs|where|do|return|import)\b|[%*]|[^\n]* (=|<-)\s")
CONTINUED = {"=", "=>", "->", "&", "|", "<>", "+"}
CLOSERS = {"(": ")", "[": "]", "{": "}", "<": ">"}


@dataclass(frozen=True)
class Span:
    start: int
    end: int
    text: str

    def holds(self, offset: int) -> bool:
        return self.start <= offset < self.end

    def part(self, start: int, end: int | None = None) -> "Span":
        end = self.end if end is None else end
        return Span(start, end, self.text[start - self.start:end - self.start])

    def stripped(self) -> "Span":
        start = self.end - len(self.text.lstrip())
        return self.part(start, start + len(self.text.strip()))


@dataclass(frozen=True)
class Group:
    """A pair of brackets, from the name that is glued before them, if any. A separator follows each item."""

    span: Span
    head: str
    bracket: str
    depth: int
    items: list[Span]
    separators: list[str]

    @property
    def is_equation(self) -> bool:
        return self.separators in (["==", ":", "}"], ["!=", ":", "}"])


@dataclass(frozen=True)
class Declaration:
    span: Span
    keyword: str
    name: str
    tokens: list[Span]
    groups: list[Group]

    @cached_property
    def signature(self) -> Group | None:
        """The brackets around the parameters."""
        first = min(self.groups, key=lambda group: group.span.start, default=None)
        return first if first and first.head == self.name and self.keyword != "law" else None

    @cached_property
    def parameters(self) -> list[str]:
        """Their names, each with its mark."""
        return [parameter.text.partition(":")[0].strip() for parameter in self.telescope]

    @cached_property
    def telescope(self) -> list[Span]:
        """The parameters with their types."""
        if self.keyword == "law":
            return list(spans(r"(?<=\bfor )[-+~]?\w+: .*", self.span))
        return self.signature.items if self.signature else []

    @cached_property
    def header(self) -> Span:
        """Up to the colon before the body, the clauses or the constructors."""
        colons = [token for token in self.outer_tokens if token.text == ":"]
        last_in_line = (colon for colon in colons if re.match(r" *(#.*)?\n", self.span.part(colon.end).text))
        colon = next(last_in_line, colons[-1] if colons else self.span)
        return self.span.part(self.span.start, colon.end)

    @cached_property
    def result(self) -> Span | None:
        """A def's result type, or a law's conclusion."""
        if self.keyword == "law":
            return self.leaves[-1] if self.leaves else None
        arrow = next((token for token in self.outer_tokens if token.text == "->"), None)
        if arrow and self.header.holds(arrow.end):
            return self.span.part(arrow.end, self.header.end - 1).stripped()
        return None

    @cached_property
    def outer_tokens(self) -> list[Span]:
        """Those outside all brackets, and the outermost brackets."""
        outer, depth = [], 0
        for token in self.tokens:
            depth -= token.text in (")", "]", "}")
            if depth <= 0:
                outer.append(token)
            depth += token.text in ("(", "[", "{")
        return outer

    @cached_property
    def steps(self) -> list[Span]:
        """The lines after the header, each joined with those that continue it."""
        steps: list[Span] = []
        for before, token in pairwise(self.outer_tokens):
            if token.start >= self.header.end:
                is_open = steps and (before.text in CONTINUED or before.text == ":" and steps[-1].text[0] == "%")
                if not steps or "\n" in self.span.part(before.end, token.start).text and not is_open:
                    steps.append(token)
                steps[-1] = self.span.part(steps[-1].start, token.end)
        return steps

    @cached_property
    def leaves(self) -> list[Span]:
        """The steps that are terms."""
        return [] if self.keyword == "type" else [step for step in self.steps if not NOT_A_TERM.match(step.text)]

    @cached_property
    def cases(self) -> list[Span]:
        return cases(self.span)

    @cached_property
    def pattern_lists(self) -> list[Span]:
        """What stands after `case`, or before a let's `=`."""
        return list(spans(r"(?<=\bcase )[^:\n]+|(?m:^ *[-\w.+(){}, ]+(?= = ))", self.span))

    @cached_property
    def calls(self) -> list[Group]:
        signature = self.signature
        return [group for group in self.groups
                if group.bracket == "(" and group.head not in ("", "Kind") and group is not signature]

    @cached_property
    def equations(self) -> list[Group]:
        return [group for group in self.groups if group.is_equation]

    @cached_property
    def statement(self) -> Group | None:
        """The equation that is a def's result type, or a law's conclusion."""
        leader = r"->\s*$" if self.keyword == "def" else r"\n *$"
        return next((equation for equation in self.equations if equation.depth == 0 and len(equation.items) == 3
                     and re.search(leader, self.span.text[:equation.span.start - self.span.start])), None)

    @cached_property
    def binders(self) -> list[Span]:
        """The names before `:`, `=>` or `=`, in a pattern, or alone in the signature."""
        patterns = self.pattern_lists + [item for item in self.telescope if ":" not in item.text]
        sides = [item for equation in self.equations for item in equation.items[:2]]
        types = {kind.start for kind in spans(r"(?<=: )\w+ = ", self.span)}
        return [token for token, following in pairwise(self.tokens[2:])
                if is_variable(token) and token.start not in types and following.text not in ("{", "<", "(")
                and self.header.end != following.end and not any(side.end == token.end for side in sides)
                and (following.text in (":", "=>", "=") or any(pattern.holds(token.start) for pattern in patterns))]


def is_variable(token: Span) -> bool:
    return re.fullmatch(r"[A-Za-z]\w*", token.text) is not None and token.text not in KEYWORDS


def spans(pattern: str | re.Pattern[str], within: Span) -> Iterator[Span]:
    for match in re.finditer(pattern, within.text):
        yield Span(within.start + match.start(), within.start + match.end(), match[0])


def lines(within: Span) -> list[Span]:
    return list(spans(r".*\n", within))


def cases(within: Span) -> list[Span]:
    """Each case with its body, nested ones too."""
    matches = (CASE.match(within.text, line.start - within.start) for line in lines(within))
    return [Span(within.start + match.start(), within.start + match.end(), match[0]) for match in matches if match]


def groups(text: str, tokens: list[Span]) -> Iterator[Group]:
    def between(first: int, last: int) -> Span:
        return Span(tokens[first].start, tokens[last].end, text[tokens[first].start:tokens[last].end])

    # For each open bracket, its index and those of its separators.
    stack: list[list[int]] = []
    for index, token in enumerate(tokens):
        glued = index > 0 and tokens[index - 1].end == token.start
        bracket = tokens[stack[-1][0]].text if stack else ""
        if token.text in CLOSERS and (token.text != "<" or glued):
            stack.append([index])
        elif stack and (token.text == "," or bracket == "{" and token.text in ("==", "!=")
                        or token.text == ":" and tokens[stack[-1][-1]].text in ("==", "!=")):
            stack[-1].append(index)
        elif token.text == CLOSERS.get(bracket) and (token.text != ">" or glued):
            marks = [*stack.pop(), index]
            before = tokens[marks[0] - 1]
            head = before.text if before.end == tokens[marks[0]].start and NAME.fullmatch(before.text) else ""
            items = [between(left + 1, right - 1) for left, right in pairwise(marks) if right > left + 1]
            yield Group(between(marks[0] - bool(head), index), head, bracket, len(stack), items,
                        [tokens[mark].text for mark in marks[1:]])


@lru_cache(maxsize=2000)
def declarations(text: str) -> list[Declaration]:
    found = []
    headers = list(DECLARATION.finditer(text))
    for header, end in zip(headers, [header.start() for header in headers[1:]] + [len(text)]):
        span = Span(header.start(), end, text[header.start():end])
        tokens = [token for token in spans(TOKEN, span) if not token.text.startswith("#")]
        found.append(Declaration(span, header[1], header[2], tokens, list(groups(text, tokens))))
    return found
