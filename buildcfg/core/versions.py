"""Version numbers in text, and ranges of them."""

from __future__ import annotations

import re
from functools import cache

from packaging.specifiers import SpecifierSet
from packaging.version import Version


def parse_version(text: str, pattern: str = r"(\d+(?:\.\d+)*)") -> Version | None:
    match = re.search(pattern, text, re.ASCII)
    return Version(match[1]) if match else None


@cache
def _range(text: str) -> SpecifierSet:
    return SpecifierSet(text)


def within(version: Version | None, specifier: str) -> bool:
    return version is not None and version in _range(specifier)


def series(version: Version) -> Version:
    """12.4 for 12.4.131."""
    return Version(f"{version.major}.{version.minor}")


def from_cuda_number(number: int) -> Version:
    """12040, as CUDART_VERSION and the runtime give it, is 12.4."""
    return Version(f"{number // 1000}.{number % 1000 // 10}")
