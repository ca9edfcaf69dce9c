"""The choices that `init` saves: the team's in buildcfg.yaml, and one person's in buildcfg.local.yaml.

Both files have the same form, and hold nothing that was merely detected.
"""

from __future__ import annotations

import re
from dataclasses import dataclass, field, replace
from pathlib import Path

import yaml

from buildcfg.configuration.overrides import ARCH, AUTO
from buildcfg.configuration.presets import read_settings
from buildcfg.core.diagnostics import BuildcfgError
from buildcfg.core.documents import YES_OR_NO, Section, read_yaml_text
from buildcfg.core.files import printable, read_text
from buildcfg.core.paths import LOCAL, SAVED
from buildcfg.core.yaml_editing import as_yaml, edited_yaml
from buildcfg.project.family import all_families
from buildcfg.project.switches.model import OptionAssignment, Vocabulary

_KEYS = [
    "version",
    "generator",
    "preset",
    "switches",
    "arch",
    "prefixes",
    "cuda_root",
    "cudnn_root",
    "assume",
    "toolchain",
    "this_machine",
    "python",
]
# Sample: 2.7
PYTHON_VERSION = re.compile(r"[23](\.\d{1,2}){0,2}", re.ASCII)
_HEADERS = {
    SAVED: "# Your choices for buildcfg init. Whatever is not named here is detected on each machine.\n",
    LOCAL: f"# Your own choices, from buildcfg init --local. They come before those in {SAVED}.\n",
}


@dataclass(frozen=True)
class SavedOptions:
    """One file's choices, or one run's. Paths are absolute, or relative to the tree."""

    preset: str | None = None
    settings: dict[str, OptionAssignment] = field(default_factory=dict)
    prefixes: tuple[str, ...] = ()
    cuda_root: str | None = None
    cudnn_root: str | None = None
    generator: str | None = None
    assume: tuple[str, ...] = ()
    toolchain: str | None = None
    this_machine: bool = False
    """Cancels the `assume` and `toolchain` of the choices below these."""
    python: str | None = None
    """A version, or `AUTO` to cancel that of the choices below these."""

    def without_displaced(self, top: SavedOptions, vocabulary: Vocabulary) -> SavedOptions:
        """Drops the choices that those of `top` replace. Switches are left to be settled by rank."""
        kept = self
        # Another machine is described whole, so nothing of an earlier description is kept.
        if top.assume or top.toolchain or top.this_machine:
            kept = replace(kept, assume=(), toolchain=None, this_machine=False)
        elif top.prefixes or top.cuda_root or top.cudnn_root:
            kept = replace(kept, toolchain=None)

        # A toolkit replaces an earlier one, in whichever way each was given.
        toolkit_names = {name for name, kind in vocabulary.tools.items() if kind in ("cuda", "nvcc")}
        if top.prefixes or top.cuda_root or toolkit_names & top.settings.keys():
            settings = {name: each for name, each in kept.settings.items() if name not in toolkit_names}
            kept = replace(kept, settings=settings, cuda_root=None)
        if top.prefixes:
            kept = replace(kept, prefixes=())
        if top.prefixes or top.cudnn_root:
            kept = replace(kept, cudnn_root=None)
        if top.preset:
            kept = replace(kept, preset=None)
        if top.generator:
            kept = replace(kept, generator=None)
        if top.python:
            kept = replace(kept, python=None)
        return kept

    def with_all_but_settings_of(self, other: SavedOptions) -> SavedOptions:
        return SavedOptions(
            other.preset or self.preset,
            self.settings,
            other.prefixes or self.prefixes,
            other.cuda_root or self.cuda_root,
            other.cudnn_root or self.cudnn_root,
            other.generator or self.generator,
            other.assume or self.assume,
            other.toolchain or self.toolchain,
            other.this_machine or self.this_machine,
            other.python or self.python,
        )

    @property
    def texts(self) -> list[str]:
        """Every value that may be a path."""
        values = [assignment.value for assignment in self.settings.values()]
        paths = [self.preset, self.cuda_root, self.cudnn_root, self.toolchain, *self.prefixes]
        return list(filter(None, [*paths, *values]))

    def document(self) -> dict[str, object]:
        values = {name: assignment.value for name, assignment in self.settings.items()}
        archs = [arch.strip() for arch in values.pop(ARCH, "").split(",") if arch.strip()]
        parts = {
            "version": 1,
            "generator": self.generator,
            "preset": self.preset,
            "python": self.python,
            "switches": {
                name: int(value) if value in ("0", "1") else value for name, value in values.items()
            },
            "arch": archs,
            "prefixes": list(self.prefixes),
            "cuda_root": self.cuda_root,
            "cudnn_root": self.cudnn_root,
            "assume": list(self.assume),
            "toolchain": self.toolchain,
            "this_machine": self.this_machine,
        }
        return {key: value for key, value in parts.items() if value}


def read_options_file(root: Path, name: str) -> SavedOptions | None:
    if not (root / name).exists():
        return None
    section = Section.read(root / name, name)
    section.check_format()
    section.allow_only(_KEYS)
    generators = sorted({generator for family in all_families() for generator in family.generators})
    return SavedOptions(
        section.text("preset") or None,
        read_settings(section),
        section.texts("prefixes"),
        section.text("cuda_root") or None,
        section.text("cudnn_root") or None,
        section.choice("generator", "invalid-yaml", generators),
        _assumptions(section),
        section.text("toolchain") or None,
        YES_OR_NO[section.choice("this_machine", "invalid-yaml", YES_OR_NO) or "no"],
        _python(section),
    )


def saved_settings(root: Path) -> list[OptionAssignment]:
    """Lists the switches of both files. Of two with one name, the later counts."""
    files = filter(None, (read_options_file(root, name) for name in (SAVED, LOCAL)))
    return [assignment for saved in files for assignment in saved.settings.values()]


def options_file_content(root: Path, name: str, wanted: SavedOptions) -> bytes | None:
    """Gives the file with these choices in it, and its comments kept. None if it has them already."""
    for text in wanted.texts:
        if printable(text) != text:
            raise BuildcfgError(
                "unusable-value",
                f"{name} cannot hold {text}: YAML is UTF-8, and this is in another encoding.",
                "Rename it, or give a link to it that has a plainer name.",
            )
    present = read_options_file(root, name)
    if present is None:
        return (_HEADERS[name] + as_yaml(wanted.document())).encode()
    if present.document() == wanted.document():
        return None
    text = edited_yaml(read_yaml_text(root / name), present.document(), wanted.document())
    if "\r\n" in read_text(root / name):  # Or git would show every line as changed.
        text = text.replace("\n", "\r\n")
    return text.encode()


def _python(section: Section) -> str | None:
    version = section.text("python") or None
    if version and version != AUTO and not PYTHON_VERSION.fullmatch(version):
        message = f"python must be a version, which {version} is not."
        raise section.refusal("python", "invalid-yaml", message, "Write one such as 2.7 or 3.12.")
    return version


def _assumptions(section: Section) -> tuple[str, ...]:
    """Reads `assume`, which is a list of KEY=VALUE or a mapping."""
    if "assume" in section.entries and isinstance(section.entries["assume"][1], yaml.MappingNode):
        pairs = section.section("assume")
        return tuple(f"{key}={value}" for key in pairs.entries for value in pairs.texts(key))
    return section.texts("assume")
