"""What a compiler's name in a command says of it."""

from __future__ import annotations

import re


def compiler_kind(word: str) -> str | None:
    """`cc`, `cxx` or `nvcc` if the word names such a compiler, whatever its folder, target or version."""
    match = re.fullmatch(r"(?:[^-].*[/-])?(gcc|cc|clang|g\+\+|c\+\+|clang\+\+|nvcc)(?:-[\d.]+)?", word)
    return None if not match else "nvcc" if match[1] == "nvcc" else "cxx" if "+" in match[1] else "cc"


def is_for_a_target(word: str) -> bool:
    """Whether the word names a compiler with a target before it, such as aarch64-linux-gnu-gcc."""
    return compiler_kind(word) is not None and bool(re.search(r"(^|/)\w+-\w+-[^/]*$", word))
