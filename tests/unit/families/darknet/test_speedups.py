"""Which of a fork's functions the speed-ups may replace."""

import logging

import pytest
from support.convnet import STORE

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
