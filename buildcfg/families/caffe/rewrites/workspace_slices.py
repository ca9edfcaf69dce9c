"""Rounds up the length of the slices into which a layer cuts its cuDNN workspace."""

from __future__ import annotations

import re
from functools import lru_cache

from buildcfg.configuration.patching.c_edits import indentation, is_visible_at
from buildcfg.configuration.patching.cudnn import files_using_cudnn
from buildcfg.configuration.patching.patch import Outcome, Patch, Unclear, declined
from buildcfg.core.edits import Edit, apply_edits
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.c.file import SourceFile
from buildcfg.parsers.c.lexer import statement_start
from buildcfg.parsers.c.scopes import enclosing
from buildcfg.project.tree import PatchContext

# Example: workspace[g] = reinterpret_cast<char *>(workspaceData) + g*max_workspace;
SLICE = re.compile(
    r"workspace\w*\s*\[\s*(?P<index>\w+)\s*\]\s*=[^;]*\bchar\b[^;]*\+\s*"
    r"(?P<number>(?P=index)|\((?P=index) % \w+\))\s*\*\s*(?P<length>\w+)\s*;"
)
# Example: (char*)(workspaceData->mutable_gpu_data()) + this->workspace_offsets_[i] * g,
_SLICE_IN_A_CALL = re.compile(
    r"\bchar\s*\*\s*[)>][^;,]*?workspace[^;,+]*\+\s*(?:this->)?(?P<length>\w+)\[\w+\]\s*\*\s*\w+\s*,"
)
# Example: (size + 15) / 16 * 16
# Example: align_up(size)
_ROUNDS = re.compile(r"/\s*(\w+)[\s)]*\*\s*\1\b|&\s*~|%|<<|align|round", re.IGNORECASE)


def rewrite(patch: Patch, sources: Sources, context: PatchContext) -> Outcome:
    outcome = Outcome()
    own = sources.with_only(file for file in files_using_cudnn(sources) if "workspace" in file.text)
    edits: dict[str, list[Edit]] = {}
    for file in own.files.values():
        for cut in (*SLICE.finditer(file.statements), *_SLICE_IN_A_CALL.finditer(file.statements)):
            try:
                found = _rounding(file, cut) if cut.re is SLICE else _rounding_of_member(own, cut["length"])
            except Unclear as reason:
                fix = f"Round {cut['length']} up to a multiple of 256 before the total is computed."
                outcome.findings.append(declined(patch, file, cut.start(), str(reason), fix))
                continue
            for name, edit in found:
                edits.setdefault(name, []).append(edit)
    outcome.texts = {name: apply_edits(own.files[name].text, each) for name, each in edits.items()}
    return outcome


def _rounding(file: SourceFile, cut: re.Match[str]) -> list[tuple[str, Edit]]:
    """Returns the line to add after the length's last assignment, unless it is rounded already."""
    code, length = file.statements, cut["length"]
    around = enclosing(file, cut.start())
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
    return [_line_after(file, last.start(), end, length)]


@lru_cache(maxsize=8)
def _rounding_of_member(own: Sources, member: str) -> list[tuple[str, Edit]]:
    """Returns a line for each place where the layer takes the length from cuDNN's answer."""
    # Example: offsets_[i] = size; total = std::max(size * this->group_, total);
    kept = re.compile(rf"\b{member}\s*\[\w+\]\s*=(?!=|\s*0\s*;)(?:\s*(\w+)\s*;(?=[^;{{}}]*\b\1\s*\*))?")
    places = [(file, match) for file in own.naming(member) for match in kept.finditer(file.statements)]
    if not places:
        raise Unclear(f"nothing here assigns to {member}")
    found = []
    for file, match in places:
        code = file.statements
        end = statement_start(code, match.start())
        previous = code[statement_start(code, end - 1) : end]
        if match[1] and match[1] in previous and _ROUNDS.search(previous):
            continue
        # Example: cudnnGetConvolutionForwardWorkspaceSize(handle, x, w, conv, y, algorithm, &size);
        is_answer = match[1] and re.search(rf"WorkspaceSize\s*\([^;]*&\s*{match[1]}[\s)]*;$", previous)
        is_next = file.directives_before(end) == file.directives_before(match.start())
        if not is_answer or not is_next or code[end : match.start()].strip() not in ("", "this->"):
            raise Unclear(f"{file.place_of(match.start())} does not take {member} straight from cuDNN")
        if file.line_stop(end) > match.start():
            raise Unclear(f"there is no one line after which {match[1]} is final")
        found.append(_line_after(file, match.start(), file.line_stop(end), match[1]))
    return found


def _line_after(file: SourceFile, indented_as: int, line_end: int, length: str) -> tuple[str, Edit]:
    line = f"{length} = ({length} + 255) / 256 * 256;  // Keeps every slice aligned."
    return file.name, Edit(line_end, line_end, file.line_end + indentation(file, indented_as) + line)
