"""Machines that are replayed, not run. Layouts and banners follow makers' documents and public reports."""

import shutil
from dataclasses import replace

from support.machines import Machine, put, script

ARM_64 = "fp asimd evtstrm aes pmull sha1 sha2 crc32"


def compiler(path, *macros, openmp="exit 0"):
    """Each macro is "NAME VALUE". `openmp` is the shell code that answers a build with OpenMP."""
    lines = "".join(f"#define {macro}\\n" for macro in macros)
    return script(path, f"case \"$*\" in *-dM*) printf '{lines}' ;; *-fopenmp*) {openmp} ;; esac")


def gnu_compilers(machine, major, *macros):
    for name in ("gcc", "g++"):
        compiler(machine.bin / name, f"__GNUC__ {major}", "__linux__ 1", *macros)


class Windows(Machine):
    """The root stands for drive C."""

    def __init__(self, root):
        super().__init__(root)
        self.kind, self.studios = "AMD64", []

    @property
    def host(self):
        return replace(super().host, system="Windows")

    def visual_studio(self, where="2022/Community", version="17.11.35327.3", tools=("14.41.34120",)):
        root = self.root / "Program Files/Microsoft Visual Studio" / where
        put(root / "VC/Auxiliary/Build/Microsoft.VCToolsVersion.default.txt", f"{tools[0]}\r\n")
        for name in tools:
            put(root / f"VC/Tools/MSVC/{name}/bin/Hostx64/x64/cl.exe")
        self.studios.append(
            f"instanceId: 1\r\ninstallationPath: {root}\r\ninstallationVersion: {version}\r\n"
        )
        installer = self.root / "Program Files (x86)/Microsoft Visual Studio/Installer"
        script(installer / "vswhere.exe", f"cat '{put(installer / 'answer', ''.join(self.studios))}'")

    def toolkit(self, version="12.4.131", msvc_below=1950):
        release = version.rpartition(".")[0]
        root = self.cuda(f"Program Files/NVIDIA GPU Computing Toolkit/CUDA/v{release}", version)
        (root / "bin/nvcc").rename(root / "bin/nvcc.exe")
        shutil.rmtree(root / "lib64")
        for name in ("cuda", "cudart", "cudart_static", "cublas", "curand"):
            put(root / f"lib/x64/{name}.lib")
        put(root / f"bin/cublas64_{version[:2]}.dll")
        put(root / f"extras/visual_studio_integration/MSBuildExtensions/CUDA {release}.props")
        check = (
            f"#if _MSC_VER < 1910 || _MSC_VER >= {msvc_below}\r\n\r\n#error -- unsupported Microsoft Visual"
        )
        put(root / "include/crt/host_config.h", check)
        self.environment["CUDA_PATH"] = str(root)
        self.environment["PATH"] += f":{root / 'bin'}"
        return root

    def installed_cudnn(self, *releases):
        root = self.root / "Program Files/NVIDIA/CUDNN/v9.5"
        for release in releases:
            put(root / f"include/{release}/cudnn.h")
            put(
                root / f"include/{release}/cudnn_version.h",
                "#define CUDNN_MAJOR 9\r\n#define CUDNN_MINOR 5\r\n",
            )
            put(root / f"lib/{release}/x64/cudnn.lib")
            put(root / f"bin/{release}/cudnn64_9.dll")
        return root

    def opencv_download(self, where="opencv/build"):
        root = self.opencv(where, "4.10.0")
        shutil.rmtree(root / "lib")
        (root / "include/opencv4/opencv2").rename(root / "include/opencv2")
        for name in ("opencv_world4100.lib", "opencv_world4100d.lib", "OpenCVConfig.cmake"):
            put(root / "x64/vc16/lib" / name)
        put(root / "x64/vc16/bin/opencv_world4100.dll")
        return root

    def vcpkg(self):
        root = self.opencv("tools/vcpkg/installed/x64-windows", "4.8.0")
        (root / "lib/libopencv_core.so").rename(root / "lib/opencv_core4.lib")
        put(root / "share/opencv4/OpenCVConfig.cmake")
        self.environment["VCPKG_ROOT"] = str(root.parents[1])
        return root

    def gpus(self, *cards, **versions):
        super().gpus(*cards, **versions)
        (self.bin / "nvidia-smi").rename(self.bin / "nvidia-smi.exe")


