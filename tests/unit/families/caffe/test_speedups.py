"""Which of a fork's functions get a hook."""

import pytest
from support.caffe_speedups import SAMPLE, sample_fingerprints

from buildcfg.families.caffe.speedups import fingerprints
from buildcfg.families.caffe.speedups.hooking import find_hooks
from buildcfg.parsers.c.collection import Sources

RELU, CONVOLUTION = "src/caffe/layers/relu_layer.cpp", "src/caffe/layers/base_conv_layer.cpp"
CHANNELS, MATH = "src/caffe/layers/channel_layers.cpp", "src/caffe/util/math_functions.cpp"
HEADER, ADDED = "include/caffe/layers.hpp", "src/caffe/layers/added.cpp"
STOCK, TABLE = Sources(SAMPLE), sample_fingerprints()


@pytest.fixture(autouse=True)
def known(monkeypatch):
    table = {name: dict(versions) for name, versions in TABLE.items()}
    monkeypatch.setattr(fingerprints, "known_fingerprints", lambda: table)
    return table


def edited(name, old, new):
    assert old in STOCK.files[name].text
    return STOCK.with_texts({name: STOCK.files[name].text.replace(old, new)})


def subclass(base, method, body):
    return STOCK.with_texts(
        {ADDED: f"template <class T> class Mine : public {base}<T> {{ void {method}() {{ {body} }} }};"}
    )


def test_every_part_is_hooked_and_no_line_moves():
    hooks = find_hooks(STOCK.with_texts({}))
    assert (len(hooks.hooked), hooks.rejected) == (16, {})
    for file in hooks.files:
        pairs = zip(file.text.split("\n"), STOCK.files[file.name].text.split("\n"), strict=True)
        assert all(copy.startswith(original) for copy, original in pairs)


def test_comments_layout_line_ends_and_code_for_double_do_not_count():
    texts = {
        name: "\xef\xbb\xbf" + file.text.replace(") {\n", ")  // why {\n\t{ /* } */\n").replace("\n", "\r\n")
        for name, file in edited(MATH, "X[i] * alpha", "X[i] / alpha").files.items()
    }
    assert find_hooks(STOCK.with_texts(texts)).hooked == find_hooks(STOCK.with_texts({})).hooked


@pytest.mark.parametrize(
    ("name", "old", "new", "left_alone"),
    [
        (RELU, "x > 0 ? x :", "x > 6 ? 6 : x > 0 ? x :", {"ReLU"}),
        (RELU, '  RAN("relu");', '#ifdef CLIP\n  return;\n#endif\n  RAN("relu");', {"ReLU"}),
        ("src/caffe/util/im2col.cpp", "? 0 :", "? image[0] :", {"Convolution"}),
        ("src/caffe/util/im2col.cpp", "void im2col_cpu(const Dtype", "void unfold(const Dtype", {"Convolution"}),
        (HEADER, "- pad_.data[0]", "+ pad_.data[0]", {"Convolution"}),
        (MATH, "Y[i] += alpha * X[i];\n}\n\ntemplate <> void caffe_axpy<d", "Y[i] = 0;\n}\n\ntemplate <> void caffe_axpy<d", {"caffe_axpy", "Eltwise"}),
        (CHANNELS, "1, 1, 1, 1);", "1, 1, 1, 2);", {"Scale"}),
        (CHANNELS, "+ shifts.data", "- shifts.data", {"Scale", "Bias"}),
        (CHANNELS, "dy[i] - shift", "dy[i] + shift", {"BatchNorm"}),
        (HEADER, "#define PASSES", "#define im2col_cpu unfold\n#define PASSES", {"Convolution"}),
    ],
)  # fmt: skip
def test_a_change_keeps_the_hook_from_its_part_and_from_its_callers(name, old, new, left_alone):
    assert set(find_hooks(edited(name, old, new)).rejected) == left_alone


