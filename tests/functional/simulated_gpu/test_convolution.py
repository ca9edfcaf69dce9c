"""The simulated cuDNN's convolutions: their values against NumPy, and what they refuse."""

import ctypes

import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view

PASSES = ["Forward", "BackwardData", "BackwardFilter"]
NONFUSED = {"Forward": 7, "BackwardData": 5, "BackwardFilter": 5}
# cudnnConvolutionFwdAlgoPerf_t, and the two that are laid out like it
PERFORMANCE = np.dtype(
    [("algorithm", "i4"), ("status", "i4"), ("time", "f4"), ("memory", "u8"), ("rest", "i4", 5)], align=True
)


class Convolution:
    def __init__(self, device, dtype="f4", groups=1, stride=1, dilation=1):
        self.device, self.groups, self.stride, self.dilation = device, groups, stride, dilation
        draw = np.random.default_rng(1).standard_normal
        x, w = draw((2, 4, 7, 6)).astype(dtype), draw((6, 4 // groups, 3, 3)).astype(dtype)
        self.arrays = {"x": x, "w": w, "y": draw(self.forward(x, w).shape).astype(dtype)}
        self.factor = np.result_type(dtype, "f4")
        self.x, self.y = device.tensor(x), device.tensor(self.arrays["y"])
        self.w = device.describe("Filter", "4d", device.type_of(w), 0, *w.shape), device.put(w)
        steps = (1, 2, stride, stride, dilation, dilation)
        self.how = device.describe("Convolution", "2d", *steps, 1, int(dtype == "f8"))
        device.call("cudnnSetConvolutionGroupCount", self.how, groups)

    def forward(self, x, w):
        padded = np.pad(x.astype("f8"), [(0, 0), (0, 0), (1, 1), (2, 2)])
        windows = sliding_window_view(padded, [2 * self.dilation + 1] * 2, (2, 3))
        windows = windows[:, :, :: self.stride, :: self.stride, :: self.dilation, :: self.dilation]
        pairs = zip(np.split(windows, self.groups, 1), np.split(w, self.groups), strict=True)
        return np.concatenate([np.einsum("ncpqrs,kcrs->nkpq", *pair) for pair in pairs], 1)

    def expected(self, name):
        """The convolution is linear in x and in w, so each gradient follows from the images of a basis."""
        x, w, y = self.arrays.values()
        if name == "Forward":
            return self.forward(x, w)
        like = x if name == "BackwardData" else w
        basis = np.eye(like.size).reshape(-1, *like.shape)
        images = [self.forward(unit, w) if like is x else self.forward(x, unit) for unit in basis]
        return np.tensordot(images, y, 4).reshape(like.shape)

    def operands(self, name):
        order = {"Forward": "xwy", "BackwardData": "wyx", "BackwardFilter": "xyw"}[name]
        return *(getattr(self, letter) for letter in order), self.arrays[order[2]]

    def ranking(self, name):
        first, second, result, _ = self.operands(name)
        ranked, found = np.zeros(10, PERFORMANCE), np.zeros(1, "i4")
        arguments = (self.device.handle, first[0], second[0], self.how, result[0], 10, found, ranked)
        self.device.call(f"cudnnGetConvolution{name}Algorithm_v7", *arguments)
        return ranked[: found[0]]

    def run(self, name, algorithm=0, workspace=None, size=0, alpha=1, beta=0):
        first, second, result, _ = self.operands(name)
        alpha, beta = np.array([alpha], self.factor), np.array([beta], self.factor)
        middle = (self.how, algorithm, workspace, ctypes.c_size_t(size))
        arguments = (self.device.handle, alpha, *first, *second, *middle, beta, *result)
        return self.device.status(f"cudnnConvolution{name}", *arguments)

    def result(self, name, **options):
        assert self.run(name, **options) == 0
        *_, result, like = self.operands(name)
        return self.device.get(result[1], like)


@pytest.fixture
def refused(device, capfd):
    def check(status, name, words):
        device.library.cudnnGetErrorString.restype = ctypes.c_char_p
        assert device.library.cudnnGetErrorString(status).decode() == f"CUDNN_STATUS_{name}"
        said = capfd.readouterr().err
        assert said.startswith("simulated GPU: cudnn")
        assert words in said
        device.call("cudaDeviceReset")

    return check


@pytest.mark.parametrize("name", PASSES)
@pytest.mark.parametrize(
    ("options", "tolerance"),
    [({"groups": 2, "stride": 2}, 1e-5), ({"dtype": "f8", "dilation": 2}, 1e-12), ({"dtype": "f2"}, 4e-2)],
)
def test_each_pass_agrees_with_numpy(device, name, options, tolerance):
    it = Convolution(device, **options)
    expected = 2 * it.expected(name) + 0.5 * it.operands(name)[3]
    np.testing.assert_allclose(it.result(name, alpha=2, beta=0.5), expected, rtol=0, atol=tolerance)


def test_strides_select_part_of_a_tensor(device):
    it = Convolution(device)
    x = it.arrays["x"]
    wide = np.concatenate([x, np.full_like(x, np.nan)], 1)
    strides = [step // 4 for step in wide.strides]
    it.x = device.describe("Tensor", "4d", 0, 0, 1, 1, 1, 1), device.put(wide)
    device.call("cudnnSetTensor4dDescriptorEx", it.x[0], 0, *x.shape, *strides)
    np.testing.assert_allclose(it.result("Forward"), it.expected("Forward"), atol=1e-5)


@pytest.mark.parametrize("name", PASSES)
def test_a_workspace_must_be_large_enough_and_aligned(device, refused, name):
    it = Convolution(device)
    best = it.ranking(name)[0]
    algorithm, size = int(best["algorithm"]), int(best["memory"])
    assert (algorithm, size % 8) == (NONFUSED[name], 4)
    room = device.allocate(2 * size)
    assert it.run(name, algorithm, room, size) == 0
    refused(it.run(name, algorithm, room, size - 1), "BAD_PARAM", "workspace is too small")
    refused(it.run(name, algorithm, None, size), "BAD_PARAM", "workspace is too small")
    refused(it.run(name, algorithm, device.allocate(size - 1), size), "EXECUTION_FAILED", "overruns")
    second_slice = ctypes.c_void_p(room.value + size)
    refused(it.run(name, algorithm, second_slice, size), "EXECUTION_FAILED", "misaligned")


@pytest.mark.parametrize("name", PASSES)
@pytest.mark.parametrize("options", [{"stride": 2}, {"dilation": 2}, {"dtype": "f8"}])
def test_winograd_does_not_apply_everywhere(device, refused, name, options):
    it = Convolution(device, **options)
    ranking = it.ranking(name)
    assert NONFUSED[name] not in ranking["algorithm"][ranking["status"] == 0]
    refused(it.run(name, NONFUSED[name], device.allocate(1 << 20), 1 << 20), "NOT_SUPPORTED", "algorithm")


def test_descriptors_must_agree(device, refused):
    it = Convolution(device)
    y = it.arrays["y"]
    it.y = device.tensor(y[:1])
    refused(it.run("Forward"), "BAD_PARAM", "y is 1x6x7x8, but the convolution gives 2x6x7x8")
    it.y = device.tensor(y.astype("f2"))
    refused(it.run("Forward"), "BAD_PARAM", "differ in type")
    it.y = device.tensor(y)
    device.call("cudnnSetConvolutionGroupCount", it.how, 2)
    refused(it.run("Forward"), "BAD_PARAM", "in 2 groups does not fit")
    device.call("cudnnDestroyConvolutionDescriptor", it.how)
    refused(it.run("Forward"), "BAD_PARAM", "no live Convolution descriptor")


def test_tensors_must_lie_in_device_memory(device, refused):
    it = Convolution(device)
    (descriptor, pointer), x = it.x, it.arrays["x"]
    device.call("cudaFree", pointer)
    for wrong, words in (x, "host memory"), (device.put(x[:1]), "overruns"), (pointer, "outside every"):
        it.x = descriptor, wrong
        status = it.run("Forward")
        assert device.status("cudaDeviceSynchronize") == 700
        refused(status, "EXECUTION_FAILED", words)


def test_backward_algorithms_can_be_withheld(device, monkeypatch):
    it = Convolution(device)
    monkeypatch.setenv("SIMULATED_GPU_BACKWARD", "unsupported")
    assert [all(it.ranking(name)["status"]) for name in PASSES] == [False, True, True]
    monkeypatch.setenv("SIMULATED_GPU_BACKWARD", "large")
    ranking = it.ranking("BackwardData")
    assert not any(ranking["status"])
    assert min(ranking["memory"]) > 8 << 30


def test_ampere_rounds_to_tf32_unless_told_not_to(device, monkeypatch):
    it = Convolution(device)
    monkeypatch.setenv("SIMULATED_GPU_ARCH", "86")
    monkeypatch.delenv("NVIDIA_TF32_OVERRIDE", raising=False)
    # Within its range, a half has the same ten bits.
    rounded = it.forward(*(it.arrays[letter].astype("f2") for letter in "xw"))
    np.testing.assert_allclose(it.result("Forward"), rounded, atol=1e-5)
    assert abs(rounded - it.expected("Forward")).max() > 1e-3
    monkeypatch.setenv("NVIDIA_TF32_OVERRIDE", "0")
    np.testing.assert_allclose(it.result("Forward"), it.expected("Forward"), atol=1e-5)


@pytest.mark.parametrize(("name", "factor"), [("Forward", 1), ("BackwardFilter", 1.25)])
def test_a_wrong_result_can_be_planted_in_one_pass(device, monkeypatch, name, factor):
    monkeypatch.setenv("SIMULATED_GPU_WRONG", "cudnnConvolutionBackwardFilter")
    it = Convolution(device)
    np.testing.assert_allclose(it.result(name), factor * it.expected(name), atol=1e-5)
