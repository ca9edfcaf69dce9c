"""Makes a convolution add to its input's gradient, in the two places where forks replace it."""

from __future__ import annotations

import re
from collections.abc import Iterator

from buildcfg.configuration.patching.patch import Outcome, Patch, declined
from buildcfg.core.edits import Edit, apply_edits
from buildcfg.families.darknet.functions import Function, callers, definitions
from buildcfg.parsers.c.collection import Sources
from buildcfg.project.tree import PatchContext

_BACKWARD = ("backward_convolutional_layer", "backward_convolutional_layer_gpu")
# The function that a layer calls -> the one that writes the image.
_COL2IM = {"col2im_cpu_ext": "col2im_cpu_ext", "col2im_gpu_ext": "col2im_gpu_kernel_ext"}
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
    outcome = Outcome()
    edits: dict[str, list[Edit]] = {}
    for function in definitions(sources, *_BACKWARD):
        edits.setdefault(function.file.name, []).extend(_without_col2im(function))
    for called, writer in _COL2IM.items():
        users = {caller.name for caller in callers(sources, called)}
        for function in definitions(sources, writer):
            found = list(_in_col2im(function))
            if not found or users.isdisjoint(_BACKWARD):
                continue
            if others := sorted(users.difference(_BACKWARD)):
                reason = f"{others[0]} also calls {called}, and may rely on its clearing the image"
                fix = f"Give the convolution a copy of {called} that adds to the image."
                outcome.findings.append(declined(patch, function.file, found[0].start, reason, fix))
            else:
                edits.setdefault(function.file.name, []).extend(found)
    outcome.texts = {
        name: apply_edits(sources.files[name].text, each) for name, each in edits.items() if each
    }
    return outcome


def _without_col2im(function: Function) -> Iterator[Edit]:
    """For a 1x1 convolution, gemm may write the gradient itself."""
    for match in _STORES_DIRECTLY.finditer(function.body):
        target = match["target"].strip()
        # float *imd = net.delta + (i*l.groups + j)*l.c/l.groups*l.h*l.w;
        if "delta" in target or re.search(rf"\b{re.escape(target)}\s*=[^;=]*\bdelta", function.body):
            start, end = (function.block.start + offset for offset in match.span("beta"))
            yield Edit(start, end, f"({' '.join(match['test'].split())}) ? 1 : 0")


def _in_col2im(function: Function) -> Iterator[Edit]:
    """The image is the last parameter. The CPU's loop clears it first, and the kernel assigns to it."""
    if not function.parameters:
        return
    image, base = function.parameters[-1].name, function.block.start
    # caffe_set(height * width * channels, 0.0F, data_im);  or  memset(data_im, 0, size);
    clearing = (
        rf"(?<=[;{{])\s*(\w+_set\s*\([^;]*,\s*0[.0fF]*\s*,\s*{image}\s*\)|memset\s*\(\s*{image}\s*,[^;]*);"
    )
    for match in re.finditer(clearing, function.body):
        yield Edit(base + match.start(1), base + match.end(), "/* The image may already hold a gradient. */")
    # data_im[index] = val;
    for match in re.finditer(rf"\b{image}\s*\[[^;\]]*\]\s*(=)\s*[A-Za-z_]\w*\s*;", function.body):
        yield Edit(base + match.start(1), base + match.end(1), "+=")
