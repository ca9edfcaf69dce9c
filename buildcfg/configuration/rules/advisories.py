"""Advisories: combinations that build but are known to go wrong. Each is a YAML file."""

from __future__ import annotations

import logging
import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path
from typing import cast, get_args

from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.version import Version

from buildcfg.core.diagnostics import Finding, InputError, Severity
from buildcfg.core.documents import YES_OR_NO, Section
from buildcfg.core.paths import OWN_ADVISORIES, family_files
from buildcfg.core.patterns import BoundedPattern, PatternTooSlow
from buildcfg.core.text import listing
from buildcfg.parsers.c.collection import Sources
from buildcfg.project.family import Family, all_families
from buildcfg.project.switches.model import Switch
from buildcfg.project.tree import Tree
from buildcfg.toolchain.cuda.archs import has_tensor_cores
from buildcfg.toolchain.cuda.compatibility import Stack, gpu_names
from buildcfg.toolchain.model import LIBRARIES, VENDORS, Gpu, Toolchain

_log = logging.getLogger(__name__)

VERSIONED = ("cuda", "cudnn", "driver", "gcc", "clang", "opencv", "protobuf", "capability")
_KEYS = (
    "version",
    "family",
    "switch",
    "severity",
    "when",
    "message",
    "summary",
    "fix",
    "confidence",
    "source",
)
_CONDITIONS = (*VERSIONED, "tensor_cores", "os", "sources_have", "sources_lack")
_ANYTHING = "..."
_MAX_GAP = 2000
# cudnnSetTensor4dDescriptor(..., CUDNN_DATA_HALF
_TOKEN = re.compile(r"\.\.\.|\w+|\S")
# There are no tensor cores in {gpu}
_PLACEHOLDER = re.compile(r"\{(\w+)\}")


@dataclass(frozen=True)
class Conditions:
    """When an advisory applies. All the conditions that are given must hold."""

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
    summary: str
    """The reason that `init` gives for leaving the switch off."""
    fix: str
    confidence: str
    source: str


@cache
def built_in_advisories() -> tuple[Advisory, ...]:
    paths = [*Path(__file__).with_name("advisories.d").glob("*.yaml"), *family_files("advisories/*.yaml")]
    paths.sort(key=lambda path: path.name)
    return tuple(_read(path.stem, Section.read(path), None) for path in paths)


def advisories_for(tree: Tree | None) -> list[Advisory]:
    """Loads the built-in advisories and the tree's own, which replace any of the same name."""
    found = {advisory.id: advisory for advisory in built_in_advisories()}
    if tree:
        for path in sorted((tree.root / OWN_ADVISORIES).glob("*.y*ml")):
            found[path.stem] = _read(path.stem, Section.read(path, f"{OWN_ADVISORIES}/{path.name}"), tree)
    return list(found.values())


def _read(id: str, section: Section, tree: Tree | None) -> Advisory:
    section.check_format()
    section.allow_only(_KEYS)
    message, fix, source = (_required(section, key) for key in ("message", "fix", "source"))
    switch = section.text("switch") or None
    if tree and switch:
        switches = tree.catalogue.switches.values()
        own = [s.name for s in switches if not (s.choices or s.info.inverted)]
        features = [s.info.feature for s in switches if s.info.feature]
        switch = _choice(section, "switch", list(dict.fromkeys([*own, *features, *tree.fixed_features])))
    return Advisory(
        id,
        _choice(section, "family", [family.name for family in all_families()]),
        switch,
        cast(Severity, _choice(section, "severity", get_args(Severity)) or "warning"),
        _conditions(section.section("when")),
        message,
        " ".join((section.text("summary") or message).split()).rstrip("."),
        fix,
        _choice(section, "confidence", ("vendor", "user-reports")) or "user-reports",
        source,
    )


def _conditions(section: Section) -> Conditions:
    section.allow_only(_CONDITIONS)
    for key in section.entries:
        if not section.texts(key):
            raise _invalid(section, key, f"{key} has no value.", "Give it one, or leave it out.")
        if key not in ("sources_have", "sources_lack"):
            continue
        for fragment in section.texts(key):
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
    """Reads the version ranges of a condition. A bare 7.1 means every 7.1.x."""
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


def find_fragment(sources: Sources, fragment: str) -> tuple[str, int] | None:
    """Finds the file and line of a piece of code.

    Spaces and comments do not count, and `...` stands for any part of one statement.
    """
    tokens = _TOKEN.findall(fragment)
    names = sorted((token for token in tokens if token.isidentifier()), key=len, reverse=True)
    pattern = BoundedPattern(r"\s*".join(map(_token_pattern, tokens)), shown_as=fragment)
    for file in sources.mentioning(names[0]):
        if all(name in file.text for name in names) and (match := pattern.search(file.code)):
            return file.name, file.line_of(match.start())
    return None


def _find_for(advisory: Advisory, sources: Sources, fragment: str) -> tuple[str, int] | None:
    try:
        return find_fragment(sources, fragment)
    except PatternTooSlow as cause:
        message = f"The advisory {advisory.id} was stopped, because {cause}."
        fix = f"Give more of the code, with fewer {_ANYTHING} in it."
        own = [
            path.name for path in (sources.root / OWN_ADVISORIES).glob("*.y*ml") if path.stem == advisory.id
        ]
        raise InputError(
            "invalid-advisory", message, fix, f"{OWN_ADVISORIES}/{own[0]}" if own else None
        ) from cause


