"""Described machines, through init and check."""

import pytest
from support.machines import put, script
from support.other_machines import Mac, colab, jetson, raspberry_pi, wsl

from buildcfg.toolchain.detect import detect
from buildcfg.toolchain.model import Search


def configured(buildcfg, tree, machine, *args):
    """The switches that are on and the GPU targets, once check has found no fault with them."""
    result = buildcfg("init", tree, *args, host=machine.host)
    on = {name for name in ("GPU", "CUDNN", "OPENCV", "OPENMP", "AVX") if result.values[name] == "1"}
    assert [f for f in buildcfg("check", tree, host=machine.host).findings if f["severity"] != "note"] == []
    return on, result.data["archs"]


def config(tree):
    return (tree / "Makefile.config").read_text()


def test_wsl_links_the_driver_that_windows_lends_it(machine, darknet, buildcfg):
    library = wsl(machine)
    put(machine.root / "usr/lib/x86_64-linux-gnu/libcuda.so.1")
    machine.cuda(layout="pip")
    windows_tool = script(machine.root / "mnt/c/Strawberry/c/bin/gcc", 'echo "#define __GNUC__ 99"')
    machine.environment["PATH"] = f"{windows_tool.parent}:{machine.bin}"
    assert configured(buildcfg, darknet, machine) == ({"GPU", "OPENMP", "AVX"}, ["89"])
    assert (darknet / ".buildcfg/links/lib/libcuda.so").resolve() == library
    assert "Strawberry" not in config(darknet)


@pytest.mark.parametrize(("gpu", "on", "archs"), [(True, {"GPU", "CUDNN"}, ["75"]), (False, set(), [])])
def test_colab_has_a_toolkit_with_or_without_a_gpu(machine, darknet, buildcfg, gpu, on, archs):
    colab(machine, gpu)
    assert configured(buildcfg, darknet, machine) == (on | {"OPENMP", "AVX"}, archs)
    assert detect(machine.host, Search()).platform == "Colab"


@pytest.mark.parametrize(
    ("model", "chip", "cuda", "cudnn", "arch"),
    [
        ("NVIDIA Jetson Nano Developer Kit", "tegra210", "10.2.300", "8.2.1", "53"),
        ("quill", "tegra186", "10.2.89", "8.0.0", "62"),
        ("NVIDIA Orin Nano Developer Kit", "tegra23x", "11.4.315", "8.6.0", "87"),
    ],
)
def test_jetson_has_no_nvidia_smi_and_no_avx(machine, darknet, buildcfg, model, chip, cuda, cudnn, arch):
    jetson(machine, model, chip, cuda, cudnn)
    assert configured(buildcfg, darknet, machine) == ({"GPU", "CUDNN", "OPENMP"}, [arch])
    assert (darknet / ".buildcfg/links/lib/libcublas.so").exists()
    assert "aarch64" in buildcfg("check", darknet, "AVX=1").only("cannot-honour")["message"]


def test_the_nvidia_smi_of_jetpack_6_does_not_hide_the_board(machine, darknet, buildcfg):
    jetson(machine, "NVIDIA Jetson AGX Orin Developer Kit", "tegra234", "12.6.68", "9.3.0")
    machine.gpus("Orin (nvgpu), [N/A]", driver="540.4.0", cuda="12.6")
    assert configured(buildcfg, darknet, machine) == ({"GPU", "CUDNN", "OPENMP"}, ["87"])


@pytest.mark.parametrize(
    ("kernel", "userland"),
    [("aarch64", "aarch64-linux-gnu"), ("armv7l", "arm-linux-gnueabihf"), ("aarch64", "arm-linux-gnueabihf")],
)
def test_raspberry_pi_is_configured_in_32_and_64_bits(machine, darknet, buildcfg, kernel, userland):
    raspberry_pi(machine, kernel, userland)
    assert configured(buildcfg, darknet, machine) == ({"OPENCV", "OPENMP"}, [])


def test_apples_clang_gets_openmp_from_homebrew(tmp_path, darknet, buildcfg):
    mac = Mac(tmp_path / "mac")
    mac.brew_opencv()
    assert configured(buildcfg, darknet, mac)[0] == {"OPENCV"}
    refusal = buildcfg("init", darknet, "OPENMP=1", host=mac.host).only("cannot-honour")
    assert "brew install libomp" in refusal["message"]
    libomp = mac.brew_libomp()
    assert configured(buildcfg, darknet, mac)[0] == {"OPENCV", "OPENMP"}
    commands = darknet.make("-n").stdout
    assert commands.count("-fopenmp") == commands.count("-Xpreprocessor -fopenmp") > 0
    assert {f"-I{libomp}/include", f"-L{libomp}/lib", "-lomp", "-lopencv_core"} <= set(commands.split())
    assert not [word for word in ("-lgomp", "rpath-link", "$ORIGIN", "opencv_core.4") if word in commands]
    configured(buildcfg, darknet, mac, "--generator", "cmake")
    assert str(libomp) in (darknet / "CMakeUserPresets.json").read_text()
    assert "rpath-link" not in (darknet / ".buildcfg/project.cmake").read_text()


def test_an_intel_mac_has_avx_and_accelerate(tmp_path, darknet, buildcfg):
    mac = Mac(tmp_path / "mac", "x86_64")
    put(mac.brew / "opt/openblas/lib/libopenblas.dylib")
    put(mac.brew / "opt/openblas/include/cblas.h")
    assert configured(buildcfg, darknet, mac)[0] == {"AVX"}
    toolchain = detect(mac.host, Search())
    assert toolchain.blas.link_flags == ["-framework", "Accelerate"]
    assert {"z", "openblas"} <= toolchain.linkable.keys()


def test_an_assumed_windows_has_visual_studio(darknet, buildcfg):
    buildcfg(
        "init", darknet, "CUDNN=1", *(f"--assume={fact}" for fact in ("os=windows", "cuda=12.4", "cudnn=9.5"))
    )
    presets = (darknet / "CMakeUserPresets.json").read_text()
    assert '"Visual Studio 17 2022"' in presets
    assert '"C:/Program Files/NVIDIA GPU Computing Toolkit/CUDA/v12.4/lib/x64/cudnn.lib"' in presets
    assert "/usr" not in presets
