"""Reads and checks the patches that a tree keeps in buildcfg.d/patches."""

from __future__ import annotations

import re
from pathlib import Path
from typing import Any, NoReturn

from packaging.specifiers import InvalidSpecifier, SpecifierSet

from buildcfg.configuration.patching.patch import Patch
from buildcfg.configuration.patching.replacement import Pattern
from buildcfg.core.diagnostics import InputError
from buildcfg.core.documents import YES_OR_NO, Section
from buildcfg.core.files import encode
from buildcfg.core.paths import OWN_PATCHES
from buildcfg.core.patterns import pattern_problem
from buildcfg.parsers.c.file import HEADERS
from buildcfg.project.workspace.changes import real_name
from buildcfg.toolchain.model import LIBRARIES, VENDORS

_KEYS = ("version", "summary", "why", "source", "rewrite", "optional", "when", "files", "replace")
_ENTRY_KEYS = ("find", "with", "where", "guard", "include", "if_file_has", "unless_file_has")
# Example: fix-blas_1.2
_PLAIN_NAME = re.compile(r"\w[\w.+-]*", re.ASCII)
# Example: /usr/include/*.h
# Example: C:/src/*.c
_ABSOLUTE_PATH = re.compile(r"/|~|\w:")
# Example: <sys/time.h>
_LIBRARY_HEADER = re.compile(r"<[\w./+-]+>", re.ASCII)


def own_patches(root: Path) -> tuple[Patch, ...]:
    """Reads the tree's own patches. Raises an InputError at the first mistake in one."""
    if not (root / OWN_PATCHES).is_dir():
        return ()
    _require_inside(root, OWN_PATCHES)
    entries = sorted(path for path in (root / OWN_PATCHES).iterdir() if not path.name.startswith("."))
    return tuple(_read(root, path) for path in entries if path.is_dir() or path.suffix in (".yaml", ".yml"))


def _require_inside(root: Path, name: str) -> None:
    if real_name(root, name) is None:
        message = "This is a link that leads out of the tree, so buildcfg does not read it."
        raise InputError("invalid-patch", message, "Replace the link with a copy.", name)


def _read(root: Path, folder: Path) -> Patch:
    name = f"{OWN_PATCHES}/{folder.name}/patch.yaml"
    _require_inside(root, name)
    if not (root / name).is_file() or not _PLAIN_NAME.fullmatch(folder.name):
        message = "A patch is a folder with a patch.yaml in it, named with letters, digits and dashes."
        fix = f"Put the rule in {OWN_PATCHES}/ID/patch.yaml."
        raise InputError("invalid-patch", message, fix, f"{OWN_PATCHES}/{folder.name}")
    section = Section.read(root / name, name)
    section.check_format()
    section.allow_only(_KEYS)
    if not section.text("summary"):
        _refuse(section, "summary", "The patch has no summary.", "Add a line: summary: what it does")
    if section.text("rewrite") not in (None, "replace"):
        _refuse(section, "rewrite", "A tree's own patch can only find and replace.", "Remove this line.")
    if not section.sections("replace"):
        _refuse(section, "replace", "The patch has nothing to replace.", "Add replace: with find and with.")
    optional = YES_OR_NO.get((section.text("optional") or "no").lower())
    if optional is None:
        _refuse(section, "optional", "optional is either yes or no.", "Write optional: yes")
    rule = {
        "summary": " ".join(str(section.text("summary")).split()),
        "rewrite": "replace",
        "when": [_ranges(alternative) for alternative in section.sections("when")],
        "files": _globs(section),
        "replace": [_entry(root, folder, entry) for entry in section.sections("replace")],
    }
    return Patch(folder, rule, needs_opt_in=optional, is_local=True)


def _ranges(section: Section) -> dict[str, str]:
    """Reads one alternative of `when`."""
    section.allow_only((*LIBRARIES, *VENDORS))
    ranges = {component: section.text(component) or "" for component in section.entries}
    for component, versions in ranges.items():
        try:
            SpecifierSet(versions)
        except InvalidSpecifier:
            fix = f'Write it as in {component}: ">=4,<5" or {component}: "==4.*"'
            _refuse(section, component, f"{versions} is not a range of versions.", fix)
    return ranges


def _globs(section: Section) -> list[str]:
    globs = [glob.replace("\\", "/") for glob in section.texts("files")]
    for glob in globs:
        if _ABSOLUTE_PATH.match(glob) or ".." in glob.split("/"):
            _refuse(
                section, "files", f"{glob} is not inside the tree.", "Name files from the tree's top folder."
            )
    return globs


def _entry(root: Path, folder: Path, section: Section) -> dict[str, Any]:
    """Reads one entry of `replace`."""
    section.allow_only(_ENTRY_KEYS)
    entry: dict[str, Any] = {
        key: _as_source(section, key) for key in ("find", "if_file_has", "unless_file_has")
    }
    new = section.text("with")
    if not entry["find"] or (new is None and not section.text("include")):
        _refuse(section, "find", "An entry needs find, and either with or include.", "Add what is missing.")
    if new is not None:
        entry["with"] = encode(new.removesuffix("\n")).decode("latin-1")
    entry["where"] = _conditions(section.section("where"))
    for find in entry["find"]:
        _check_placeholders(section, Pattern.parse(find), Pattern.parse(new or ""))
    if guard := section.text("guard"):
        entry["guard"] = " ".join(encode(guard).decode("latin-1").removeprefix("#if ").split())
    if header := section.text("include"):
        entry["include"] = _header(root, folder, section, header)
    return entry


def _as_source(section: Section, key: str) -> list[str]:
    """Returns the key's texts as sources are held: with one character for each byte."""
    return [encode(text.strip()).decode("latin-1") for text in section.texts(key)]


def _conditions(section: Section) -> dict[str, str]:
    """Reads `where`, which gives the regular expression that each placeholder must match."""
    patterns = {placeholder: section.text(placeholder) or "" for placeholder in section.entries}
    for placeholder, pattern in patterns.items():
        if problem := pattern_problem(pattern):
            _refuse(
                section, placeholder, f"This is not a usable regular expression: {problem}.", "Correct it."
            )
    return patterns


def _check_placeholders(section: Section, find: Pattern, new: Pattern) -> None:
    if not find.is_searchable:
        message = "In find, each $name must be followed by some code that shows where it ends."
        _refuse(section, "find", message, "Add the comma, bracket or semicolon that follows it.")
    if len(set(find.placeholders)) < len(find.placeholders):
        _refuse(section, "find", "find has the same $name twice.", "Give each a name of its own.")
    for key, placeholders in (("with", new.placeholders), ("where", tuple(section.section("where").entries))):
        if unknown := next(
            (placeholder for placeholder in placeholders if placeholder not in find.placeholders), None
        ):
            fix = "Use the same names in both. Write $$ for a dollar sign."
            _refuse(section, key, f"{key} names ${unknown}, which find does not have.", fix)


def _header(root: Path, folder: Path, section: Section, header: str) -> str:
    if _LIBRARY_HEADER.fullmatch(header):
        return header
    is_plain = _PLAIN_NAME.fullmatch(header) and header.endswith(HEADERS)
    if is_plain:
        _require_inside(root, f"{OWN_PATCHES}/{folder.name}/{header}")
    if not (is_plain and (folder / header).is_file()):
        fix = "Name a header that lies beside patch.yaml, or a library's as in <cstdint>."
        _refuse(section, "include", f"{header} is not a header in the patch's folder.", fix)
    return header


def _refuse(section: Section, key: str, message: str, fix: str) -> NoReturn:
    raise section.refusal(key, "invalid-patch", message, fix)
