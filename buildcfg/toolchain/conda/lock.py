"""buildcfg.lock: the exact packages of an environment.

It is an "explicit" file, which conda and micromamba install as it is. What only buildcfg reads is in
comments.
"""

from __future__ import annotations

import hashlib
import os
import re
from dataclasses import dataclass
from pathlib import Path

from packaging.version import Version

from buildcfg.core.diagnostics import InputError, newer_format
from buildcfg.core.files import encode, read_clean
from buildcfg.core.paths import GENERATED_MARK, LOCK

FORMAT = 1
RENEW = "--install --renew-lock"
"""The options of `init` that choose the packages afresh."""

_EXPLICIT = "@EXPLICIT"
# Sample: # platform: linux-64
_FIELD = re.compile(r"#\s*(?P<key>format|platform|glibc|size):\s*(?P<value>.*)")
_FIELD_VALUES = {"format": r"\d{1,9}", "platform": r"[\w-]+", "glibc": r"\d\.\d{1,3}", "size": r"\d{1,15}"}
# Sample: https://example.org/conda-forge/linux-64/make-4.4.1-h1114479_4.conda#(64 hexadecimal digits)
_PACKAGE = re.compile(
    r"(?P<channel>\w+://[^\s#?]+)/(?P<subdir>[\w-]+)/"
    r"(?P<name>\w[\w.+-]*)-(?P<version>\w[\w.+!]*)-(?P<build>[\w.+]+)(?P<suffix>\.conda|\.tar\.bz2)"
    r"#(?:sha256:)?(?P<sha256>[0-9a-f]{64})",
    re.ASCII,
)


@dataclass(frozen=True)
class LockedPackage:
    channel: str
    """Its URL, with no password and no slash at the end."""
    subdir: str
    name: str
    version: str
    build: str
    suffix: str
    sha256: str
    size: int
    """Of the download, in bytes."""

    @property
    def file_name(self) -> str:
        return f"{self.name}-{self.version}-{self.build}{self.suffix}"

    @property
    def url(self) -> str:
        return f"{self.channel}/{self.subdir}/{self.file_name}"


@dataclass(frozen=True)
class Lock:
    platform: str
    """conda's name for the kind of machine, such as linux-64."""
    glibc: Version
    """The oldest C library on which the packages are sure to run."""
    packages: tuple[LockedPackage, ...]
    """Each comes after those that it depends on."""

    def package(self, name: str) -> LockedPackage | None:
        return next((package for package in self.packages if package.name == name), None)

    @property
    def digest(self) -> str:
        """Identifies the set of packages, whichever mirror they come from."""
        hashes = sorted(package.sha256 for package in self.packages)
        return hashlib.sha256(" ".join(hashes).encode()).hexdigest()[:12]

    def serialise(self) -> bytes:
        lines = [
            f"# {GENERATED_MARK}. Commit it, and buildcfg init --install gives everyone these packages.",
            f"# Without buildcfg: micromamba create --prefix DIR --file {LOCK}",
            f"# format: {FORMAT}",
            f"# platform: {self.platform}",
            f"# glibc: {self.glibc}",
            _EXPLICIT,
        ]
        for package in self.packages:
            lines += [f"# size: {package.size}", f"{package.url}#{package.sha256}"]
        return encode("".join(f"{line}\n" for line in lines))


def read_lock(root: Path) -> Lock | None:
    """Reads a tree's lock. Returns None if it has none."""
    if not os.path.lexists(root / LOCK):
        return None
    fields: dict[str, str] = {}
    packages: dict[str, LockedPackage] = {}
    for number, line in enumerate(map(str.strip, read_clean(root / LOCK).split("\n")), 1):
        if field := _FIELD.fullmatch(line):
            key, value = field.groups()
            if not re.fullmatch(_FIELD_VALUES[key], value, re.ASCII):
                raise _invalid(f"{key} cannot be {value or 'empty'}", number)
            if key == "format" and int(value) > FORMAT:
                raise newer_format(value, FORMAT, LOCK, number)
            fields[key] = value
        elif line and line != _EXPLICIT and not line.startswith("#"):
            package = _package(line, int(fields.pop("size", 0)), number)
            if package.name in packages:
                raise _invalid(f"it has {package.name} twice", number)
            packages[package.name] = package
    for key in ("format", "platform", "glibc"):
        if key not in fields:
            raise _invalid(f'it has no line "# {key}: ..."')
    if not packages:
        raise _invalid("it lists no package")
    return Lock(fields["platform"], Version(fields["glibc"]), tuple(packages.values()))


def _package(line: str, size: int, number: int) -> LockedPackage:
    if line.startswith(("<<<<<<<", "=======", ">>>>>>>")):
        raise _invalid("it has a merge conflict", number)
    match = _PACKAGE.fullmatch(line)
    if match is None:
        raise _invalid("this line is not a package's URL, followed by # and its SHA-256", number)
    return LockedPackage(**match.groupdict(), size=size)


def _invalid(problem: str, line: int | None = None) -> InputError:
    fix = f"Restore it from git, or write a new one: buildcfg init {RENEW}"
    return InputError("invalid-lock", f"The lock cannot be used: {problem}.", fix, LOCK, line)
