"""What `init` stores for the next run.

buildcfg.yaml holds the user's choices, and nothing that was merely detected. The record in .buildcfg holds
what the last run saw and wrote, by which the next one tells the user's edits from its own.
"""

from __future__ import annotations

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path

import yaml

from buildcfg.configuration.overrides import ARCH
from buildcfg.configuration.presets import read_settings
from buildcfg.core.diagnostics import BuildcfgError
from buildcfg.core.documents import MALFORMED, Section, from_data
from buildcfg.core.files import printable, read_bytes
from buildcfg.core.paths import PRIVATE, SAVED
from buildcfg.core.text import in_tree
from buildcfg.project.family import all_families
from buildcfg.project.switches.model import OptionAssignment

RECORD = f"{PRIVATE}/configured.json"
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
]
_HEADER = "# Your choices for buildcfg init. Whatever is not named here is detected on each machine.\n"


@dataclass(frozen=True)
class SavedOptions:
    """The contents of buildcfg.yaml. Paths are as the user gave them: absolute, or relative to the tree."""

    preset: str | None = None
    settings: dict[str, OptionAssignment] = field(default_factory=dict)
    prefixes: tuple[str, ...] = ()
    cuda_root: str | None = None
    cudnn_root: str | None = None
    generator: str | None = None
    assume: tuple[str, ...] = ()
    toolchain: str | None = None

    def document(self) -> dict[str, object]:
        values = {name: assignment.value for name, assignment in self.settings.items()}
        archs = [arch.strip() for arch in values.pop(ARCH, "").split(",") if arch.strip()]
        parts = {
            "version": 1,
            "generator": self.generator,
            "preset": self.preset,
            "switches": {
                name: int(value) if value in ("0", "1") else value for name, value in values.items()
            },
            "arch": archs,
            "prefixes": list(self.prefixes),
            "cuda_root": self.cuda_root,
            "cudnn_root": self.cudnn_root,
            "assume": list(self.assume),
            "toolchain": self.toolchain,
        }
        return {key: value for key, value in parts.items() if value}

    def serialise(self) -> bytes:
        values = [assignment.value for assignment in self.settings.values()]
        for text in (self.preset, self.cuda_root, self.cudnn_root, self.toolchain, *self.prefixes, *values):
            if text and printable(text) != text:
                raise BuildcfgError(
                    "unusable-value",
                    f"{SAVED} cannot hold {text}: YAML is UTF-8, and this is in another encoding.",
                    "Rename it, or give a link to it that has a plainer name.",
                )
        return (_HEADER + yaml.safe_dump(self.document(), sort_keys=False, allow_unicode=True)).encode()


def read_saved_options(root: Path) -> SavedOptions | None:
    if not (root / SAVED).exists():
        return None
    section = Section.read(root / SAVED, SAVED)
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
    )


def _assumptions(section: Section) -> tuple[str, ...]:
    """Reads `assume`, which is a list of KEY=VALUE or a mapping."""
    if "assume" in section.entries and isinstance(section.entries["assume"][1], yaml.MappingNode):
        pairs = section.section("assume")
        return tuple(f"{key}={value}" for key in pairs.entries for value in pairs.texts(key))
    return section.texts("assume")


@dataclass(frozen=True)
class Expected:
    """What the build should contain, for `verify` to compare with."""

    generator: str
    features: dict[str, bool]
    asked: list[str]
    """The features that the user chose, rather than detection."""
    archs: list[int]
    libraries: dict[str, str]
    """A library's name up to its first dot -> the file that was chosen."""


@dataclass(frozen=True)
class InitRecord:
    """The contents of .buildcfg/configured.json. The field names are its keys."""

    seen: dict[str, str]
    """The Makefile's own values."""
    edits: dict[str, list[str]]
    """Name -> value and file, for the user's edits that still count."""
    config: str
    """Makefile.config as generated, without the user's own lines."""
    expected: Expected
    values: dict[str, str]
    """The settings that were decided."""

    def serialise(self) -> bytes:
        return json.dumps(asdict(self), indent=1, sort_keys=True).encode()


def read_record(root: Path) -> InitRecord | None:
    """Reads the record of the last `init`. A damaged one counts as none, since `init` can write it again."""
    if not (root / RECORD).is_file():
        return None
    try:
        stored = json.loads(read_bytes(root / RECORD))
        return InitRecord(
            {name: str(value) for name, value in stored["seen"].items()},
            {name: [str(value), str(file)] for name, (value, file) in stored["edits"].items()},
            str(stored["config"]),
            from_data(Expected, stored["expected"], "expected"),
            {name: str(value) for name, value in stored.get("values", {}).items()},
        )
    except MALFORMED:
        return None


def require_record(root: Path) -> InitRecord:
    if record := read_record(root):
        return record
    raise BuildcfgError(
        "not-configured", "This tree has not been configured.", f"Run {in_tree('init', root)}"
    )