def test_a_specialisation_in_another_file_counts():
    text = "template <> void ReLULayer<float>::Forward_cpu(BLOBS bottom, BLOBS top) {}"
    assert find_hooks(STOCK.with_texts({ADDED: text})).rejected == {
        "ReLU": f"ReLULayer::Forward_cpu in {ADDED} is not BVLC's"
    }


def test_a_method_of_another_class_does_not():
    assert not find_hooks(subclass("Layer", "conv_im2col_cpu", "col_buffer_.clear();")).rejected


@pytest.mark.parametrize(
    ("base", "method", "body", "reason"),
    [
        ("BatchNormLayer", "Backward_cpu", "use(this->temp_);", "uses temp_"),
        ("BatchNormLayer", "Backward_gpu", "use(this->temp_);", None),
        ("BaseConvolutionLayer", "columns", "use(this->col_buffer_);", "uses col_buffer_"),
        (
            "BaseConvolutionLayer",
            "f",
            "weight_cpu_gemm(a + n, b, w); forward_cpu_gemm(a+n, w, c, skip);",
            None,
        ),
        (
            "BaseConvolutionLayer",
            "f",
            "forward_cpu_gemm(a, w, b); forward_cpu_gemm(b, w, c, true);",
            "reuses",
        ),
    ],
)
def test_a_layer_is_left_alone_if_other_code_needs_its_buffers(base, method, body, reason):
    hooks = find_hooks(subclass(base, method, body))
    if reason:
        (said,) = hooks.rejected.values()
        assert said.startswith(f"Mine::{method} {reason}")
    else:
        assert not hooks.rejected
        assert any(ADDED in file.depends_on for file in hooks.files)


def test_vector_functions_are_known_by_their_macro_and_its_use(known):
    macro = "#define DEFINE_VSL_BINARY_FUNC(name, work) \\\n  void vs##name(int n) { EACH(i, n) work; }\n"
    uses = (
        "DEFINE_VSL_BINARY_FUNC(Add, y[i] = a[i] + b[i])\nDEFINE_VSL_BINARY_FUNC(Sub, y[i] = a[i] - b[i])\n"
    )

    def tree(text):
        return edited(MATH, "EACH(i, n) y[i] = a[i] + b[i];", "vsAdd(n);").with_texts(
            {"include/caffe/v.hpp": text}
        )

    library = fingerprints.Library(tree(macro + uses))
    known |= {name: {library.definitions(name)[0].fingerprint: ""} for name in ("caffe_add", "vsAdd")}
    assert not find_hooks(tree(macro + uses.replace("-", "*"))).rejected
    assert set(find_hooks(tree(macro + uses.replace("+", "*"))).rejected) == {"caffe_add"}
    assert set(find_hooks(tree(macro.replace("n) work", "n - 1) work") + uses)).rejected) == {"caffe_add"}


def test_a_blas_function_that_the_tree_defines_is_not_the_blas(known):
    calling = edited(MATH, "EACH(i, N) X[i] *= alpha;", "cblas_sscal(N, alpha, X, 1);")
    known["caffe_scal"] = {fingerprints.Library(calling).definitions("caffe_scal")[0].fingerprint: ""}
    assert not find_hooks(calling).rejected
    own = calling.with_texts({ADDED: "void cblas_sscal(int n, float a, float* x, int step) {}"})
    assert set(find_hooks(own).rejected) == {"caffe_scal"}


def test_a_hook_names_only_the_members_of_its_version(known):
    older = edited(HEADER, "dilation_.data", "ones").with_texts(
        {
            CONVOLUTION: STOCK.files[CONVOLUTION].text.replace(
                "out_spatial_dim_) ", "height_out_ * width_out_) "
            )
        }
    )
    library = fingerprints.Library(older)
    known |= {name: {each.fingerprint: "" for each in library.definitions(name)} for name in known}
    (text,) = (file.text for file in find_hooks(older).files if file.name == CONVOLUTION)
    assert "dilation_" not in text and text.count("num_output_, height_out_ * width_out_,") == 2
