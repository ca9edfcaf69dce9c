"""Version numbers in text, and ranges of them."""

from __future__ import annotations

import re
from functools import cache

from packaging.specifiers import SpecifierSet
from packaging.version import Version


def parse_version(text: str, pattern: str = r"(\d+(?:\.\d+)*)") -> Version | None:
    """Finds a version in the text. The first group of `pattern` is the number."""
    match = re.search(pattern, text, re.ASCII)
    return Version(match[1]) if match else None


@cache
def _range(text: str) -> SpecifierSet:
    return SpecifierSet(text)


def within(version: Version | None, specifier: str) -> bool:
    """Tells whether the version is known and in a range such as `>=11,<13`."""
    return version is not None and version in _range(specifier)


def series(version: Version) -> Version:
    """Returns the major and minor version: 12.4 for 12.4.131."""
    return Version(f"{version.major}.{version.minor}")


def from_cuda_number(number: int) -> Version:
    """Converts a number such as CUDART_VERSION to a version: 12040 is 12.4."""
    return Version(f"{number // 1000}.{number % 1000 // 10}")
