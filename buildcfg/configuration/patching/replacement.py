"""Finds and replaces code, for the entries of a patch's `replace:` list.

A pattern matches however the code is spaced, and `$name` in it is a placeholder for an expression.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from buildcfg.configuration.patching.c_edits import (
    guarded,
    include_before_uses,
    is_in_else_branch,
    whole_lines,
)
from buildcfg.configuration.patching.patch import Patch, Unclear, declined, listed
from buildcfg.core.diagnostics import Finding
from buildcfg.core.edits import Edit, apply_edits
from buildcfg.core.patterns import BoundedPattern
from buildcfg.core.spans import SpanIndex
from buildcfg.parsers.c.file import SourceFile
from buildcfg.parsers.c.lexer import operand_start
from buildcfg.parsers.c.preprocessor import Macros

# `$$` stands for a dollar sign.
# Example: SetTotalBytesLimit($limit, $warning)
_PLACEHOLDER = re.compile(r"\$(\$|[A-Za-z_]\w*)", re.ASCII)
# A string, a character literal, a word or a punctuation mark.
# Example: fopen(path, "rb")
_TOKEN = re.compile(r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\w+|\S""", re.ASCII)
_MAX_NESTING = 8


@dataclass(frozen=True)
class Match:
    """The span at which a pattern matched, and the span of each placeholder."""

    start: int
    end: int
    placeholders: Mapping[str, tuple[int, int]]

    def is_literal_at(self, offset: int) -> bool:
        """Whether the offset is in the pattern's own text, not in one of its placeholders."""
        return self.start <= offset < self.end and not any(
            a <= offset < b for a, b in self.placeholders.values()
        )


@dataclass(frozen=True)
class Pattern:
    """A `find` or `with` text. `texts` are what stands before, between and after the `placeholders`."""

    texts: tuple[str, ...]
    placeholders: tuple[str, ...]

    @classmethod
    def parse(cls, source: str) -> Pattern:
        first, *rest = _PLACEHOLDER.split(source)
        texts, placeholders = [first], []
        for name, text in zip(rest[::2], rest[1::2], strict=True):
            if name == "$":
                texts[-1] += f"${text}"
            else:
                placeholders.append(name)
                texts.append(text)
        return cls(tuple(texts), tuple(placeholders))

    @property
    def is_searchable(self) -> bool:
        """Whether each placeholder is followed by text, which alone tells where it ends."""
        return all(text.strip() for text in self.texts[1:] or self.texts)

    @property
    def size(self) -> int:
        """The length of its own text, without white space."""
        return len("".join("".join(self.texts).split()))

    @cached_property
    def longest_word(self) -> str:
        """A word that every match contains, for ruling files out quickly."""
        return max(re.findall(r"\w+", " ".join(self.texts), re.ASCII), key=len, default="")

    @property
    def segments(self) -> list[tuple[str, str, str]]:
        """Each text, with the names of the placeholders before and after it."""
        return list(zip(("", *self.placeholders), self.texts, (*self.placeholders, ""), strict=True))

    def filled(self, values: Mapping[str, str]) -> str:
        """Returns the text with the values in place of the placeholders."""
        following = (
            values[name] + text for name, text in zip(self.placeholders, self.texts[1:], strict=True)
        )
        return self.texts[0] + "".join(following)

    def matches(self, file: SourceFile) -> Iterator[Match]:
        """Finds the pattern outside comments and strings.

        A placeholder at the very start takes an operand, such as `a.b[0]`.
        """
        starts_with_placeholder = not self.texts[0].strip()
        first, *rest = self._searches[1:] if starts_with_placeholder else self._searches
        for anchor in first.finditer(file.text):
            start, end = anchor.span()
            if _continues_a_word(file.text, start) or file.code[start] != file.text[start]:
                continue
            spans = []
            if starts_with_placeholder:
                spans.append(_trimmed(file.code, operand_start(file.code, start), start))
                start = spans[0][0]
            for search in rest:
                following = _next_at_same_depth(file, search, end)
                if following is None:
                    break
                spans.append(_trimmed(file.code, end, following.start()))
                end = following.end()
            if len(spans) == len(self.placeholders) and all(a < b for a, b in spans):
                yield Match(start, end, dict(zip(self.placeholders, spans, strict=True)))

    @cached_property
    def _searches(self) -> list[re.Pattern[str]]:
        return [_search_for(text) for text in self.texts]