class Mac(Machine):
    def __init__(self, root, kind="arm64"):
        super().__init__(root)
        self.kind, self.brew = kind, root / ("opt/homebrew" if kind == "arm64" else "usr/local")
        refusal = "echo \"clang: error: unsupported option '-fopenmp'\" >&2; exit 1"
        target = "__aarch64__ 1" if kind == "arm64" else "__x86_64__ 1"
        for name in ("gcc", "g++"):
            compiler(
                self.bin / name,
                *(
                    "__clang_major__ 15",
                    "__GNUC__ 4",
                    "__apple_build_version__ 15000309",
                    "__APPLE__ 1",
                    target,
                ),
                openmp=f'case "$*" in *"-Xpreprocessor -fopenmp"*-lomp*) ;; *) {refusal} ;; esac',
            )
        intel = "machdep.cpu.features: FPU SSE3 FMA SSE4.1 SSE4.2 AVX1.0 F16C\\n"
        intel += "machdep.cpu.leaf7_features: BMI1 AVX2"
        script(
            self.bin / "sysctl", f"printf 'machdep.cpu.brand_string: Described\\n{intel * (kind != 'arm64')}'"
        )
        sdk = root / "Library/Developer/CommandLineTools/SDKs/MacOSX.sdk"
        put(
            sdk / "System/Library/Frameworks/Accelerate.framework/Frameworks/vecLib.framework/Headers/cblas.h"
        )
        put(sdk / "usr/lib/libz.tbd")

    @property
    def host(self):
        return replace(super().host, system="Darwin")

    def brew_opencv(self):
        (self.opencv(self.brew, "4.10.0") / "lib/libopencv_core.so").unlink()
        for name in ("core", "core.410", "core.4.10.0", "imgcodecs", "imgcodecs.410"):
            put(self.brew / f"lib/libopencv_{name}.dylib")

    def brew_libomp(self):
        put(self.brew / "opt/libomp/include/omp.h")
        return put(self.brew / "opt/libomp/lib/libomp.dylib").parents[1]


def wsl(machine):
    put(machine.root / "proc/sys/kernel/osrelease", "5.15.167.4-microsoft-standard-WSL2\n")
    machine.gpus("NVIDIA GeForce RTX 4070 Laptop GPU, 8.9", driver="560.94", cuda="12.6")
    library = put(machine.root / "usr/lib/wsl/lib/libcuda.so.1")
    (machine.bin / "nvidia-smi").rename(library.with_name("nvidia-smi"))
    return library


def colab(machine, gpu):
    machine.environment["COLAB_RELEASE_TAG"] = "release-colab_20250101-060000_RC00"
    machine.cuda("usr/local/cuda-12.5", "12.5.82")
    (machine.root / "usr/local/cuda").symlink_to("cuda-12.5")
    machine.cudnn("usr", "9.2.1")
    if gpu:
        machine.gpus("Tesla T4, 7.5", driver="550.54.15")
        put(machine.root / "usr/lib64-nvidia/libcuda.so.1")
        (machine.bin / "nvidia-smi").rename(put(machine.root / "opt/bin/nvidia-smi"))


def jetson(machine, model, chip, cuda, cudnn):
    """nvcc is not on PATH. With CUDA 10, as in JetPack 4, cuBLAS is not in the toolkit's folder."""
    old = cuda.startswith("10.")
    machine.cpu(ARM_64, "aarch64")
    gnu_compilers(machine, {"10": 7, "11": 9, "12": 11}[cuda[:2]], "__aarch64__ 1")
    put(machine.root / "proc/device-tree/model", f"{model}\0")
    put(machine.root / "proc/device-tree/compatible", f"nvidia,board\0nvidia,{chip}\0")
    root = machine.cuda(version=cuda, layout="conda", without=["cublas"] * old, lists=not old)
    (root / "targets/x86_64-linux").rename(root / "targets/aarch64-linux")
    system = machine.root / "usr/lib/aarch64-linux-gnu"
    put(system / "tegra/libcuda.so.1")
    name = f"libcudnn.so.{cudnn[0]}"
    (machine.cudnn("usr", cudnn) / "lib" / name).rename(system / name)
    if old:
        put(machine.root / "usr/include/cublas_v2.h")
        (system / "libcublas.so").symlink_to(put(system / "libcublas.so.10.2.3.300").name)


def raspberry_pi(machine, kernel, userland):
    features = "fp asimd evtstrm crc32" if kernel == "aarch64" else "half thumb vfp neon vfpv4"
    machine.cpu(features, kernel)
    put(machine.root / "proc/device-tree/model", "Raspberry Pi 4 Model B Rev 1.4\0")
    gnu_compilers(machine, 12, "__aarch64__ 1" if userland.startswith("aarch64") else "__arm__ 1")
    library = machine.opencv() / "lib/libopencv_core.so"
    library.rename(put(library.parent / userland / library.name))
