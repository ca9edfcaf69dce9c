"""Holds the oldest CPU that `build` and `verify` state, and `explain`'s fix, against emulated CPUs."""

import signal
from pathlib import Path

import pytest
from support.breakages import offers
from support.convnet import ROUNDING, largest_error
from support.machines import put, script
from support.paths import SAMPLES
from support.results import full_text
from support.trees import SampleTree

CPUS = ("qemu64", "Nehalem", "SandyBridge", "Haswell")
# How a description starts, and the first of those CPUs that it admits.
FIRST_ADMITTED = {
    "any x86-64": 0,
    "Penryn": 1,
    "Nehalem": 1,
    "Sandy Bridge": 2,
    "Haswell": 3,
    "no CPU older": 4,
}
# OpenBLAS takes qemu64 for an Opteron, and would use 3DNow!.
OLDEST_BLAS = {"OPENBLAS_CORETYPE": "Prescott"}
CMAKE = ["--generator", "cmake"]


def emulate(tree, cpu, *command):
    qemu = ["sh", "-c", 'ulimit -c 0; exec qemu-x86_64 "$@"', "-", "-cpu", cpu]
    return tree.run(*qemu, *command, check=False, **OLDEST_BLAS)


def cpus_that_run(tree, *command):
    statuses = {cpu: emulate(tree, cpu, *command).returncode for cpu in CPUS}
    assert set(statuses.values()) <= {0, -signal.SIGILL}
    return [cpu for cpu in CPUS if statuses[cpu] == 0]


def cpus_admitted(result):
    description = result.data["oldest_cpu"]["description"]
    (first,) = (index for start, index in FIRST_ADMITTED.items() if description.startswith(start))
    return list(CPUS[first:])


@pytest.fixture
def optimised(convnet):
    """Like the real forks, it is compiled so that the compiler uses the instructions that it may."""
    convnet.edit("Makefile", "-O1", "-O3")
    return convnet


@pytest.mark.parametrize(
    ("settings", "own_flag", "first"),
    [
        (["AVX=0"], "", "qemu64"),
        (["AVX=0", "CC=clang", "CXX=clang++", *CMAKE], "", "qemu64"),
        (["AVX=0"], "-march=x86-64-v2", "Nehalem"),
        (["AVX=0"], "-mavx", "SandyBridge"),
        (["AVX=1"], "", "Haswell"),
        (["AVX=1", *CMAKE], "", "Haswell"),
        (["AVX=1"], "-march=skylake-avx512", None),
    ],
)
def test_darknet_runs_on_the_cpus_that_are_stated(optimised, real, settings, own_flag, first):
    optimised.edit("Makefile", "-O3", f"-O3 {own_flag}")
    real("init", optimised, *settings)
    result = real("build", optimised, "--launcher", "none")
    running = cpus_that_run(optimised, result.data["binary"])
    assert cpus_admitted(result) == running
    assert next(iter(running), None) == first


def test_the_default_build_computes_rightly_on_the_oldest_cpu(convnet, real, stock_values):
    convnet.edit("Makefile", "AVX=0\n", "")
    convnet.edit("Makefile", "ifeq ($(AVX), 1)\nCFLAGS+= -mavx -mavx2\nendif\n", "")
    real("init", convnet)
    assert real("build", convnet).data["oldest_cpu"]["description"] == "any x86-64 CPU"
    arrays = convnet.compute("qemu-x86_64", "-cpu", "qemu64", "./darknet", **OLDEST_BLAS)[1]
    assert largest_error(arrays, stock_values) < ROUNDING


def test_a_switch_on_makes_command_line_is_seen(optimised, real):
    real("init", optimised)
    optimised.make("NATIVE_CPU=1")
    assert "fma" in real("verify", optimised).data["oldest_cpu"]["needs"]