def fragment_problem(fragment: str) -> str | None:
    """Says why `find_fragment` could not search for this, if it could not."""
    tokens = _TOKEN.findall(fragment)
    if not any(token.isidentifier() for token in tokens):
        return "it has no name to look for"
    if '"' in tokens:
        return "strings are not searched"
    if tokens.count(_ANYTHING) > 2 or _ANYTHING in (tokens[0], tokens[-1]):
        return f"{_ANYTHING} can stand only between other things, and at most twice"
    return None


def _token_pattern(token: str) -> str:
    if token == _ANYTHING:
        return f"[^;]{{0,{_MAX_GAP}}}?"
    return rf"\b{token}\b" if token.isidentifier() else re.escape(token)


@dataclass(frozen=True)
class AdvisoryMatch:
    finding: Finding
    summary: str
    """Completes "CUDNN_HALF=0, because ..."."""


@dataclass(frozen=True)
class AdvisoryMatcher:
    """Finds the advisories that hold for a tree and a machine. What is unknown matches nothing."""

    family: Family
    tree: Tree | None
    toolchain: Toolchain | None
    """With the GPUs that the build is for."""

    def matches(self, switch: Switch) -> list[AdvisoryMatch]:
        """Lists those that apply once the switch is on."""
        return self._matching(self._about(switch))

    def for_switch(self, switch: Switch) -> list[Finding]:
        return [match.finding for match in self.matches(switch)]

    def for_disabled_switch(self, switch: Switch) -> list[Finding]:
        """Notes what would be wrong with the switch in this tree on any machine."""
        advisories = [advisory for advisory in self._about(switch) if advisory.when.are_about_the_tree_alone]
        return [replace(match.finding, severity="note") for match in self._matching(advisories)]

    def for_any_build(self) -> list[Finding]:
        """Lists those that apply whatever the switches are."""
        always_on = self.tree.fixed_features if self.tree else ()
        advisories = [a for a in self._advisories if a.switch is None or a.switch in always_on]
        return [match.finding for match in self._matching(advisories)]

    def _about(self, switch: Switch) -> list[Advisory]:
        return [a for a in self._advisories if a.switch and a.switch in (switch.name, switch.info.feature)]

    def _matching(self, advisories: Iterable[Advisory]) -> list[AdvisoryMatch]:
        return list(filter(None, map(self._match, advisories)))

    @cached_property
    def _advisories(self) -> list[Advisory]:
        return [a for a in advisories_for(self.tree) if a.family in (None, self.family.name)]

    @cached_property
    def _versions(self) -> dict[str, list[Version]]:
        """The known versions, by the key of their condition. There is a capability for each GPU."""
        toolchain = self.toolchain
        if toolchain is None:
            return {}
        known = LIBRARIES if "gcc" in toolchain.unknown else (*LIBRARIES, *VENDORS)
        single = {name: toolchain.version_of(name) for name in known} | {"driver": Stack.of(toolchain).driver}
        capabilities = [Version(f"{gpu.arch // 10}.{gpu.arch % 10}") for gpu in toolchain.gpus if gpu.arch]
        return {name: [version] for name, version in single.items() if version} | {"capability": capabilities}

    def _gpus(self, when: Conditions) -> list[Gpu]:
        gpus = self.toolchain.gpus if self.toolchain else ()
        return [gpu for gpu in gpus if gpu.arch and when.tensor_cores in (None, has_tensor_cores(gpu))]

    def _machine_fits(self, when: Conditions) -> bool:
        system = self.toolchain.system.lower().replace("darwin", "macos") if self.toolchain else None
        if when.os not in (None, system):
            return False
        if when.tensor_cores is not None and not self._gpus(when):
            return False
        return all(
            any(version in range for version in self._versions.get(key, ()) for range in ranges)
            for key, ranges in when.versions.items()
        )

    def _match(self, advisory: Advisory) -> AdvisoryMatch | None:
        when = advisory.when
        if not self._machine_fits(when):
            return None
        file, line = None, None
        if when.sources_have or when.sources_lack:
            if self.tree is None:
                return None
            for fragment in when.sources_have:
                place = _find_for(advisory, self.tree.sources, fragment)
                if place is None:
                    return None
                file, line = place
            if any(_find_for(advisory, self.tree.sources, fragment) for fragment in when.sources_lack):
                return None

        facts = {key: listing(map(str, versions)) for key, versions in self._versions.items() if versions}
        if gpus := self._gpus(when):
            facts["gpu"] = gpu_names(gpus)

        def filled(text: str) -> str:
            return _PLACEHOLDER.sub(lambda match: facts.get(match[1], match[0]), text)

        _log.debug("The advisory %s applies", advisory.id)
        finding = Finding(
            advisory.severity,
            advisory.id,
            filled(advisory.message),
            filled(advisory.fix),
            file,
            line,
            source=advisory.source,
            confidence=advisory.confidence,
        )
        return AdvisoryMatch(finding, filled(advisory.summary))
