"""darknet's speed-ups: where they apply, and that they compute what the stock build does."""

import contextlib
import io
import shutil

import pytest
from convnet import Convnet, largest_error
from machines import Machine

from buildcfg.cli.main import main
from buildcfg.families.darknet.speedups.settings import tree_hooks
from buildcfg.toolchain.host import Host
from buildcfg.trees.reading import read_tree

ROUNDING = 2e-5
STORE = "c[row * ldc + column] = alpha * sum + beta * c[row * ldc + column];"
PRODUCT = "    gemm(0, 0, l.n, n, k, 1, l.weights, k, columns, n, 1, out, n);\n"


@pytest.fixture
def convnet(tmp_path):
    return Convnet(tmp_path / "convnet")


@pytest.fixture(scope="module")
def stock(tmp_path_factory):
    return Convnet(tmp_path_factory.mktemp("stock") / "tree").stock_values()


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


def reasons(result):
    return {name: setting["reason"] for name, setting in result.data["settings"].items()}


def assert_sped_up(tree, stock, *command, **environment):
    said, arrays = tree.compute(*command, **environment)
    assert said == ""
    assert 0 < largest_error(arrays, stock) < ROUNDING


@pytest.mark.parametrize("threads", ["1", "3"])
def test_products_outputs_and_gradients_match_the_stock_build(built, stock, threads):
    assert_sped_up(built, stock, OMP_NUM_THREADS=threads)
    built.make("-q")


def test_the_off_switch_gives_the_stock_build(built, stock):
    assert "speedups" not in built.make("SPEEDUPS=0").stdout
    assert built.compute() == ("", stock)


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


def test_an_edit_after_init_is_obeyed_even_if_no_trial_could_notice_it(built, stock):
    built.edit("src/gemm.c", STORE, f"if (n > 400) sum = -sum;\n{STORE}")
    assert "src/gemm.c has been edited" in built.make().stdout
    arrays = built.compute()[1]
    assert largest_error(arrays, built.stock_values()) < ROUNDING < largest_error(arrays, stock)


@pytest.mark.parametrize(
    ("new", "reason"),
    [
        (f'printf("product\\n"); {STORE}', "calls printf"),
        (f"++gpu_index; {STORE}", "uses gpu_index"),
        (f"static int count; ++count; {STORE}", "keeps state"),
        (f"if (k > 1000) sum = 0; {STORE}", "has the constant 1000"),
        (f"if (k > 1 << 10) sum = 0; {STORE}", "has the constant 1024"),
        (f"\n#define WIDE 512\nif (n > WIDE) sum = 0; {STORE}", "has the constant 512"),
        (f"if (k == 27) sum = 0; {STORE}", "treats 27 specially"),
        (f"sum = roundf(sum); {STORE}", "calls roundf"),
        (f"sum *= .5f; {STORE}", "has the constant .5"),
        (f"sum = 2 * sum; {STORE}", "does more than multiply and add"),
        (f"if (sum < 0) sum = 0; {STORE}", "tests the values that it multiplies"),
        (f"\n#ifdef NOISY\nsum += rand();\n#endif\n{STORE}", "calls rand"),
        (f'\n#include "extra.inc"\n{STORE}', "includes a file"),
    ],
)
def test_init_leaves_a_changed_gemm_alone(convnet, new, reason):
    convnet.edit("src/gemm.c", STORE, new)
    hooks = tree_hooks(read_tree(convnet.root))
    assert hooks.left_alone == {"gemm": reason}
    assert "im2col_cpu" in hooks.hooked
    assert not any("BUILDCFG_FUSE" in file.text for file in hooks.files)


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
    ("old", "new", "fused"),
    [
        (PRODUCT, PRODUCT, True),
        (PRODUCT, f"    columns[0] = 0;\n{PRODUCT}", False),
        (PRODUCT, f"{PRODUCT}    out[0] += columns[0];\n", False),
        (PRODUCT, f"{PRODUCT}    out[0] += net.workspace[0];\n", False),
        (PRODUCT, f"#ifdef MULTIPLY\n{PRODUCT}#endif\n", False),
        ("if (l.dilation == 1) {", "while (l.dilation-- == 1) {", False),
        ("*columns = net.workspace;", "*columns = l.kept;", False),
        ("*columns = net.workspace;", "*columns = net.workspace, *same = columns;", False),
    ],
)
def test_columns_are_skipped_only_where_nothing_else_could_read_them(convnet, old, new, fused):
    convnet.edit("src/convolutional_layer.c", old, new)
    assert any("BUILDCFG_FUSE" in file.text for file in tree_hooks(read_tree(convnet.root)).files) == fused


@pytest.mark.parametrize(
    ("words", "speedups", "native"),
    [
        ([], "1", "1"),
        (["SPEEDUPS=0"], "0", "0"),
        (["AVX=0"], "1", "0"),
        (["DEBUG=1"], "0", "0"),
        (["--preset", "cpu-portable"], "1", "0"),
        (["--assume", "gcc=12"], "1", "0"),
    ],
)
def test_defaults(convnet, buildcfg, words, speedups, native):
    values = buildcfg("init", convnet, *words).values
    assert (values["SPEEDUPS"], values["NATIVE_CPU"]) == (speedups, native)
    commands = convnet.make("-n").stdout
    assert ("speedups.o" in commands, "-march=native" in commands) == (speedups == "1", native == "1")


def test_native_code_without_avx_is_refused(convnet, buildcfg):
    assert buildcfg("init", convnet, "AVX=0", "NATIVE_CPU=1").ids == ["cannot-honour"]


@pytest.mark.toolchain
def test_openblas_in_a_library_compiled_as_cpp(convnet, real, stock):
    assert "gemm goes to OpenBLAS" in reasons(real("init", convnet, "USE_CPP=1", "LIBSO=1"))["SPEEDUPS"]
    convnet.make()
    assert_sped_up(convnet, stock)
    convnet.run("g++", "obj/darknet.o", "./libdarknet.so", "-o", "user")
    assert_sped_up(convnet, stock, "./user")
    # A program that takes the objects without the speed-ups still links and runs.
    convnet.run("g++", "-fopenmp", *convnet.root.glob("obj/*.o"), "-o", "bare")
    assert largest_error(convnet.compute("./bare")[1], stock) < ROUNDING


@pytest.mark.toolchain
def test_cmake_with_clang(convnet, real, stock):
    assert real("init", convnet, "--generator", "cmake", "CC=clang", "CXX=clang++", "AVX=0").status == 0
    assert real("build", convnet, "--launcher", "none").data["features"]["blas"]
    assert_sped_up(convnet, stock, next(convnet.root.glob("build*/darknet")))


@pytest.mark.toolchain
def test_a_cross_build_for_aarch64(convnet, toolchains, buildcfg, stock):
    compilers = {"CC": "aarch64-linux-gnu-gcc", "CXX": "aarch64-linux-gnu-g++"}
    host = Host(environment=convnet.environment | compilers)
    assert buildcfg("init", convnet, "NATIVE_CPU=1", host=host).ids == ["cannot-honour"]
    assert buildcfg("init", convnet, host=host).values["NATIVE_CPU"] == "0"
    convnet.make()
    emulator = shutil.which("qemu-aarch64") or "qemu-aarch64-static"
    assert_sped_up(convnet, stock, emulator, "-L", "/usr/aarch64-linux-gnu", "./darknet", OMP_NUM_THREADS="1")
