"""The cuDNN patches on the simulated GPU: each fault shows without its patch, and is gone with it."""

import signal
from functools import cache
from pathlib import Path

import pytest
from support.gpu_cases import Program
from support.logs import ids
from support.machines import THIS_MACHINE
from support.patch_samples import apply, plant, samples_of
from support.paths import SAMPLES
from support.trees import SampleTree

from buildcfg.toolchain.detect import detect
from buildcfg.toolchain.model import Search

STATUS, SIZE = "cudnn-status-checks", "cudnn-workspace-size"
HANDLES, ALIGNMENT = "cudnn-group-handles", "cudnn-workspace-alignment"


@cache
def installed(toolchains, setup):
    if setup == "cudnn7":
        return detect(THIS_MACHINE, Search((toolchains / "cuda12",), cudnn_root=toolchains / setup))
    return detect(THIS_MACHINE, Search((toolchains / setup,)))


def includes(toolchain):
    return [f"-isystem{toolchain.cudnn.headers[0].parent}", f"-isystem{toolchain.cuda.include_dir}"]


def run_on(gpu, tree, *command, **options):
    variables = {f"SIMULATED_GPU_{name.upper()}": value for name, value in options.items()}
    return tree.run(*command, check=False, **gpu.environment(), **variables)


@pytest.fixture(scope="module")
def gpu(simulated):
    return simulated("cuda13")


@pytest.fixture(scope="module")
def case(toolchains, gpu, tmp_path_factory):
    """Runs a case of `scripts/test --gpu`, without the patches that are named."""

    @cache
    def built(name, without):
        root = tmp_path_factory.mktemp("case") / name
        return Program(name, installed(toolchains, "cuda13"), root, without).build()

    def run(name, *without, **options):
        program = built(name, without)
        return run_on(gpu, program, program.binary, **options)

    return run


def agrees(result, count):
    return (
        result.returncode == 0 and result.stdout.count("agrees ") == count and "DIFFERS" not in result.stdout
    )


@pytest.mark.parametrize(("ranking", "wrong"), [("by-batch", "a smaller batch"), ("fixed", "a larger batch")])
def test_a_new_batch_size_gives_wrong_results_silently_until_patched(case, ranking, wrong):
    stock = case("cudnn-batch-size", STATUS, SIZE, ranking=ranking)
    assert stock.returncode == 0 and f"DIFFERS {wrong}" in stock.stdout
    patched = case("cudnn-batch-size", ranking=ranking)
    assert agrees(patched, 8), patched.stdout


def test_a_refused_convolution_stops_with_its_place_and_explain_knows_it(case):
    checked = case("cudnn-batch-size", SIZE, ranking="by-batch")
    last = checked.stdout.splitlines()[-1]
    assert checked.returncode == -signal.SIGABRT
    place, message = last.split(": ", 1)
    assert message == "cuDNN error: cudnnConvolutionForward returned CUDNN_STATUS_BAD_PARAM (2000)"
    path, line = place.rsplit(":", 1)
    assert "cudnnConvolutionForward(" in Path(path).read_text().splitlines()[int(line) - 1]
    assert ids(last) == ["cudnn-convolution-refused"]


def test_descriptors_that_were_never_made_give_one_warning_that_explain_passes_over(case):
    (warning,) = (line for line in case("cudnn-batch-size").stdout.splitlines() if "cuDNN warning" in line)
    assert "cudnnSetTensor4dDescriptor returned CUDNN_STATUS_BAD_PARAM" in warning
    assert ids(warning) == []


@pytest.mark.parametrize("backward", ["unsupported", "large"])
def test_without_a_backward_algorithm_inference_goes_on_and_training_stops(case, backward):
    result = case("cudnn-batch-size", backward=backward)
    assert "agrees a smaller batch in a copy, forward" in result.stdout
    assert result.returncode == -signal.SIGABRT
    assert "cuDNN error: cudnnConvolutionBackwardData" in result.stdout.splitlines()[-1]
    assert ids(result.stdout) == ["cudnn-no-algorithm"]


def test_a_float_descriptor_for_halves_is_refused_until_patched(case):
    assert "differ in type" in case("cudnn-half-filter", "cudnn-half-filter").stdout
    assert agrees(case("cudnn-half-filter"), 1)


def test_slices_of_workspace_are_misaligned_until_patched(case):
    stock = case("cudnn-groups", ALIGNMENT)
    assert stock.returncode != 0 and "the workspace is misaligned" in stock.stdout
    assert agrees(case("cudnn-groups"), 9)


