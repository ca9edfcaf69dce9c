"""Build configurator and Makefile generator for forks of darknet, Caffe and MatConvNet."""

from __future__ import annotations

import importlib
from typing import TYPE_CHECKING

__version__ = "0.1.0"
__all__ = [
    "BuildcfgError",
    "Component",
    "Configuration",
    "Detection",
    "Finding",
    "InputError",
    "Machine",
    "Result",
    "check",
    "configure",
    "detect",
]

if TYPE_CHECKING:
    from buildcfg.api import Component, Configuration, Detection, Machine, Result, check, configure, detect
    from buildcfg.core.diagnostics import BuildcfgError, Finding, InputError
else:

    def __getattr__(name: str) -> object:
        """Imports the API on first use, so that the command line does not pay for it."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(importlib.import_module("buildcfg.api"), name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
