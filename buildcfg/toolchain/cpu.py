"""The processor and its instruction sets."""

from __future__ import annotations

import re

from buildcfg.filesystem import read
from buildcfg.toolchain.host import Host
from buildcfg.toolchain.model import Cpu

# Compiler option -> the feature that its code needs. -msse3 is implied by all of these, and
# -msse4a, which many forks pass, is AMD's own but is not emitted for ordinary code.
_X86_OPTIONS = {
    "-mavx": "avx",
    "-mavx2": "avx2",
    "-mavx512f": "avx512f",
    "-mf16c": "f16c",
    "-mfma": "fma",
    "-msse4.1": "sse4_1",
    "-msse4.2": "sse4_2",
}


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
    output = host.run([host.which("sysctl") or "/usr/sbin/sysctl", "machdep.cpu"]).output
    facts = dict(re.findall(r"^machdep\.cpu\.(\w+): (.*)", output, re.MULTILINE))
    # Intel Macs write AVX1.0 and SSE4.1. Apple's own chips list nothing, and all have NEON.
    words = f"{facts.get('features', '')} {facts.get('leaf7_features', '')}".lower()
    features = words.replace("avx1.0", "avx").replace(".", "_").split() + ["asimd"] * (host.kind == "aarch64")
    return Cpu(host.machine, facts.get("brand_string"), frozenset(features) or None)


def unsupported_options(cpu: Cpu, options: frozenset[str]) -> list[str]:
    """The compiler options that would not compile for this CPU, or would crash on it."""
    if not cpu.is_x86:
        foreign: tuple[str, ...] = ("-mavx", "-msse", "-mssse", "-mfma", "-mf16c")
        if cpu.machine.lower() in ("aarch64", "arm64"):
            foreign += ("-mfpu=", "-mfloat-abi=")
        return sorted(option for option in options if option.startswith(foreign))
    lacking = [o for o, needed in _X86_OPTIONS.items() if cpu.features and needed not in cpu.features]
    return sorted(option for option in options if option in lacking or option.startswith("-mfpu="))