def test_groups_share_handles_and_workspace(case, gpu):
    assert agrees(case("cudnn-groups", HANDLES), 9)
    assert gpu.counts()["handles"] == gpu.counts()["streams"] == 3 * (2 + 32 + 32)
    assert agrees(case("cudnn-groups"), 9)
    counts = gpu.counts()
    assert [counts[name] for name in ("handles", "streams", "cudnnDestroy", "cudaStreamDestroy")] == [
        3 * 6
    ] * 4


def test_each_reshape_after_the_first_asks_cudnn_nothing(case, gpu):
    """Three layers are reshaped three times, and ask about three passes."""
    assert agrees(case("cudnn-groups"), 9)
    assert gpu.counts()["heuristic_queries"] == gpu.counts()["workspace_queries"] == 3 * 3


@pytest.fixture(scope="module", params=[("cuda12", "c"), ("cuda13", "c++")], ids="-".join)
def getters(request, toolchains, simulated, tmp_path_factory):
    """Runs a scenario of cudnn_getters.c, and returns the result and the device's counts."""
    setup, language = request.param
    toolchain, gpu, root = installed(toolchains, setup), simulated(setup), tmp_path_factory.mktemp("getters")
    plant(root, SAMPLES / "cudnn_getters.c")
    apply(root, "cudnn-algorithm-getters", toolchain)
    tree = SampleTree(root / "src")
    flags = [
        "-std=gnu89" if language == "c" else "-std=c++11",
        "-Wall",
        "-Wextra",
        "-Werror",
        *includes(toolchain),
    ]
    tree.run("gcc", *flags, "-x", language, "-c", "cudnn_getters.c")
    tree.run("g++", "-pthread", "cudnn_getters.o", gpu.library, "-o", "ask")
    return lambda scenario, **options: (run_on(gpu, tree, "./ask", scenario, **options), gpu.counts())


def test_each_limit_gets_the_fastest_algorithm_within_it_from_one_query(getters):
    result, counts = getters("limits")
    # WINOGRAD_NONFUSED, also at exactly its size; WINOGRAD a byte below; IMPLICIT_GEMM with no workspace.
    assert (result.stdout, counts["heuristic_queries"]) == ("7 7 6 0\n", 1)


def test_convolutions_that_differ_in_any_respect_are_remembered_apart(getters):
    result, counts = getters("variations")
    assert (result.returncode, counts["heuristic_queries"]) == (0, 14 + 2), result.stdout


def test_threads_get_right_answers_from_a_memory_that_overflows(getters):
    result, counts = getters("threads")
    assert (result.returncode, result.stdout) == (0, "")
    assert counts["heuristic_queries"] >= 2999


def test_a_caller_that_checks_every_status_infers_without_backward_algorithms(getters):
    assert getters("passes")[0].stdout == "ran forward\nran data\nran filter\n"
    result, _ = getters("passes", backward="large")
    assert [line for line in result.stdout.splitlines() if line.startswith("ran")] == ["ran forward"]
    assert result.stdout.count("cuDNN has no Backward") == 2


def test_the_lack_of_a_forward_algorithm_aborts(getters):
    result, _ = getters("mismatched")
    assert result.returncode == -signal.SIGABRT
    assert "cuDNN has no Forward convolution algorithm" in result.stdout


@pytest.mark.parametrize("id", [STATUS, SIZE, HANDLES, ALIGNMENT])
def test_patched_samples_compile_with_each_cudnn(toolchains, tmp_path, id):
    for sample in samples_of(id, "before"):
        path = plant(tmp_path / sample.stem, sample)
        assert apply(path.parents[1], id, installed(toolchains, "cuda13")).changes
        for setup in ("cudnn7", "cuda13"):
            flags = ["-fsyntax-only", "-DCUDNN", "-DHALF", "-Werror", *includes(installed(toolchains, setup))]
            SampleTree(path.parent).run("gcc", *flags, path.name)


@pytest.mark.parametrize("setup", ["cudnn7", "cuda12", "cuda13"])
def test_the_real_library_lets_harmless_descriptors_pass_and_stops_at_a_huge_one(toolchains, tmp_path, setup):
    toolchain = installed(toolchains, setup)
    path = plant(tmp_path, SAMPLES / "cudnn_descriptors.c")
    apply(tmp_path, STATUS, toolchain)
    tree, library = SampleTree(path.parent), toolchain.cudnn.library
    tree.run("gcc", *includes(toolchain), path.name, library, "-o", "set")
    result = tree.run("./set", check=False, LD_LIBRARY_PATH=str(library.parent))
    warning, passed, error = result.stdout.splitlines()
    assert "cuDNN warning" in warning and passed == "harmless" and "CUDNN_STATUS_NOT_SUPPORTED" in error
    assert result.returncode == -signal.SIGABRT
