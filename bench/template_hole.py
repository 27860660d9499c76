"""Recognises the one rejection in which rebend differs from the reference on purpose (section 14 of the language)."""

import posixpath
import re
from typing import Any

from checkers import Program
from outline import Declaration, Span, declarations
from sites import motives

# The errors that only a live or closed term can have.
ARGUMENT_ERRORS = {"open-template-argument", "template-arguments", "no-descent", "no-body-yet", "used-twice",
                   "erased-use", "erased-match"}


def template_count(program: Program, path: str, name: str) -> int:
    """How many `~` parameters a name has, as a file spells it. Base is out of sight, so its names have none."""
    files = dict(program.files)
    alias, _, rest = name.partition(".")
    if imported := re.search(rf"^import +(\S+) +as +{re.escape(alias)}\b", files[path], re.MULTILINE):
        path, name = posixpath.normpath(posixpath.join(posixpath.dirname(path), imported[1])), rest
    parameters = next((other.parameters for other in declarations(files.get(path, ""))
                       if other.name == name and other.keyword != "type"), [])
    return sum(parameter.startswith("~") for parameter in parameters)


def plainly_dead(declaration: Declaration) -> list[Span]:
    erased_lets = [step for step in declaration.steps if step.text.startswith("-")]
    return [declaration.header, *(equation.span for equation in declaration.equations), *motives(declaration),
            *erased_lets]


def is_template_hole(program: Program, error: dict[str, Any]) -> bool:
    """Whether an error comes from demanding, in a template's body, that `~` arguments be given, closed and live."""
    paths = [path for path, _ in program.files if error.get("file", "").endswith(f"/{path}")]
    if not paths or "line" not in error or error["code"] not in ARGUMENT_ERRORS:
        return False
    path = max(paths, key=len)
    text = dict(program.files)[path]
    offset = sum(len(line) + 1 for line in text.split("\n")[:error["line"] - 1]) + error["column"] - 1
    holder = next((declaration for declaration in declarations(text) if declaration.span.holds(offset)), None)
    if not holder or holder.keyword != "def" or not template_count(program, path, holder.name):
        return False
    if any(span.holds(offset) for span in plainly_dead(holder)):
        return False
    return error["code"] == "template-arguments" or any(
        item.holds(offset) and (item.text.startswith("~") or k < template_count(program, path, call.head))
        for call in holder.calls for k, item in enumerate(call.items))
