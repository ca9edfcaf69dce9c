"""Generates the MATLAB function that calls vl_compilenn for this toolchain.

vl_compilenn takes only NVIDIA's own layout, with lib64. Links give pip's and conda's CUDA that shape.
"""

from __future__ import annotations

import logging
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from buildcfg.configuration.generators.flags import LINKS, cudnn_sublibraries, named_library_paths
from buildcfg.configuration.generators.templates import render
from buildcfg.core.diagnostics import BuildcfgError
from buildcfg.core.paths import GENERATED_MARK, PRIVATE
from buildcfg.families.matconvnet.matlab import COMPILER, FLAG_OPTIONS, SCRIPT, compiler_options
from buildcfg.project.settings import Setting, Settings
from buildcfg.project.tree import Tree
from buildcfg.toolchain.compiler_flags import legacy_nvcc_flags
from buildcfg.toolchain.model import Cuda, Toolchain

_log = logging.getLogger(__name__)

_TOOLKIT = f"{LINKS}/toolkit"
_CUDNN_LOADER = f"{PRIVATE}/load_cudnn.h"
_YOURS = "your choice"


class Option(NamedTuple):
    """An argument of vl_compilenn, and the reason that the script gives for it in a comment."""

    name: str
    value: bool | str | Path | list[str]
    reason: str


def render_script(tree: Tree, toolchain: Toolchain, settings: Settings) -> dict[str, str]:
    """Generates the script, as file name -> text."""
    offered = compiler_options(tree.root)
    if not offered:
        message = f"This tree has no {COMPILER}, which came with MatConvNet 1.0-beta8."
        raise BuildcfgError("cannot-honour", message, "Run buildcfg patch, and build with make.")
    options = list(_switch_options(tree, settings, offered))
    on = {option.name for option in options if option.value is True}
    cuda = toolchain.usable_cuda if "enableGpu" in on else None
    if cuda:
        options += _gpu_options(toolchain, cuda, settings, "enableCudnn" in on)
    if "enableImreadJpeg" in on:
        options += _jpeg_options(toolchain, settings)
    for option in options:
        if option.name not in offered:
            _log.debug("leaving out %s, which this vl_compilenn does not have", option.name)
    options = [option for option in options if option.name in offered]
    _refuse_shell_characters(tree.root, options)
    with_nvcc = any(option.name == "cudaMethod" and option.value == "nvcc" for option in options)
    files = {}
    # Only the last release of vl_compilenn takes flags for the linker, but all take them for nvcc.
    if with_nvcc and "enableCudnn" in on and cudnn_sublibraries(toolchain):
        files[_CUDNN_LOADER] = render("matconvnet/load_cudnn.h.j2", mark=GENERATED_MARK)
    files[f"{SCRIPT}.m"] = render(
        f"matconvnet/{SCRIPT}.m.j2",
        mark=GENERATED_MARK,
        script=SCRIPT,
        options=options,
        with_nvcc=with_nvcc,
        nvcc_flags=legacy_nvcc_flags(cuda),
        cudnn_loader=_CUDNN_LOADER if _CUDNN_LOADER in files else None,
        has_hook="preCompileFn" in offered,
        host_compiler=toolchain.cuda_host_compiler if toolchain.system == "Linux" else None,
    )
    return files


def _switch_options(tree: Tree, settings: Settings, offered: dict[str, str]) -> Iterator[Option]:
    """Translates the on/off switches. Fails if a requested one has no option in this vl_compilenn."""
    for name, option in FLAG_OPTIONS.items():
        if setting := settings.chosen.get(name):
            switch = tree.catalogue.switches.get(name)
            is_on = switch.enables(setting.value) if switch else bool(setting.value)
            if is_on and setting.asked and option not in offered:
                message = f"This tree's vl_compilenn has no option {option}, which {name} stands for."
                raise BuildcfgError("cannot-honour", message, f"Run buildcfg init {name}=auto", COMPILER)
            yield Option(option, is_on, _reason(setting))


