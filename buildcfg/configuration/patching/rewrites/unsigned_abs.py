"""Rewrite for `abs` of an unsigned number, which is ambiguous in C++ since gcc 6.

Types are only estimated. That is safe, since the conversion which is added passes on every type that is not
unsigned.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache

from buildcfg.configuration.patching.c_edits import include_line
from buildcfg.configuration.patching.expression_types import UNSIGNED, has_floating_part, is_unsigned
from buildcfg.configuration.patching.patch import Outcome, Patch, Unclear, declined
from buildcfg.configuration.patching.units import Unit, compiled_units, insert_at_file_scope
from buildcfg.core.diagnostics import Finding, warning
from buildcfg.core.edits import Edit, apply_edits
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.c.file import SourceFile
from buildcfg.parsers.c.include_path import is_system_header
from buildcfg.parsers.c.lexer import IDENTIFIER, Call, calls
from buildcfg.parsers.c.scopes import enclosing
from buildcfg.project.tree import PatchContext

# Example: template class Blob<unsigned int>;
_INSTANCE = re.compile(r"\btemplate\s+(?:class|struct)\s+(\w+)\s*<([^;]*)>\s*;")
# Example: template double nearest<unsigned int>(unsigned int weight);
_FUNCTION_INSTANCE = re.compile(r"\btemplate\s+[\w\s:*&]*?\b(\w+)\s*(<[^;{}()]*>|\([^;{}]*\))[^;{}]*;")
# Example: using namespace std;
# Example: using std::abs;
_USING_STD = re.compile(r"\busing\s+(?:namespace\s+std|std::abs)\s*;")
# OpenCV has an abs for unsigned numbers. Example: using namespace cv;
_USING_CV = re.compile(r"\bnamespace\s+cv\b")
# The headers that brought in <cmath>. Example: opencv2/core/core.hpp
_WITH_CMATH = re.compile(r"cmath|complex|random|valarray|opencv.*\.hpp|boost/.*|caffe/.*")
# Those that did so with some options, and other libraries. Example: algorithm
_PERHAPS_WITH_CMATH = re.compile(r"algorithm|.*\.hpp|(?!sys/).*/.*")


def rewrite(patch: Patch, sources: Sources, context: PatchContext) -> Outcome:
    """Wraps each unsigned argument of abs in the conversion that the old compiler made."""
    outcome = Outcome()
    edits: dict[str, list[Edit]] = {}
    for unit, file, call in _ambiguous_calls(sources, context):
        try:
            conversion = _old_conversion(unit, file, call)
        except Unclear as reason:
            fix = "Cast the argument to the signed type that is meant."
            outcome.findings.append(declined(patch, file, call.start, str(reason), fix))
            continue
        start, end = call.arguments[0]
        edits.setdefault(file.name, []).extend([Edit(start, start, f"{conversion}("), Edit(end, end, ")")])
        if conversion == "unsigned_as_double" and re.search("-(?!>)", file.code[start:end]):
            outcome.findings.append(_wraps_around(file, call))
    header, text = patch.file("header")
    for name, changes in edits.items():
        file = sources.files[name]
        if not any(included.endswith(header) for _, included in file.includes):
            uses = [edit.start for edit in changes]
            changes += insert_at_file_scope(file, uses, include_line(file, header))
        outcome.texts[name] = apply_edits(file.text, changes)
    if edits and header not in sources.files:
        outcome.texts[header] = text
    return outcome


def _ambiguous_calls(sources: Sources, context: PatchContext) -> Iterator[tuple[Unit, SourceFile, Call]]:
    """Yields each such call once, with the first unit in which it is ambiguous."""
    files = (file for file in sources.mentioning("abs") if "abs" in file.words)
    pending = {
        file.name: {call.start: call for call in calls(file.statements, "abs") if len(call.arguments) == 1}
        for file in files
    }
    if not any(pending.values()):
        return
    for unit in filter(_is_cxx, compiled_units(sources, context)):
        for file in unit.surely:
            if not pending.get(file.name):
                continue
            starts = [start + len("std::") for start in unit.uses(file, "std::abs")]
            starts += unit.uses(file, "abs") if _sees_several_bare(unit) else []
            for start in sorted(pending[file.name].keys() & starts):
                call = pending[file.name].pop(start)
                if _has_unsigned_argument(unit, file, call):
                    yield unit, file, call


def _is_cxx(unit: Unit) -> bool:
    """C has one abs. A .c file that includes a C++ header must be going to the C++ compiler."""
    if not unit.file.name.endswith(".c"):
        return True
    included = (name for file in unit.surely for name in unit.outside_includes(file, certain=True))
    return any("." not in name for name in included)


def _sees_several_bare(unit: Unit) -> bool:
    """Whether an abs with no `std::` has several candidates, and none for an unsigned number."""
    if unit.declares("abs") or _says(unit, _USING_CV):
        return False
    if unit.file.name.endswith(".cu") or _says(unit, _USING_STD):
        return True
    # Unlike <cstdlib> and <cmath>, these two say `using std::abs`. Most libraries include one of them.
    return any(name in ("stdlib.h", "math.h") or not is_system_header(name) for name in _included(unit))


def _has_unsigned_argument(unit: Unit, file: SourceFile, call: Call) -> bool:
    argument = file.statements[slice(*call.arguments[0])].strip()
    if argument.startswith("unsigned_as_"):
        return False
    return is_unsigned(unit, file, call.start, argument) or _is_in_unsigned_template(file, call, argument)


def _is_in_unsigned_template(file: SourceFile, call: Call, argument: str) -> bool:
    """Whether the call is in a class or a function that the file instantiates for an unsigned type."""
    templates = _unsigned_instances(file)
    if not templates or has_floating_part(argument):
        return False
    headers = (block.header for block in enclosing(file, call.start))
    return any(templates.intersection(IDENTIFIER.findall(header)) for header in headers)


@lru_cache(maxsize=64)
def _unsigned_instances(file: SourceFile) -> set[str]:
    if "template" not in file.words:
        return set()
    matches = [*_INSTANCE.finditer(file.statements), *_FUNCTION_INSTANCE.finditer(file.statements)]
    return {match[1] for match in matches if UNSIGNED.search(match[2])}


@lru_cache(maxsize=64)
def _says(unit: Unit, pattern: re.Pattern[str]) -> bool:
    files = (file for file in unit.possibly if not file.words.isdisjoint(("using", "namespace")))
    return any(pattern.search(file.live_statements(unit.macros, certain=False)) for file in files)


@lru_cache(maxsize=64)
def _included(unit: Unit) -> list[str]:
    return [name for file in unit.possibly for name in unit.outside_includes(file, certain=False)]


def _old_conversion(unit: Unit, file: SourceFile, call: Call) -> str:
    """Names the conversion that gcc 5 made, which depends on whether the call saw the abs of <cmath>."""
    if unit.file.name.endswith(".cu"):
        return "unsigned_as_double"  # CUDA's headers include <cmath>, and say `using std::abs`.
    is_qualified = file.code.endswith("std::", 0, call.start)
    is_global = not is_qualified and file.code.endswith("::", 0, call.start)
    if is_global or not (is_qualified or _says(unit, _USING_STD)):
        return "unsigned_as_int"
    included = _included(unit)
    if any(map(_WITH_CMATH.fullmatch, included)):
        return "unsigned_as_double"
    if is_qualified or any(map(_PERHAPS_WITH_CMATH.fullmatch, included)):
        raise Unclear(
            "abs is given an unsigned number, which old compilers may have taken as int or as double"
        )
    return "unsigned_as_int"


def _wraps_around(file: SourceFile, call: Call) -> Finding:
    message = (
        "This std::abs of an unsigned difference computes what it did with old compilers: where the "
        "difference would be negative, a huge number."
    )
    fix = "If the distance is meant, cast both sides to a signed type."
    return warning("patch-caution", message, fix, file=file.name, line=file.line_of(call.start))
