"""Estimates whether a C++ expression is unsigned, from the declarations in sight."""

from __future__ import annotations

import re
from bisect import bisect_left
from functools import lru_cache

from buildcfg.configuration.patching.units import Unit
from buildcfg.parsers.c.file import SourceFile
from buildcfg.parsers.c.lexer import IDENTIFIER, without_brackets

# Narrower types are promoted to int. Example: unsigned long
UNSIGNED = re.compile(
    r"\b(?:unsigned\b(?!\s+(?:char|short))|(?:size_t|size_type|uint(?:32|64|ptr)?(?:_t)?|ulong)\b)"
)
# Example: const double
_FLOATING = re.compile(r"\b(?:float|double|Dtype)\b")
# Example: (float)n  or  pow(2, i)
_FLOATING_WORD = re.compile(r"\b(?:(?:float|double)\b|(?:pow|sqrt|exp|log)f?\s*\()")
# Example: 0.5f
_FLOATING_NUMBER = re.compile(r"(?<![\w\])])(?:\d+\.|\.\d|\d+[eE])")
# Example: 1ul
_UNSIGNED_NUMBER = re.compile(r"\d\w*[uU][lL]*")
_SIZE_METHODS = ("size", "length", "total")
_GIVE_A_SIZE = ("sizeof", "strlen", "threadIdx", "blockIdx", "blockDim", "gridDim")
_BUILT_IN = r"(?:(?:const|signed|unsigned|char|short|int|long|float|double|(?:std::)?\w+_t)\b\s*)+"
# A cast, as the start of an operand.
# Example: (unsigned int)count
# Example: static_cast<int>(count)
_CAST = re.compile(rf"\(\s*({_BUILT_IN})\)|static_cast\s*<([^<>]*)>|({_BUILT_IN})(?=\()")
# An operator between operands. Example: a->w - b->w
_OPERATOR = re.compile(r"-(?!>)|[+*/%]")
# The code before a name that is being declared. The group is its type.
# Example: ; const std::vector<size_t> &
# Example: ; unsigned int first = 0, *
_DECLARED_AS = re.compile(
    r"[;{}(,:]\s*((?:[\w:]+(?:<[^;(){}]*>)?[\s*&]+){1,5}?)(?:\w+(?:\s*=[^;,(){}]*)?,[\s*]*)*$"
)
# The code after it. The group is its initial value.
# Example: = boxes.size()
_DECLARATOR_END = re.compile(r"\s*(?:=([^;]*)|[;,()\[:])")
_LOOK_BEHIND = 160
# How many typedefs, brackets and `auto`s are followed.
_MAX_DEPTH = 8


def has_floating_part(expression: str) -> bool:
    """Whether the expression spells out a floating type or number, or calls a function that gives one."""
    return bool(_FLOATING_WORD.search(expression) or _FLOATING_NUMBER.search(expression))


def is_unsigned(unit: Unit, file: SourceFile, offset: int, expression: str, depth: int = 0) -> bool:
    """Whether an expression has an unsigned operand, and no floating one."""
    types = [_type_of(unit, file, offset, operand, depth) for operand in _operands(expression)]
    return any(map(UNSIGNED.search, types)) and not any(map(_FLOATING.search, types))


def _operands(expression: str) -> list[str]:
    """Splits an expression at the arithmetic operators outside brackets."""
    found, start = [], 0
    for operator in _OPERATOR.finditer(expression):
        before = expression[start : operator.start()]
        is_outside = before.count("(") + before.count("[") == before.count(")") + before.count("]")
        if is_outside:
            found.append(before.strip())
            start = operator.end()
    return [operand for operand in (*found, expression[start:].strip()) if operand]


def _type_of(unit: Unit, file: SourceFile, offset: int, operand: str, depth: int) -> str:
    """Returns the words of the operand's type, or nothing if it is unknown."""
    if depth > _MAX_DEPTH:
        return ""
    if cast := _CAST.match(operand):
        return cast[1] or cast[2] or cast[3]
    if _FLOATING_NUMBER.match(operand):
        return "double"
    if _UNSIGNED_NUMBER.fullmatch(operand):
        return "unsigned"
    if operand.startswith("(") and without_brackets(operand, "()") == "":
        return " ".join(_type_of(unit, file, offset, inner, depth + 1) for inner in _operands(operand[1:-1]))
    names = IDENTIFIER.findall(without_brackets(without_brackets(operand, "()"), "[]"))
    if not names:
        return ""
    if names[0] in _GIVE_A_SIZE or (names[-1] in _SIZE_METHODS and operand.endswith(")")):
        return "size_t"
    return _declared_type(unit, file, offset, names[-1], depth)


def _declared_type(unit: Unit, file: SourceFile, offset: int, name: str, depth: int) -> str:
    """Returns the type in the nearest declaration of the name: before the offset, or else in a header."""
    own = _declarations(file, name)
    index = bisect_left(own, (offset,))
    found = own[index - 1 : index]
    for other in unit.possibly:
        if not found and other is not file and name in other.words:
            found = _declarations(other, name)
    if not found:
        return ""
    _, words, value = found[-1]
    if "auto" in words.split() and value:
        return "unsigned" if is_unsigned(unit, file, offset, value, depth + 1) else ""
    if UNSIGNED.search(words) or _FLOATING.search(words) or depth > _MAX_DEPTH:
        return words
    # It may be a typedef.
    alias = IDENTIFIER.findall(words)[-1:]
    if not alias or alias[0] in ("int", "long", "char", "short", name):
        return words
    return _declared_type(unit, file, offset, alias[0], depth + 1)


@lru_cache(maxsize=4096)
def _declarations(file: SourceFile, name: str) -> list[tuple[int, str, str]]:
    """Returns the offset, the type and the initial value of each declaration of the name."""
    code, found = file.statements, []
    for offset in _offsets(file).get(name, ()):
        after = _DECLARATOR_END.match(code, offset + len(name))
        before = " ".join(code[max(offset - _LOOK_BEHIND, 0) : offset].split())
        if after and (declared := _DECLARED_AS.search(f";{before} ")) and "return" not in declared[1].split():
            found.append((offset, declared[1], after[1] or ""))
    return found


@lru_cache(maxsize=64)
def _offsets(file: SourceFile) -> dict[str, list[int]]:
    found: dict[str, list[int]] = {}
    for match in IDENTIFIER.finditer(file.statements):
        found.setdefault(match[0], []).append(match.start())
    return found
