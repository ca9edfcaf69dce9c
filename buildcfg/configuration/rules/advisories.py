"""An advisory, and the files that hold them: buildcfg's own, and a tree's."""

from __future__ import annotations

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
from buildcfg.core.text import listing
from buildcfg.parsers.c.collection import Sources
from buildcfg.project.family import Family, all_families
from buildcfg.project.switches.model import Switch
from buildcfg.project.tree import Tree
from buildcfg.toolchain.cuda.archs import has_tensor_cores
from buildcfg.toolchain.cuda.compatibility import Stack, gpu_names
from buildcfg.toolchain.model import LIBRARIES, VENDORS, Gpu, Toolchain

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
    paths = [*Path(__file__).with_name("advisories.d").glob("*.yaml"), *family_files("advisories/*.yaml")]
    paths.sort(key=lambda path: path.name)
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


# MERGED: Recognises a tree by pieces of its code, whatever their layout and with no history.


_ANYTHING = "..."
_TOKEN = re.compile(r"\.\.\.|\w+|\S")
_MAX_GAP = 2000


def find_fragment(sources: Sources, fragment: str) -> tuple[str, int] | None:
    """The file and line. Spaces and comments do not count, and `...` is any part of one statement."""
    tokens = _TOKEN.findall(fragment)
    words = sorted((token for token in tokens if token.isidentifier()), key=len, reverse=True)
    pattern = re.compile(r"\s*".join(map(_pattern, tokens)))
    for file in sources.mentioning(words[0]):
        if all(word in file.text for word in words) and (match := pattern.search(file.code)):
            return file.name, file.line_of(match.start())
    return None


def fragment_problem(fragment: str) -> str | None:
    tokens = _TOKEN.findall(fragment)
    if not any(token.isidentifier() for token in tokens):
        return "it has no name to look for"
    if '"' in tokens:
        return "strings are not searched"
    if tokens.count(_ANYTHING) > 2 or _ANYTHING in (tokens[0], tokens[-1]):
        return f"{_ANYTHING} can stand only between other things, and at most twice"
    return None


def _pattern(token: str) -> str:
    if token == _ANYTHING:
        return f"[^;]{{0,{_MAX_GAP}}}?"
    return rf"\b{token}\b" if token.isidentifier() else re.escape(token)


# MERGED: Which advisories hold for a tree and a machine.


@dataclass(frozen=True)
class AdvisoryMatcher:
    """A condition on something that is not known does not hold."""

    family: Family
    tree: Tree | None
    toolchain: Toolchain | None
    """With the GPUs that the build is for."""

    def about(self, switch: Switch) -> list[Finding]:
        """What applies once the switch is on."""
        return self._findings(a for a in self._advisories if a.switch and a.switch in _names(switch))

    def for_disabled_switch(self, switch: Switch) -> list[Finding]:
        """For a switch that is off: notes of what is wrong with it in this tree on any machine."""
        own = (a for a in self._advisories if a.when.are_about_the_tree_alone)
        findings = self._findings(a for a in own if a.switch and a.switch in _names(switch))
        return [replace(finding, severity="note") for finding in findings]

    def for_any_build(self) -> list[Finding]:
        always = self.tree.fixed_features if self.tree else ()
        return self._findings(a for a in self._advisories if a.switch is None or a.switch in always)

    def _findings(self, advisories: Iterable[Advisory]) -> list[Finding]:
        return list(filter(None, map(self._finding, advisories)))

    @cached_property
    def _advisories(self) -> list[Advisory]:
        return [a for a in advisories_for(self.tree) if a.family in (None, self.family.name)]

    @cached_property
    def _versions(self) -> dict[str, list[Version]]:
        if (toolchain := self.toolchain) is None:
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
        return (
            when.os in (None, system)
            and (when.tensor_cores is None or bool(self._gpus(when)))
            and all(
                any(version in range for version in self._versions.get(key, ()) for range in ranges)
                for key, ranges in when.versions.items()
            )
        )

    def _finding(self, advisory: Advisory) -> Finding | None:
        when, sources = advisory.when, self.tree.sources if self.tree else None
        if not self._machine_fits(when) or ((when.sources_have or when.sources_lack) and sources is None):
            return None
        places = [find_fragment(sources, fragment) for fragment in when.sources_have] if sources else []
        if not all(places) or (sources and any(find_fragment(sources, f) for f in when.sources_lack)):
            return None
        file, line = next(filter(None, reversed(places)), (None, None))
        facts = {key: listing(map(str, versions)) for key, versions in self._versions.items() if versions}
        facts |= {"gpu": gpu_names(gpus)} if (gpus := self._gpus(when)) else {}
        message, fix = (
            re.sub(r"\{(\w+)\}", lambda match: facts.get(match[1], match[0]), text)
            for text in (advisory.message, advisory.fix)
        )
        return Finding(
            advisory.severity,
            advisory.id,
            message,
            fix,
            file,
            line,
            source=advisory.source,
            confidence=advisory.confidence,
        )


def _names(switch: Switch) -> tuple[str, str | None]:
    return switch.name, switch.info.feature
