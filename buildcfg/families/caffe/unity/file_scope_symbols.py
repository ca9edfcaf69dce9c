"""Finds what a source file leaves visible to the files that follow it in a unity batch.

A conflict that the compiler reports is harmless, since the batch is then split. This is for those that it
would not report: a file's own `tanh`, say, silently taking over the next file's calls.
"""

from __future__ import annotations

import re
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from buildcfg.parsers.c.file import SourceFile
from buildcfg.parsers.c.lexer import without_brackets

# These pragmas have no effect on the next file.
_LOCAL_PRAGMAS = ("once", "omp", "unroll", "region", "endregion")
_KEYWORDS = frozenset(
    {"operator", "struct", "class", "enum", "union", "static_assert", "decltype", "sizeof", "const"}
    | {"void", "bool", "char", "int", "long", "float", "double"}
)

_DELIMITER = re.compile(r"[{};]")
# count  or  ->count  or  ::count
_WORD = re.compile(r"(?:\.|::|->)?\w+", re.ASCII)
# namespace caffe  or  extern " "
_NAMESPACE_HEAD = re.compile(r'(?:\bnamespace\b[\w\s:]*|\bextern\s*"\s*"\s*)$')
# using namespace std
_USING_DIRECTIVE = re.compile(r"\busing\s+namespace\s+([\w:]+)")
# using std::max
_USING_DECLARATION = re.compile(r"\busing\s+([\w:]*::(\w+))\s*$")
# class Reader : public Thread
_TYPE_HEAD = re.compile(r"[^(=]*\b(?:class|struct)\s+\w+[^(=]*")
# template <> void caffe_axpy<float>(int n)
_SPECIALISATION = re.compile(r"\btemplate\s*<\s*>")
# template class Blob<float>  or  template <> void caffe_axpy<float>(int n)
_INSTANTIATION_OR_SPECIALISATION = re.compile(r"\s*template\s*(?:\w|<\s*>)")
# Macro calls with no semicolon, which would run into the next declaration.
# STUB_GPU(ReLULayer) static int count
_LEADING_MACRO_CALLS = re.compile(r"^(?:\s*[A-Z][A-Z0-9]*_\w+\s*\(.*?\)+(?=\s|$))+", re.DOTALL)
# __attribute__((unused))  or  __launch_bounds__(256)
_ATTRIBUTE = re.compile(r"\b__(?:launch_bounds|attribute)__\s*\(.*?\)+")
# float low = 0.5f, high = limit(2, 3)
_INITIALISER = re.compile(r"=[^,(]*(?:\(.*)?", re.DOTALL)
# An unqualified name, followed by what can follow it in a declaration.
# float sigmoid(  or  int sizes[4]  or  class Reader : public
_DECLARED_NAME = re.compile(r"(?<![\w:~])([A-Za-z_]\w*)\s*(?:[(=\[,]|:(?!:)|$)")


class SymbolKind(Enum):
    INTERNAL = auto()
    """It is static, or in an unnamed namespace."""
    EXTERNAL = auto()
    TYPE = auto()
    USING = auto()


class Symbol(NamedTuple):
    kind: SymbolKind
    target: str | None = None
    """What a using-declaration refers to, such as `std::max`."""


@dataclass(frozen=True)
class FileScopeSymbols:
    """What one file, without its headers, declares outside functions and classes."""

    names: dict[str, Symbol]
    used_namespaces: frozenset[str]
    """Those of its `using namespace` lines."""
    changes_preprocessor: bool
    specialises_template: bool


class _Declaration(NamedTuple):
    head: str
    """The text up to its `{` or `;`. That of an enum is followed by the enumerators."""
    in_unnamed_namespace: bool


@cache
def mentioned_names(file: SourceFile) -> frozenset[str]:
    """Returns every word in the code. A member keeps its `.`, `->` or `::`, so it equals no plain name."""
    return frozenset(_WORD.findall(file.code))


@cache
def file_scope_symbols(file: SourceFile) -> FileScopeSymbols:
    names: dict[str, Symbol] = {}
    used_namespaces = set()
    for declaration in _declarations(file.statements):
        if directive := _USING_DIRECTIVE.search(declaration.head):
            used_namespaces.add(directive[1])
        elif using := _USING_DECLARATION.search(declaration.head):
            target, name = using.groups()
            names[name] = Symbol(SymbolKind.USING, target)
        else:
            names |= dict.fromkeys(_declared_names(declaration.head), Symbol(_kind(declaration)))
    return FileScopeSymbols(
        names,
        frozenset(used_namespaces),
        changes_preprocessor=_changes_preprocessor(file),
        specialises_template=bool(_SPECIALISATION.search(file.code)),
    )


def _declarations(code: str) -> list[_Declaration]:
    """Splits the code into its declarations at namespace scope, skipping their bodies."""
    declarations = []
    namespaces: list[bool] = []  # For each one that is open, whether it is unnamed.
    body_depth = 0  # The braces that are open in a function, class or initialiser.
    start = 0
    for delimiter in _DELIMITER.finditer(code):
        character, head = delimiter[0], code[start : delimiter.start()]
        start = delimiter.end()
        if body_depth:
            if character == "{":
                body_depth += 1
            elif character == "}":
                body_depth -= 1
        elif character == ";":
            declarations.append(_Declaration(head, any(namespaces)))
        elif character == "}":
            if namespaces:  # The branches of an #if can leave the braces unbalanced.
                namespaces.pop()
        elif namespace := _NAMESPACE_HEAD.search(head):
            namespaces.append(namespace[0].strip() == "namespace")
        else:
            body_depth = 1
            if re.search(r"\benum\b", head):  # Enumerators belong to the scope around them.
                head += "," + code[start : code.find("}", start)]
            declarations.append(_Declaration(head, any(namespaces)))
    return declarations


def _declared_names(head: str) -> list[str]:
    """Lists the names that a declaration introduces: `low` and `high` for `float low = 0, high = 1`."""
    head = _LEADING_MACRO_CALLS.sub(" ", head)
    head = _ATTRIBUTE.sub(" ", head)
    if _INSTANTIATION_OR_SPECIALISATION.match(head):
        return []
    head = without_brackets(head, "<>")
    head = _INITIALISER.sub("=", head)
    # Drop a function's parameters, but keep the bracket that shows where its name ends.
    before, bracket, _ = head.partition("(")
    return [name for name in _DECLARED_NAME.findall((before + bracket).strip()) if name not in _KEYWORDS]


def _kind(declaration: _Declaration) -> SymbolKind:
    if declaration.in_unnamed_namespace or re.search(r"\bstatic\b", declaration.head):
        return SymbolKind.INTERNAL
    if _TYPE_HEAD.fullmatch(declaration.head):
        return SymbolKind.TYPE
    return SymbolKind.EXTERNAL


def _changes_preprocessor(file: SourceFile) -> bool:
    for directive in file.directives:
        if directive.keyword in ("define", "undef"):
            return True
        if directive.keyword == "pragma" and not directive.operand.startswith(_LOCAL_PRAGMAS):
            return True
    return False
