"""Caffe's speed-ups: where they run, and that they compute what the stock code does."""

import contextlib
import io
from pathlib import Path

import pytest
from support.caffe_speedups import Layers, sample_fingerprints
from support.machines import Machine, put
from support.results import reasons
from support.trees import dynamic_section, snapshot
from support.unity import compiled

from buildcfg.cli.main import main
from buildcfg.families.caffe.speedups import fingerprints

CONVOLUTION = {"convolve", "convolve_back", "weight_gradient"}
# The cases that the hooks leave to the stock code.
DECLINED = {
    "groups that share weights": CONVOLUTION,
    "one more row": CONVOLUTION,
    "weighted bias": {"add_bias", "bias_gradient"},
    "lopsided lrn": {"lrn"},
    "relu of doubles": {"relu"},
    "sum in place": {"eltwise", "eltwise_back", "axpy"},
    "product": {"eltwise", "eltwise_back"},
    "masked statistics": {"batch_norm", "batch_norm_back"},
    "overlapping vectors": {"axpy", "axpby", "add"},
}
DENSE = dict.fromkeys(["3x3", "1x1", "groups, stride and dilation", "convolution in place"], CONVOLUTION)
DENSE["products"] = {"gemm", "gemv"}
IM2COL = "src/caffe/util/im2col.cpp"

pytestmark = pytest.mark.skipif(
    " fma " not in Path("/proc/cpuinfo").read_text(), reason="needs a CPU with FMA"
)


@pytest.fixture(scope="module", autouse=True)
def known():
    table = sample_fingerprints()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(fingerprints, "known_fingerprints", lambda: table)
        yield


@pytest.fixture(scope="module")
def built_once(tmp_path_factory, known):
    folder = tmp_path_factory.mktemp("built")
    tree, host = Layers(folder / "tree"), Machine(folder / "machine").host
    with contextlib.redirect_stdout(io.StringIO()):
        assert main(["init", str(tree), "CPU_ONLY=1"], host) == 0
    tree.make()
    return tree, host


@pytest.fixture
def built(built_once, tmp_path):
    return Layers(tmp_path / "built", built_once[0].root)


@pytest.mark.parametrize("program", ["out/probe", "out/static-probe"])
@pytest.mark.parametrize("threads", ["1", "3"])
def test_every_blob_matches_and_only_odd_cases_run_the_stock_code(built_once, program, threads):
    assert built_once[0].stock_code(program, OMP_NUM_THREADS=threads) == DECLINED
    built_once[0].make("-q")


def test_without_fma_dense_products_stay_with_the_blas(built_once):
    assert built_once[0].stock_code(BUILDCFG_KERNELS="baseline") == DECLINED | DENSE


def test_the_static_library_links_as_it_always_did(built):
    built.run("g++", "out/tools/probe.o", "out/libcaffe.a", "-o", "outer")
    assert built.probe("./outer")[0] == built.probe(BUILDCFG_KERNELS="none")[0]
    assert "gomp" in dynamic_section(built, "out/libcaffe.so")
    assert "buildcfg_" not in built.run("nm", "out/probe").stdout


@pytest.mark.parametrize("unity", ["UNITY_BUILD=1", "UNITY_BUILD=0"])
def test_the_switch_rebuilds_only_what_has_hooks(built, unity):
    built.make(unity)
    stock = built.probe(BUILDCFG_KERNELS="none")[0]
    rebuilt = [name for names in compiled(built.make(unity, "SPEEDUPS=0").stdout) for name in names]
    assert "tools/probe.cpp" not in rebuilt and IM2COL not in rebuilt
    assert built.probe()[0] == stock and "gomp" not in dynamic_section(built, "out/libcaffe.so")
    built.make(unity)
    assert built.stock_code() == built.stock_code("out/static-probe") == DECLINED


@pytest.mark.parametrize("unity", ["UNITY_BUILD=1", "UNITY_BUILD=0"])
@pytest.mark.parametrize("runs_init", [False, True])
def test_an_edit_takes_the_hooks_from_the_code_that_calls_it(built, built_once, buildcfg, unity, runs_init):
    built.make(unity)
    built.edit(IM2COL, "? 0 :", "? image[0] :")
    if runs_init:
        assert reasons(buildcfg("init", built, host=built_once[1]))["SPEEDUPS"].endswith(
            "left alone: Convolution"
        )
    assert (f"{IM2COL} has been edited" in built.make(unity).stdout) != runs_init
    ran = built.stock_code()
    assert ran["3x3"] >= CONVOLUTION and "relu" not in ran


def test_an_error_in_a_hooked_file_names_the_original(built, built_once, buildcfg):
    name = "src/caffe/layers/relu_layer.cpp"
    put(built / "src/caffe/layers/beside.hpp", "const int beside = 1;\n")
    built.append(name, '#include "beside.hpp"\nint wrong = beside + undeclared;\n')
    buildcfg("init", built, host=built_once[1])
    errors = [line for line in built.make(check=False).stdout.splitlines() if "error:" in line]
    assert [line.split(":")[:2] for line in errors] == [[name, str((built / name).read_text().count("\n"))]]


def test_after_undo_the_trees_own_makefile_builds(built, built_once, buildcfg):
    built.make("UNITY_BUILD=0")
    buildcfg("undo", built, host=built_once[1])
    assert snapshot(built / "src") == snapshot(built_once[0] / "src")
    put(built / "Makefile.config", "CPU_ONLY := 1\n")
    built.make()
    assert all(built.probe()[0].values())


def test_the_default_is_off_for_a_debug_build_and_for_unknown_layers(tmp_path, buildcfg, monkeypatch):
    tree = Layers(tmp_path / "tree")
    assert buildcfg("init", tree, "CPU_ONLY=1", "--dry-run").values["SPEEDUPS"] == "1"
    debug = buildcfg("init", tree, "CPU_ONLY=1", "DEBUG=1", "--dry-run")
    assert (debug.values["SPEEDUPS"], reasons(debug)["SPEEDUPS"]) == ("0", "this is a debug build")
    others = {name: {"0" * 12: ""} for name in fingerprints.known_fingerprints()}
    monkeypatch.setattr(fingerprints, "known_fingerprints", lambda: others)
    assert buildcfg("init", tree, "CPU_ONLY=1").values["SPEEDUPS"] == "0"
    assert "speedups" not in tree.make("-n", "SPEEDUPS=1").stdout
