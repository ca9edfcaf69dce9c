"""Makes a kernel's first thread wait for the others before it reads what they left in shared memory."""

from __future__ import annotations

import re
from collections.abc import Iterator

from buildcfg.configuration.patching.c_edits import lines_before
from buildcfg.configuration.patching.patch import Outcome, Patch, declined
from buildcfg.core.edits import apply_edits
from buildcfg.families.darknet.functions import Function, functions_in
from buildcfg.parsers.c.collection import Sources
from buildcfg.project.tree import PatchContext

# __shared__ float local[threads];
_SHARED = re.compile(r"\b__shared__\b[\w\s]*\b(\w+)\s*\[")
# int id = threadIdx.x;
_THREAD = re.compile(r"\b(\w+)\s*=\s*threadIdx\.x\s*;")
# if (id == 0)
_FIRST_THREAD = re.compile(r"\bif\s*\(\s*([\w.]+)\s*==\s*0\s*\)")


def rewrite(patch: Patch, sources: Sources, context: PatchContext) -> Outcome:
    outcome = Outcome()
    for file in sources.mentioning("__shared__"):
        edits = []
        for kernel in (function for function in functions_in(file) if "__global__" in function.block.header):
            for offset in _races(kernel):
                if re.search(r"\b(?:return|goto)\b", kernel.body[:offset]):
                    reason = "some threads may have left the kernel, and would never reach a barrier"
                    fix = "Let every thread reach a __syncthreads() before this line."
                    outcome.findings.append(declined(patch, file, kernel.block.start + offset, reason, fix))
                else:
                    edits.append(lines_before(file, kernel.block.start + offset, ["__syncthreads();"]))
        if edits:
            outcome.texts[file.name] = apply_edits(file.text, edits)
    return outcome


def _races(kernel: Function) -> Iterator[int]:
    """Finds each test for thread 0 that lies between the threads' writes and a read of another's element."""
    body = kernel.body
    threads = {"threadIdx.x", *_THREAD.findall(body)}
    for test in _FIRST_THREAD.finditer(body):
        if test[1] not in threads or not kernel.always_runs(test.start()):
            continue
        before, after = body[: test.start()].rpartition("__syncthreads")[2], body[test.end() :]
        after, own = after.partition("__syncthreads")[0], re.escape(test[1])
        for name in _SHARED.findall(body):
            # local[id] += delta[index];  and then  local[i]
            written = re.search(rf"\b{name}\s*\[\s*{own}\s*\]\s*[-+*]?=(?!=)", before)
            if written and re.search(rf"\b{name}\s*\[(?!\s*(?:0|{own})\s*\])", after):
                yield test.start()
                break