@dataclass(frozen=True)
class Replacement:
    """One `find` of a patch's `replace:` list, with what to write or include for it."""

    patch: Patch
    find: Pattern
    new: Pattern | None
    """None if a match only calls for the header."""
    where: Mapping[str, BoundedPattern]
    guard: str | None
    include: str | None
    """`<name>`, or the name in the tree of a header that the patch adds."""
    if_file_has: tuple[str, ...]
    unless_file_has: tuple[str, ...]

    @classmethod
    def all_of(cls, patch: Patch) -> Iterator[Replacement]:
        """Yields the patch's replacements in order."""
        entries: list[Mapping[str, Any]] = listed(patch.rule.get("replace"))
        for entry in entries:
            include = entry.get("include")
            if include and not include.startswith("<"):
                include = patch.added_name(include)
            where = {name: BoundedPattern(pattern) for name, pattern in entry.get("where", {}).items()}
            for find in listed(entry["find"]):
                yield cls(
                    patch,
                    Pattern.parse(find),
                    Pattern.parse(entry["with"]) if "with" in entry else None,
                    where,
                    entry.get("guard"),
                    include,
                    tuple(listed(entry.get("if_file_has"))),
                    tuple(listed(entry.get("unless_file_has"))),
                )

    def applied(self, file: SourceFile, macros: Macros) -> tuple[SourceFile, list[Finding]]:
        """Returns the file with every match replaced, and a finding for each that was declined."""
        if not self._may_apply_to(file):
            return file, []
        original = file
        matches, findings = self._usable(file, macros)
        if matches and self.include:
            edits = include_before_uses(file, (match.start for match in matches), self.include)
            file = SourceFile(file.name, apply_edits(file.text, edits))
        if self.new is None or not matches:
            return file, findings
        # Of nested matches, each round takes the innermost.
        for _ in range(_MAX_NESTING):
            edits = [self._edit(file, match, self.new) for match in self._usable(file, macros)[0]]
            if not edits:
                return file, findings
            if self.guard:
                edits = guarded(file, self.guard, edits)
            file = SourceFile(file.name, apply_edits(file.text, edits))
        reason = "what it writes keeps matching what it looks for"
        return original, [declined(self.patch, original, matches[0].start, reason, "Narrow its find.")]

    def _may_apply_to(self, file: SourceFile) -> bool:
        if self.find.longest_word not in file.text:
            return False
        if (self.guard or self.include) and not file.is_c:
            return False
        if self.if_file_has and not any(word in file.text for word in self.if_file_has):
            return False
        return not any(word in file.text for word in self.unless_file_has)

    def _usable(self, file: SourceFile, macros: Macros) -> tuple[list[Match], list[Finding]]:
        """Splits the pending matches into those to replace, and findings for those that take no guard."""
        usable, findings = [], []
        for match in self._pending(file, macros):
            try:
                if self.guard:
                    whole_lines(file, match.start, match.end)
                usable.append(match)
            except Unclear as reason:
                fix = f"Change it by hand, under #if {self.guard}."
                findings.append(declined(self.patch, file, match.start, str(reason), fix))
        return usable, findings

    def _pending(self, file: SourceFile, macros: Macros) -> Iterator[Match]:
        """Yields the matches in code that may be compiled, apart from those that an earlier run wrote."""
        matches = list(self.find.matches(file))
        # A replacement that adds text may still contain what it replaced, as `std::sqrt(` does `sqrt(`.
        replaced = []
        if matches and self.new and self.new.is_searchable and self.new.size > self.find.size:
            replaced = list(self.new.matches(file))
        written = SpanIndex((done.start, done.end, done) for done in replaced)
        for match in matches:
            if not file.is_live(match.start, macros, certain=False):
                continue
            values = {name: file.text[start:end] for name, (start, end) in match.placeholders.items()}
            if not all(pattern.fullmatch(values[name]) for name, pattern in self.where.items()):
                continue
            if any(done.is_literal_at(match.end - 1) for done in written.at(match.start)):
                continue
            if self.guard and is_in_else_branch(file, match.start, self.guard):
                continue
            yield match

    def _edit(self, file: SourceFile, match: Match, new: Pattern) -> Edit:
        """Replaces one match. Text that both patterns share between placeholders keeps its layout."""
        bounds = [
            match.start,
            *(offset for span in match.placeholders.values() for offset in span),
            match.end,
        ]
        as_written = (file.text[start:end] for start, end in zip(bounds[::2], bounds[1::2], strict=True))
        kept = dict(zip(self.find.segments, as_written, strict=True))
        texts = (
            kept.get(segment, text.replace("\n", file.line_end))
            for segment, text in zip(new.segments, new.texts, strict=True)
        )
        values = {name: file.text[start:end] for name, (start, end) in match.placeholders.items()}
        return Edit(match.start, match.end, Pattern(tuple(texts), new.placeholders).filled(values))


def _search_for(text: str) -> re.Pattern[str]:
    """Compiles a search for the text's tokens, with any white space between them."""
    tokens = []
    for token in _TOKEN.findall(text):
        if token[-1].isalnum() or token[-1] == "_":
            tokens.append(re.escape(token) + r"\b")
        else:
            tokens.append(re.escape(token))
    return re.compile(r"\s*".join(tokens), re.ASCII)


def _continues_a_word(text: str, offset: int) -> bool:
    return offset > 0 and bool(re.fullmatch(r"\w\w", text[offset - 1 : offset + 1]))


def _next_at_same_depth(file: SourceFile, search: re.Pattern[str], start: int) -> re.Match[str] | None:
    """Finds the next match outside brackets, within the argument or statement that begins at `start`."""
    depth = 0
    for offset in range(start, len(file.code)):
        character = file.code[offset]
        if depth == 0 and not character.isspace():
            found = search.match(file.text, offset)
            if found and not _continues_a_word(file.text, offset):
                return found
            if character in ",;)]}":
                break
        if character in "([{":
            depth += 1
        elif character in ")]}":
            depth -= 1
    return None


def _trimmed(code: str, start: int, end: int) -> tuple[int, int]:
    piece = code[start:end]
    return end - len(piece.lstrip()), start + len(piece.rstrip())
