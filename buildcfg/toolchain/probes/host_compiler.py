"""Chooses nvcc's host compiler, by its version and by whether its C library goes with CUDA's headers."""

from __future__ import annotations

import logging
import re
import tempfile
from collections.abc import Sequence
from pathlib import Path

from packaging.version import Version

from buildcfg.core.files import matching
from buildcfg.toolchain.cuda.releases import troubles_any_cuda
from buildcfg.toolchain.host import Host, RunResult
from buildcfg.toolchain.model import Compiler, Cuda
from buildcfg.toolchain.probes.cache import run_cached

_log = logging.getLogger(__name__)

# Sample: error: exception specification is incompatible with that of previous function "cospi" (declared at
# Sample: error: declaration of 'double rsqrt(double)' has a different exception specifier
_CLASH = re.compile(r"""previous\s+function\s+"(\w+)"|(\w+)\([^\n]*different exception specifi""")


def find_host_compiler(
    host: Host, cuda: Cuda, chosen: Compiler | None, others: Sequence[Compiler]
) -> tuple[Compiler | None, str | None]:
    """Returns the first C++ compiler that works with nvcc, and whose objects the chosen one can link.

    If there is none because of the C library, the second value says so.
    """
    if host.is_windows and not (chosen and chosen.vendor == "msvc"):
        _log.debug("nvcc's host compiler: none, as on Windows it takes only MSVC")
        return None, None
    options = [chosen] if chosen else []
    if not host.crossing:
        options += [other for other in others if (other.vendor == "msvc") == host.is_windows]
    clashes: dict[Version | None, str | None] = {}
    for compiler in filter(cuda.accepts, options):
        if compiler.glibc not in clashes:
            clashes[compiler.glibc] = _clash(host, cuda, compiler)
        if not clashes[compiler.glibc]:
            _log.debug("nvcc's host compiler: %s, for CUDA %s", compiler, cuda.version)
            return compiler, None
    _log.debug("nvcc's host compiler: none that CUDA %s accepts", cuda.version)
    return None, next(iter(clashes.values()), None)


def _clash(host: Host, cuda: Cuda, compiler: Compiler) -> str | None:
    """Compiles an empty file. The table cannot tell, as distributions and users correct CUDA's headers."""
    if not (cuda.nvcc and cuda.include_dir and troubles_any_cuda(compiler.glibc)) or cuda.problem:
        return None
    headers = matching(cuda.include_dir, "crt/math_functions.h*")
    state = str([compiler.glibc, [header.stat().st_ctime_ns for header in headers]])
    command: list[str | Path] = [cuda.nvcc, "-ccbin", compiler.program, "-c", "empty.cu"]
    with tempfile.TemporaryDirectory(prefix="buildcfg-") as scratch:
        Path(scratch, "empty.cu").touch()
        name = _declared_twice(run_cached(host, command, "", Path(scratch), state, _declared_twice))
    if name is None:
        return None
    return f"the headers of CUDA {cuda.version} and of glibc {compiler.glibc} declare {name} differently"


def _declared_twice(result: RunResult) -> str | None:
    match = _CLASH.search(result.stderr) if result.problem else None
    return match[1] or match[2] if match else None
