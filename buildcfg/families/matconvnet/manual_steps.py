"""MatConvNet is compiled and run inside MATLAB, so `build` and `verify` say what to type there."""

from __future__ import annotations

import shlex
from pathlib import Path

from buildcfg.core.diagnostics import BuildcfgError

SCRIPT = "buildcfg_compile"


def instruction(root: Path) -> str:
    folder = "" if root.resolve() == Path.cwd() else f"cd {shlex.quote(str(root))} && "
    return f"{folder}matlab -batch {SCRIPT}   (or {SCRIPT} at MATLAB's prompt, in the tree)"


def cannot_build(root: Path) -> BuildcfgError:
    first = "" if (root / f"{SCRIPT}.m").is_file() else "buildcfg init, then "
    message = "MatConvNet is compiled by MATLAB, which buildcfg does not start."
    return BuildcfgError("needs-matlab", message, f"Run {first}{instruction(root)}")


def cannot_verify(root: Path) -> BuildcfgError:
    if not any(root.glob("matlab/mex/vl_nnconv.mex*")):
        return BuildcfgError("not-built", "This tree has no MEX files yet.", cannot_build(root).finding.fix)
    message = "MEX files load only inside MATLAB, so buildcfg cannot run this build."
    fix = "In MATLAB, run vl_setupnn and vl_testnn; for a GPU build, vl_testnn('gpu', true)."
    return BuildcfgError("needs-matlab", message, fix)
