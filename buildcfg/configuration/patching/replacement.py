"""One entry of a patch's `replace:` list, and its effect on a file."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from buildcfg.configuration.patching.guarding import guarded, is_kept_for_old, whole_lines
from buildcfg.configuration.patching.insertion import include_before_uses
from buildcfg.configuration.patching.patch import Patch, Unclear, declined, listed
from buildcfg.configuration.patching.pattern import Match, Pattern
from buildcfg.core.diagnostics import Finding
from buildcfg.core.edits import Edit, apply_edits
from buildcfg.parsers.c.conditions import Macros
from buildcfg.parsers.c.file import SourceFile

_MAX_NESTING = 8


@dataclass(frozen=True)
class Replacement:
    patch: Patch
    find: Pattern
    new: Pattern | None
    """None if a match only calls for the header."""
    where: Mapping[str, str]
    guard: str | None
    include: str | None
    """`<name>`, or the name in the tree of a header that the patch adds."""
    needed_words: tuple[str, ...]
    barred_words: tuple[str, ...]

    @classmethod
    def all_of(cls, patch: Patch) -> Iterator[Replacement]:
        entries: list[Mapping[str, Any]] = listed(patch.rule.get("replace"))
        for entry in entries:
            include = entry.get("include")
            for find in listed(entry["find"]):
                yield cls(
                    patch,
                    Pattern.parse(find),
                    Pattern.parse(entry["with"]) if "with" in entry else None,
                    entry.get("where", {}),
                    entry.get("guard"),
                    include if not include or include.startswith("<") else patch.added_name(include),
                    tuple(listed(entry.get("if_file_has"))),
                    tuple(listed(entry.get("unless_file_has"))),
                )

    def applied(self, file: SourceFile, macros: Macros) -> tuple[SourceFile, list[Finding]]:
        if not self._concerns(file):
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
            edits = guarded(file, self.guard, edits) if self.guard else edits
            file = SourceFile(file.name, apply_edits(file.text, edits))
        reason = "what it writes keeps matching what it looks for"
        return original, [declined(self.patch, original, matches[0].start, reason, "Narrow its find.")]

    def _concerns(self, file: SourceFile) -> bool:
        return (
            self.find.longest_word in file.text
            and (file.is_c or not (self.guard or self.include))
            and (not self.needed_words or any(word in file.text for word in self.needed_words))
            and not any(word in file.text for word in self.barred_words)
        )

    def _usable(self, file: SourceFile, macros: Macros) -> tuple[list[Match], list[Finding]]:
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
        """The matches in code that may be compiled, apart from those that an earlier run wrote."""
        matches = list(self.find.matches(file))
        adds_text = self.new and self.new.is_searchable and self.new.size > self.find.size
        done = list(self.new.matches(file)) if matches and self.new and adds_text else []
        for match in matches:
            values = {name: file.text[start:end] for name, (start, end) in match.holes.items()}
            if (
                file.is_live(match.start, macros, certain=False)
                and all(re.fullmatch(form, values[name], re.DOTALL) for name, form in self.where.items())
                and not any(o.start <= match.start and o.spells_out(match.end - 1) for o in done)
                and not (self.guard and is_kept_for_old(file, match.start, self.guard))
            ):
                yield match

    def _edit(self, file: SourceFile, match: Match, new: Pattern) -> Edit:
        """Text that both patterns have between the same holes keeps its layout and comments."""
        bounds = [match.start, *(offset for span in match.holes.values() for offset in span), match.end]
        as_written = (file.text[start:end] for start, end in zip(bounds[::2], bounds[1::2], strict=True))
        kept = dict(zip(self.find.stretches, as_written, strict=True))
        texts = (
            kept.get(stretch, text.replace("\n", file.line_end))
            for stretch, text in zip(new.stretches, new.texts, strict=True)
        )
        values = {name: file.text[start:end] for name, (start, end) in match.holes.items()}
        return Edit(match.start, match.end, Pattern(tuple(texts), new.holes).filled(values))
