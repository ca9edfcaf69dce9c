"""Regular expressions for log messages, with what it takes to run hundreds of them over a large log."""

from __future__ import annotations

import itertools
import math
import re
import string
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from buildcfg.commands.explain.normalize import (
    SEAM,
    is_aside,
    tidy,
    unwrapped,
    with_seams,
    without_prefixes,
    without_repeats,
)

_QUOTES = "'\"`\u2018\u2019\u201c\u201d\u201e\u00ab\u00bb"
_TOKEN = re.compile(r"\\x..|\\.|\(\?(?:P<\w+>|<?[:=!])|\[(?:\\.|[^]])+\]|\{\d*,?\d*\}| \?|.")
_LETTERS_ONLY = bytes(byte if chr(byte) in string.ascii_letters else 32 for byte in range(256))
_MOST_WAYS = 24
_GAP, _EDGE = "\0", "\1"


@dataclass(frozen=True)
class Key:
    """Plain text that a match must contain, which is far quicker to look for than the match."""

    words: frozenset[bytes]
    phrase: str

    @cached_property
    def needle(self) -> str:
        """The longest part of the phrase that is always spelt the same way."""
        return max(re.split('[ "]', self.phrase), key=len)

    @cached_property
    def locator(self) -> re.Pattern[str]:
        return _compile(re.escape(self.phrase).replace("\\ ", " "))


@dataclass(frozen=True, eq=False)
class Pattern:
    """In `source`, a space stands for any blanks or line breaks, and `"` for any quotation mark.

    It begins and ends at the edge of a word, and every way through it has some plain text.
    """

    source: str
    anywhere: bool = False
    """It also counts in warnings, status lines and echoed source code."""
    once: bool = False
    """Its first match is all that is wanted."""

    @cached_property
    def regex(self) -> re.Pattern[str]:
        return _compile(self.source)

    @cached_property
    def keys(self) -> frozenset[Key]:
        """Every match has one of these."""
        return frozenset(map(_key, _plain_texts(iter(_TOKEN.findall(self.source)))))


def _key(text: str) -> Key:
    phrases = (phrase.strip(' "') for phrase in re.split(f"[{_GAP}{_EDGE}]", text))
    return Key(words_of(re.sub(f"[A-Za-z]*{_GAP}[A-Za-z]*", " ", text)), max(phrases, key=len))


def _plain_texts(tokens: Iterator[str]) -> list[str]:
    """Reads to the end of a group. Gives the text of each way through it, with a gap wherever it may vary."""
    ways: list[str] = []
    parts: list[list[str]] = []
    for token in itertools.chain(tokens, ")"):
        if token in "|)":
            ways += map("".join, itertools.product(*parts))
            if token == ")":
                break
            parts = []
        elif token[0] == "(":
            inner = _plain_texts(tokens)
            is_plain = token[-1] not in "=!" and len(inner) * math.prod(map(len, parts)) <= _MOST_WAYS
            parts.append(inner if is_plain else [_GAP])
        elif token[0] in "?*+{":
            parts[-1] = [_GAP]
        elif token in (".", " ?") or token[0] == "[" or re.fullmatch(r"\\[^\W_b]|\\x..", token):
            parts.append([_GAP])
        else:
            parts.append([_EDGE if token in ("^", "$", r"\b") else token[-1]])
    return ways


def words_of(text: str) -> frozenset[bytes]:
    return frozenset(text.encode("ascii", "replace").translate(_LETTERS_ONLY).split())


def _compile(source: str) -> re.Pattern[str]:
    # Joining a wrapped line may swallow the space at the break, so a space is never required.
    loose = {" ": r"\s*", " ?": r"\s*", '"': f"(?:\u00ab\\s|\\s\u00bb|[{_QUOTES}])"}
    tokens = (
        token.replace('"', _QUOTES) if token[0] == "[" else loose.get(token, token)
        for token in _TOKEN.findall(source)
    )
    return re.compile("".join(tokens), re.MULTILINE | re.DOTALL)


# MERGED: Finds patterns in a log of any size, in one pass and in bounded memory.


