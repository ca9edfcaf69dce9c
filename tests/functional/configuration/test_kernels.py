"""The shared CPU kernels against plain loops, for each instruction set, compiler and number of threads."""

import os
import subprocess
from dataclasses import replace
from pathlib import Path

import pytest
from support.machines import THIS_MACHINE
from support.paths import SAMPLES

from buildcfg.configuration.speedups import build
from buildcfg.toolchain.detect import detect
from buildcfg.toolchain.model import Search

KERNELS = Path(build.__file__).with_name("kernels")


def compile_check(folder, compiler, *flags, only_baseline=False):
    host = replace(THIS_MACHINE, environment={**THIS_MACHINE.environment, "CC": compiler})
    toolchain = detect(host, Search())
    if only_baseline:
        toolchain = replace(toolchain, cpu=replace(toolchain.cpu, machine="other"))
    kernels = build.kernel_build(toolchain)
    objects = [folder / f"{number}.o" for number in range(len(kernels.units))]
    for unit, target in zip(kernels.units, objects, strict=True):
        source = KERNELS.parent / unit.source
        options = ["-Wall", "-Werror", "-fopenmp", *flags, *kernels.flags, *unit.flags]
        subprocess.run([compiler, *options, "-c", source, "-o", target], check=True)
    check = [SAMPLES / "kernel_check.c", f"-I{KERNELS}", "-O2", "-fopenmp"]
    subprocess.run([compiler, *check, *objects, *kernels.libraries, "-o", folder / "check"], check=True)
    return folder / "check"


def run(*command, rounds=20, slack=0, **variables):
    """Returns the name of the set that was used, and the checksum of its results."""
    environment = os.environ | {"OMP_NUM_THREADS": "1", "OMP_WAIT_POLICY": "passive"} | variables
    result = subprocess.run(
        [*command, str(rounds), str(slack)], env=environment, capture_output=True, text=True
    )
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout.split()


@pytest.fixture(scope="module", params=["gcc", "clang"])
def check(request, toolchains, tmp_path_factory):
    return compile_check(tmp_path_factory.mktemp("kernels"), request.param)


@pytest.mark.parametrize("ceiling", ["baseline", "avx2", "avx512"])
def test_results_are_right_and_the_same_for_any_number_of_threads(check, ceiling):
    alone = run(check, BUILDCFG_KERNELS=ceiling)
    assert run(check, BUILDCFG_KERNELS=ceiling, OMP_NUM_THREADS="5") == alone
    sets = ["baseline", "avx2", "avx512"]
    assert alone[0] in sets[: sets.index(ceiling) + 1]


@pytest.mark.parametrize(
    ("cpu", "expected"),
    [("qemu64", "baseline"), ("SandyBridge", "baseline"), ("Haswell,-fma", "baseline"), ("Haswell", "avx2")],
)
def test_one_binary_takes_the_best_set_that_each_cpu_has(check, cpu, expected):
    # qemu 7.2 reads 16 bytes for an FMA of one float.
    assert run("qemu-x86_64", "-cpu", cpu, check, rounds=1, slack=4)[0] == expected


def test_the_kernels_can_be_switched_off_and_a_misspelt_set_is_named(check):
    assert run(check, BUILDCFG_KERNELS="none")[0] == "none"
    result = subprocess.run([check], env={"BUILDCFG_KERNELS": "off"}, capture_output=True, text=True)
    assert "BUILDCFG_KERNELS=off is ignored" in result.stderr
    assert not result.stdout.startswith("none")


def test_the_code_for_avx_512s_width_is_right_on_any_cpu(tmp_path):
    assert (
        run(compile_check(tmp_path, "gcc", "-DLANES=16", "-Wno-psabi", only_baseline=True))[0] == "baseline"
    )


def test_the_code_for_aarch64_is_right(tmp_path):
    check = compile_check(tmp_path, "aarch64-linux-gnu-gcc", only_baseline=True)
    assert run("qemu-aarch64", "-L", "/usr/aarch64-linux-gnu", check, rounds=2)[0] == "baseline"
