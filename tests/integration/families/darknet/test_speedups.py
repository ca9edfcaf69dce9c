"""darknet's speed-ups: where they apply, and that they compute what the stock build does."""

import contextlib
import io

import pytest
from support.convnet import ROUNDING, STORE, Convnet, assert_sped_up, largest_error
from support.machines import Machine
from support.results import reasons

from buildcfg.cli.main import main


@pytest.fixture(scope="module")
def built_once(tmp_path_factory):
    """On a machine with no BLAS."""
    folder = tmp_path_factory.mktemp("built")
    tree, host = Convnet(folder / "tree"), Machine(folder / "machine").host
    with contextlib.redirect_stdout(io.StringIO()):
        assert main(["init", str(tree), "AVX=1", "NATIVE_CPU=0"], host) == 0
    tree.make()
    return tree, host


@pytest.fixture
def built(built_once, tmp_path):
    return Convnet(tmp_path / "built", built_once[0].root)


@pytest.mark.parametrize("threads", ["1", "3"])
def test_products_outputs_and_gradients_match_the_stock_build(built, stock_values, threads):
    assert_sped_up(built, stock_values, OMP_NUM_THREADS=threads)
    built.make("-q")


def test_the_off_switch_gives_the_stock_build(built, stock_values):
    assert "speedups" not in built.make("SPEEDUPS=0").stdout
    assert built.compute() == ("", stock_values)


def test_functions_that_compute_something_else_are_left_alone(built, built_once, buildcfg):
    built.edit("src/gemm.c", "alpha * sum +", "alpha * alpha * sum +")
    built.edit("src/im2col.c", "image[at] : 0", "image[at] : image[0]")
    built.edit("src/maxpool_layer.c", "in] > l.output", "in] >= l.output")
    built.edit("src/blas.c", "+= biases[i / size % channels]", "+= biases[i / size % channels] + biases[0]")
    built.edit("src/blas.c", "x[i] > 20 ?", "x[i] > 2 ?")
    built.edit("src/blas.c", "SLOPE .1f", "SLOPE .3f")
    buildcfg("init", built, host=built_once[1])
    built.make()
    said, arrays = built.compute()
    named = {line.split()[1] for line in said.splitlines()}
    assert named == {
        "gemm",
        "im2col_cpu",
        "im2col_cpu_ext",
        "forward_maxpool_layer",
        "add_bias",
        "activate_array_mish",
    }
    assert largest_error(arrays, built.stock_values()) < ROUNDING


def test_an_edit_after_init_is_obeyed_even_if_no_self_test_could_notice_it(built, stock_values):
    built.edit("src/gemm.c", STORE, f"if (n > 400) sum = -sum;\n{STORE}")
    assert "src/gemm.c has been edited" in built.make().stdout
    arrays = built.compute()[1]
    assert largest_error(arrays, built.stock_values()) < ROUNDING < largest_error(arrays, stock_values)


def test_a_change_in_a_helper_counts_and_init_reports_it(convnet, buildcfg):
    convnet.edit("src/gemm.c", "    return transposed", "    if (gpu_index) return 0;\n    return transposed")
    assert "gemm is left alone, since it uses gpu_index" in reasons(buildcfg("init", convnet))["SPEEDUPS"]


def test_names_comments_and_encodings_do_not_matter(convnet, buildcfg):
    text = (convnet / "src/gemm.c").read_text().replace("sum", "total").replace("\n", " /* 1000 \xe9 */\r\n")
    (convnet / "src/gemm.c").write_bytes(b"\xef\xbb\xbf" + text.encode("latin-1"))
    assert reasons(buildcfg("init", convnet))["SPEEDUPS"].startswith("gemm goes to")
    assert (
        "edited"
        not in convnet.run("sh", ".buildcfg/speedups/compile.sh", "gcc", "-fsyntax-only", "src/gemm.c").stdout
    )


@pytest.mark.parametrize(
    ("args", "speedups", "native"),
    [
        ([], "1", "0"),
        (["NATIVE_CPU=1"], "1", "1"),
        (["--preset", "cpu-fast"], "1", "0"),
        (["SPEEDUPS=0"], "0", "0"),
        (["AVX=0"], "1", "0"),
        (["DEBUG=1"], "0", "0"),
        (["--preset", "cpu-portable"], "1", "0"),
        (["--assume", "gcc=12"], "1", "0"),
    ],
)
def test_speedups_and_native_code_default_to_what_the_other_options_allow(
    convnet, buildcfg, args, speedups, native
):
    values = buildcfg("init", convnet, *args).values
    assert (values["SPEEDUPS"], values["NATIVE_CPU"]) == (speedups, native)
    commands = convnet.make("-n").stdout
    assert ("speedups.o" in commands, "-march=native" in commands) == (speedups == "1", native == "1")


def test_native_code_without_avx_is_refused(convnet, buildcfg):
    assert buildcfg("init", convnet, "AVX=0", "NATIVE_CPU=1").ids == ["cannot-honour"]
