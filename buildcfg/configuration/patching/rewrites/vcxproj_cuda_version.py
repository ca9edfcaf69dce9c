"""Rewrite for Visual Studio projects that name another CUDA release than the installed one."""

from __future__ import annotations

import re
from collections.abc import Sequence

from packaging.version import Version

from buildcfg.configuration.patching.patch import Outcome, Patch, declined
from buildcfg.core.files import decode, wide_encoding
from buildcfg.parsers.c.collection import Sources
from buildcfg.project.tree import PatchContext
from buildcfg.toolchain.cuda.archs import archs_in_flags

# Comments and elements with a condition on CUDA are matched only to be skipped. Then come the places that
# name a release, and the list of GPU architectures.
# Example: <Import Project="$(VCTargetsPath)\BuildCustomizations\CUDA 10.1.props" />
# Example: $(CUDA_PATH_V10_1)\include
# Example: C:\Program Files\NVIDIA GPU Computing Toolkit\CUDA\v10.1\lib
# Example: <CodeGeneration>compute_30,sm_30;compute_75,sm_75</CodeGeneration>
_PLACE = re.compile(
    r"<!--.*?-->|<[^<>]*\bCondition\s*=\s*\"[^\"]*CUDA[^<>]*>"
    r"|(?P<lead>\bCUDA (?=[\d.]+\.(?:props|targets)\b)|\bCUDA_PATH_V|Toolkit[\\/]+CUDA[\\/]+v)"
    r"\d+(?P<dot>[._])\d+"
    r"|(?P<tag><CodeGeneration\b[^<>]*>)(?P<codes>[^<]*)",
    re.DOTALL | re.IGNORECASE,
)


def rewrite(patch: Patch, sources: Sources, context: PatchContext) -> Outcome:
    """Writes the installed CUDA release, and architectures that it supports, into each project file."""
    outcome, cuda = Outcome(), context.toolchain.usable_cuda
    if context.toolchain.system != "Windows" or cuda is None or cuda.version is None:
        return outcome
    for file in sources.matching("*.vcxproj", "*.props"):
        data = file.text.encode("latin-1")
        text = decode(data, file.name) if wide_encoding(data) else file.text
        retargeted = _retargeted(text, cuda.version, cuda.archs)
        if retargeted != text and wide_encoding(data):
            fix = "Save it as UTF-8, then run buildcfg patch."
            outcome.findings.append(declined(patch, file, 0, "the file is in UTF-16 or UTF-32", fix))
        elif retargeted != text:
            outcome.texts[file.name] = retargeted
    return outcome


def _retargeted(text: str, release: Version, archs: Sequence[int]) -> str:
    def replacement(match: re.Match[str]) -> str:
        if match["lead"]:
            return f"{match['lead']}{release.major}{match['dot']}{release.minor}"
        if match["tag"] and archs:
            return match["tag"] + _supported_codes(match["codes"], archs)
        # A comment, or an element whose condition chooses between releases by itself.
        return match[0]

    return _PLACE.sub(replacement, text)


def _supported_codes(codes: str, archs: Sequence[int]) -> str:
    """Replaces each architecture that nvcc lacks by the nearest older one, or else by its oldest.

    The build rules add PTX to each entry, so an older architecture serves the same GPUs or more.
    """
    entries = []
    for entry in codes.split(";"):
        unsupported = [arch for arch in archs_in_flags(entry) if arch not in archs]
        if unsupported:
            nearest = max((arch for arch in archs if arch < unsupported[0]), default=archs[0])
            entry = f"compute_{nearest},sm_{nearest}"
        entries.append(entry)
    return ";".join(dict.fromkeys(entries))
