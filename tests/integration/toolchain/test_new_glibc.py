"""What is chosen and offered where glibc is too new for some releases of CUDA."""

import pytest
from support.machines import script

CLASH = 'error: exception specification is incompatible with that of previous function "cospi"'


def with_glibc(machine, minor):
    macros = f"#define __GNUC__ 14\\n#define __GLIBC__ 2\\n#define __GLIBC_MINOR__ {minor}\\n"
    for name in ("gcc", "g++"):
        script(machine.bin / name, f"printf '{macros}'")


def clashing(toolkit):
    nvcc = toolkit / "bin/nvcc"
    script(nvcc, f"""[ "$1" = -ccbin ] && echo '{CLASH}' >&2 && exit 1\n{nvcc.read_text()}""")


def offered(buildcfg, tree, format):
    result = buildcfg("deps", tree, "GPU=1", "CUDNN=0", "--format", format)
    return str(result.data["commands"])


@pytest.mark.parametrize(
    ("minor", "format", "card", "wanted"),
    [
        (40, "apt", "RTX 4090, 8.9", "cuda-toolkit-12-9"),
        (41, "apt", "RTX 4090, 8.9", "cuda-toolkit-13-0"),
        (42, "apt", "RTX 4090, 8.9", "cuda-toolkit-13-2"),
        (42, "pip", "RTX 4090, 8.9", "nvrtc]==13.2.*"),
        (41, "conda", "RTX 4090, 8.9", "cuda-version=13.0"),
        (41, "conda", "GTX 1080, 6.1", "gxx=14"),
        (41, "apt", "GTX 1080, 6.1", "sysroot_linux-64=2.28"),
    ],
)
def test_deps_offers_a_cuda_that_compiles(machine, darknet, buildcfg, minor, format, card, wanted):
    with_glibc(machine, minor)
    machine.gpus(card, driver="595.45.04", cuda="13.2")
    assert wanted in offered(buildcfg, darknet, format)


def test_the_trial_decides_and_not_the_table(machine, darknet, buildcfg):
    with_glibc(machine, 41)
    toolkit = machine.cuda()
    assert buildcfg("init", darknet, "GPU=1").status == 0

    clashing(toolkit)
    refusal = buildcfg("init", darknet, "GPU=1").only("cannot-honour")
    assert "glibc 2.41 declare cospi" in refusal["message"] and "--install" in refusal["fix"]
    assert buildcfg("check", darknet, "GPU=1").status == 1
    assert buildcfg("check", darknet, "GPU=1", "--assume", "gpu=86").status == 1
    assert "cospi" in buildcfg("doctor").only("host-compiler")["message"]
    assert "sysroot_linux-64" in offered(buildcfg, darknet, "apt")

    other = machine.cuda("opt/cuda-13.0", "13.0.88")
    assert buildcfg("doctor").data["toolchain"]["cuda"]["root"] == str(other)


def test_an_older_glibc_needs_no_trial(machine, darknet, buildcfg):
    with_glibc(machine, 40)
    clashing(machine.cuda())
    assert buildcfg("init", darknet, "GPU=1").status == 0
