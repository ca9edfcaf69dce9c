"""The cores and memory that a build may use now. A container's limits count."""

from __future__ import annotations

import math
import os
import re
from dataclasses import dataclass
from pathlib import Path

from buildcfg.core.files import read
from buildcfg.toolchain.host import Host
from buildcfg.toolchain.probes.system import sysctl


@dataclass(frozen=True)
class Resources:
    cores: int
    memory: int | None
    """Available bytes."""


def find_resources(host: Host) -> Resources:
    cores = [len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1]
    for group in _groups(host, "cpu"):
        quota = read(group / "cpu.max") or read(group / "cpu.cfs_quota_us") + read(
            group / "cpu.cfs_period_us"
        )
        if match := re.match(r"(\d+)\s+([1-9]\d*)", quota):
            cores.append(math.ceil(int(match[1]) / int(match[2])))
    limits = [read(g / "memory.max") or read(g / "memory.limit_in_bytes") for g in _groups(host, "memory")]
    memory = [int(limit) for limit in limits if limit.strip().isdecimal()]
    return Resources(max(1, min(cores)), min(filter(None, [*memory, _machine_memory(host)]), default=None))


def _groups(host: Host, controller: str) -> list[Path]:
    """This process's control group and those above it, in versions 1 and 2. Each can set a limit."""
    groups = []
    for line in read(host.path("/proc/self/cgroup")).splitlines():
        controllers, _, path = line.partition(":")[2].partition(":")
        if not controllers or controller in controllers.split(","):
            mount, own = host.path("/sys/fs/cgroup") / controllers, Path(path.lstrip("/"))
            groups += [mount / group for group in (own, *own.parents)]
    return groups


def _machine_memory(host: Host) -> int | None:
    if host.system == "Darwin":
        size = sysctl(host, "-n", "hw.memsize").strip()
        return int(size) if size.isdecimal() else None
    sizes = dict(re.findall(r"^(\w+):\s*(\d+) kB", read(host.path("/proc/meminfo")), re.MULTILINE))
    return int(sizes.get("MemAvailable") or sizes.get("MemTotal") or 0) * 1024 or None
