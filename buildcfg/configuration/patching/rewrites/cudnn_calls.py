"""Rewrite for calls written as an old cuDNN had them: their files include a header of the old forms."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from buildcfg.configuration.patching.c_edits import include_before_uses
from buildcfg.configuration.patching.cudnn import compiled_calls, files_using_cudnn, has_exactly
from buildcfg.configuration.patching.earlier_headers import is_earlier_release
from buildcfg.configuration.patching.engine import all_patches
from buildcfg.configuration.patching.patch import Outcome, Patch, Unclear, declined
from buildcfg.core.diagnostics import Finding, warning
from buildcfg.core.edits import apply_edits
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.c.file import SourceFile
from buildcfg.parsers.c.lexer import IDENTIFIER
from buildcfg.parsers.c.preprocessor import Macros
from buildcfg.project.tree import PatchContext
from buildcfg.toolchain.headers import lacks, version_macros
from buildcfg.toolchain.model import Toolchain

# The names that the header brings back, as opposed to the calls that it overloads.
# Example: #define cudnnAddTensor_v3 cudnnAddTensor
# Example: CUDNN_ADD_SAME_C = 2,
# Example: } cudnnAddMode_t;
_SUPPLIED = re.compile(r"(?<=#define )(?:cudnn|CUDNN_)\w+(?= )|\bCUDNN_\w+(?= = \d)|\bcudnn\w+_t(?=;)")
# Example: const cudnnActivationMode_t &mode
_MODE_DECLARED = re.compile(r"\bcudnnActivationMode_t\b[\s&*]*(?:const\s+)?(\w+)")
# Example: typedef enum { CUDNN_ADD_SAME_C = 2 } cudnnAddMode_t;
_OWN_ADD_MODE = re.compile(r"\benum\b[^;()]*\b(?:CUDNN_ADD_\w+|cudnnAddMode_t)\b")


def rewrite(patch: Patch, sources: Sources, context: PatchContext) -> Outcome:
    """Adds the header, and includes it in each file that has an old call or name."""
    outcome = Outcome()
    header, text = patch.file("header")
    macros = sources.macros(version_macros(context.toolchain))
    own = sources.with_only(files_using_cudnn(sources))
    supplied = frozenset(_SUPPLIED.findall(text))
    modes = {name for file in own.files.values() for name in _MODE_DECLARED.findall(file.text)}
    for file in own.files.values():
        outcome.findings += _not_supplied(patch, own, file, macros, context.toolchain)
        found = [*_old_calls(patch, sources, file, macros, modes), *_old_names(supplied, file, macros)]
        uses = {offset: name for offset, name in sorted(found) if not _is_defined(own, name, macros)}
        if not uses:
            continue
        try:
            _check_usable(patch, own, file, macros)
            headers = _headers_to_write(patch, sources, file, uses.values())
        except Unclear as reason:
            fix = "Port this call to today's cuDNN by hand, or build without cuDNN."
            outcome.findings.append(declined(patch, file, min(uses), str(reason), fix))
            continue
        outcome.texts |= headers
        edits = include_before_uses(file, uses, header)
        if edits:
            outcome.texts[file.name] = apply_edits(file.text, edits)
        if edits or headers:
            outcome.findings += _cautions(patch, file, uses)
    return outcome


def _check_usable(patch: Patch, own: Sources, file: SourceFile, macros: Macros) -> None:
    """Raises Unclear if the header would not compile in this file, or do nothing there."""
    if patch.rule.get("language") == "C++" and file.name.endswith(".c"):
        raise Unclear("its header is for C++, and this is C")
    if place := _own_add_mode(own, macros):
        raise Unclear(f"{place} has a cudnnAddMode_t of its own, which the header would conflict with")


def _headers_to_write(
    patch: Patch, sources: Sources, file: SourceFile, names: Iterable[str]
) -> dict[str, str]:
    """Returns the headers that the tree lacks, or has only as an earlier release wrote them."""
    header, text = patch.file("header")
    headers = {}
    if base := patch.rule.get("builds_on"):
        name, base_text = next(other for other in all_patches() if other.id == base).file("header")
        if name not in sources.files:
            headers[name] = base_text
    present = sources.files.get(header)
    if present is None:
        return headers | {header: text}
    lacking = next((name for name in names if not _serves(present, file, name)), None)
    if lacking is None:
        return headers
    if not is_earlier_release(patch, present):
        raise Unclear(
            f"{header} was edited and lacks {lacking} (once it is deleted, buildcfg writes it anew)"
        )
    return headers | {header: text}


def _not_supplied(
    patch: Patch, own: Sources, file: SourceFile, macros: Macros, toolchain: Toolchain
) -> Iterator[Finding]:
    """Declines the first call of each function that this cuDNN lacks and that no header can bring back."""
    for function, versions in patch.rule["not_supplied"].items():
        found = compiled_calls(file, function, macros)
        if found and lacks(toolchain, function, versions) and not _is_defined(own, function, macros):
            reason = (
                f"cuDNN {toolchain.version_of('cudnn')} has no {function}, and no call that does the same"
            )
            fix = "Port this call by hand, point buildcfg at a cuDNN that has it, or build without cuDNN."
            yield declined(patch, file, found[0].start, reason, fix)


def _old_calls(
    patch: Patch, sources: Sources, file: SourceFile, macros: Macros, modes: set[str]
) -> Iterator[tuple[int, str]]:
    """Yields the offset and function of each call in an old form. `modes` are variables that hold a mode."""
    for function, count in patch.rule["old_counts"].items():
        for call in compiled_calls(file, function, macros):
            if has_exactly(int(count), sources, file, call):
                yield call.start, function
    for function in patch.rule.get("took_a_mode", ()):
        for call in compiled_calls(file, function, macros):
            second = file.code[slice(*call.arguments[1])] if len(call.arguments) > 1 else ""
            words = IDENTIFIER.findall(second)
            if any(word in modes or word.startswith("CUDNN_ACTIVATION_") for word in words):
                yield call.start, function


def _old_names(supplied: frozenset[str], file: SourceFile, macros: Macros) -> Iterator[tuple[int, str]]:
    for name in supplied & file.words:
        for match in re.finditer(rf"\b{name}\b", file.code):
            if file.is_live(match.start(), macros, certain=False):
                yield match.start(), name


@lru_cache(maxsize=128)
def _is_defined(own: Sources, name: str, macros: Macros) -> bool:
    """Whether the tree has its own stand-in for the name: a function, an enumerator or a compiled macro."""
    if defining := own.defining(name):
        # Example: #define cudnnAddTensor_v3 cudnnAddTensor
        pattern = re.compile(rf"define\s+{name}\b")
        return any(
            file.is_live(match.start(), macros, certain=False)
            for file in defining
            for match in pattern.finditer(file.code)
        )
    if name.startswith(("CUDNN_ADD_", "cudnnAddMode_t")):
        return _own_add_mode(own, macros) is not None
    return own.defines(name)


@lru_cache(maxsize=1)
def _own_add_mode(own: Sources, macros: Macros) -> str | None:
    """Returns the place at which the tree declares cuDNN 2's modes of addition itself, if it does."""
    for file in own.mentioning("CUDNN_ADD_", "cudnnAddMode_t"):
        if match := _OWN_ADD_MODE.search(file.live_statements(macros, certain=False)):
            return file.place_of(match.start())
    return None


def _serves(header: SourceFile, file: SourceFile, name: str) -> bool:
    """Whether the tree's copy of the header has the name for this file. The first release's was C++ only."""
    return name in header.words and (not file.name.endswith(".c") or "_Generic" in header.words)


def _cautions(patch: Patch, file: SourceFile, uses: dict[int, str]) -> Iterator[Finding]:
    for offset, name in uses.items():
        if caution := patch.rule.get("cautions", {}).get(name):
            message = f"{patch.id} supplies the old form of {name}. {caution.strip()}"
            fix = "Compare this layer's results with a build without cuDNN."
            yield warning("patch-caution", message, fix, file.name, file.line_of(offset))
