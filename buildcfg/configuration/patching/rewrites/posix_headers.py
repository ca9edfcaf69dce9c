"""Rewrite for trees that were ported to Windows with no `#ifdef`: their headers, shims and renamed calls."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterable, Mapping

from buildcfg.configuration.patching.patch import Outcome, Patch, declined
from buildcfg.configuration.patching.units import Unit, compiled_units, insert_at_file_scope
from buildcfg.core.diagnostics import Finding
from buildcfg.core.edits import Edit, apply_edits
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.c.file import SourceFile
from buildcfg.parsers.c.lexer import calls
from buildcfg.parsers.c.preprocessor import Directive
from buildcfg.parsers.c.scopes import blocks
from buildcfg.project.tree import PatchContext

# Example: (1000)
_CALLED = re.compile(r"\s*\(")


def rewrite(patch: Patch, sources: Sources, context: PatchContext) -> Outcome:
    """Puts what only Windows has under `#ifdef _WIN32`, with the POSIX counterpart under the `#else`."""
    if context.toolchain.system == "Windows":
        return Outcome()
    port = _Port(patch)
    suspects = {name for name, file in sources.files.items() if port.is_suspect(file)}
    for unit in compiled_units(sources, context) if suspects else ():
        if any(file.name in suspects for file in unit.surely):
            port.examine(unit)
    return port.outcome(sources)


def _pthreads_win32(unit: Unit, files: Iterable[SourceFile]) -> list[SourceFile]:
    """Picks out those headers, unless they are guarded already."""
    found = filter(_is_pthreads_win32, files)
    return [file for file in found if "PTW32_DLLPORT" in file.live_statements(unit.macros, certain=False)]


def _is_pthreads_win32(file: SourceFile) -> bool:
    """Whether it is a header of POSIX threads for Windows. Those need no Windows header to fail elsewhere."""
    is_named = posixpath.basename(file.name) in ("pthread.h", "sched.h", "semaphore.h")
    return is_named and "PTW32_DLLPORT" in file.words


class _Port:
    """Collects what each file needs over all units, since a header is shared by many."""

    def __init__(self, patch: Patch) -> None:
        self._patch, self._rule = patch, patch.rule
        self._headers = frozenset(patch.rule["headers"].split())
        self._posix = {
            name: header for header, names in patch.rule["posix"].items() for name in names.split()
        }
        self._no_equivalent = re.compile("|".join(patch.rule["no_equivalent"].split()))
        self._windows_only: dict[str, str | None] = {}
        """A shim -> the header that it stands for; a shim's source file -> None."""
        self._includes: dict[str, set[Directive]] = {}
        self._posix_headers: dict[str, set[str]] = {}
        self._uses: dict[str, dict[str, list[int]]] = {}
        """File -> a name that needs a definition -> where it is used."""
        self._declined: dict[str, Finding] = {}
        self._without: dict[tuple[Sources, tuple[str, ...]], Sources] = {}
        """The sources with some shims emptied."""

    def is_suspect(self, file: SourceFile) -> bool:
        """A quick filter, which ignores `#if`."""
        has_header = any(name.strip().lower() in self._headers for _, name in file.includes)
        return has_header or _is_pthreads_win32(file) or not file.words.isdisjoint(self._rule["runtime"])

    def examine(self, unit: Unit) -> None:
        """Notes what the unit's files need."""
        includes = {file.name: self._windows_includes(unit, file) for file in unit.surely}
        threads = _pthreads_win32(unit, unit.surely)
        has_windows_header = any(includes.values()) or bool(threads)
        if has_windows_header and self._implements_a_shim(unit.file):
            self._windows_only[unit.file.name] = None
            return
        shims = [file for file in unit.surely if includes[file.name] and self._stands_for(file)]
        if threads:
            # The system's pthread.h includes <sched.h>, and would find this one too.
            shims += [file for file in _pthreads_win32(unit, unit.possibly) if file not in shims]
        # What only a shim includes is no longer compiled once the shim is guarded.
        rest = unit
        if shims:
            names = unit.sources, tuple(shim.name for shim in shims)
            if names not in self._without:
                self._without[names] = unit.sources.with_texts(dict.fromkeys(names[1], ""))
            rest = Unit(unit.file, self._without[names], unit.macros)
        rows = dict(self._rule["runtime"])
        if has_windows_header:
            rows |= self._rule["api"] | (self._rule["api_in_c"] if unit.file.name.endswith(".c") else {})
        for file in rest.surely:
            self._note_renamed(rest, file, rows)
            if has_windows_header:
                self._decline_any(
                    rest, file, filter(self._no_equivalent.fullmatch, file.words), "only Windows has it"
                )
        for shim in shims:
            self._windows_only[shim.name] = self._stands_for(shim)
            self._posix_headers.setdefault(shim.name, set()).update(self._headers_for(rest))
            for file in rest.surely:
                self._decline_any(
                    rest, file, self._additions(shim) & file.words, f"only {shim.name} has it", shim
                )
        for file in rest.surely:
            if includes.get(file.name) and file.text:  # An emptied shim has no text.
                self._includes.setdefault(file.name, set()).update(includes[file.name])
                self._posix_headers.setdefault(file.name, set()).update(self._headers_for(rest))

    def _windows_includes(self, unit: Unit, file: SourceFile) -> list[Directive]:
        found = []
        for directive, name in file.live_includes(unit.macros, certain=True):
            if name.strip().lower() not in self._headers or unit.sources.resolve(file.name, name):
                continue
            if "<" in directive.operand or name not in self._rule["common_names"].split():
                found.append(directive)
        return found

    def _stands_for(self, file: SourceFile) -> str | None:
        shims: Mapping[str, str] = self._rule["shims"]
        return next((header for name, header in shims.items() if f"/{file.name}".endswith(f"/{name}")), None)

    def _implements_a_shim(self, file: SourceFile) -> bool:
        """Whether all that the file exports are functions of POSIX."""
        exported = {b.function for b in blocks(file, file.statements) if b.function and not b.is_static}
        return bool(exported) and exported <= self._posix.keys()

    def _additions(self, shim: SourceFile) -> set[str]:
        """Returns the macros and functions that a shim has, and that POSIX is not known to have."""
        if _is_pthreads_win32(shim):
            return set()  # It follows POSIX.
        # Example: `#define lseek _lseek` only renames.
        macros = {name for name, (first, *_) in shim.definitions.items() if not first.body.startswith("_")}
        functions = {block.function for block in blocks(shim, shim.statements) if block.function}
        return (macros | functions) - self._posix.keys() - set(self._rule["api"]) - {"inline"}

    def _headers_for(self, unit: Unit) -> set[str]:
        """Returns the POSIX headers that the unit uses and does not include."""
        included = {name for file in unit.surely for name in unit.outside_includes(file, certain=True)}
        return {
            self._posix[name]
            for file in unit.surely
            for name in file.words.intersection(self._posix)
            if self._posix[name] not in included and unit.uses(file, name) and not unit.declares(name)
        }

    def _note_renamed(self, unit: Unit, file: SourceFile, rows: Mapping[str, Mapping[str, str]]) -> None:
        for name in sorted(file.words.intersection(rows)):
            uses = unit.uses(file, name)
            if not name.isupper() and name != "__int64":  # The rest are functions.
                uses = [use for use in uses if _CALLED.match(file.code, use + len(name))]
            if not uses or unit.declares(name):
                continue
            self._uses.setdefault(file.name, {}).setdefault(name, []).extend(uses)
            used = set(uses)
            for call in calls(file.code, name):
                arguments = file.text[call.start : call.close].partition("(")[2]
                if call.start in used and not re.fullmatch(
                    rows[name].get("arguments", ".*"), arguments, re.S
                ):
                    self._decline(file, file, call.start, f"these arguments of {name} are for Windows only")

    def _decline_any(
        self, unit: Unit, file: SourceFile, names: Iterable[str], why: str, kept: SourceFile | None = None
    ) -> None:
        """Declines at the file's first use of one of the names, and leaves `kept` or the file as it is."""
        uses = [(use, name) for name in names for use in unit.uses(file, name)[:1] if not unit.declares(name)]
        if uses:
            offset, name = min(uses)
            self._decline(kept or file, file, offset, f"it uses {name}, and {why}")

    def _decline(self, kept: SourceFile, file: SourceFile, offset: int, reason: str) -> None:
        fix = "Port it to POSIX, or put it under #ifdef _WIN32. Then run buildcfg init again."
        self._declined.setdefault(kept.name, declined(self._patch, file, offset, reason, fix))

    def outcome(self, sources: Sources) -> Outcome:
        """Returns the new text of each file that was not declined."""
        outcome = Outcome(findings=[self._declined[name] for name in sorted(self._declined)])
        for name in sorted({*self._windows_only, *self._includes, *self._uses} - self._declined.keys()):
            file = sources.files[name]
            if name in self._windows_only:
                edits = self._guard_file(file)
            else:
                edits = self._guard_includes(file) + self._definitions(file)
            outcome.texts[name] = apply_edits(file.text, edits)
        return outcome

    def _guard_file(self, file: SourceFile) -> list[Edit]:
        lines = []
        if header := self._windows_only[file.name]:
            # A plain #include would find the shim again, if its folder is on the include path.
            is_namesake = posixpath.basename(header) == posixpath.basename(file.name)
            lines = ["#else", f"#include{'_next' if is_namesake else ''} <{header}>"]
            lines += [f"#include <{other}>" for other in sorted(self._posix_headers[file.name] - {header})]
        start, end = file.line_start(0), len(file.text.rstrip("\r\n"))
        return [
            Edit(start, start, f"#ifdef _WIN32{file.line_end}"),
            Edit(end, end, file.line_end.join(["", *lines, "#endif"])),
        ]

    def _guard_includes(self, file: SourceFile) -> list[Edit]:
        """Guards each run of Windows includes. The first run of each `#if` branch gets the POSIX headers."""
        runs: list[tuple[int, int]] = []
        for directive in sorted(self._includes.get(file.name, ())):
            start, end = file.line_start(directive.end), file.line_stop(directive.start)
            if runs and not file.text[runs[-1][1] : start].strip():
                start = runs.pop()[0]
            runs.append((start, end))
        edits, served_until = [], -1
        for start, end in runs:
            lines = ["#ifdef _WIN32", file.text[start:end]]
            if self._posix_headers[file.name] and start > served_until:
                lines += ["#else", *(f"#include <{name}>" for name in sorted(self._posix_headers[file.name]))]
                served_until = file.branch_end(start)
            edits.append(Edit(start, end, file.line_end.join([*lines, "#endif"])))
        return edits

    def _definitions(self, file: SourceFile) -> list[Edit]:
        uses = self._uses.get(file.name, {})
        rows = [(self._rule["runtime"] | self._rule["api"] | self._rule["api_in_c"])[name] for name in uses]
        lines = sorted({f"#include <{row['header']}>" for row in rows if "header" in row})
        lines += sorted(f"#define {row['define']}" for row in rows)
        offsets = sorted({offset for found in uses.values() for offset in found})
        return insert_at_file_scope(file, offsets, "\n".join(["#ifndef _WIN32", *lines, "#endif"]))
