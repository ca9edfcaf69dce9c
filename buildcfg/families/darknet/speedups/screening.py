"""Whether a few trial calls can show what a function does for all arguments.

The built program compares each function with its replacement before it uses that. Trials cannot see
output, state, or what happens only at other sizes, so a function that could have any of them gets no hook.
"""

from __future__ import annotations

import math
import re
from dataclasses import dataclass, field
from functools import cached_property

from buildcfg.families.darknet.speedups.functions import QUALIFIERS, Function, callees, names_in
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.c.file import HEADERS, SourceFile
from buildcfg.parsers.c.lexer import IDENTIFIER, code_only, without_brackets
from buildcfg.parsers.c.linkage import CALLED, in_c_library
from buildcfg.parsers.c.preprocessor import Definition

LARGEST_CONSTANT = 64
"""Trials go beyond this in every dimension."""
_LARGEST_EXACT_SIZE = 3
_SMALLEST_BIT_MASK = 2**31

_TYPE = r"(?:float|double|int|long|short|char|unsigned|bool|__m\d+\w?|\w+_t)"
_KEYWORDS = "if|else|for|while|do|switch|case|default|break|continue|return|sizeof|void|true|false|NULL"
# An aligned load or store would crash on a trial's arrays.
_INTRINSIC = r"_mm\d*_(?!load_|store_|stream_)\w+|v\w+_[fsu](?:8|16|32)"
_HARMLESS = re.compile(rf"{_KEYWORDS}|{_TYPE}|{_INTRINSIC}|mem(?:set|cpy|move)|FLT_MAX|INFINITY")
_MATHS = re.compile(r"(?:exp|expm1|log|log1p|pow|sqrt|tanh|erf|floor|ceil|fabs|fmin|fmax)f?|assert")
_NUMBER = re.compile(r"(?<![\w.])(?:0[xX][\da-fA-F]+|(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)")
_ARITHMETIC = re.compile(r"(?<![\w.])(\d{1,9})[uUlL]*\s*(\*|<<)\s*(\d{1,2})(?![\w.])")
_EQUALITY = re.compile(r"(?:[=!]=|\bcase)\s*(\d+)|[(&|]\s*(\d+)\s*[=!]=")
_ASSIGNMENT = re.compile(r"(\w+)\s*(@?)\s*([-+*/]?)=(?!=)([^;,]*)")
_ENUM = re.compile(r"enum\b[\w\s]*\{([^}]*)\}")


class Unusual(Exception):
    """The message completes "it ..."."""


@dataclass
class Screen:
    sources: Sources
    _reached: dict[tuple[str, str], list[Function]] = field(default_factory=dict)

    def files_behind(self, function: Function, work: str) -> set[str]:
        """The files that say what the function does. Raises Unusual."""
        seen, pending, files = {function}, [function], set[str]()
        while pending:
            current = pending.pop()
            code = self._expanded(current, files)
            files.add(current.file.name)
            _check_form(current, code, work)
            known = {*QUALIFIERS, *(p.name for p in current.parameters), *_declared(code, _TYPE)}
            for name in sorted(names_in(code) - known):
                for callee in self._meaning(current.file, name, code, work):
                    if callee not in seen:
                        seen.add(callee)
                        files.add(callee.file.name)
                        pending += [callee] * bool(callee.parameters or not self._asks_the_cpu(callee))
        return files

    def _expanded(self, function: Function, files: set[str]) -> str:
        """Its body with the tree's macros written out, near enough: all of a macro's definitions count."""
        code, done = function.body, set[str]()
        while names := sorted(names_in(code) - done):
            for name in names:
                done.add(name)
                headers = (f for f in self.sources.defining(name) if f.name.endswith(HEADERS))
                homes = [f for f in (function.file, *headers) if name in f.definitions]
                files |= {file.name for file in homes}
                if bodies := dict.fromkeys(_body(d) for file in homes for d in file.definitions[name]):
                    code = re.sub(rf"\b{name}\b", " ".join(bodies).replace("\\", ""), code)
        return code

    @cached_property
    def _headers(self) -> list[SourceFile]:
        return [file for name, file in self.sources.files.items() if name.endswith(HEADERS)]

    def _meaning(self, file: SourceFile, name: str, code: str, work: str) -> list[Function]:
        if _HARMLESS.fullmatch(name) or (work == "any" and _MATHS.fullmatch(name)):
            return []
        if name not in CALLED.findall(code):
            if name in self._enumerators:
                return []
            raise Unusual(f"uses {name}")
        if (file.name, name) not in self._reached:
            self._reached[file.name, name] = callees(self.sources, file, name)
        if not self._reached[file.name, name]:
            raise Unusual(f"calls {name}")
        return self._reached[file.name, name]

    @cached_property
    def _enumerators(self) -> frozenset[str]:
        lists = (code_only(found) for f in self._headers for found in _ENUM.findall(f.text))
        return frozenset(item.strip() for items in lists for item in items.split(","))

    def _asks_the_cpu(self, function: Function, depth: int = 2) -> bool:
        """A query of the instruction set keeps state, but gives the trials the answer that it gives later."""
        called = set(CALLED.findall(function.body)) if depth else ()
        return bool(re.search(r"cpuid|__builtin_cpu_supports", function.body)) or any(
            self._asks_the_cpu(callee, depth - 1)
            for name in called
            if not _HARMLESS.fullmatch(name) and not in_c_library(name)
            for callee in callees(self.sources, function.file, name)
        )


