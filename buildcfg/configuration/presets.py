"""Presets: named sets of switches in YAML, able to extend one another."""

from __future__ import annotations

import os
from dataclasses import dataclass, field
from pathlib import Path

from buildcfg.configuration.overrides import ARCH, AUTO
from buildcfg.core.diagnostics import InputError
from buildcfg.core.documents import Section
from buildcfg.core.files import expanded
from buildcfg.core.paths import OWN_PRESETS, bundled_folder
from buildcfg.core.text import did_you_mean
from buildcfg.project.switches.model import OptionAssignment
from buildcfg.toolchain.cuda.archs import parse_archs

MAX_PRESET_FILES = 64


@dataclass(frozen=True)
class Preset:
    name: str
    description: str
    extends: tuple[str, ...]
    settings: dict[str, OptionAssignment]
    """Its own and those that it inherits."""


def own_presets(root: Path | None) -> dict[str, Path]:
    """Those that a tree brings."""
    return {path.stem: path for path in sorted((root / OWN_PRESETS).glob("*.y*ml"))} if root else {}


def preset_names(root: Path | None = None) -> list[str]:
    return sorted({*_built_in(), *own_presets(root)})


def preset_named(reference: str, root: Path | None) -> str | None:
    """The name as the preset spells it. None if it is no preset's name."""
    return next((name for name in preset_names(root) if name.lower() == reference.lower()), None)


def load_preset(reference: str, folder: Path, root: Path | None = None) -> Preset:
    """`reference` is a preset's name, or a file relative to `folder`. `root` is a tree with its own."""
    return _Loading(reference, root).load(reference, folder, ())


def read_settings(section: Section, located: bool = True) -> dict[str, OptionAssignment]:
    """The `switches` and `arch` of a preset or of buildcfg.yaml."""
    switches = section.section("switches")
    found = {name: (switches.text(name) or "", switches.line(name)) for name in switches.entries}
    if archs := section.texts("arch"):
        found[ARCH] = (",".join(archs), section.line("arch"))
        try:
            parse_archs(arch for arch in archs if arch != AUTO)
        except InputError as cause:
            raise _placed(cause, section, "arch") from None
    return {
        name: OptionAssignment(name, value, section.file, line) if located else OptionAssignment(name, value)
        for name, (value, line) in found.items()
    }


@dataclass
class _Loading:
    first: str
    root: Path | None
    read: list[Path] = field(default_factory=list)

    def load(self, reference: str, folder: Path, extending: tuple[str, ...]) -> Preset:
        path = self._locate(reference, folder, extending)
        is_inside = self.root and path.is_relative_to(self.root)
        file = str(path.relative_to(self.root) if self.root and is_inside else path)
        self.read.append(path)
        if os.path.realpath(path) in extending:
            raise InputError(
                "invalid-preset", f"The preset {reference} extends itself.", "Break the circle.", file
            )
        if len(self.read) > MAX_PRESET_FILES:
            message = f"The preset {self.first} extends more than {MAX_PRESET_FILES} presets."
            raise InputError("invalid-preset", message, "Merge some of them.", file)
        section = Section.read(path, file)
        section.check_format()
        section.allow_only(("version", "description", "extends", "switches", "arch"))
        settings: dict[str, OptionAssignment] = {}
        for parent in section.texts("extends"):
            try:
                settings |= self.load(parent, path.parent, (*extending, os.path.realpath(path))).settings
            except InputError as cause:
                raise _placed(cause, section, "extends") from None
        own = read_settings(section, located=path not in _built_in().values())
        return Preset(reference, section.text("description") or "", section.texts("extends"), settings | own)

    def _locate(self, reference: str, folder: Path, extending: tuple[str, ...]) -> Path:
        if name := preset_named(reference, self.root):
            own, built_in = own_presets(self.root).get(name), _built_in().get(name)
            # A tree's own preset may extend the built-in one that it replaces.
            replaces = own and (os.path.realpath(own) not in extending or not built_in)
            return own if own and replaces else _built_in()[name]
        if "/" in reference or reference.endswith((".yaml", ".yml")) or (folder / reference).is_file():
            return folder / expanded(reference)
        names = preset_names(self.root)
        raise InputError(
            "unknown-preset",
            f"There is no preset {reference}.{did_you_mean(reference, names)}",
            f"Give a YAML file, or one of: {', '.join(names)}.",
        )


def _built_in() -> dict[str, Path]:
    return {path.stem: path for path in bundled_folder("presets").glob("*.yaml")}


def _placed(failure: InputError, section: Section, key: str) -> InputError:
    """The same failure at that key's line, unless it has a place already."""
    finding = failure.finding
    return failure if finding.file else section.refusal(key, finding.id, finding.message, finding.fix)
