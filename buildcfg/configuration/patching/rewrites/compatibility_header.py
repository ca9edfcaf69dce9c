"""Rewrite for names that a library removed: a header brings them back, and each user includes it."""

from __future__ import annotations

import re

from buildcfg.configuration.patching.insertion import include_line, insert_before_uses
from buildcfg.configuration.patching.patch import Outcome, Patch, declined
from buildcfg.core.diagnostics import note
from buildcfg.core.edits import apply_edits
from buildcfg.core.paths import COMPATIBILITY
from buildcfg.core.versions import within
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.c.conditions import Macros
from buildcfg.parsers.c.file import SourceFile
from buildcfg.project.tree import PatchContext
from buildcfg.toolchain.headers import lacks, version_macros
from buildcfg.toolchain.model import Toolchain


def rewrite(patch: Patch, sources: Sources, context: PatchContext) -> Outcome:
    names, outcome = patch.rule["names"], Outcome()
    if not _is_needed(patch, context.toolchain):
        return outcome
    header, text = patch.file("header")
    macros = sources.macros(version_macros(context.toolchain))
    own = sources.with_only(f for f in sources.mentioning(*names) if not _is_library_header(f.name))
    pattern = re.compile(rf"(?<![\w.:>])(?:{'|'.join(names)})\b" + r"(?=\s*\()" * names[0].startswith("__"))
    uses = {file.name: found for file in own.files.values() if (found := _uses(file, macros, pattern))}
    supplied = next((name for name in names if _is_supplied(own, name)), None)
    for name, found in uses.items():
        file = sources.files[name]
        if any(included.endswith(header) for _, included in file.includes):
            continue
        if supplied is None:
            edits = insert_before_uses(file, found, include_line(file, header))
            outcome.texts[name] = apply_edits(file.text, edits)
            if caution := patch.rule.get("caution"):
                message = f"{patch.id} changes this file. {caution.strip()}"
                line = file.line_of(found[0])
                outcome.findings.append(
                    note("patch-caution", message, "Compare with a CPU build.", name, line)
                )
        elif lacking := [o for o in found if not _is_supplied(own, _word_at(file, o))]:
            reason = f"the tree has a {supplied} of its own, which the header would clash with"
            outcome.findings.append(
                declined(patch, file, lacking[0], reason, "Complete the tree's own version.")
            )
    if outcome.texts and header not in sources.files:
        outcome.texts[header] = text
    return outcome


def _is_needed(patch: Patch, toolchain: Toolchain) -> bool:
    version = toolchain.version_of("cudnn" if patch.rule["library"] == "CUDNN" else "cuda")
    if "versions" in patch.rule:
        return within(version, patch.rule["versions"])
    return version is not None and lacks(toolchain, patch.rule["names"][0], patch.rule["missing_in"])


def _is_library_header(name: str) -> bool:
    """A copy of NVIDIA's headers in the tree declares the names; it does not use them."""
    return name.startswith(COMPATIBILITY) or bool(re.search(r"(^|/)(cudnn(_\w+)?|cuda_runtime\w*)\.h$", name))


def _uses(file: SourceFile, macros: Macros, pattern: re.Pattern[str]) -> list[int]:
    found = (match.start() for match in pattern.finditer(file.code))
    return [offset for offset in found if file.is_live(offset, macros, certain=False)]


def _is_supplied(sources: Sources, name: str) -> bool:
    enumerated = re.compile(rf"enum\b[^;()]*\b{name}\b")
    return sources.supplies(name) or any(enumerated.search(f.code) for f in sources.mentioning(name))


def _word_at(file: SourceFile, offset: int) -> str:
    return re.split(r"\W", file.code[offset : offset + 100])[0]