def _body(macro: Definition) -> str:
    """The arguments stay where the macro is used, and are examined there."""
    return IDENTIFIER.sub(lambda name: "0" if name[0] in (macro.parameters or ()) else name[0], macro.body)


def _declared(code: str, type: str, *, pointers: bool = True) -> set[str]:
    names = set()
    for declaration in re.findall(rf"\b{type}\b(?=([^;]*))", code):
        flat = without_brackets(without_brackets(declaration, "()", "@"), "{}", "@").partition(")")[0]
        for declarator in (part.partition("=")[0] for part in flat.split(",")):
            words = [word for word in IDENTIFIER.findall(declarator) if word not in QUALIFIERS]
            if words and (pointers or "*" not in declarator):
                names.add(words[0])
    return names


def _check_form(function: Function, code: str, work: str) -> None:
    block = function.block
    if any(d.keyword == "include" and block.start < d.start < block.end for d in function.file.directives):
        raise Unusual("includes a file")
    if re.search(r"\b(?:static|extern)\b", code):
        raise Unusual("keeps state")
    for left, operator, right in _ARITHMETIC.findall(code):
        _check_constant(str(int(left) * (int(right) if operator == "*" else 2 ** int(right))), work)
    for literal in _NUMBER.findall(code):
        _check_constant(literal, work)
    exact = [int(a or b) for a, b in _EQUALITY.findall(code)]
    if special := [size for size in exact if size > _LARGEST_EXACT_SIZE]:
        raise Unusual(f"treats {special[0]} specially")
    if work == "product":
        _check_product(without_brackets(code, "[]", "@"))


def _check_constant(literal: str, work: str) -> None:
    value = float.fromhex(literal) if literal[:2].lower() == "0x" else float(literal)
    may_be_size = LARGEST_CONSTANT < value < _SMALLEST_BIT_MASK
    if may_be_size or (work != "any" and (math.isinf(value) or not value.is_integer())):
        raise Unusual(f"has the constant {literal}")


def _check_product(code: str) -> None:
    """`code` has `@` for each subscript. The trials would notice most of this, but only after the build."""
    scalars = _declared(code, "(?:float|double)", pointers=False)
    for target, subscript, operator, value in _ASSIGNMENT.findall(code):
        is_plain = operator in "+*" and not re.search(r"[-/?<>]|\b0*[1-9]|\(\s*(?:int|short|char)", value)
        if (subscript or target in scalars) and not is_plain:
            raise Unusual("does more than multiply and add")
    for condition in re.findall(r"\bif\s*\(([^;{]*)\)", code):
        if re.search(r"[<>]", condition) and ("@" in condition or names_in(condition) & scalars):
            raise Unusual("tests the values that it multiplies")
