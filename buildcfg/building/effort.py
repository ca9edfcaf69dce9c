"""How many compilers to run at once, and through which cache or distributor."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from buildcfg.errors import BuildcfgError
from buildcfg.toolchain.host import Host
from buildcfg.toolchain.probes.resources import find_resources
from buildcfg.trees.tree import Tree

CACHES = ("ccache", "sccache")
DISTRIBUTOR = "distcc"
NO_LAUNCHER = "none"
# What one compiler may need: for a batch of Caffe's templates, and for plain C.
_CXX_JOB_BYTES, _C_JOB_BYTES = 1500 << 20, 400 << 20


@dataclass(frozen=True)
class Effort:
    jobs: int
    launcher: Path | None


def choose_effort(tree: Tree, host: Host, jobs: int | None, launcher: str | None) -> Effort:
    program = _find_launcher(host, launcher)
    if jobs is None and program and launcher == DISTRIBUTOR:
        jobs = _distributed_jobs(host, program)
    return Effort(jobs or _local_jobs(tree, host), program)


def _find_launcher(host: Host, name: str | None) -> Path | None:
    if name is None:
        caches = () if host.is_windows else filter(None, map(host.which, CACHES))
        # A cache that cannot reach its folder would fail every compile.
        return next((cache for cache in caches if not host.run([cache, "--show-stats"]).problem), None)
    program = None if name == NO_LAUNCHER else host.which(name)
    if program is None and name != NO_LAUNCHER:
        raise BuildcfgError("missing-tool", f"{name} is not on PATH.", "Install it, or leave --launcher out.")
    return program


def _distributed_jobs(host: Host, distcc: Path) -> int:
    reply = host.run([distcc, "-j"])
    if reply.problem or not reply.output.strip().isdecimal():
        raise BuildcfgError(
            "broken-tool",
            f"distcc {reply.problem or 'named no number of jobs'}.",
            "List the machines that run distccd in DISTCC_HOSTS.",
        )
    return int(reply.output)


def _local_jobs(tree: Tree, host: Host) -> int:
    resources, names = find_resources(host), tree.sources.files
    mostly_c = sum(name.endswith(".c") for name in names) > sum(name.endswith(".cpp") for name in names)
    if resources.memory is None:
        return resources.cores
    return max(1, min(resources.cores, resources.memory // (_C_JOB_BYTES if mostly_c else _CXX_JOB_BYTES)))