_REACH = 600
"""How far a match may extend on either side of its locator."""
_MOST_TRIES = 100
"""For one pattern, at either end of one block."""
_MOST_SIGHTINGS = 200
_EVIDENCE_LENGTH = 400


@dataclass(frozen=True)
class Sighting:
    line: int
    part: int
    """How many messages stand before it on its line."""
    evidence: str
    values: Mapping[str, str]
    """The pattern's named groups."""

    @property
    def position(self) -> tuple[int, int]:
        return self.line, self.part


_ByValues = dict[tuple[str, ...], Sighting]


def scan(blocks: Iterable[str], patterns: Sequence[Pattern]) -> dict[Pattern, list[Sighting]]:
    """Of the matches of a pattern that have the same values, the first is kept."""
    found: dict[Pattern, _ByValues] = {pattern: {} for pattern in patterns}
    first_line, overlap = 1, ""
    for block in without_repeats(blocks):
        if not block or block.isspace():
            first_line, overlap = first_line + (overlap + block).count("\n"), ""
            continue
        text = overlap + tidy(block)
        plain, joined = _Reading(without_prefixes(text), first_line), unwrapped(text)
        rejoined = _Reading(joined, first_line) if joined else None
        for pattern, known in found.items():
            if len(known) < (1 if pattern.once else _MOST_SIGHTINGS):
                sightings = plain.sightings(pattern)
                # Whether a full line was wrapped is never certain. If joining shows more, it was.
                if rejoined and (other := rejoined.sightings(pattern)).keys() - sightings.keys():
                    sightings = other
                found[pattern] = {**sightings, **known} if sightings else known
        overlap = _last_lines(text)
        first_line += text.count("\n") - overlap.count("\n")
    return {
        p: sorted(known.values(), key=lambda sighting: sighting.position)
        for p, known in found.items()
        if known
    }


class _Reading:
    """One block, read one way."""

    def __init__(self, text: str, first_line: int) -> None:
        self._text, self._first_line, self._words = with_seams(text), first_line, words_of(text)

    def sightings(self, pattern: Pattern) -> _ByValues:
        found: _ByValues = {}
        line, part, counted = self._first_line, 0, 0
        for match in itertools.islice(self._matches(pattern), 1 if pattern.once else None):
            passed, counted = self._text[counted : match.start()].replace(SEAM, "\0"), match.start()
            _, line_end, rest = passed.rpartition("\n")
            line, part = line + passed.count("\n"), (0 if line_end else part) + rest.count("\0")
            values = {name: " ".join(value.split()) for name, value in match.groupdict("").items()}
            found.setdefault(
                tuple(values.values()), Sighting(line, part, _evidence(self._text, *match.span()), values)
            )
        return found

    def _matches(self, pattern: Pattern) -> Iterator[re.Match[str]]:
        text, done = self._text, 0
        locators = {key.locator for key in pattern.keys if key.words <= self._words and key.needle in text}
        hits = sorted(hit.start() for locator in locators for hit in locator.finditer(text))
        for position in hits[:_MOST_TRIES] + hits[_MOST_TRIES:][-_MOST_TRIES:]:
            if position >= done:
                nearby = pattern.regex.finditer(text, max(done, position - _REACH), position + _REACH)
                match = next((match for match in nearby if match.end() > position), None)
                if match and match.start() <= position and (pattern.anywhere or not is_aside(text, position)):
                    done = match.end()
                    yield match


def _evidence(text: str, start: int, end: int) -> str:
    """The lines of the match, as one line. A long one is cut down to the match's surroundings."""
    before = text[max(0, start - _EVIDENCE_LENGTH // 2) : start].rpartition("\n")[2]
    matched = text[start:end].rstrip()
    after = text[start + len(matched) : end + _EVIDENCE_LENGTH].partition("\n")[0]
    lines = (before + matched + after).split("\n")
    return " ".join(filter(None, map(str.strip, lines)))[:_EVIDENCE_LENGTH]


def _last_lines(text: str) -> str:
    """They are read again with the next block, in case a message lies across the two."""
    tail = text[-2 * _REACH :]
    return tail.partition("\n")[2] if "\n" in tail and len(tail) < len(text) else tail
