"""Rewrite for names that a library removed: a header brings them back, and each user includes it."""

from __future__ import annotations

import re
from collections.abc import Sequence

from buildcfg.configuration.patching.c_edits import include_line, insert_before_uses
from buildcfg.configuration.patching.earlier_headers import updated_header
from buildcfg.configuration.patching.patch import Outcome, Patch, declined
from buildcfg.core.diagnostics import note
from buildcfg.core.edits import apply_edits
from buildcfg.core.paths import COMPATIBILITY
from buildcfg.core.versions import within
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.c.file import SourceFile
from buildcfg.parsers.c.preprocessor import Macros
from buildcfg.project.tree import PatchContext
from buildcfg.toolchain.headers import lacks, version_macros
from buildcfg.toolchain.model import Toolchain

# Example: 3rdparty/include/cuda_runtime_api.h
_NVIDIA_HEADER = re.compile(r"(^|/)(cudnn(_\w+)?|cuda_runtime\w*|cusparse(_v2)?)\.h$")


def rewrite(patch: Patch, sources: Sources, context: PatchContext) -> Outcome:
    """Adds the patch's header, and includes it in each file that uses one of the patch's `names`."""
    names, outcome = patch.rule["names"], updated_header(patch, sources)
    if not _is_needed(patch, context.toolchain):
        return outcome
    header, text = patch.file("header")
    macros = sources.macros(version_macros(context.toolchain))
    own = sources.with_only(f for f in sources.mentioning(*names) if not _is_library_header(f.name))
    pattern = _use_pattern(names)
    defined = [name for name in names if _is_defined(own, name)]
    conflict = next(iter(defined), None)
    for file in own.files.values():
        uses = _uses(file, macros, pattern)
        if not uses or any(included.endswith(header) for _, included in file.includes):
            continue
        if conflict is None:
            edits = insert_before_uses(file, uses, include_line(file, header))
            outcome.texts[file.name] = apply_edits(file.text, edits)
            if caution := patch.rule.get("caution"):
                message = f"{patch.id} changes this file. {caution.strip()}"
                line = file.line_of(uses[0])
                outcome.findings.append(
                    note("patch-caution", message, "Compare with a CPU build.", file.name, line)
                )
            continue
        undefined = [offset for offset in uses if _word_at(file, offset) not in defined]
        if undefined:
            reason = f"the tree has a {conflict} of its own, which the header would conflict with"
            outcome.findings.append(
                declined(patch, file, undefined[0], reason, "Complete the tree's own version.")
            )
    if outcome.texts and header not in sources.files:
        outcome.texts[header] = text
    return outcome


def _use_pattern(names: Sequence[str]) -> re.Pattern[str]:
    # Example: `cudaThreadSynchronize();`, but not `device.cudaThreadSynchronize();`
    pattern = rf"(?<![\w.:>])(?:{'|'.join(names)})\b"
    if names[0].startswith("__"):  # An intrinsic such as __any counts only where it is called.
        pattern += r"(?=\s*\()"
    return re.compile(pattern)


def _is_needed(patch: Patch, toolchain: Toolchain) -> bool:
    version = toolchain.version_of("cudnn" if patch.rule["library"] == "CUDNN" else "cuda")
    if "versions" in patch.rule:
        return within(version, patch.rule["versions"])
    return version is not None and lacks(toolchain, patch.rule["names"][0], patch.rule["missing_in"])


def _is_library_header(name: str) -> bool:
    """Whether it is an added header or a copy of NVIDIA's. Those declare the names, not use them."""
    return name.startswith(COMPATIBILITY) or bool(_NVIDIA_HEADER.search(name))


def _uses(file: SourceFile, macros: Macros, pattern: re.Pattern[str]) -> list[int]:
    found = (match.start() for match in pattern.finditer(file.code))
    return [offset for offset in found if file.is_live(offset, macros, certain=False)]


def _is_defined(sources: Sources, name: str) -> bool:
    """Whether the sources define the name as a macro, a function or an enumerator."""
    # Example: enum { CUDNN_CONVOLUTION_FWD_NO_WORKSPACE = 0 };
    enumerated = re.compile(rf"enum\b[^;()]*\b{name}\b")
    return sources.defines(name) or any(enumerated.search(f.code) for f in sources.mentioning(name))


def _word_at(file: SourceFile, offset: int) -> str:
    return re.split(r"\W", file.code[offset : offset + 100])[0]
