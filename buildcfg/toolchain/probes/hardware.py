"""Probes the processor, and the cores and memory that a build may use. A container's limits count."""

from __future__ import annotations

import logging
import math
import os
import re
from dataclasses import dataclass
from pathlib import Path

from buildcfg.core.files import read
from buildcfg.toolchain.host import Host
from buildcfg.toolchain.model import Cpu

_log = logging.getLogger(__name__)

# Sample: model name : AMD EPYC 7B13
_CPUINFO_MODEL = re.compile(r"^(?:model name|Model)\s*:\s*(.+)", re.MULTILINE)
# Sample: Features : fp asimd evtstrm
_CPUINFO_FEATURES = re.compile(r"^(?:flags|Features)\s*:(.*)", re.MULTILINE)
# Sample: machdep.cpu.brand_string: Apple M1
_SYSCTL_CPU_FIELD = re.compile(r"^machdep\.cpu\.(\w+): (.*)", re.MULTILINE)
# A quota and its period. No limit is written "max" or "-1".
# Sample: 200000 100000
_CPU_QUOTA = re.compile(r"(\d+)\s+([1-9]\d*)")
# Sample: MemAvailable:   16251904 kB
_MEMINFO_FIELD = re.compile(r"^(\w+):\s*(\d+) kB", re.MULTILINE)


@dataclass(frozen=True)
class Resources:
    """What a build may use."""

    cores: int
    memory: int | None
    """Available bytes."""


def find_cpu(host: Host) -> Cpu:
    """Finds the processor's model and instruction sets. A cross-compiler's target has neither."""
    if host.crossing:
        cpu, source = Cpu(host.machine, None, None), "the compiler's target"
    elif host.system == "Darwin":
        cpu, source = _cpu_from_sysctl(host), "sysctl"
    elif host.system == "Linux":
        cpu, source = _cpu_from_cpuinfo(host), "/proc/cpuinfo"
    else:
        cpu, source = _cpu_from_archspec(host), "archspec"
    features = len(cpu.features or ())
    _log.debug("cpu: %s, %s, %d features (%s)", cpu.machine, cpu.model or "unknown model", features, source)
    return cpu


def _cpu_from_cpuinfo(host: Host) -> Cpu:
    text = read(host.path("/proc/cpuinfo"))
    model, flags = _CPUINFO_MODEL.search(text), _CPUINFO_FEATURES.search(text)
    return Cpu(host.machine, model[1] if model else None, frozenset(flags[1].split()) if flags else None)


def _cpu_from_sysctl(host: Host) -> Cpu:
    facts = dict(_SYSCTL_CPU_FIELD.findall(_sysctl(host, "machdep.cpu")))
    listed = f"{facts.get('features', '')} {facts.get('leaf7_features', '')}".lower()
    # Intel Macs write AVX1.0 and SSE4.1.
    features = listed.replace("avx1.0", "avx").replace(".", "_").split()
    if host.kind == "aarch64":  # Apple's own chips list nothing, and all have NEON.
        features.append("asimd")
    return Cpu(host.machine, facts.get("brand_string"), frozenset(features) or None)


def _cpu_from_archspec(host: Host) -> Cpu:
    import archspec.cpu

    described = archspec.cpu.host()
    return Cpu(host.machine, described.name, frozenset(described.features) or None)


def find_resources(host: Host) -> Resources:
    """Finds the cores and memory available now: the least that the machine and any control group allow."""
    cores = [len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1]
    for group in _control_groups(host, "cpu"):
        quota = read(group / "cpu.max")
        if not quota:
            quota = read(group / "cpu.cfs_quota_us") + read(group / "cpu.cfs_period_us")
        if match := _CPU_QUOTA.match(quota):
            cores.append(math.ceil(int(match[1]) / int(match[2])))
    memory = [_machine_memory(host)]
    for group in _control_groups(host, "memory"):
        limit = read(group / "memory.max") or read(group / "memory.limit_in_bytes")
        if limit.strip().isdecimal():
            memory.append(int(limit))
    resources = Resources(max(1, min(cores)), min(filter(None, memory), default=None))
    _log.debug("resources: %d cores, %s bytes of memory", resources.cores, resources.memory or "unknown")
    return resources


def _control_groups(host: Host, controller: str) -> list[Path]:
    """Returns this process's control group and those above it, in versions 1 and 2. Each can set a limit."""
    groups = []
    for line in read(host.path("/proc/self/cgroup")).splitlines():
        controllers, _, path = line.partition(":")[2].partition(":")
        if not controllers or controller in controllers.split(","):
            mount, own = host.path("/sys/fs/cgroup") / controllers, Path(path.lstrip("/"))
            groups += [mount / group for group in (own, *own.parents)]
    return groups


def _machine_memory(host: Host) -> int | None:
    if host.system == "Darwin":
        size = _sysctl(host, "-n", "hw.memsize").strip()
        return int(size) if size.isdecimal() else None
    sizes = dict(_MEMINFO_FIELD.findall(read(host.path("/proc/meminfo"))))
    kibibytes = int(sizes.get("MemAvailable") or sizes.get("MemTotal") or 0)
    return kibibytes * 1024 or None


def _sysctl(host: Host, *arguments: str) -> str:
    """Runs sysctl, which macOS has in place of /proc."""
    return host.run([host.which("sysctl") or "/usr/sbin/sysctl", *arguments]).output
