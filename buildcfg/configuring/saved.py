"""buildcfg.yaml: the user's choices, and nothing that was merely detected."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path

import yaml

from buildcfg.configuring.presets import read_settings
from buildcfg.configuring.wishes import ARCH
from buildcfg.errors import BuildcfgError
from buildcfg.filenames import SAVED
from buildcfg.switches.written import Written
from buildcfg.textfile import printable
from buildcfg.trees.registry import all_families
from buildcfg.yamlfile import Section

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
class Choices:
    """Paths are as the user gave them: absolute, or relative to the tree."""

    preset: str | None = None
    settings: dict[str, Written] = field(default_factory=dict)
    prefixes: tuple[str, ...] = ()
    cuda_root: str | None = None
    cudnn_root: str | None = None
    generator: str | None = None
    assume: tuple[str, ...] = ()
    toolchain: str | None = None

    def document(self) -> dict[str, object]:
        values = {name: written.value for name, written in self.settings.items()}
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
        values = [written.value for written in self.settings.values()]
        for text in filter(
            None, (self.preset, self.cuda_root, self.cudnn_root, self.toolchain, *self.prefixes, *values)
        ):
            if printable(text) != text:
                raise BuildcfgError(
                    "unusable-value",
                    f"{SAVED} cannot hold {text}: YAML is UTF-8, and this is in another encoding.",
                    "Rename it, or give a link to it that has a plainer name.",
                )
        return (_HEADER + yaml.safe_dump(self.document(), sort_keys=False, allow_unicode=True)).encode()


def read_choices(root: Path) -> Choices | None:
    if not (root / SAVED).exists():
        return None
    section = Section.read(root / SAVED, SAVED)
    section.check_format()
    section.allow_only(_KEYS)
    generators = sorted({generator for family in all_families() for generator in family.generators})
    return Choices(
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
    """A list of KEY=VALUE, or a mapping."""
    if "assume" in section.entries and isinstance(section.entries["assume"][1], yaml.MappingNode):
        pairs = section.section("assume")
        return tuple(f"{key}={value}" for key in pairs.entries for value in pairs.texts(key))
    return section.texts("assume")
