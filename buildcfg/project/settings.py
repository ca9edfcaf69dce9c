"""What `init` has decided, for a family to turn into build files."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from buildcfg.toolchain.cuda.archs import Targets


@dataclass(frozen=True)
class Setting:
    name: str
    value: str
    reason: str
    asked: bool = False
    """The user chose it, in whatever way."""
    is_default: bool = False
    """It is the tree's own default, which neither the user nor detection has touched."""


@dataclass(frozen=True)
class Settings:
    generator: str
    chosen: Mapping[str, Setting]
    targets: Targets | None
    targets_reason: str
    targets_asked: bool
    own_lines: str
    """The user's part of Makefile.config."""
    unavailable: Mapping[str, str]
    """Switch -> why its feature cannot be turned on here."""

    @property
    def values(self) -> dict[str, str]:
        return {name: setting.value for name, setting in self.chosen.items()}
