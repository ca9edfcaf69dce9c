"""Reads the KEY=VALUE pairs of --assume."""

from __future__ import annotations

import re
from collections.abc import Iterable

from packaging.version import Version

from buildcfg.core.diagnostics import InputError
from buildcfg.core.text import did_you_mean
from buildcfg.core.versions import series
from buildcfg.toolchain.cuda.archs import parse_gpus
from buildcfg.toolchain.cuda.releases import cuda_releases
from buildcfg.toolchain.model import Cpu

NONE = "none"
"""As a value: that machine has no such thing."""
EXAMPLES = {
    "cuda": "12.4",
    "cudnn": "8.9.7",
    "driver": "535.104",
    "gpu": "V100",
    "gcc": "11",
    "opencv": "4.6.0",
    "protobuf": "3.21",
    "os": "ubuntu",
    "cpu": "aarch64",
}
_OLDEST = {"cuda": 5, "cudnn": 1, "driver": 300, "gcc": 4, "opencv": 2, "protobuf": 2}
# Sample: v12.4.x
_VERSION = re.compile(r"v?(\d{1,4}(?:\.\d{1,6}){0,3})(?:\.x)?", re.ASCII | re.IGNORECASE)
# A separator counts only before another KEY=, as a value may have commas and spaces in it.
# Sample: gpu=RTX 3080,V100, cuda=12.4
_PAIR_SEPARATOR = re.compile(r"[,;\s]\s*(?=\w+=)")
# Sample: ubuntu22.04
_SYSTEM = re.compile(r"([a-z]+)[-_ ]?([\d.]*)")
_DISTRIBUTIONS = ("ubuntu", "debian", "fedora", "rhel", "centos", "rocky", "almalinux")
_SYSTEMS = dict.fromkeys(("linux", "wsl", *_DISTRIBUTIONS), "Linux") | {
    "windows": "Windows",
    "win": "Windows",
    "macos": "Darwin",
    "mac": "Darwin",
    "osx": "Darwin",
    "darwin": "Darwin",
}
_KINDS = {"x86_64": "x86_64", "amd64": "x86_64", "x64": "x86_64", "x86": "x86_64"} | {
    "aarch64": "aarch64",
    "arm64": "aarch64",
    "arm": "aarch64",
    "armv7l": "armv7l",
    "ppc64le": "ppc64le",
}
# Each level of x86 has those before it.
_LEVELS = {
    "sse2": ("sse2",),
    "noavx": ("sse4_1", "sse4_2"),
    "avx": ("avx",),
    "avx2": ("avx2", "fma", "f16c"),
    "avx512": ("avx512f",),
}


def parse_assumptions(entries: Iterable[str]) -> tuple[tuple[str, str], ...]:
    """Returns the checked pairs. Several GPUs add up; of any other key the last counts."""
    pairs: dict[str, str] = {}
    for entry in (part for text in entries for part in _PAIR_SEPARATOR.split(text.strip())):
        key, _, value = (part.strip() for part in entry.partition("="))
        key = key.lower()
        if key not in EXAMPLES:
            problem = f"there is no key {key}.{did_you_mean(key, EXAMPLES)}"
            raise _invalid(entry, problem, f"Write KEY=VALUE, with one of: {' '.join(EXAMPLES)}.")
        if value.lower() == NONE and key not in ("os", "cpu", "gcc"):
            pairs[key] = NONE
            continue
        _check_value(entry, key, value)
        if key == "gpu" and pairs.get(key, NONE) != NONE:
            pairs[key] += f",{value}"
        else:
            pairs[key] = value
    return tuple(pairs.items())


def _check_value(entry: str, key: str, value: str) -> None:
    readers = {"gpu": lambda text: parse_gpus([text]), "os": system_named, "cpu": cpu_named}
    if not readers.get(key, version_named)(value):
        choices = {
            "os": f"one of: {', '.join(('linux', 'windows', 'macos', 'wsl', *_DISTRIBUTIONS))}",
            "cpu": f"x86_64, aarch64, a name such as haswell or zen2, or one of: {', '.join(_LEVELS)}",
        }
        wanted = choices.get(key, f"a value such as {key}={EXAMPLES[key]}")
        raise _invalid(entry, "buildcfg cannot read that value.", f"Give {wanted}.")
    version = version_named(value)
    if version and version.major < _OLDEST.get(key, 0):
        fix = f"Give a value such as {key}={EXAMPLES[key]}."
        raise _invalid(entry, f"buildcfg knows no {key} before {_OLDEST[key]}.", fix)
    if version and key == "cuda":
        _require_released(entry, version)


def version_named(text: str) -> Version | None:
    """Reads a version such as 12, 12.4 or v12.x."""
    match = _VERSION.fullmatch(text)
    return Version(match[1]) if match else None


def system_named(text: str) -> tuple[str, str | None] | None:
    """Returns the system as Python names it, and the distribution, such as ("Linux", "ubuntu 22.04")."""
    match = _SYSTEM.fullmatch(text.lower())
    if not match or match[1] not in _SYSTEMS:
        return None
    name, release = match.groups()
    distribution = f"{name} {release}".strip() if name in _DISTRIBUTIONS else None
    return _SYSTEMS[name], distribution


def cpu_named(text: str) -> Cpu | None:
    """Returns the processor that a kind (aarch64), a level (avx2) or a model (haswell) stands for."""
    name = text.lower().replace("-", "_")
    if name in _KINDS:
        return Cpu(_KINDS[name], None, None)
    levels, level = list(_LEVELS), name.replace("_", "")
    if level in levels:
        reached = levels[: levels.index(level) + 1]
        return Cpu("x86_64", text, frozenset(feature for step in reached for feature in _LEVELS[step]))
    from archspec.cpu import TARGETS

    target = TARGETS.get(name)
    return Cpu(target.family.name, name, frozenset(target.features)) if target else None


def _require_released(entry: str, version: Version) -> None:
    """Refuses a CUDA release that never existed. One newer than the table is taken on trust."""
    known = list(cuda_releases())
    in_table_range = len(version.release) > 1 and known[0] < version < known[-1]
    if in_table_range and series(version) not in known:
        near = [release for release in known if release.major == version.major] or known
        raise _invalid(entry, "there is no such release.", f"Give one of: {', '.join(map(str, near))}.")


def _invalid(entry: str, problem: str, fix: str) -> InputError:
    return InputError("invalid-assumption", f"--assume {entry}: {problem}", fix)
