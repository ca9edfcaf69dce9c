"""Builds the simulated GPU of samples/simulated_gpu, on which ordinary CUDA programs run on the CPU.

docs/development/testing.md describes it, with its options and limits.
"""

import os
import re
import shutil
import subprocess
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from buildcfg.toolchain.model import Toolchain
from support.machines import put, script
from support.paths import SAMPLES

# libcudart.so.13, in the place of which the simulated one is loaded
_REPLACED = re.compile(r"lib(?:cudart|cublas|curand|cudnn)\.so(?:\.\d+)*$")
# 0000000000012340 T cudaMalloc@@libcudart.so.13
_EXPORT = re.compile(r" T ((?:__)?cu\w+)")
# SONAME               libcudart.so.13
_SONAME = re.compile(r"SONAME +(\S+)")

_STOP = """.weak {name}
.type {name}, @function
{name}: lea 1f(%rip), %rdi
jmp not_simulated@PLT
1: .asciz "{name}"
"""
_NVIDIA_SMI = """arch=${{SIMULATED_GPU_ARCH:-75}}
case "$1" in
"") echo "| NVIDIA-SMI 580.65.06    Driver Version: 580.65.06    CUDA Version: {cuda}  |" ;;
--query-gpu=*)
    echo "${{1#*=}}" | sed "s/,/, /g; s/name/Simulated GPU/; s/compute_cap/$((arch / 10)).$((arch % 10))/
        s/index/0/; s/uuid/GPU-00000000-0000-0000-0000-000000000000/; s/pci.bus_id/00000000:1A:00.0/" ;;
*) exit 2 ;;
esac"""


def _output(*command):
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    return done.stdout


@dataclass(frozen=True, eq=False)
class SimulatedGpu:
    folder: Path
    toolchain: Toolchain

    @property
    def library(self):
        """Holds every simulated function, for ctypes."""
        return self.folder / "libsimulated_gpu.so"

    def environment(self, *binaries):
        """Returns the variables to add to a program's environment, after checking that it can run here."""
        for binary in binaries:
            defined = _output("nm", "--defined-only", binary).split()
            assert "__cudaRegisterFatBinary" not in defined, f"{binary} needs nvcc's -cudart shared"
        return {
            "LD_PRELOAD": " ".join(map(str, [self.library, *sorted(self.folder.glob("lib*.so.*"))])),
            # Only the driver's library is missing from this machine, and whoever looks for it must find it.
            "LD_LIBRARY_PATH": str(self.folder / "driver"),
            "PATH": f"{self.folder / 'bin'}{os.pathsep}{os.environ['PATH']}",
            "SIMULATED_GPU_COUNTS": str(self.folder / "counts"),
        }

    def counts(self):
        """Returns what the last process to use the device did.

        Each function's calls are under its name, beside heuristic_queries, workspace_queries,
        handles (of cuDNN), streams, kernels and refusals.
        """
        lines = (self.folder / "counts").read_text().splitlines()
        return Counter({name: int(number) for name, number in map(str.split, lines)})


def build(toolchain, folder):
    """Compiles the device against the headers of a detected toolchain, which has CUDA and cuDNN 8 or 9."""
    cuda, cudnn = toolchain.cuda, toolchain.cudnn
    gpu = SimulatedGpu(Path(folder), toolchain)
    script(
        gpu.folder / "bin/nvidia-smi", _NVIDIA_SMI.format(cuda=f"{cuda.version.major}.{cuda.version.minor}")
    )
    real = [path for path in (*cuda.libraries, cudnn.library) if _REPLACED.match(path.name)]
    _compile(cuda, cudnn, gpu.folder / "device.o")
    stops = _stops(real, gpu.folder)
    _output("g++", "-shared", "-Wl,-Bsymbolic", gpu.folder / "device.o", stops, "-o", gpu.library)
    for path in real:
        _empty_library(gpu.folder / _SONAME.search(_output("objdump", "-p", path))[1], gpu)
    _empty_library(put(gpu.folder / "driver/libcuda.so.1"), gpu)
    return gpu


def _compile(cuda, cudnn, target):
    sources = sorted((SAMPLES / "simulated_gpu").glob("*.cpp"))
    # In one unit the headers are read once.
    unit = "".join(f'#include "{source}"\n' for source in sources)
    folders = [cuda.include_dir, cuda.include_dir / "cccl", cudnn.headers[0].parent]
    flags = ["-std=c++17", "-O1", "-fPIC", "-fno-strict-aliasing", f'-DCUOBJDUMP="{_cuobjdump(cuda)}"']
    flags += [f'-DCUDNN_FOLDER="{cudnn.library.parent}"', *(f"-isystem{folder}" for folder in folders)]
    source = put(target.with_suffix(".cpp"), unit)
    cache = ["ccache"] if shutil.which("ccache") else []
    command = [*cache, "g++", *flags, "-c", source.name, "-o", target.name]
    subprocess.run(command, cwd=target.parent, check=True)


def _cuobjdump(cuda):
    """Only the CUDA 13 toolchain has the tool, which also reads what the others compile."""
    pattern = "cuda13/lib/*/site-packages/nvidia/*/bin/cuobjdump"
    return next(tool for parent in cuda.root.parents for tool in parent.glob(pattern))


def _stops(libraries, folder):
    """Writes, for each function of the real libraries, a weak one that stops with its name."""
    names = sorted(set(_EXPORT.findall(_output("nm", "-D", "--defined-only", *libraries))))
    functions = "".join(_STOP.format(name=name) for name in names)
    return put(folder / "stops.s", f'{functions}.section .note.GNU-stack, ""\n')


def _empty_library(path, gpu):
    """With a real library's name and symbol version, it keeps that one from being loaded."""
    versions = put(gpu.folder / "versions", f"{path.name} {{}};")
    flags = [f"-Wl,-soname,{path.name}", "-Xlinker", f"--version-script={versions}", "-Wl,--no-as-needed"]
    _output("gcc", "-shared", *flags, gpu.library, "-o", path)
