"""The cache variables that make CMake use the chosen compilers and libraries, and no others."""

from __future__ import annotations

import re
import shlex
from collections.abc import Iterable
from pathlib import Path, PureWindowsPath

from buildcfg.cmake.presets import SOURCE_DIR
from buildcfg.cmake.project import CMakeProject
from buildcfg.filesystem import matching
from buildcfg.rendering import wiring
from buildcfg.rendering.gpu_wiring import cuda_wiring
from buildcfg.toolchain.model import Compiler, Toolchain
from buildcfg.toolchain.targets import Targets

OFF = "OFF"
"""A search whose result is already this is not repeated, and counts as failed."""
# MSVC's word for each option that buildcfg passes.
_MSVC_FLAGS = {"-mavx2": "/arch:AVX2", "-fopenmp": "/openmp", "-fno-finite-math-only": "/fp:precise"}


def _listed(paths: Iterable[Path]) -> str:
    return ";".join(
        dict.fromkeys(("" if PureWindowsPath(p).anchor else f"{SOURCE_DIR}/") + p.as_posix() for p in paths)
    )


def compiler_variables(language: str, compiler: Compiler | None, flags: Iterable[str]) -> dict[str, str]:
    if compiler is None:
        return {}
    if compiler.vendor == "msvc":
        # The generator's toolset names the compiler, and CMake's own flags, such as /EHsc, must stay.
        words = [
            _MSVC_FLAGS.get(flag, flag) for flag in flags if flag in _MSVC_FLAGS or flag.startswith("-D")
        ]
        return {f"CMAKE_{language}_FLAGS_INIT": " ".join(words)} if words else {}
    at = compiler.command.index(compiler.program)
    launcher = {f"CMAKE_{language}_COMPILER_LAUNCHER": ";".join(compiler.command[:at])} if at else {}
    return launcher | {
        f"CMAKE_{language}_COMPILER": Path(compiler.program).as_posix(),
        f"CMAKE_{language}_FLAGS": shlex.join([*compiler.command[at + 1 :], *flags]),
    }


def platform_variables(toolchain: Toolchain) -> dict[str, str]:
    if toolchain.crossing:
        return {"CMAKE_SYSTEM_NAME": toolchain.system, "CMAKE_SYSTEM_PROCESSOR": toolchain.cpu.machine}
    if toolchain.vcpkg and toolchain.uses_msvc:
        return {
            "CMAKE_TOOLCHAIN_FILE": _listed(
                [toolchain.vcpkg.parents[1] / "scripts/buildsystems/vcpkg.cmake"]
            ),
            "VCPKG_TARGET_TRIPLET": toolchain.vcpkg.name,
            # A fork's vcpkg.json would have it download and build everything anew.
            "VCPKG_MANIFEST_MODE": OFF,
        }
    # CMake would look for its own choice of make on PATH.
    return (
        {"CMAKE_MAKE_PROGRAM": _listed([toolchain.make.path])}
        if toolchain.make and not toolchain.uses_msvc
        else {}
    )


def library_variables(toolchain: Toolchain) -> dict[str, str]:
    chosen = filter(None, (toolchain.opencv, toolchain.protobuf, toolchain.blas, toolchain.openmp_library))
    roots = (lib.root for lib in chosen if not lib.frameworks)
    found = {"CMAKE_PREFIX_PATH": _listed(r for r in roots if r / "include" not in toolchain.default_dirs)}
    if opencv := toolchain.opencv:
        configs = [
            path
            for folder in opencv.library_dirs
            for path in matching(folder, "cmake/opencv*/OpenCVConfig.cmake", "OpenCVConfig.cmake")
        ]
        configs += matching(opencv.root, "share/[oO]pen[cC][vV]*/OpenCVConfig.cmake")
        found["OpenCV_DIR"] = _listed(config.parent for config in configs[:1])
    if toolchain.protobuf and toolchain.protobuf.version and toolchain.protobuf.version.major >= 4:
        # It needs Abseil, which its own package file links and CMake's FindProtobuf does not.
        found |= {"CMAKE_FIND_PACKAGE_PREFER_CONFIG": "ON", "protobuf_MODULE_COMPATIBLE": "ON"}
    return {name: value for name, value in found.items() if value}


def cuda_variables(
    project: CMakeProject, toolchain: Toolchain, targets: Targets, cudnn: bool
) -> dict[str, str]:
    cuda, host_compiler = toolchain.cuda, toolchain.cuda_host_compiler
    assert cuda is not None and host_compiler is not None
    paths = cuda_wiring(toolchain)
    homes = list(dict.fromkeys(library.parent for library in cuda.libraries))
    archs = [f"{a}{'' if a in targets.ptx else '-real'}" for a in targets.native]
    archs += [f"{a}-virtual" for a in targets.ptx if a not in targets.native]
    found = {"CMAKE_CUDA_ARCHITECTURES": ";".join(archs), "CUDAToolkit_ROOT": _listed([cuda.root])}
    if not toolchain.uses_msvc:  # There the generator's toolset names nvcc.
        found |= {
            "CMAKE_CUDA_COMPILER": str(cuda.nvcc),
            "CMAKE_CUDA_HOST_COMPILER": host_compiler.program,
            # nvcc from the wheels looks for its own libraries in a lib64 that they do not have.
            "CMAKE_CUDA_FLAGS": shlex.join(f"-L{home}" for home in homes),
            "CMAKE_LIBRARY_PATH": _listed([*paths.link_dirs, *homes]),
        }
    if project.finds("CUDA"):
        found["CUDA_TOOLKIT_ROOT_DIR"] = _listed([cuda.root])
        found["CUDA_TOOLKIT_INCLUDE"] = _listed(filter(None, [cuda.include_dir]))
    for option in sorted(o for o in project.options if o.endswith("CUDA_ARCHITECTURES")):
        dotted = " ".join(
            f"{a // 10}.{a % 10}{'+PTX' * (a in targets.ptx)}" for a in targets.native or targets.ptx
        )
        selects = re.search(
            rf"cuda_select_nvcc_arch_flags\s*\([^)]*\{{{option}\}}", project.text, re.IGNORECASE
        )
        found[option] = dotted if selects else ";".join(archs)
    # Forks only warn when their search for cuDNN fails, so the answer is given to them.
    include, library = _cudnn_answers(toolchain) if cudnn else (OFF, OFF)
    found |= dict.fromkeys(project.search_results("find_path", "cudnn.h"), include)
    return found | dict.fromkeys(project.search_results("find_library", "cudnn"), library)


def _cudnn_answers(toolchain: Toolchain) -> tuple[str, str]:
    """The folder of its headers, and its library."""
    cudnn = toolchain.cudnn
    if cudnn and cudnn.library and toolchain.system == "Windows":
        own = [header.parent for header in cudnn.headers if header.is_relative_to(cudnn.root)]
        return _listed(own or [cudnn.root / "include"]), _listed([cudnn.library])
    return _listed([Path(wiring.LINKS, "include")]), _listed([Path(wiring.LINKS, "lib/libcudnn.so")])
