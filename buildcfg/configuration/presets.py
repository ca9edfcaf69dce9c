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

    @property
    def switches(self) -> dict[str, str]:
        return {name: setting.value for name, setting in self.settings.items() if name != ARCH}

    @property
    def archs(self) -> list[str]:
        return self.settings[ARCH].value.split(",") if ARCH in self.settings else []


def own_presets(root: Path | None) -> dict[str, Path]:
    """Lists the presets in a tree's buildcfg.d, by name."""
    return {path.stem: path for path in sorted((root / OWN_PRESETS).glob("*.y*ml"))} if root else {}


def preset_names(root: Path | None = None) -> list[str]:
    return sorted({*_built_in(), *own_presets(root)})


def preset_named(reference: str, root: Path | None) -> str | None:
    """Finds the preset of that name in any letter case, and returns its own spelling."""
    return next((name for name in preset_names(root) if name.lower() == reference.lower()), None)


def load_preset(reference: str, folder: Path, root: Path | None = None) -> Preset:
    """Loads a preset by name, or from a file relative to `folder`. `root` may have presets too."""
    return _PresetLoader(reference, root).load(reference, folder, ())


def read_settings(section: Section, located: bool = True) -> dict[str, OptionAssignment]:
    """Loads a preset by name, from the tree `root` or built in, or from a file relative to `folder`."""
    switches = section.section("switches")
    found = {name: (switches.text(name) or "", switches.line(name)) for name in switches.entries}
    if archs := section.texts("arch"):
        found[ARCH] = (",".join(archs), section.line("arch"))
        try:
            parse_archs(arch for arch in archs if arch != AUTO)
        except InputError as cause:
            raise _at_key(cause, section, "arch") from None
    return {
        name: OptionAssignment(name, value, section.file, line) if located else OptionAssignment(name, value)
        for name, (value, line) in found.items()
    }


@dataclass
class _PresetLoader:
    first: str
    root: Path | None
    read: list[Path] = field(default_factory=list)

    def load(self, reference: str, folder: Path, extending: tuple[str, ...]) -> Preset:
        path = self._locate(reference, folder, extending)
        file = str(path)
        if self.root and path.is_relative_to(self.root):
            file = str(path.relative_to(self.root))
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
                raise _at_key(cause, section, "extends") from None
        own = read_settings(section, located=path not in _built_in().values())
        return Preset(reference, section.text("description") or "", section.texts("extends"), settings | own)

    def _locate(self, reference: str, folder: Path, extending: tuple[str, ...]) -> Path:
        if name := preset_named(reference, self.root):
            own, built_in = own_presets(self.root).get(name), _built_in().get(name)
            # A tree's own preset may extend the built-in one that it replaces.
            if own and (built_in is None or os.path.realpath(own) not in extending):
                return own
            return _built_in()[name]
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


def _at_key(failure: InputError, section: Section, key: str) -> InputError:
    """Places the failure at that key's line, unless it has a place already."""
    finding = failure.finding
    return failure if finding.file else section.refusal(key, finding.id, finding.message, finding.fix)
