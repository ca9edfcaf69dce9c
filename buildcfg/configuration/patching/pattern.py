"""Finds a piece of code however it is spaced. `$name` in a pattern stands for an expression."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from buildcfg.parsers.c.file import SourceFile
from buildcfg.parsers.c.lexer import operand_start

_HOLE = re.compile(r"\$(\$|[A-Za-z_]\w*)", re.ASCII)
_TOKEN = re.compile(r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\w+|\S""", re.ASCII)


@dataclass(frozen=True)
class Match:
    start: int
    end: int
    holes: Mapping[str, tuple[int, int]]

    def spells_out(self, offset: int) -> bool:
        """Whether the place is in the pattern's own text, not in one of its holes."""
        return self.start <= offset < self.end and not any(a <= offset < b for a, b in self.holes.values())


@dataclass(frozen=True)
class Pattern:
    """`texts` are what stands before, between and after the `holes`."""

    texts: tuple[str, ...]
    holes: tuple[str, ...]

    @classmethod
    def parse(cls, written: str) -> Pattern:
        first, *rest = _HOLE.split(written)
        texts, holes = [first], []
        for name, text in zip(rest[::2], rest[1::2], strict=True):
            if name == "$":
                texts[-1] += f"${text}"
            else:
                holes.append(name)
                texts.append(text)
        return cls(tuple(texts), tuple(holes))

    @property
    def is_searchable(self) -> bool:
        """Only the text after a hole tells where the hole ends."""
        return all(text.strip() for text in self.texts[1:] or self.texts)

    @property
    def size(self) -> int:
        return len("".join("".join(self.texts).split()))

    @cached_property
    def longest_word(self) -> str:
        return max(re.findall(r"\w+", " ".join(self.texts), re.ASCII), key=len, default="")

    @property
    def stretches(self) -> list[tuple[str, str, str]]:
        """Each text, with the names of the holes before and after it."""
        return list(zip(("", *self.holes), self.texts, (*self.holes, ""), strict=True))

    def filled(self, values: Mapping[str, str]) -> str:
        following = (values[name] + text for name, text in zip(self.holes, self.texts[1:], strict=True))
        return self.texts[0] + "".join(following)

    def matches(self, file: SourceFile) -> Iterator[Match]:
        """Comments and strings hold no match. A hole at the very start takes an operand, as in `a.b[0]`."""
        leading = not self.texts[0].strip()
        for anchor in self._searches[leading].finditer(file.text):
            start = anchor.start()
            if _continues_a_word(file.text, start) or file.code[start] != file.text[start]:
                continue
            spans = [_trimmed(file.code, operand_start(file.code, start), start)] if leading else []
            end: int | None = anchor.end()
            for search in self._searches[leading + 1 :]:
                if end is None or (after := _next_at_same_depth(file, search, end)) is None:
                    end = None
                else:
                    spans.append(_trimmed(file.code, end, after.start()))
                    end = after.end()
            if end is not None and all(a < b for a, b in spans):
                yield Match(spans[0][0] if leading else start, end, dict(zip(self.holes, spans, strict=True)))

    @cached_property
    def _searches(self) -> list[re.Pattern[str]]:
        return [_search_for(text) for text in self.texts]


def _search_for(text: str) -> re.Pattern[str]:
    tokens = (re.escape(t) + r"\b" * (t[-1].isalnum() or t[-1] == "_") for t in _TOKEN.findall(text))
    return re.compile(r"\s*".join(tokens), re.ASCII)


def _continues_a_word(text: str, offset: int) -> bool:
    return offset > 0 and bool(re.fullmatch(r"\w\w", text[offset - 1 : offset + 1]))


def _next_at_same_depth(file: SourceFile, search: re.Pattern[str], start: int) -> re.Match[str] | None:
    """None if the argument or statement that begins at `start` ends first."""
    depth = 0
    for offset in range(start, len(file.code)):
        mark = file.code[offset]
        if depth == 0 and not mark.isspace():
            if (found := search.match(file.text, offset)) and not _continues_a_word(file.text, offset):
                return found
            if mark in ",;)]}":
                break
        depth += (mark in "([{") - (mark in ")]}")
    return None


def _trimmed(code: str, start: int, end: int) -> tuple[int, int]:
    piece = code[start:end]
    return end - len(piece.lstrip()), start + len(piece.rstrip())
