"""The processor and its instruction sets."""

from __future__ import annotations

import re

from buildcfg.core.files import read
from buildcfg.toolchain.host import Host
from buildcfg.toolchain.model import Cpu
from buildcfg.toolchain.probes.system import sysctl


def find_cpu(host: Host) -> Cpu:
    if host.crossing:
        return Cpu(host.machine, None, None)
    if host.system == "Darwin":
        return _from_sysctl(host)
    if host.system != "Linux":
        import archspec.cpu

        described = archspec.cpu.host()
        return Cpu(host.machine, described.name, frozenset(described.features) or None)
    text = read(host.path("/proc/cpuinfo"))
    model = re.search(r"^(?:model name|Model)\s*:\s*(.+)", text, re.MULTILINE)
    flags = re.search(r"^(?:flags|Features)\s*:(.*)", text, re.MULTILINE)
    return Cpu(host.machine, model[1] if model else None, frozenset(flags[1].split()) if flags else None)


def _from_sysctl(host: Host) -> Cpu:
    output = sysctl(host, "machdep.cpu")
    facts = dict(re.findall(r"^machdep\.cpu\.(\w+): (.*)", output, re.MULTILINE))
    # Intel Macs write AVX1.0 and SSE4.1. Apple's own chips list nothing, and all have NEON.
    words = f"{facts.get('features', '')} {facts.get('leaf7_features', '')}".lower()
    features = words.replace("avx1.0", "avx").replace(".", "_").split() + ["asimd"] * (host.kind == "aarch64")
    return Cpu(host.machine, facts.get("brand_string"), frozenset(features) or None)
