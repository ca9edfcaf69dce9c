"""Described machines: folders and scripted tools under a scratch root, around the real gcc and make.

They test detection and decisions only. Whatever must compile is tested on the real toolchains.
"""

import json
import os
import shutil

from buildcfg.toolchain.host import Host

THIS_MACHINE = Host(environment={"PATH": os.environ["PATH"]})
REAL_TOOLS = "gcc g++ as ld ar make git sh cat cmp grep sed sort mkdir rm find sleep uname touch printf"
CUDA_13_ARCHS = (75, 80, 86, 87, 88, 89, 90, 100, 103, 110, 120, 121)
CUDA_12_ARCHS = (50, 52, 53, 60, 61, 62, 70, 72, 75, 80, 86, 87, 89, 90)


def put(path, text=""):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def script(path, body):
    path.unlink(missing_ok=True)
    put(path, f"#!/bin/sh\n{body}\n").chmod(0o755)
    return path


class Machine:
    def __init__(self, root):
        self.root, self.bin, self.kind, self.timeout = root, root / "tools", "x86_64", 30
        self.bin.mkdir(parents=True)
        for name in REAL_TOOLS.split():
            (self.bin / name).symlink_to(shutil.which(name))
        self.environment = {"PATH": str(self.bin)}
        self.cpu("sse4_1 sse4_2 avx avx2 fma")

    @property
    def host(self):
        return Host(self.root, self.environment, "Linux", self.kind, None, self.timeout)

    def cpu(self, features, kind="x86_64"):
        self.kind = kind
        label = "flags" if kind == "x86_64" else "Features"
        put(self.root / "proc/cpuinfo", f"model name\t: Described CPU\n{label}\t\t: {features}\n")

    def cuda(
        self, where="usr/local/cuda", version="12.4.131", layout="nvidia", without=(), gcc=99, lists=True
    ):
        root = self.root / where
        major, minor, _ = map(int, version.split("."))
        archs = "\\n".join(f"compute_{arch}" for arch in (CUDA_13_ARCHS if major >= 13 else CUDA_12_ARCHS))
        banner = f"Cuda compilation tools, release {major}.{minor}, V{version}"
        script(
            root / "bin/nvcc",
            f'[ "$1" = --version ] && echo "{banner}" && exit\n'
            + (f"printf '{archs}\\n'" if lists else "exit 1"),
        )
        base = root / "targets/x86_64-linux" if layout == "conda" else root
        put(base / "include/cuda_runtime_api.h", f"#define CUDART_VERSION {major * 1000 + minor * 10}\n")
        put(
            base / "include/crt/host_config.h",
            f"#if __GNUC__ > {gcc}\n\n#error -- unsupported GNU version!\n",
        )
        folder, suffix = ("lib64", "") if layout == "nvidia" else ("lib", f".{major}" * (layout == "pip"))
        for library, header in {
            "cudart": "cuda_runtime.h",
            "cublas": "cublas_v2.h",
            "curand": "curand.h",
        }.items():
            if library not in without:
                put(base / "include" / header)
                put(base / folder / f"lib{library}.so{suffix}")
        if layout != "pip":
            put(base / folder / "stubs/libcuda.so")
        return root

    def cudnn(self, where="usr/local/cuda", version="8.9.7", declares="", conda_cuda=None):
        root = self.root / where
        parts = zip(("MAJOR", "MINOR", "PATCHLEVEL"), version.split("."), strict=True)
        macros, major = "".join(f"#define CUDNN_{part} {number}\n" for part, number in parts), int(version[0])
        put(root / "include/cudnn.h", declares + "\n" + macros * (major < 8))
        if major >= 8:
            put(root / "include/cudnn_version.h", macros)
        put(root / f"lib/libcudnn.so.{major}")
        if conda_cuda:
            put(
                root / f"conda-meta/cudnn-{version}.json",
                json.dumps({"depends": [f"cuda-version >={conda_cuda}"]}),
            )
        return root

    def opencv(self, where="usr", version="4.6.0", headers=("core/core.hpp", "imgcodecs.hpp")):
        root = self.root / where
        include = root / "include" / ("opencv4" if version >= "4" else "") / "opencv2"
        parts = zip(("MAJOR", "MINOR", "REVISION"), version.split("."), strict=True)
        put(include / "core/version.hpp", "".join(f"#define CV_VERSION_{p} {n}\n" for p, n in parts))
        for header in headers:
            put(include / header)
        put(root / "lib/libopencv_core.so")
        return root

    def libraries(self, *names):
        for name in names:
            put(self.root / f"usr/lib/lib{name}.so")
        put(self.root / "usr/include/cblas.h")

    def gpus(self, *cards, driver="550.54.14", cuda="12.4"):
        """Each card is "name, capability", or only a name, as an old driver reports it."""
        rows = "\\n".join(cards)
        script(
            self.bin / "nvidia-smi",
            f"""case "$1" in
            "") echo "| NVIDIA-SMI {driver}    Driver Version: {driver}    CUDA Version: {cuda}  |" ;;
            *compute_cap) {f"printf '{rows}'" if "," in rows else "exit 2"} ;;
            *) printf '{rows}' ;;
            esac""",
        )

    def compiler(self, name, major):
        return script(self.bin / name, f'echo "#define __GNUC__ {major}"')
