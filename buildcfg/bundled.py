"""Locates the data folders that ship with buildcfg."""

from __future__ import annotations

from pathlib import Path
from typing import Literal

_PACKAGE = Path(__file__).resolve().parent
TABLES = _PACKAGE / "tables"


def bundled_folder(name: Literal["templates", "patches", "presets"]) -> Path:
    """In a checkout the folders lie beside the package; a wheel holds them inside it."""
    beside = _PACKAGE.parent / name
    inside = _PACKAGE / "_bundled" / name
    return inside if inside.is_dir() else beside
