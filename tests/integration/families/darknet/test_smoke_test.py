"""The smoke test on classifiers that resize, crop or adjust an image in their own way."""

import pytest
from support.machines import THIS_MACHINE
from support.paths import SAMPLES
from support.trees import SampleTree, one_file_tree

HABITS = {
    "fixed-size": ("256, 256);", []),
    "oblong": ("320, 240);", []),
    "macro": ("SIDE, SIDE);", []),
    "variable": ("size, size);", []),
    "crop": ("256, 256); im = resize_image(im, 224, 224);", []),
    "no-resize": ("0, 0);", []),
    "mean": ("256, 256); translate_image(im, -.5);", []),  # Softmax cancels it.
    "scale": (
        "224, 224); for (int i = 0; i < 3 * 224 * 224; ++i) im.data[i] = im.data[i] * 255 - 110;",
        ["not-verified"],
    ),
}
FAULTS = {
    "none": ("", ""),
    "channel-order": ("pixel[c] = fgetc", "pixel[2 - c] = fgetc"),
    "convolution": ("* x[in]", "* x[in] * 1.01"),
}


@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.parametrize("habit", HABITS)
def test_a_habit_passes_and_a_fault_beside_it_does_not(tmp_path, buildcfg, habit, fault):
    steps, ids = HABITS[habit]
    one_file_tree(tmp_path / "tree", "classifier.c", (SAMPLES / "preprocessing_classifier.c").read_bytes())
    tree = SampleTree(tmp_path / "tree")
    tree.edit("src/classifier.c", "net.w, net.h);", steps)
    tree.edit("src/classifier.c", *FAULTS[fault])
    tree.make()
    result = buildcfg("verify", tree, host=THIS_MACHINE).without_layers
    assert (result.status, result.ids) == ((0, ids) if fault == "none" else (1, ["wrong-result"]))


@pytest.mark.parametrize(
    ("count", "status", "id"), [("l.nonzero", 0, "not-verified"), ("l.nweights", 1, "wrong-result")]
)
def test_only_a_weights_format_of_its_own_excuses_the_convolution(tmp_path, buildcfg, count, status, id):
    loader = (
        "typedef struct { float *weights; int nweights, nonzero; } layer;\n"
        "int load_convolutional_weights(layer l, FILE *fp)\n"
        f"{{ int num = {count}; return fread(l.weights, sizeof(float), num, fp); }}\n"
    )
    one_file_tree(tmp_path / "tree", "classifier.c", (SAMPLES / "preprocessing_classifier.c").read_bytes())
    tree = SampleTree(tmp_path / "tree")
    tree.append("src/classifier.c", loader)
    tree.edit("src/classifier.c", *FAULTS["convolution"])
    tree.edit("src/classifier.c", "!fread(net.weights,", "net.layers != fread(net.weights,")
    tree.make()
    result = buildcfg("verify", tree, host=THIS_MACHINE).without_layers
    assert (result.status, result.ids) == (status, [id])


@pytest.mark.parametrize(
    ("file", "status", "id"), [("data/mean.bin", 0, "not-verified"), ("t.ppm", 1, "wrong-result")]
)
def test_only_a_file_of_the_forks_own_may_be_missing(tmp_path, buildcfg, file, status, id):
    one_file_tree(tmp_path / "tree", "classifier.c", (SAMPLES / "preprocessing_classifier.c").read_bytes())
    tree = SampleTree(tmp_path / "tree")
    tree.edit("src/classifier.c", "int size = 200;", f'puts("Couldn\'t open file: {file}"); exit(1);')
    tree.make()
    result = buildcfg("verify", tree, host=THIS_MACHINE).without_layers
    assert result.status == status
    assert file in result.only(id)["message"]


FIXED_POINT_GEMM = """
void gemm(int TA, int TB, int M, int N, int K, float ALPHA, float *A, int lda, float *B, int ldb,
          float BETA, float *C, int ldc)
{
    for (int i = 0; i < M * N; ++i) C[i] += (int)(A[i] * 256) * (int)(B[i] * 256) / 65536.f;
}
"""


@pytest.mark.parametrize(
    ("factor", "status", "id"), [("1.01", 0, "not-verified"), ("1.2", 1, "wrong-result")]
)
def test_a_gemm_of_its_own_may_round_but_not_be_far_off(tmp_path, buildcfg, factor, status, id):
    one_file_tree(tmp_path / "tree", "gemm.c", (SAMPLES / "preprocessing_classifier.c").read_bytes())
    tree = SampleTree(tmp_path / "tree")
    tree.append("src/gemm.c", FIXED_POINT_GEMM)
    tree.edit("src/gemm.c", "* x[in]", f"* x[in] * {factor}")
    tree.make()
    result = buildcfg("verify", tree, host=THIS_MACHINE).without_layers
    assert (result.status, result.ids) == (status, [id])
