"""Makes a 1x1 convolution add to its input's gradient, where it stores its share directly."""

from __future__ import annotations

import re

from buildcfg.configuration.patching.patch import Outcome, Patch
from buildcfg.core.edits import Edit, apply_edits
from buildcfg.families.darknet.functions import definitions
from buildcfg.parsers.c.collection import Sources
from buildcfg.project.tree import PatchContext

_FUNCTIONS = ("backward_convolutional_layer", "backward_convolutional_layer_gpu")
# if (l.size == 1) { c = imd; } gemm(1,0,n,k,m,1,a,n,b,k,0,c,k);
_STORES_DIRECTLY = re.compile(
    r"""
    \bif\s*\((?P<test>[^;{}()]*\bsize\s*==\s*1\b[^;{}()]*)\)\s*\{?\s*
    (?P<result>\w+)\s*=\s*(?P<target>[^;]+);\s*\}?\s*
    gemm\w*\s*\((?:[^,;]+,){10}\s*(?P<beta>0(?:\.0*)?f?)\s*,\s*(?P=result)\s*,
    """,
    re.VERBOSE,
)


def rewrite(patch: Patch, sources: Sources, context: PatchContext) -> Outcome:
    edits: dict[str, list[Edit]] = {}
    for function in definitions(sources, *_FUNCTIONS):
        for match in _STORES_DIRECTLY.finditer(function.body):
            if _is_gradient(match["target"], function.body):
                start, end = (function.block.start + offset for offset in match.span("beta"))
                test = " ".join(match["test"].split())
                edits.setdefault(function.file.name, []).append(Edit(start, end, f"({test}) ? 1 : 0"))
    return Outcome({name: apply_edits(sources.files[name].text, each) for name, each in edits.items()})


def _is_gradient(target: str, body: str) -> bool:
    # float *imd = net.delta + (i*l.groups + j)*l.c/l.groups*l.h*l.w;
    return "delta" in target or bool(re.search(rf"\b{re.escape(target.strip())}\s*=[^;=]*\bdelta", body))
