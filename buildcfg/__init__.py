"""Build configurator and Makefile generator for forks of darknet, Caffe and MatConvNet."""

# Nothing is imported here: until the command has started, Ctrl-C would end in a traceback.
TYPE_CHECKING = False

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
        import importlib

        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(importlib.import_module("buildcfg.api"), name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