@pytest.mark.parametrize(("generator", "flag"), [("make", ""), ("make", "-mavx2"), ("cmake", "-mavx2")])
def test_caffe_runs_on_the_cpus_that_are_stated(tmp_path, real, generator, flag):
    tree = SampleTree(tmp_path / "trainer", SAMPLES / "trainer")
    tree.append(
        "src/caffe/net.cpp",
        "int squares[64];\n"
        "__attribute__((constructor, optimize(3))) void fill()\n"
        "{ for (int i = 0; i < 64; i++) squares[i] += i * i; }\n",
    )
    real("init", tree, "GPU=0", "--generator", generator, *["PYCAFFE=0"] * (generator == "make"))
    if generator == "make":
        tree.append("Makefile.config", f"COMMON_FLAGS += {flag}\n")
    else:
        tree.edit("CMakeLists.txt", "add_library", f"add_compile_options({flag})\nadd_library")
    result = real("build", tree, "--launcher", "none")
    tool = [Path(result.data["binary"]).parents[1] / "tools/caffe", "train", "--solver=none"]
    died = [cpu for cpu in CPUS if emulate(tree, cpu, *tool).returncode == -signal.SIGILL]
    assert [cpu for cpu in CPUS if cpu not in died] == cpus_admitted(result)
    assert len(died) == (3 if flag else 0)


def native_cpu(tree, real):
    real("init", tree, "NATIVE_CPU=1")
    tree.make()


def native_cpu_for_make(tree, real):
    real("init", tree)
    tree.make("NATIVE_CPU=1")


def avx_by_hand(tree, _real):
    (tree / "obj").mkdir()
    tree.make("AVX=1")


def avx_with_cmake(tree, real):
    real("init", tree, *CMAKE)
    real("build", tree)


def flag_in_the_makefile(tree, real):
    tree.append("Makefile", "CFLAGS += -march=haswell\n")
    real("init", tree)
    tree.make()


def flag_in_the_config(tree, real):
    real("init", tree, "AVX=0")
    tree.append("Makefile.config", "CFLAGS += -march=native\n")
    tree.make()


@pytest.mark.parametrize(
    ("build", "blamed", "edited"),
    [
        (native_cpu, "NATIVE_CPU=1 (-march=native) and AVX=1.", None),
        (native_cpu_for_make, "NATIVE_CPU=1 (-march=native) and AVX=1.", None),
        (avx_by_hand, "AVX=1.", None),
        (avx_with_cmake, "AVX=1.", None),
        (flag_in_the_makefile, "-march=haswell in Makefile:", "Makefile"),
        (flag_in_the_config, "-march=native in Makefile.config:", "Makefile.config"),
    ],
)
def test_explains_fix_cures_an_illegal_instruction(optimised, real, tmp_path, build, blamed, edited):
    def run_on_an_old_cpu():
        program = real("verify", optimised).data["binary"]
        return emulate(optimised, "Nehalem", program)

    build(optimised, real)
    assert run_on_an_old_cpu().returncode == -signal.SIGILL
    log = put(tmp_path / "log", "Illegal instruction (core dumped)\n")
    finding = real("explain", log, "--tree", optimised).only("illegal-instruction")
    assert f"compiled with {blamed}" in full_text(finding)
    if edited:
        line = finding["fix"].partition(f" out of {edited}:")[2].partition(",")[0]
        optimised.run("sed", "-i", f"{int(line)}d", edited)
    for _, *arguments in offers(finding["fix"])[0]:
        assert real(*arguments).status == 0
    assert run_on_an_old_cpu().returncode == 0
    assert "any x86-64 CPU. Causes" in full_text(real("explain", log, "--tree", optimised).findings[0])


def test_a_compiler_whose_default_is_newer_is_seen_and_overruled(optimised, real, tmp_path):
    script(tmp_path / "bin/gcc", 'exec /usr/bin/gcc -march=x86-64-v3 "$@"\n')
    real("init", optimised, "AVX=0", f"CC={tmp_path / 'bin/gcc'}")
    assert cpus_admitted(real("build", optimised)) == cpus_that_run(optimised, "./darknet") == ["Haswell"]
    finding = real("explain", put(tmp_path / "log", "Illegal instruction\n"), "--tree", optimised).findings[0]
    assert "1. The compiler's own default" in finding["message"]
    assert "add -march=x86-64 " in finding["fix"]
    optimised.append("Makefile.config", "CFLAGS += -march=x86-64\n")
    assert cpus_admitted(real("build", optimised)) == cpus_that_run(optimised, "./darknet") == list(CPUS)
