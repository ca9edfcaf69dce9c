"""The MATLAB function that calls vl_compilenn for this toolchain."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from buildcfg.configuration.generators.flags import named_library_paths
from buildcfg.configuration.generators.templates import render
from buildcfg.core.diagnostics import BuildcfgError
from buildcfg.core.paths import GENERATED_MARK
from buildcfg.families.matconvnet.links import roots
from buildcfg.families.matconvnet.manual_steps import SCRIPT
from buildcfg.families.matconvnet.options import COMPILER, FLAG_OPTIONS, compiler_options
from buildcfg.project.settings import Setting, Settings
from buildcfg.project.tree import Tree
from buildcfg.toolchain.model import Cuda, Toolchain

_YOURS = "your choice"


class Option(NamedTuple):
    name: str
    value: bool | str | Path | list[str]
    reason: str


def render_files(tree: Tree, toolchain: Toolchain, settings: Settings) -> dict[str, str]:
    offered = compiler_options(tree.root)
    if not offered:
        message = f"This tree has no {COMPILER}, which came with MatConvNet 1.0-beta8."
        raise BuildcfgError("cannot-honour", message, "Run buildcfg patch, and build with make.")
    options = list(_switches(tree, settings, offered))
    on = {option.name for option in options if option.value is True}
    cuda = toolchain.usable_cuda if "enableGpu" in on else None
    if cuda:
        options += _gpu_options(toolchain, cuda, settings, "enableCudnn" in on)
    if "enableImreadJpeg" in on:
        options += _jpeg_options(toolchain, settings)
    options = [option for option in options if option.name in offered]
    _refuse_shell_characters(tree.root, options)
    text = render(
        f"matconvnet/{SCRIPT}.m.j2",
        mark=GENERATED_MARK,
        script=SCRIPT,
        options=options,
        with_nvcc=cuda and any(option[:2] == ("cudaMethod", "nvcc") for option in options),
        has_hook="preCompileFn" in offered,
        host_compiler=toolchain.cuda_host_compiler if toolchain.system == "Linux" else None,
    )
    return {f"{SCRIPT}.m": text}


def _switches(tree: Tree, settings: Settings, offered: dict[str, str]) -> Iterator[Option]:
    for name, option in FLAG_OPTIONS.items():
        if setting := settings.chosen.get(name):
            switch = tree.catalogue.switches.get(name)
            is_on = switch.enables(setting.value) if switch else bool(setting.value)
            if is_on and setting.asked and option not in offered:
                message = f"This tree's vl_compilenn has no option {option}, which {name} stands for."
                raise BuildcfgError("cannot-honour", message, f"Run buildcfg init {name}=auto", COMPILER)
            yield Option(option, is_on, _reason(setting))


def _gpu_options(toolchain: Toolchain, cuda: Cuda, settings: Settings, with_cudnn: bool) -> Iterator[Option]:
    cuda_root, cudnn_root = roots(toolchain, cuda)
    yield Option("cudaRoot", cuda_root, f"CUDA {cuda.version} at {cuda.root}")
    method = settings.chosen["CUDAMETHOD"]
    yield Option("cudaMethod", method.value, _reason(method))
    if settings.targets:
        yield Option(
            "cudaArch", settings.targets.flags, _YOURS if settings.targets_asked else settings.targets_reason
        )
    if with_cudnn and (given := settings.chosen.get("CUDNNROOT")):
        yield Option("cudnnRoot", Path(given.value), _reason(given))
    elif with_cudnn and toolchain.cudnn:
        yield Option("cudnnRoot", cudnn_root, f"cuDNN {toolchain.cudnn.version} at {toolchain.cudnn.root}")


def _jpeg_options(toolchain: Toolchain, settings: Settings) -> Iterator[Option]:
    library = settings.chosen.get("IMAGELIB")
    if library and library.asked:
        yield Option("imageLibrary", library.value, _reason(library))
    jpeg = named_library_paths(toolchain, ["jpeg"])
    if jpeg.link_dirs and (
        library.value == "libjpeg" if library and library.asked else toolchain.system == "Linux"
    ):
        reason = f"libjpeg at {jpeg.link_dirs[0]}"
        yield Option("imageLibraryCompileFlags", jpeg.compile_flags, reason)
        yield Option("imageLibraryLinkFlags", [*jpeg.link_flags, "-ljpeg"], reason)


def _reason(setting: Setting) -> str:
    """The same wherever a wish came from, so that a second `init` changes nothing."""
    return _YOURS if setting.asked else setting.reason


def _refuse_shell_characters(root: Path, options: list[Option]) -> None:
    for path in (root / option.value for option in options if isinstance(option.value, Path)):
        if set(str(path)) & set('"$`'):
            raise BuildcfgError(
                "unusable-value",
                f"vl_compilenn hands folders to the shell in double quotes, so it cannot use {path}.",
                'Move it to a path without ", $ or `.',
            )
