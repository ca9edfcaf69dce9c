"""Rounds up the length of the slices into which a layer cuts its cuDNN workspace."""

from __future__ import annotations

import re

from buildcfg.configuration.patching.c_edits import indentation, is_visible_at
from buildcfg.configuration.patching.cudnn import files_using_cudnn
from buildcfg.configuration.patching.patch import Outcome, Patch, Unclear, declined
from buildcfg.core.edits import Edit, apply_edits
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.c.file import SourceFile
from buildcfg.parsers.c.scopes import Block, enclosing
from buildcfg.project.tree import PatchContext

# Example: workspace[g] = reinterpret_cast<char *>(workspaceData) + g*max_workspace;
SLICE = re.compile(
    r"workspace\w*\s*\[\s*(?P<index>\w+)\s*\]\s*=[^;]*\bchar\b[^;]*\+\s*"
    r"(?P<number>(?P=index)|\((?P=index) % \w+\))\s*\*\s*(?P<length>\w+)\s*;"
)
# Example: (size + 15) / 16 * 16
# Example: align_up(size)
_ROUNDS = re.compile(r"/\s*(\w+)[\s)]*\*\s*\1\b|&\s*~|%|<<|align|round", re.IGNORECASE)


def rewrite(patch: Patch, sources: Sources, context: PatchContext) -> Outcome:
    outcome = Outcome()
    for file in files_using_cudnn(sources):
        edits: list[Edit] = []
        for match in SLICE.finditer(file.statements) if "workspace" in file.text else ():
            try:
                edits += _rounding(file, match)
            except Unclear as reason:
                fix = f"Round {match['length']} up to a multiple of 256 before the total is computed."
                outcome.findings.append(declined(patch, file, match.start(), str(reason), fix))
        if edits:
            outcome.texts[file.name] = apply_edits(file.text, edits)
    return outcome


def _rounding(file: SourceFile, cut: re.Match[str]) -> list[Edit]:
    """Returns the line to add after the length's last assignment, unless it is rounded already."""
    code, length = file.statements, cut["length"]
    around: list[Block] = enclosing(file, cut.start())
    start = next((block.start for block in around if "(" in block.header), cut.start())
    # Example: max_workspace = std::max(max_workspace, total_workspace_bwd_filter);
    assignments = list(re.compile(rf"\b{length}\s*[-+*/&|]?=[^=][^;]*;").finditer(code, start, cut.start()))
    if not assignments:
        raise Unclear(f"{length} is not computed in this function")
    last = assignments[-1]
    if _ROUNDS.search(last[0]):
        return []
    # Example: size_t total_max_workspace = max_workspace * (this->group_ * CUDNN_STREAMS_PER_GROUP);
    multiplied = re.compile(rf"\b{length}\s*\*|\*\s*{length}\b")
    if multiplied.search(code, start, last.start()) or not multiplied.search(code, last.end(), cut.start()):
        raise Unclear(f"the total is not computed from the final {length}")
    # Example: const size_t max_workspace
    if re.compile(rf"\bconst\b[\w\s:]*\b{length}\b").search(code, start, last.end()):
        raise Unclear(f"{length} is const")
    end = file.line_stop(last.end())
    is_always_run = enclosing(file, last.start())[-1] in around and is_visible_at(file, end, cut.start())
    if not is_always_run or code[last.end() : end].strip():
        raise Unclear(f"there is no one line after which {length} is final")
    line = f"{length} = ({length} + 255) / 256 * 256;  // Keeps every slice aligned."
    return [Edit(end, end, file.line_end + indentation(file, last.start()) + line)]
