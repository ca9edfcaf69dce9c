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
_VERSION = re.compile(r"v?(\d{1,4}(?:\.\d{1,6}){0,3})(?:\.x)?", re.ASCII | re.IGNORECASE)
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
    """Checked pairs. Several GPUs add up; of any other key the last counts."""
    pairs: dict[str, str] = {}
    for entry in (part for text in entries for part in re.split(r"[,;\s]\s*(?=\w+=)", text.strip())):
        key, _, value = (part.strip() for part in entry.partition("="))
        key = key.lower()
        if key not in EXAMPLES:
            problem = f"there is no key {key}.{did_you_mean(key, EXAMPLES)}"
            raise _invalid(entry, problem, f"Write KEY=VALUE, with one of: {' '.join(EXAMPLES)}.")
        if value.lower() == NONE and key not in ("os", "cpu", "gcc"):
            pairs[key] = NONE
            continue
        readers = {"gpu": lambda text: parse_gpus([text]), "os": system_named, "cpu": cpu_named}
        if not readers.get(key, version_named)(value):
            choices = {
                "os": f"one of: {', '.join(('linux', 'windows', 'macos', 'wsl', *_DISTRIBUTIONS))}",
                "cpu": f"x86_64, aarch64, a name such as haswell or zen2, or one of: {', '.join(_LEVELS)}",
            }
            wanted = choices.get(key, f"a value such as {key}={EXAMPLES[key]}")
            raise _invalid(entry, "buildcfg cannot read that value.", f"Give {wanted}.")
        if (version := version_named(value)) and version.major < _OLDEST.get(key, 0):
            fix = f"Give a value such as {key}={EXAMPLES[key]}."
            raise _invalid(entry, f"buildcfg knows no {key} before {_OLDEST[key]}.", fix)
        if key == "cuda":
            _require_released(entry, value)
        pairs[key] = f"{pairs[key]},{value}" if key == "gpu" and pairs.get(key, NONE) != NONE else value
    return tuple(pairs.items())


def version_named(text: str) -> Version | None:
    match = _VERSION.fullmatch(text)
    return Version(match[1]) if match else None


def system_named(text: str) -> tuple[str, str | None] | None:
    """The system as Python names it, and the distribution: `ubuntu22.04` is Linux and "ubuntu 22.04"."""
    match = re.fullmatch(r"([a-z]+)[-_ ]?([\d.]*)", text.lower())
    if not match or match[1] not in _SYSTEMS:
        return None
    return _SYSTEMS[match[1]], " ".join(match.groups()).strip() if match[1] in _DISTRIBUTIONS else None


def cpu_named(text: str) -> Cpu | None:
    name = text.lower().replace("-", "_")
    if name in _KINDS:
        return Cpu(_KINDS[name], None, None)
    levels = list(_LEVELS)
    if (level := name.replace("_", "")) in levels:
        reached = levels[: levels.index(level) + 1]
        return Cpu("x86_64", text, frozenset(feature for step in reached for feature in _LEVELS[step]))
    from archspec.cpu import TARGETS

    target = TARGETS.get(name)
    return Cpu(target.family.name, name, frozenset(target.features)) if target else None


def _require_released(entry: str, value: str) -> None:
    """One newer than the table is taken on trust."""
    version, known = version_named(value), list(cuda_releases())
    if (
        version
        and len(version.release) > 1
        and known[0] < version < known[-1]
        and series(version) not in known
    ):
        near = [str(release) for release in known if release.major == version.major] or map(str, known)
        raise _invalid(entry, "there is no such release.", f"Give one of: {', '.join(near)}.")


def _invalid(entry: str, problem: str, fix: str) -> InputError:
    return InputError("invalid-assumption", f"--assume {entry}: {problem}", fix)
