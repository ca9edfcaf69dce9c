"""Implements make's text functions: those whose result depends on their arguments alone."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from itertools import zip_longest

_WORD = re.compile(r"\S+", re.ASCII)
# Example: src/gemm.c
_SUFFIX = re.compile(r"\.[^./]*$")


def words(text: str) -> list[str]:
    """Splits text into words as make does. Only ASCII white space separates, not a no-break space."""
    # `split` is much faster, and the only printable character at which it splits is the space.
    return text.split() if text.isprintable() else _WORD.findall(text)


def strip(text: str) -> str:
    """Implements `$(strip)`, which also collapses the white space between words."""
    return " ".join(words(text))


def stem(pattern: str, word: str) -> str | None:
    """Returns what `%` stands for in the word, or None if the word does not match the pattern."""
    prefix, percent, suffix = pattern.partition("%")
    if not percent:
        return "" if word == pattern else None
    if len(word) >= len(prefix) + len(suffix) and word.startswith(prefix) and word.endswith(suffix):
        return word[len(prefix) : len(word) - len(suffix)]
    return None


def patsubst(pattern: str, replacement: str, text: str) -> str:
    """Implements `$(patsubst)`."""
    if "%" not in pattern:
        return _WORD.sub(lambda m: replacement if m[0] == pattern else m[0], text)
    results = []
    for word in words(text):
        matched = stem(pattern, word)
        if matched is None:
            results.append(word)
        elif replacement:
            results.append(replacement.replace("%", matched, 1))
    return " ".join(results)


def _filter(patterns: str, text: str, keep: bool) -> str:
    exact = set(words(patterns))
    wild = [pattern for pattern in exact if "%" in pattern]
    kept = []
    for word in words(text):
        matches = word in exact or any(stem(pattern, word) is not None for pattern in wild)
        if matches == keep:
            kept.append(word)
    return " ".join(kept)


def _wordlist(first: str, last: str, text: str) -> str:
    if int(first) < 1:
        raise ValueError(first)
    spans = [m.span() for m in _WORD.finditer(text)][int(first) - 1 : int(last)]
    return text[spans[0][0] : spans[-1][1]] if spans else ""


def _suffix(word: str) -> str:
    match = _SUFFIX.search(word)
    return match[0] if match else ""


def _each(change: Callable[[str], str], text: str) -> str:
    return " ".join(change(word) for word in words(text))


def estimated_cost(name: str, arguments: Sequence[str]) -> int:
    """Estimates how many characters a call handles, before it runs: some multiply their arguments."""
    *others, text = arguments
    size = sum(map(len, arguments))
    if name == "subst":
        return size + text.count(others[0]) * len(others[1])
    if name in ("patsubst", "addprefix", "addsuffix"):
        return size + len(words(text)) * len(others[-1])
    if name in ("filter", "filter-out"):
        return size + len(text) * others[0].count("%") * 5
    return size


# Name -> (number of arguments, implementation).
TEXT_FUNCTIONS: dict[str, tuple[int, Callable[..., str]]] = {
    "subst": (3, lambda old, new, text: text.replace(old, new) if old else text + new),
    "patsubst": (3, patsubst),
    "strip": (1, strip),
    "findstring": (2, lambda part, text: part if part in text else ""),
    "filter": (2, lambda patterns, text: _filter(patterns, text, True)),
    "filter-out": (2, lambda patterns, text: _filter(patterns, text, False)),
    "sort": (1, lambda text: " ".join(sorted(set(words(text))))),
    "word": (2, lambda index, text: _wordlist(index, index, text)),
    "wordlist": (3, _wordlist),
    "words": (1, lambda text: str(len(words(text)))),
    "firstword": (1, lambda text: "".join(words(text)[:1])),
    "lastword": (1, lambda text: "".join(words(text)[-1:])),
    "dir": (1, lambda text: _each(lambda word: word[: word.rfind("/") + 1] or "./", text)),
    "notdir": (1, lambda text: _each(lambda word: word.rpartition("/")[2], text)),
    "suffix": (1, lambda text: " ".join(filter(None, map(_suffix, words(text))))),
    "basename": (1, lambda text: _each(lambda word: word.removesuffix(_suffix(word)), text)),
    "addprefix": (2, lambda prefix, text: _each(lambda word: prefix + word, text)),
    "addsuffix": (2, lambda suffix, text: _each(lambda word: word + suffix, text)),
    "join": (2, lambda a, b: " ".join(x + y for x, y in zip_longest(words(a), words(b), fillvalue=""))),
}
