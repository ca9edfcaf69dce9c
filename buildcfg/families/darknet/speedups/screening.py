"""Decides whether a few self-test calls can show what a function does for all arguments.

The built program compares each function with its replacement before it uses that (see self_test.c). A
self-test cannot see output, state, or what happens only at other sizes, so a function that could have any
of them gets no hook.
"""

from __future__ import annotations

import math
import re
from dataclasses import dataclass, field
from functools import cached_property

from buildcfg.families.darknet.functions import QUALIFIERS, Function, callees, names_in
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.c.file import HEADERS, SourceFile
from buildcfg.parsers.c.lexer import IDENTIFIER, code_only, without_brackets
from buildcfg.parsers.c.linkage import CALLED, in_c_library
from buildcfg.parsers.c.preprocessor import Definition

LARGEST_CONSTANT = 64
"""The self-tests use sizes beyond this in every dimension. A larger constant could be an untested limit."""
# A constant this large is taken for a bit mask, and not for a size.
_SMALLEST_BIT_MASK = 2**31
# Code may compare a size for equality with a number up to this, as it does for 1x1 and 3x3 kernels.
_LARGEST_EXACT_SIZE = 3

# Names that a function may use

_KEYWORDS = "if|else|for|while|do|switch|case|default|break|continue|return|sizeof|void|true|false|NULL"
_CXX_NAMES = "nullptr|constexpr|static_cast|min|max|clamp"
# float  or  size_t  or  __m256i
_TYPE = r"(?:float|double|int|long|short|char|unsigned|bool|__m\d+\w?|\w+_t)"
# SSE, AVX and NEON. An aligned load or store is left out, since it would crash on a self-test's arrays.
# _mm256_loadu_ps  or  vmlaq_f32
_INTRINSIC = r"_mm\d*_(?!load_|store_|stream_)\w+|v\w+_[fsu](?:8|16|32)"
# return  or  memset  or  FLT_MAX
_HARMLESS = re.compile(rf"{_KEYWORDS}|{_CXX_NAMES}|{_TYPE}|{_INTRINSIC}|mem(?:set|cpy|move)|FLT_MAX|INFINITY")
# expf  or  sqrt
_MATHS = re.compile(r"(?:exp|expm1|log|log1p|pow|sqrt|tanh|erf|floor|ceil|fabs|fmin|fmax)f?|assert")
# typedef enum { LOGISTIC, RELU, LEAKY } ACTIVATION;
_ENUM = re.compile(r"enum\b[\w\s]*\{([^}]*)\}")
# __cpuidex(info, 7, 0);  or  __builtin_cpu_supports("avx2")
_CPU_QUERY = re.compile(r"cpuid|__builtin_cpu_supports")
# The calls that begin a case.
# case NORM_CHAN: printf("no gradient"); exit(0);
_CALLS_OF_CASE = re.compile(r"(\bcase\s+[A-Z]\w*\s*:)((?:\s*\w+\s*\([^;{}]*\)\s*;)+)")
# exit(EXIT_FAILURE);  or  std::abort();
_EXIT = re.compile(r"\b(?:std::)?(?:_?exit|abort)\s*\(")
# TAT(TATPARMS);
_MACRO_STATEMENT = re.compile(r"(?<=[;{}])\s*([A-Z_]+)\s*\([^;{}]*\)\s*;")

# Constants

# 128  or  .5f  or  1e-5  or  0x7fffffff
_NUMBER = re.compile(r"(?<![\w.])(?:0[xX][\da-fA-F]+|(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)")
# 1 << 10  or  32u * 32
_CONSTANT_EXPRESSION = re.compile(r"(?<![\w.])(\d{1,9})[uUlL]*\s*(\*|<<)\s*(\d{1,2})(?![\w.])")
# The last argument of such an intrinsic selects lanes.
# _mm_shuffle_ps(a, b, (2 << 2) | (2 << 6));
_LANE_SELECTOR = re.compile(r"(\b_mm\d*_(?:shuffle|permute|blend)\w*\s*\([^;]*),[\d\s()<|]*\)\s*;")
# if (k == 27)  or  case 5:  or  if (27 != k)
_EQUALITY = re.compile(r"(?:[=!]=|\bcase)\s*(\d+)|[(&|]\s*(\d+)\s*[=!]=")

# The body of a matrix product, with `@` in place of each subscript

# C@ += ALPHA * A@ * B@;
_ASSIGNMENT = re.compile(
    r"(?P<target>\w+)\s*(?P<subscript>@?)\s*(?P<operator>[-+*/]?)=(?!=)(?P<value>[^;,]*)"
)
# An operator other than + and *, a constant other than 0, or a cast to an integer.
# sum / n  or  2 * sum  or  (int)sum
_NOT_SUM_OF_PRODUCTS = re.compile(r"[-/?<>]|\b0*[1-9]|\(\s*(?:int|short|char)")
# if (sum < 0) sum = 0;
_CONDITION = re.compile(r"\bif\s*\(([^;{]*)\)")


