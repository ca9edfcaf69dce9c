"""Which of a fork's functions the speed-ups may replace."""

import logging

import pytest
from support.convnet import STORE, Convnet
from support.paths import SAMPLES

from buildcfg.families.darknet.speedups.settings import tree_hooks
from buildcfg.project.discovery import read_tree

PRODUCT = "    gemm(0, 0, l.n, n, k, 1, l.weights, k, columns, n, 1, out, n);\n"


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
    assert hooks.rejected == {"gemm": reason}
    assert "im2col_cpu" in hooks.hooked
    assert not any("BUILDCFG_FUSE" in file.text for file in hooks.files)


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


def test_the_log_says_which_functions_get_a_speedup_and_why_not(convnet, caplog):
    convnet.edit("src/gemm.c", STORE, f"++gpu_index; {STORE}")
    with caplog.at_level(logging.DEBUG, "buildcfg"):
        tree_hooks(read_tree(convnet.root))
    assert "gemm gets no speed-up, since it uses gpu_index" in caplog.messages
    assert "im2col_cpu in src/im2col.c gets a speed-up" in caplog.messages


@pytest.fixture
def layers(tmp_path):
    return Convnet(tmp_path / "layers", SAMPLES / "cmake_layers")


def test_a_tree_with_only_cmake_files_gets_every_hook(layers):
    hooks = tree_hooks(read_tree(layers.root))
    assert (hooks.gemm, hooks.rejected) == ("gemm_cpu", {})
    assert {"gemm_cpu", "forward_maxpool_layer", "forward_shortcut_layer", "gradient_array"} < set(
        hooks.hooked
    )


@pytest.mark.parametrize(
    ("name", "old", "new", "function", "reason"),
    [
        ("layers.cpp", "if (l.negated) {", "if (l.negated || l.n) {", "forward_maxpool_layer", "uses l.n"),
        ("layers.cpp", "l.pad / 2;", "l.pad / 2 + l.groups;", "forward_maxpool_layer", "uses l.groups"),
        ("blas.cpp", "std::exit(3);", "", "gradient_array", "calls puts"),
        ("blas.cpp", "case BY_CHANNEL: ", "case BY_CHANNEL: if (x > 9) ", "gradient_array", "calls exit"),
        ("darknet.hpp", "#ifdef WITH_TIMING", "#ifndef WITH_TIMING", "gemm_cpu", "keeps state"),
        ("darknet.hpp", "#pragma once", "#define WITH_TIMING", "gemm_cpu", "keeps state"),
        ("darknet.hpp", "#pragma once", "#define scal_cpu cblas_sscal", "scal_cpu", "is also a macro"),
    ],
)
def test_code_that_may_run_in_the_default_build_is_screened(layers, name, old, new, function, reason):
    layers.edit(f"src-lib/{name}", old, new)
    assert tree_hooks(read_tree(layers.root)).rejected[function] == reason


GROUP = "        if (l.size == 1) {"
SUM = "state.input[i] + l.other[i];"


@pytest.mark.parametrize(
    ("mark", "old", "new"),
    [
        ("LAYER_LOOP", GROUP, f"c[0] = 1;\n{GROUP}"),
        ("LAYER_LOOP", GROUP, f"*c = 1;\n{GROUP}"),
        ("LAYER_LOOP", GROUP, f"if (i) *c = 1;\n{GROUP}"),
        ("LAYER_LOOP", GROUP, f"negate(l.output, n);\n{GROUP}"),
        ("LAYER_LOOP", GROUP, f"if (i == 1) return;\n{GROUP}"),
        ("LAYER_LOOP", GROUP, f"l.negated = i;\n{GROUP}"),
        ("LAYER_LOOP", "l.negated && n", "l.negated && n || i"),
        (
            "LAYER_LOOP",
            "    for (int i = 0; i < l.batch *",
            "#pragma omp parallel for\nfor (int i = 0; i < l.batch *",
        ),
        ("LAYER_LOOP", "0, l.output, 1", "0, state.workspace, 1"),
        ("INSTEAD_OF_SUM", SUM, "state.input[i] - l.other[i];"),
        ("INSTEAD_OF_SUM", SUM, "state.input[i] + l.others[i][i];"),
        ("INSTEAD_OF_SUM", "#pragma omp parallel for", "#ifdef SHORTCUTS"),
        ("INSTEAD_OF_SUM", "for (int i = 0; i < count", "for (i = 0; i < count"),
    ],
)
def test_a_loop_is_hooked_only_if_it_does_nothing_else(layers, mark, old, new):
    def is_marked():
        return any(mark in file.text for file in tree_hooks(read_tree(layers.root)).files)

    assert is_marked()
    layers.edit("src-lib/layers.cpp", old, new)
    assert not is_marked()


@pytest.mark.parametrize(("intrinsic", "is_hooked"), [("_mm_shuffle_ps", True), ("_mm_alignr_epi8", False)])
def test_a_selector_of_lanes_is_not_taken_for_a_size(layers, intrinsic, is_hooked):
    layers.edit("src-lib/layers.cpp", "int before", f"__m128 v = {intrinsic}(v, v, 2 | (2 << 6)); int before")
    assert ("forward_maxpool_layer" in tree_hooks(read_tree(layers.root)).hooked) == is_hooked
