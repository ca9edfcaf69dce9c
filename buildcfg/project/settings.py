"""What `init` has decided, for a family to turn into build files."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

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
class Consequence:
    """With `switch` at `value`, the setting `name` goes from `old` to `new`."""

    switch: str
    value: str
    name: str
    old: str
    new: str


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
    before_own_lines: Mapping[str, str | None] = field(default_factory=dict)
    """Setting -> what the user's lines must find it at, in place of its chosen value. None is unset."""
    set_by_own_lines: frozenset[str] = frozenset()
    consequences: Sequence[Consequence] = ()

    @property
    def values(self) -> dict[str, str]:
        return {name: setting.value for name, setting in self.chosen.items()}