class NotReplaceable(Exception):
    """The function gets no hook. The message says why, as the rest of a sentence that begins "it"."""


@dataclass
class Examined:
    """What a verdict rests on."""

    files: set[str] = field(default_factory=set)
    undefined: set[str] = field(default_factory=set)
    """Macros that only a compiler's flag could define, and that were taken to be undefined."""

    def update(self, other: Examined) -> None:
        self.files |= other.files
        self.undefined |= other.undefined


@dataclass
class Screener:
    """Examines a tree's functions, with the macros and functions that they use."""

    sources: Sources
    _callees: dict[tuple[str, str], list[Function]] = field(default_factory=dict)

    def screen(self, function: Function, body: str, work: str) -> Examined:
        """Checks a function and all that it calls. `body` is the part of it that the hook stands in for.

        `work` limits what the code may contain, as in routines.yaml. Raises NotReplaceable.
        """
        examined = Examined({function.file.name})
        if self.sources.definitions(function.name) and not self._is_off_by_default(function.name, examined):
            raise NotReplaceable("is also a macro")
        seen, pending = {function}, [function]
        while pending:
            current = pending.pop()
            code = self._without_refusals(current, body if current is function else current.body, examined)
            code = self._expand_macros(current, code, examined).replace("std::", "")
            _check_body(current, code, work)
            for name in _outside_names(current, code):
                for callee in self._resolve(name, current.file, code, work):
                    if callee in seen:
                        continue
                    seen.add(callee)
                    examined.files.add(callee.file.name)
                    # A query of the instruction set keeps state, but its answer never changes.
                    is_cpu_query = not callee.parameters and self._queries_cpu(callee)
                    if not is_cpu_query:
                        pending.append(callee)
        return examined

    def _without_refusals(self, function: Function, code: str, examined: Examined) -> str:
        """Drops each case of a switch that only ends the program. Its self-test ends it in the same way."""

        def ends_program(name: str) -> bool:
            found = callees(self.sources, function.file, name)
            examined.files.update(callee.file.name for callee in found)
            return bool(found) and all(map(_never_returns, found))

        def shorten(case: re.Match[str]) -> str:
            is_refusal = _EXIT.search(case[2]) or any(map(ends_program, CALLED.findall(case[2])))
            return case[1] if is_refusal else case[0]

        return _CALLS_OF_CASE.sub(shorten, code)

    def _is_off_by_default(self, macro: str, examined: Examined) -> bool:
        """Tells whether a macro is empty or undefined unless a flag such as -DTIMING is given, and notes it."""
        switches = set()
        for file in self.sources.defining(macro):
            for directive in file.directives:
                # TAT(name) Timer timer(name)
                has_body = re.match(rf"{macro}(?:\([^)]*\)\s*|\s+)\S", directive.operand)
                if directive.keyword != "define" or not has_body:
                    continue
                test = next((branch[-1] for branch in file.branches(directive.start)[-1:]), None)
                if test is None or test.keyword != "ifdef" or self.sources.definitions(test.operand.strip()):
                    return False
                switches.add(test.operand.strip())
        if not switches or any(name.startswith("_") for name in switches):
            return False
        examined.update(Examined({file.name for file in self.sources.defining(macro)}, switches))
        return True

    def _expand_macros(self, function: Function, code: str, examined: Examined) -> str:
        """Returns the function's code with the tree's macros expanded.

        The expansion is rough: a macro is replaced by all of its definitions, whichever #if they are under.
        """
        code = _MACRO_STATEMENT.sub(
            lambda use: "" if self._is_off_by_default(use[1], examined) else use[0], code
        )
        done: set[str] = set()
        while names := sorted(names_in(code) - done):
            for name in names:
                done.add(name)
                headers = (file for file in self.sources.defining(name) if file.name.endswith(HEADERS))
                definers = [file for file in (function.file, *headers) if name in file.definitions]
                examined.files.update(file.name for file in definers)
                bodies = dict.fromkeys(_macro_body(d) for file in definers for d in file.definitions[name])
                if bodies:
                    code = re.sub(rf"\b{name}\b", " ".join(bodies).replace("\\", ""), code)
        return code

    def _resolve(self, name: str, file: SourceFile, code: str, work: str) -> list[Function]:
        """Returns the tree's functions that a name in the code stands for, or none for a harmless name.

        Raises NotReplaceable for any other name, such as a global variable or `printf`.
        """
        if _HARMLESS.fullmatch(name) or (work == "any" and _MATHS.fullmatch(name)):
            return []
        if name not in CALLED.findall(code):
            if name in self._enumerators:
                return []
            raise NotReplaceable(f"uses {name}")
        key = file.name, name
        if key not in self._callees:
            self._callees[key] = callees(self.sources, file, name)
        if not self._callees[key]:
            raise NotReplaceable(f"calls {name}")
        return self._callees[key]

    @cached_property
    def _enumerators(self) -> frozenset[str]:
        headers = (file for name, file in self.sources.files.items() if name.endswith(HEADERS))
        bodies = (code_only(body) for header in headers for body in _ENUM.findall(header.text))
        return frozenset(item.strip() for body in bodies for item in body.split(","))

    def _queries_cpu(self, function: Function, depth: int = 2) -> bool:
        """Tells whether the function, or one up to `depth` calls below it, asks for the instruction set."""
        if _CPU_QUERY.search(function.body):
            return True
        if depth == 0:
            return False
        for name in set(CALLED.findall(function.body)):
            if _HARMLESS.fullmatch(name) or in_c_library(name):
                continue
            if any(
                self._queries_cpu(callee, depth - 1) for callee in callees(self.sources, function.file, name)
            ):
                return True
        return False


