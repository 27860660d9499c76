"""The rough shape of a Bend file: tokens, brackets, declarations and cases. It is no parser, and takes any text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

NAME = re.compile(r"[A-Za-z_][\w.]*")
TOKEN = re.compile(rf"""\#.* | "(?:\\.|[^"\\])*" | '(?:\\u\{{\w+\}}|\\.|[^'\\])' | {NAME.pattern}
                      | \d+(?:\.\d+(?:e[-+]?\d+)?|n)? | &[012] | \{{==\}} | <&> | [-=]> | <[-=><] | [=!]= | \S""",
                   re.VERBOSE)
DECLARATION = re.compile(r"^(?:@unsafe\s+)?(def|type|law) +([\w.]+)", re.MULTILINE)
CASE = re.compile(r"^( *)case\b.*\n(?:\1 .*\n|\n)*", re.MULTILINE)
KEYWORDS = {"def", "type", "law", "match", "case", "do", "return", "for", "exs", "where", "is", "import", "as"}
CLOSERS = {"(": ")", "[": "]", "{": "}", "<": ">"}


@dataclass(frozen=True)
class Span:
    start: int
    end: int
    text: str

    def holds(self, offset: int) -> bool:
        return self.start <= offset < self.end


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

    @property
    def signature(self) -> Group | None:
        """The brackets around the parameters."""
        first = min(self.groups, key=lambda group: group.span.start, default=None)
        return first if first and first.head == self.name and self.keyword != "law" else None

    @property
    def parameters(self) -> list[str]:
        """Their names, each with its mark."""
        if self.keyword == "law":
            return re.findall(r"^ *for +([-+~]?\w+)", self.span.text, re.MULTILINE)
        return [item.text.partition(":")[0].strip() for item in self.signature.items] if self.signature else []

    @property
    def calls(self) -> list[Group]:
        signature = self.signature
        return [group for group in self.groups if group.bracket == "(" and group.head and group is not signature]

    @property
    def equations(self) -> list[Group]:
        return [group for group in self.groups if group.is_equation]

    @property
    def statement(self) -> Group | None:
        """The equation that is a def's result type, or a law's conclusion."""
        leader = r"->\s*$" if self.keyword == "def" else r"\n *$"
        return next((equation for equation in self.equations if equation.depth == 0 and len(equation.items) == 3
                     and re.search(leader, self.span.text[:equation.span.start - self.span.start])), None)

    @property
    def binders(self) -> list[Span]:
        """The names before `:`, `=>` or `=`, in a pattern, or alone in the signature."""
        patterns = list(spans(r"\bcase\b[^:]*:|(?m:^ *[\w+(){}, ]+ = )", self.span))
        patterns += [item for item in self.signature.items if ":" not in item.text] if self.signature else []
        sides = [item for equation in self.equations for item in equation.items[:2]]
        return [token for token, following in pairwise(self.tokens[2:])
                if is_variable(token) and following.text != "{" and not any(side.end == token.end for side in sides)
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
