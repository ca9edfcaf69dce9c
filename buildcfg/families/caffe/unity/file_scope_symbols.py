"""What a source file would leave behind for the files that follow it in a batch.

A clash that the compiler reports is harmless, since the batch is then split. These are the ones that it
would not report: a file's own `tanh`, say, silently taking over the next file's calls.
"""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cache

from buildcfg.parsers.c.file import SourceFile
from buildcfg.parsers.c.lexer import without_brackets

_MARK = re.compile(r"[{};]")
_NAMESPACE = re.compile(r'(?:\bnamespace\b[\w\s:]*|\bextern\s*"\s*"\s*)$')
_DECLARED = re.compile(r"(?<![\w:~])([A-Za-z_]\w*)\s*(?:[(=\[,]|:(?!:)|$)")
_MACRO_CALLS = re.compile(r"^(?:\s*[A-Z][A-Z0-9]*_\w+\s*\(.*?\)+(?=\s|$))+", re.DOTALL)
_ATTRIBUTE = re.compile(r"\b__(?:launch_bounds|attribute)__\s*\(.*?\)+")
_WORD = re.compile(r"(?:\.|::|->)?\w+", re.ASCII)
_TYPE = re.compile(r"[^(=]*\b(?:class|struct)\s+\w+[^(=]*")
_LOCAL_PRAGMAS = ("once", "omp", "unroll", "region", "endregion")
_KEYWORD = re.compile(
    r"operator|struct|class|enum|union|static_assert|decltype|sizeof|const|void|bool|char|int|long|float|double"
)


@dataclass(frozen=True)
class FileScopeSymbols:
    names: dict[str, str]
    """Each name at namespace scope. The value is its using-declaration, `static`, `type`, or empty."""
    directives: frozenset[str]
    """Its `using namespace` lines."""
    changes_preprocessor: bool
    specialises: bool


def mentioned_names(file: SourceFile) -> frozenset[str]:
    """A member or a qualified name keeps its mark, so that it equals no plain name."""
    return frozenset(_WORD.findall(file.code))


@cache
def file_scope_symbols(file: SourceFile) -> FileScopeSymbols:
    names: dict[str, str] = {}
    directives = set()
    for text, is_private in _declarations(file.statements):
        if match := re.search(r"\busing\s+namespace\s+([\w:]+)", text):
            directives.add(match[1])
        elif match := re.search(r"\busing\s+([\w:]*::(\w+))\s*$", text):
            names[match[2]] = match[1]
        else:
            is_type = _TYPE.fullmatch(text)
            kind = "static" if is_private or re.search(r"\bstatic\b", text) else "type" if is_type else ""
            names |= dict.fromkeys(_declared_by(text), kind)
    changes = any(
        d.keyword in ("define", "undef")
        or (d.keyword == "pragma" and not d.operand.startswith(_LOCAL_PRAGMAS))
        for d in file.directives
    )
    return FileScopeSymbols(
        names, frozenset(directives), changes, bool(re.search(r"\btemplate\s*<\s*>", file.code))
    )


def _declarations(statements: str) -> list[tuple[str, bool]]:
    """The head of each declaration at namespace scope, and whether that namespace is unnamed."""
    found, previous, depth = [], 0, 0
    unnamed: list[bool] = []
    for mark in _MARK.finditer(statements):
        if depth:
            depth += (mark[0] == "{") - (mark[0] == "}")
        elif mark[0] == "}":
            del unnamed[-1:]
        elif mark[0] == "{" and (scope := _NAMESPACE.search(statements[previous : mark.start()])):
            unnamed.append(scope[0].strip() == "namespace")
        else:
            text = statements[previous : mark.start()]
            depth = int(mark[0] == "{")
            if depth and re.search(r"\benum\b", text):
                text += "," + statements[mark.end() : statements.find("}", mark.end())]
            found.append((text, any(unnamed)))
        previous = mark.end()
    return found


def _declared_by(text: str) -> list[str]:
    text = _ATTRIBUTE.sub(" ", _MACRO_CALLS.sub(" ", text))
    if re.match(r"\s*template\s*(?:\w|<\s*>)", text):  # An instantiation or specialisation adds no name.
        return []
    text = without_brackets(text, "<>")
    head, bracket, _ = re.sub(r"=[^,(]*(?:\(.*)?", "=", text, flags=re.DOTALL).partition("(")
    return [name for name in _DECLARED.findall((head + bracket).strip()) if not _KEYWORD.fullmatch(name)]