def _never_returns(function: Function) -> bool:
    if "noreturn" in function.block.header:
        return True
    last_statement = function.body.rstrip("}; \t\r\n").rpartition(";")[2].lstrip("{ \t\r\n")
    return bool(_EXIT.match(last_statement)) and "return" not in names_in(function.body)


def _macro_body(macro: Definition) -> str:
    """Returns the body with 0 for each parameter. The arguments are examined where the macro is used."""
    parameters = macro.parameters or ()
    return IDENTIFIER.sub(lambda name: "0" if name[0] in parameters else name[0], macro.body)


def _outside_names(function: Function, code: str) -> list[str]:
    """Lists the names in the code other than the function's parameters and local variables."""
    parameters = {parameter.name for parameter in function.parameters}
    return sorted(names_in(code) - QUALIFIERS - parameters - _local_variables(code, _TYPE))


def _local_variables(code: str, type_pattern: str, *, with_pointers: bool = True) -> set[str]:
    """Finds the variables declared with such a type: `i` and `sum` in `int i; float sum = f(a, b);`."""
    names = set()
    for declaration in re.findall(rf"\b{type_pattern}\b(?=([^;]*))", code):
        # Hide the commas in calls and initialisers. A `)` that is left ends a cast.
        flat = without_brackets(without_brackets(declaration, "()", "@"), "{}", "@").partition(")")[0]
        for item in flat.split(","):
            declarator = item.partition("=")[0]
            identifiers = [name for name in IDENTIFIER.findall(declarator) if name not in QUALIFIERS]
            if identifiers and (with_pointers or "*" not in declarator):
                names.add(identifiers[0])
    return names


# Each of these raises NotReplaceable.


def _check_body(function: Function, code: str, work: str) -> None:
    block = function.block
    if any(d.keyword == "include" and block.start < d.start < block.end for d in function.file.directives):
        raise NotReplaceable("includes a file")
    if re.search(r"\b(?:static|extern)\b", code):
        raise NotReplaceable("keeps state")
    _check_constants(_LANE_SELECTOR.sub(r"\1);", code), work)
    if work == "product":
        _check_only_multiplies_and_adds(code)


def _check_constants(code: str, work: str) -> None:
    """Rejects a constant that could select other behaviour at a size that no self-test has."""
    for left, operator, right in _CONSTANT_EXPRESSION.findall(code):
        value = int(left) * int(right) if operator == "*" else int(left) << int(right)
        _check_constant(str(value), work)
    for literal in _NUMBER.findall(code):
        _check_constant(literal, work)
    for on_the_right, on_the_left in _EQUALITY.findall(code):
        size = int(on_the_right or on_the_left)
        if size > _LARGEST_EXACT_SIZE:
            raise NotReplaceable(f"treats {size} specially")


def _check_constant(literal: str, work: str) -> None:
    value = float.fromhex(literal) if literal[:2].lower() == "0x" else float(literal)
    may_be_size = LARGEST_CONSTANT < value < _SMALLEST_BIT_MASK
    is_whole = math.isfinite(value) and value.is_integer()
    if may_be_size or (work != "any" and not is_whole):
        raise NotReplaceable(f"has the constant {literal}")


def _check_only_multiplies_and_adds(code: str) -> None:
    """Rejects a matrix product that does anything else with its values, such as rounding or clamping them.

    The self-test would notice most of this too, but only after the build.
    """
    # Arithmetic on indices is free, so hide it.
    code = without_brackets(code, "[]", "@")
    floats = _local_variables(code, "(?:float|double)", with_pointers=False)
    for assignment in _ASSIGNMENT.finditer(code):
        stores_a_value = assignment["subscript"] or assignment["target"] in floats
        if not stores_a_value:
            continue
        if assignment["operator"] in ("-", "/") or _NOT_SUM_OF_PRODUCTS.search(assignment["value"]):
            raise NotReplaceable("does more than multiply and add")
    for condition in _CONDITION.findall(code):
        compares = "<" in condition or ">" in condition
        reads_a_value = "@" in condition or not floats.isdisjoint(names_in(condition))
        if compares and reads_a_value:
            raise NotReplaceable("tests the values that it multiplies")
