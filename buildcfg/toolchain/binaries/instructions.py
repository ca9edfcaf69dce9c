"""Finds which instruction sets a binary's x86 code uses. They have their names from /proc/cpuinfo."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from buildcfg.toolchain.binaries.reader import Binary

SSE, CPUID, UNKNOWN = "sse", "cpuid", "unknown"
"""Three more kinds: vector code that is older than AVX, a test of the CPU, and bytes that do not decode."""
AVX_SETS = ("avx", "f16c", "avx2", "fma", "fma4", "avx512f")

# The speed-ups keep their test of the CPU in this section, and the kernels that it guards between two marks.
_OUR_TEST = "buildcfg_cpu_test"
# Sample: buildcfg: guarded code begins ... buildcfg: guarded code ends
_GUARDED = re.compile(rb"buildcfg: guarded code begins.*?buildcfg: guarded code ends", re.DOTALL)
_WINDOW_BYTES = 65536
_LONGEST_INSTRUCTION_BYTES = 15
_EVEX, _XOP = 0x62, 0x8F
# Segment and address-size overrides, the only prefixes that may come before VEX or EVEX.
_OVERRIDES = b"\x26\x2e\x36\x3e\x64\x65\x67"
# An opcode map and an opcode -> its set. AVX-512's instructions on masks have a VEX prefix too.
_NEWER_VEX = {
    **{(1, opcode): "avx512f" for opcode in bytes.fromhex("41 42 44 45 46 47 4a 4b 90 91 92 93 98 99")},
    **{(2, opcode): "avx_vnni" for opcode in range(0x50, 0x54)},
    **{(3, opcode): "avx512f" for opcode in range(0x30, 0x34)},
}
_WITH_IMMEDIATE_IN_MAP_1 = bytes.fromhex("70 71 72 73 c2 c4 c5 c6")
# The first pattern that matches a whole mnemonic gives its set. tzcnt and prefetchw are left out:
# compilers use them for every CPU, since an older one runs them harmlessly.
# Source: Intel's Software Developer's Manual, volume 2, and AMD's Programmer's Manual, volumes 3, 4 and 6.
_MNEMONICS = {
    CPUID: "cpuid",
    "avx512f": "k(mov|and|or|xn?or|not|shift|test|add|unpck).*",
    "gfni": "v?gf2p8.*",
    "aes": "v?aes.*",
    "pclmulqdq": "v?pclmul.*",
    "fma": r"vfn?m(add|sub)+\d{3}..",
    "fma4": "vfn?m(add|sub)+..",
    "xop": "vpcmov|vpcom.*|vpperm|vprot.|vpsh[al].|vpma(cs|dcs).*|vfrcz..|vpermil2p.|"
    "vph(add|sub)u?[bwd][wdq]",
    "f16c": "vcvtph2ps|vcvtps2ph",
    "avx2": "vpbroadcast.|v[a-z]+i128|vperm(d|q|ps|pd)|vpblendd|vpmaskmov.|vps(ll|rl|ra)v.|vp?gather.*",
    "avx": "v(?!err$|erw$).*",
    "pni": "addsubp.|h(add|sub)p.|lddqu|mov(d|sh|sl)dup|fisttp",
    "ssse3": "pabs.|palignr|ph(add|sub)s?.|pmaddubsw|pmulhrsw|pshufb|psign.",
    "sse4_1": "blendv?p.|dpp.|extractps|insertps|movntdqa|mpsadbw|packusdw|pblend.*|pcmpeqq|"
    "p(extr|insr)[bdq]|phminposuw|pm(ax|in)(sb|sd|ud|uw)|pmov[sz]x..|pmul(dq|ld)|ptest|round[ps][sd]",
    "sse4_2": "crc32|pcmp[ei]str.|pcmpgtq",
    "sse4a": "extrq|insertq|movnts[sd]",
    "cx16": "(lock )?cmpxchg16b",
    "lahf_lm": "[ls]ahf",
    "popcnt": "popcnt",
    "abm": "lzcnt",
    "movbe": "movbe",
    "bmi1": "andn|bextr|bls(i|r|msk)",
    "bmi2": "bzhi|mulx|pdep|pext|rorx|sarx|sh[lr]x",
    "tbm": "blc.*|blsfill|blsic|t1mskc|tzmsk",
    "adx": "ad[co]x",
    "rdrand": "rdrand",
    "rdseed": "rdseed",
    "sha_ni": "sha(1|256).*",
    "3dnow": "femms|pf[a-z0-9]+|pi2f.|pswapd",
}
# Integer instructions that AVX has for 16 bytes, and only AVX2 for 32.
_WIDENED_BY_AVX2 = re.compile("vp(?!test|ermil|erm2f).*|vmovntdqa|vmpsadbw")

Usage = dict[str, Counter[int]]
"""An instruction set -> how many of its instructions each page of the code has."""


def read_usage(parts: Sequence[Binary]) -> Usage:
    """Goes through all the code of these x86 binaries, except that which the speed-ups guard."""
    sections = (part.section(name) for part in parts for name in part.code_sections if name != _OUR_TEST)
    code = _GUARDED.sub(b"", b"".join(sections))
    return _usage(code, parts[0].machine == "x86_64")


def count(usage: Usage, *names: str) -> int:
    return sum(sum(usage[name].values()) for name in names if name in usage)


@lru_cache(maxsize=1)
def _usage(code: bytes, is_wide: bool) -> Usage:
    usage: Usage = {}
    for position, name in _sets(code, is_wide):
        if name not in usage:
            usage[name] = Counter()
        usage[name][position // 4096] += 1
    return usage


def _sets(code: bytes, is_wide: bool) -> Iterator[tuple[int, str]]:
    """Yields the position and set of each instruction, other than the integer ones that every CPU has."""
    import capstone

    decoder = capstone.Cs(capstone.CS_ARCH_X86, capstone.CS_MODE_64 if is_wide else capstone.CS_MODE_32)
    position = 0
    while position < len(code):
        start = position
        # Decoding stops at what capstone does not know, or at an instruction that the window's end cuts.
        for place, size, mnemonic, operands in decoder.disasm_lite(
            code[start : start + _WINDOW_BYTES], start
        ):
            position = place + size
            name = _set_of(mnemonic)
            if name and mnemonic.startswith("v"):
                yield place, _avx_set(name, mnemonic, operands, code[place:position])
            elif name == "bmi1" and code[place] == _XOP:
                yield place, "tbm"
            elif mnemonic == "pextrw" and "[" in operands:
                yield place, "sse4_1"
            elif name:
                yield place, name
            elif "xmm" in operands:
                yield place, SSE
        if position > start:
            continue
        head = code[position : position + _LONGEST_INSTRUCTION_BYTES].ljust(_LONGEST_INSTRUCTION_BYTES, b"\0")
        name, size, stand_in = _beyond_capstone(head) if is_wide else (UNKNOWN, 1, b"")
        yield position, name
        position += size + sum(entry[1] for entry in decoder.disasm_lite(stand_in, 0, 1))


@cache
def _set_of(mnemonic: str) -> str | None:
    return next((name for name, pattern in _MNEMONICS.items() if re.fullmatch(pattern, mnemonic)), None)


def _avx_set(name: str, mnemonic: str, operands: str, encoding: bytes) -> str:
    """Tells apart the sets that share a mnemonic."""
    if encoding.lstrip(_OVERRIDES)[0] == _EVEX:
        return "avx512f"
    if name == "avx" and "ymm" in operands and _WIDENED_BY_AVX2.fullmatch(mnemonic):
        return "avx2"
    if name == "avx" and mnemonic.startswith("vbroadcast") and "[" not in operands:
        return "avx2"
    if name in ("aes", "pclmulqdq") and "ymm" in operands:
        return "vaes"
    return name


def _beyond_capstone(head: bytes) -> tuple[str, int, bytes]:
    """Recognises the newer vector instructions that capstone 5 lacks, so that decoding can go on.

    Returns the set, a number of bytes, and a `mov` with the same addressing whose length makes up the rest.
    """
    prefix_bytes = {_EVEX: 4, 0xC4: 3, 0xC5: 2}.get(head[0], 0)
    opcode_map, opcode = 1 if head[0] == 0xC5 else head[1] & 7, head[prefix_bytes]
    name = "avx512f" if head[0] == _EVEX else _NEWER_VEX.get((opcode_map, opcode))
    if name is None or not prefix_bytes:
        return UNKNOWN, 1, b""
    has_immediate = opcode_map == 3 or (opcode_map == 1 and opcode in _WITH_IMMEDIATE_IN_MAP_1)
    return name, prefix_bytes + has_immediate, b"\x8b" + head[prefix_bytes + 1 :]
