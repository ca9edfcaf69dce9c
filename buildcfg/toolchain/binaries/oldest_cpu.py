"""Names the oldest CPU that has every instruction in a binary."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from buildcfg.core.text import listing
from buildcfg.toolchain.binaries.instructions import AVX_SETS, CPUID, SSE, UNKNOWN, Usage, count, read_usage
from buildcfg.toolchain.binaries.reader import Binary

# Each maker's main line, oldest first, with the sets that a CPU added, the best known first.
# Source: the -march values in gcc's manual, and `gcc -march=NAME -dM -E`.
_INTEL = {
    "Nocona (2004)": "pni",
    "Core 2 (2006)": "ssse3 cx16 lahf_lm",
    "Penryn (2007)": "sse4_1",
    "Nehalem (2008)": "sse4_2 popcnt",
    "Westmere (2010)": "aes pclmulqdq",
    "Sandy Bridge (2011)": "avx",
    "Ivy Bridge (2012)": "f16c rdrand",
    "Haswell (2013)": "avx2 fma bmi1 bmi2 abm movbe",
    "Broadwell (2014)": "adx rdseed",
    "Skylake-SP (2017)": "avx512f",
    "Ice Lake (2019)": "sha_ni gfni vaes",
    "Alder Lake (2021)": "avx_vnni",
}
_AMD = {
    "AMD K8 with SSE3": "pni",
    "AMD K10": "cx16 lahf_lm popcnt abm sse4a",
    "AMD Bulldozer": "ssse3 sse4_1 sse4_2 aes pclmulqdq avx",
    "AMD Piledriver": "f16c fma bmi1",
    "AMD Excavator": "avx2 bmi2 movbe rdrand",
    "AMD Zen": "adx rdseed sha_ni",
    "AMD Zen 3": "vaes",
    "AMD Zen 4": "avx512f gfni",
    "AMD Zen 5": "avx_vnni",
}
_TITLES = {
    "avx_vnni": "AVX-VNNI",
    "pni": "SSE3",
    "abm": "LZCNT",
    "avx512f": "AVX-512",
    "lahf_lm": "LAHF",
    "sha_ni": "SHA",
}
# The sets that each level of x86-64 adds, by its bit in the note with which a binary can demand it.
_LEVELS = {
    2: "pni ssse3 sse4_1 sse4_2 popcnt cx16 lahf_lm",
    4: "avx avx2 fma f16c bmi1 bmi2 abm movbe",
    8: "avx512f",
}
# GNU_PROPERTY_X86_ISA_1_NEEDED, its size and its value. glibc's loader refuses a CPU below that level.
_LEVEL_NOTE = re.compile(rb"\x02\x80\x00\xc0\x04\0\0\0(.)", re.DOTALL)
# Imports through which glibc, Windows and OpenCV test the CPU for a program.
# Sample: __x86_get_cpu_features
_IMPORTED_TEST = re.compile(r"get_cpu_feature|_rtld_global_ro|IsProcessorFeaturePresent|checkHardwareSupport")
# A compiler's flags put a set all over the code. What a test of the CPU guards is in a few places.
_SHARE_IF_BY_FLAGS = 0.1


@dataclass(frozen=True)
class OldestCpu:
    """What a binary asks of the CPU. The fields are the public JSON keys under `oldest_cpu`."""

    determined: bool
    description: str
    needs: Sequence[str] = ()
    """The instruction sets beyond x86-64's own."""
    may_need: Sequence[str] = ()
    """Those that it has code for, but perhaps runs only on a CPU that has them."""


def find_oldest_cpu(parts: Sequence[Binary]) -> OldestCpu:
    """`parts` are the program and those of its libraries that were built with it."""
    if parts[0].machine != "x86_64":
        return OldestCpu(False, "not determined: only x86-64 code is examined")
    usage = read_usage(parts)
    if UNKNOWN in usage or not all(part.code_sections for part in parts):
        return OldestCpu(False, "not determined: some of its code could not be decoded")
    used, demanded = usage.keys() - {SSE, CPUID}, _demanded(parts)
    tests_cpu = CPUID in usage or any(_IMPORTED_TEST.search(name) for part in parts for name in part.imports)
    unsure = used - _up_to(demanded | _by_flags(usage)) if tests_cpu else set()
    needs, may_need = sorted((used | demanded) - unsure), sorted(unsure)
    if not may_need:
        return OldestCpu(True, _describe(needs), needs)
    start = f"it needs {_headline(needs)}, and" if needs else "it"
    reason = f"{start} has {_headline(may_need)} code that its own test of the CPU may guard"
    return OldestCpu(False, f"not determined: {reason}", needs, may_need)


def titles(sets: Collection[str]) -> str:
    return listing([_TITLES.get(name, name.upper().replace("_", ".")) for name in sorted(sets)])


def _demanded(parts: Sequence[Binary]) -> set[str]:
    notes = (_LEVEL_NOTE.search(part.section(".note.gnu.property")) for part in parts)
    highest = max((note[1][0] for note in notes if note), default=0)
    return {name for bit, sets in _LEVELS.items() if highest >= bit for name in sets.split()}


def _by_flags(usage: Usage) -> set[str]:
    """Finds the AVX sets that the whole program was compiled for. With any of them, compilers drop SSE."""
    found = [name for name in AVX_SETS if name in usage]
    if count(usage, SSE) > _SHARE_IF_BY_FLAGS * count(usage, *found):
        return set()
    pages = {page for name in found for page in usage[name]}
    return {name for name in found if len(usage[name]) >= _SHARE_IF_BY_FLAGS * len(pages)}


def _up_to(sets: set[str]) -> set[str]:
    """Adds all else that the oldest Intel CPU with these sets has."""
    had: set[str] = set()
    for added in _INTEL.values():
        if sets <= had:
            break
        had.update(added.split())
    return had if sets <= had else sets


def _oldest(line: dict[str, str], sets: Collection[str]) -> str | None:
    lacking = set(sets)
    for name, added in line.items():
        lacking.difference_update(added.split())
        if not lacking:
            return name
    return None


def _headline(sets: Collection[str]) -> str:
    """Names the newest of the sets, and those that no Intel CPU has."""
    steps = [[name for name in added.split() if name in sets] for added in _INTEL.values()]
    newest = [step[:1] for step in steps if step][-1:]
    shown = set(sets).difference(*steps).union(*newest)
    if "avx512f" in sets:
        shown.add("avx512f")
    return titles(shown)


def _describe(needs: Sequence[str]) -> str:
    if not needs:
        return "any x86-64 CPU"
    intel, amd = _oldest(_INTEL, needs), _oldest(_AMD, needs)
    if amd is None:
        cpus = "only some older AMD CPUs"
    elif "avx512f" in needs:  # Its later subsets are not told apart, and many later CPUs have none.
        cpus = f"no CPU older than {intel} or {amd}" if intel else f"no CPU older than {amd}"
    else:
        cpus = f"{intel} or {amd} and later" if intel else f"{amd} and later, and no Intel CPU"
    return f"{cpus}: needs {_headline(needs)}"