def _gpu_options(toolchain: Toolchain, cuda: Cuda, settings: Settings, with_cudnn: bool) -> Iterator[Option]:
    cuda_root, cudnn_root = _cuda_roots(toolchain, cuda)
    yield Option("cudaRoot", cuda_root, f"CUDA {cuda.version} at {cuda.root}")
    method = settings.chosen["CUDAMETHOD"]
    yield Option("cudaMethod", method.value, _reason(method))
    if settings.targets:
        reason = _YOURS if settings.targets_asked else settings.targets_reason
        yield Option("cudaArch", settings.targets.flags, reason)
    if not with_cudnn:
        return
    if given := settings.chosen.get("CUDNNROOT"):
        yield Option("cudnnRoot", Path(given.value), _reason(given))
    elif toolchain.cudnn:
        yield Option("cudnnRoot", cudnn_root, f"cuDNN {toolchain.cudnn.version} at {toolchain.cudnn.root}")


def _jpeg_options(toolchain: Toolchain, settings: Settings) -> Iterator[Option]:
    library = settings.chosen.get("IMAGELIB")
    if library and library.asked:
        yield Option("imageLibrary", library.value, _reason(library))
        uses_libjpeg = library.value == "libjpeg"
    else:
        uses_libjpeg = toolchain.system == "Linux"
    jpeg = named_library_paths(toolchain, ["jpeg"])
    if uses_libjpeg and jpeg.link_dirs:
        reason = f"libjpeg at {jpeg.link_dirs[0]}"
        yield Option("imageLibraryCompileFlags", jpeg.compile_flags, reason)
        yield Option("imageLibraryLinkFlags", [*jpeg.link_flags, "-ljpeg"], reason)


def _reason(setting: Setting) -> str:
    """Gives the same reason wherever an override came from, so that a second `init` changes nothing."""
    return _YOURS if setting.asked else setting.reason


def _refuse_shell_characters(root: Path, options: list[Option]) -> None:
    for path in (root / option.value for option in options if isinstance(option.value, Path)):
        if set(str(path)) & set('"$`'):
            raise BuildcfgError(
                "unusable-value",
                f"vl_compilenn hands folders to the shell in double quotes, so it cannot use {path}.",
                'Move it to a path without ", $ or `.',
            )


# CUDA in NVIDIA's layout


def cuda_links(toolchain: Toolchain) -> dict[str, Path]:
    """Gives the links that put CUDA and cuDNN in NVIDIA's layout, as link -> target.

    The MEX files will look for their libraries there, so every versioned name is linked.
    """
    cuda, cudnn = toolchain.usable_cuda, toolchain.cudnn
    if cuda is None or cuda.nvcc is None:
        return {}
    if all(root.is_absolute() for root in _cuda_roots(toolchain, cuda)):
        return {}
    _log.debug("CUDA or cuDNN is not in the layout that vl_compilenn takes, so it is linked under %s", LINKS)
    links = {f"{_TOOLKIT}/bin": cuda.nvcc.parent, f"{_TOOLKIT}/lib64": Path("../lib64")}
    for library in filter(None, [*cuda.libraries, cudnn.library if cudnn else None]):
        stem = library.name.partition(".so")[0]
        versions = sorted(library.resolve().parent.glob(f"{stem}*.so.*"))
        links |= {f"{LINKS}/lib64/{path.name}": path for path in versions}
        links[f"{LINKS}/lib64/{stem}.so"] = library
    return links


def _cuda_roots(toolchain: Toolchain, cuda: Cuda) -> tuple[Path, Path]:
    """Chooses cudaRoot and cudnnRoot. A relative path is a folder of links in the tree."""
    cudnn = toolchain.cudnn
    if toolchain.system != "Linux":
        return cuda.root, cudnn.root if cudnn else cuda.root
    cuda_root, cudnn_root = Path(_TOOLKIT), Path(LINKS)
    if _has_files(cuda.root, "bin/nvcc", "lib64/libcudart.so", "lib64/libcublas.so"):
        cuda_root = cuda.root
    if cudnn and _has_files(cudnn.root, "include/cudnn.h", "lib64/libcudnn.so"):
        cudnn_root = cudnn.root
    return cuda_root, cudnn_root


def _has_files(root: Path, *names: str) -> bool:
    return all((root / name).exists() for name in names)
