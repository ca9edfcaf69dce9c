"""An advisory, and the files that hold them: buildcfg's own, and a tree's."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cache
from typing import cast, get_args

from packaging.specifiers import InvalidSpecifier, SpecifierSet

from buildcfg.advisories.fragments import fragment_problem
from buildcfg.bundled import TABLES
from buildcfg.errors import InputError
from buildcfg.filenames import OWN_ADVISORIES
from buildcfg.findings import Severity
from buildcfg.trees.registry import all_families
from buildcfg.trees.tree import Tree
from buildcfg.wording import listing
from buildcfg.yamlfile import YES_OR_NO, Section

VERSIONED = ("cuda", "cudnn", "driver", "gcc", "clang", "opencv", "protobuf", "capability")
_KEYS = ("version", "family", "switch", "severity", "when", "message", "fix", "confidence", "source")
_CONDITIONS = (*VERSIONED, "tensor_cores", "os", "sources_have", "sources_lack")


@dataclass(frozen=True)
class Conditions:
    """All that are given must hold."""

    versions: Mapping[str, tuple[SpecifierSet, ...]]
    """One of the ranges is enough."""
    tensor_cores: bool | None
    os: str | None
    sources_have: tuple[str, ...]
    sources_lack: tuple[str, ...]

    @property
    def are_about_the_tree_alone(self) -> bool:
        return bool(self.sources_have) and not (self.versions or self.os) and self.tensor_cores is None


@dataclass(frozen=True)
class Advisory:
    id: str
    family: str | None
    switch: str | None
    """It matters only with this switch or feature on."""
    severity: Severity
    when: Conditions
    message: str
    fix: str
    confidence: str
    source: str


@cache
def built_in_advisories() -> tuple[Advisory, ...]:
    paths = sorted((TABLES / "advisories").glob("*.yaml"))
    return tuple(_read(path.stem, Section.read(path), None) for path in paths)


def advisories_for(tree: Tree | None) -> list[Advisory]:
    """One of the tree's own replaces a built-in one of the same name."""
    found = {advisory.id: advisory for advisory in built_in_advisories()}
    for path in sorted((tree.root / OWN_ADVISORIES).glob("*.y*ml")) if tree else ():
        found[path.stem] = _read(path.stem, Section.read(path, f"{OWN_ADVISORIES}/{path.name}"), tree)
    return list(found.values())


def _read(id: str, section: Section, tree: Tree | None) -> Advisory:
    section.check_format()
    section.allow_only(_KEYS)
    message, fix, source = (_required(section, key) for key in ("message", "fix", "source"))
    switch = section.text("switch") or None
    if tree and switch:
        switches = tree.catalogue.switches.values()
        own = [s.name for s in switches if not (s.choices or s.meaning.inverted)]
        features = [s.meaning.feature for s in switches if s.meaning.feature]
        switch = _choice(section, "switch", list(dict.fromkeys([*own, *features, *tree.fixed_features])))
    return Advisory(
        id,
        _choice(section, "family", [family.name for family in all_families()]),
        switch,
        cast(Severity, _choice(section, "severity", get_args(Severity)) or "warning"),
        _conditions(section.section("when")),
        message,
        fix,
        _choice(section, "confidence", ("vendor", "user-reports")) or "user-reports",
        source,
    )


def _conditions(section: Section) -> Conditions:
    section.allow_only(_CONDITIONS)
    for key in section.entries:
        if not section.texts(key):
            raise _invalid(section, key, f"{key} has no value.", "Give it one, or leave it out.")
        for fragment in section.texts(key) if key.startswith("sources") else ():
            if problem := fragment_problem(fragment):
                raise _invalid(
                    section, key, f"{fragment} cannot be looked for: {problem}.", "Give a piece of code."
                )
    tensor_cores = _choice(section, "tensor_cores", YES_OR_NO)
    return Conditions(
        {key: _ranges(section, key) for key in VERSIONED if key in section.entries},
        YES_OR_NO[tensor_cores] if tensor_cores else None,
        _choice(section, "os", ("linux", "windows", "macos")),
        section.texts("sources_have"),
        section.texts("sources_lack"),
    )


def _ranges(section: Section, key: str) -> tuple[SpecifierSet, ...]:
    """A bare 7.1 is every 7.1.x."""
    try:
        return tuple(
            SpecifierSet(f"=={text}.*" if re.fullmatch(r"[\d.]+", text) else text)
            for text in section.texts(key)
        )
    except InvalidSpecifier as cause:
        message = f"{key}: {listing(section.texts(key), 'or')} is not a range of versions."
        raise _invalid(section, key, message, 'Write one such as 7.1, or ">=7.1,<7.3".') from cause


def _required(section: Section, key: str) -> str:
    if text := " ".join((section.text(key) or "").split()):
        return text
    raise _invalid(section, key, f"An advisory needs a {key}.", f'Add a line "{key}: ...".')


def _choice(section: Section, key: str, choices: Collection[str]) -> str | None:
    return section.choice(key, "invalid-advisory", choices)


def _invalid(section: Section, key: str, message: str, fix: str) -> InputError:
    return section.refusal(key, "invalid-advisory", message, fix)
