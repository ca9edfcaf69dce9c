"""The `presets` command: lists the built-in presets and a tree's own."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from buildcfg.commands.result import CommandResult
from buildcfg.configuration.presets import Preset, load_preset, preset_names
from buildcfg.project.discovery import locate_tree


@dataclass(frozen=True, kw_only=True)
class PresetsRequest:
    path: Path | None = None
    """None for the current folder, which need not be a tree."""


@dataclass(frozen=True, kw_only=True)
class PresetsResult(CommandResult):
    presets: Sequence[Preset]

    def json_fields(self) -> dict[str, object]:
        rows = [
            {
                "name": preset.name,
                "description": preset.description,
                "extends": preset.extends,
                "switches": preset.switches,
                "arch": preset.archs,
            }
            for preset in self.presets
        ]
        return {"presets": rows}


def run_presets(request: PresetsRequest) -> PresetsResult:
    root = locate_tree(request.path) if request.path else Path()
    return PresetsResult(presets=[load_preset(name, root, root) for name in preset_names(root)])
