"""The simulated cuDNN's other layers, cuBLAS, cuRAND and memory, against NumPy."""

import ctypes

import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view
from support.paths import SAMPLES

ONE, ZERO = np.ones(1), np.zeros(1)
X = np.random.default_rng(2).standard_normal((2, 4, 5, 5))
LRN = (3, 0.7, 0.75, 2.0)


def draw(like):
    return np.random.default_rng(3).standard_normal(like.shape)


def gradient(function, x, dy):
    steps = 1e-6 * np.eye(x.size).reshape(-1, *x.shape)
    return (
        np.reshape([np.vdot(function(x + step) - function(x - step), dy) for step in steps], x.shape) / 2e-6
    )


def pooled(x, reduce, padding):
    padded = np.pad(x, [(0, 0), (0, 0), (1, 1), (1, 1)], constant_values=padding)
    return reduce(sliding_window_view(padded, (3, 3), (2, 3))[:, :, ::2, ::2], axis=(4, 5))


def normalized(x, *axes):
    squares = np.pad(x * x, [(1, 1) if axis in axes else (0, 0) for axis in range(4)])
    windows = sliding_window_view(squares, [3] * len(axes), axes)
    return x / (2 + 0.7 * windows.reshape(*x.shape, -1).mean(-1)) ** 0.75


def softmax(x, *axes):
    return np.exp(x) / np.exp(x).sum(axes, keepdims=True)


LAYERS = {
    "sigmoid": ("Activation", (0, 0, 0.0), lambda x: 1 / (1 + np.exp(-x))),
    "relu": ("Activation", (1, 0, 0.0), lambda x: x.clip(0)),
    "tanh": ("Activation", (2, 0, 0.0), np.tanh),
    "clipped": ("Activation", (3, 0, 0.5), lambda x: x.clip(0, 0.5)),
    "elu": ("Activation", (4, 0, 0.5), lambda x: np.where(x > 0, x, 0.5 * np.expm1(x))),
    "maximum": ("Pooling", (0, 0, 3, 3, 1, 1, 2, 2), lambda x: pooled(x, np.nanmax, np.nan)),
    "padded mean": ("Pooling", (1, 0, 3, 3, 1, 1, 2, 2), lambda x: pooled(x, np.mean, 0)),
    "mean": ("Pooling", (2, 0, 3, 3, 1, 1, 2, 2), lambda x: pooled(x, np.nanmean, np.nan)),
    "lrn": ("LRNCrossChannel", LRN, lambda x: normalized(x, 1)),
    "softmax": ("Softmax", (1, 1), lambda x: softmax(x, 1)),
    "log softmax": ("Softmax", (2, 0), lambda x: np.log(softmax(x, 1, 2, 3))),
}


@pytest.mark.parametrize(("kind", "how", "function"), LAYERS.values(), ids=LAYERS)
def test_layers_and_their_gradients(device, kind, how, function):
    if kind == "LRNCrossChannel":
        how = (device.describe("LRN", "", *how), 0)
    elif kind != "Softmax":
        how = (device.describe(kind, "2d" if kind == "Pooling" else "", *how),)
    expected = function(X)
    x, y, dy, dx = map(device.tensor, (X, expected * np.nan, draw(expected), X * np.nan))
    device.call(f"cudnn{kind}Forward", device.handle, *how, ONE, *x, ZERO, *y)
    np.testing.assert_allclose(device.get(y[1], expected), expected)
    inputs = (*y, *dy) if kind == "Softmax" else (*y, *dy, *x)
    device.call(f"cudnn{kind}Backward", device.handle, *how, ONE, *inputs, ZERO, *dx)
    np.testing.assert_allclose(device.get(dx[1], X), gradient(function, X, draw(expected)), atol=1e-7)


def test_normalization_within_a_channel(device):
    x, y, dy, dx = map(device.tensor, (X, X, draw(X), X))
    start = (device.handle, device.describe("LRN", "", *LRN), 0, ONE, *x, None)
    scratch = (device.put(X), device.put(X))
    device.call("cudnnDivisiveNormalizationForward", *start, *scratch, ZERO, *y)
    np.testing.assert_allclose(device.get(y[1], X), normalized(X, 2, 3))
    device.call("cudnnDivisiveNormalizationBackward", *start, dy[1], *scratch, ZERO, *dx, None)
    expected = gradient(lambda x: normalized(x, 2, 3), X, draw(X))
    np.testing.assert_allclose(device.get(dx[1], X), expected, atol=1e-7)


def test_batch_normalization(device):
    axes = {"axis": (0, 2, 3), "keepdims": True}
    scale = draw(X.mean(**axes))

    def function(x=X, scale=scale, bias=2 * scale):
        return (x - x.mean(**axes)) / np.sqrt(x.var(**axes) + 1e-3) * scale + bias

    def check(pointer, expected):
        np.testing.assert_allclose(device.get(pointer, expected), expected, atol=1e-7)

    x, y, dy, dx, scales = map(device.tensor, (X, X, draw(X), X, scale))
    bias, mean, variance, dscale, dbias, *saved = (device.put(2 * scale) for _ in range(7))
    forward = (device.handle, 1, ONE, ZERO, *x, *y, *scales, bias)
    device.call("cudnnBatchNormalizationForwardTraining", *forward, 0.1, mean, variance, 1e-3, *saved)
    check(y[1], function())
    check(mean, 1.8 * scale + 0.1 * X.mean(**axes))
    check(variance, 1.8 * scale + 0.1 * X.var(ddof=1, **axes))
    backward = (device.handle, 1, ONE, ZERO, ONE, ZERO, *x, *dy, *dx, *scales, dscale, dbias, 1e-3, *saved)
    device.call("cudnnBatchNormalizationBackward", *backward)
    check(dx[1], gradient(function, X, draw(X)))
    check(dscale, gradient(lambda scale: function(scale=scale), scale, draw(X)))
    check(dbias, draw(X).sum(**axes))
    device.call("cudnnBatchNormalizationForwardInference", *forward, scales[1], device.put(scale**2), 0.0)
    check(y[1], (X - scale) * np.sign(scale) + 2 * scale)


def test_bias_and_transformation(device):
    bias = draw(X[:1, :, :1, :1])
    x, b = device.tensor(X), device.tensor(bias)
    device.call("cudnnAddTensor", device.handle, 2 * ONE, *b, ONE, *x)
    device.call("cudnnConvolutionBackwardBias", device.handle, ONE, *x, ZERO, *b)
    np.testing.assert_allclose(device.get(b[1], bias), (X + 2 * bias).sum((0, 2, 3), keepdims=True))
    channels_last = device.describe("Tensor", "4d", 1, 1, *X.shape), device.put(X)
    device.call("cudnnTransformTensor", device.handle, ONE, *x, ZERO, *channels_last)
    expected = (X + 2 * bias).transpose(0, 2, 3, 1)
    np.testing.assert_allclose(device.get(channels_last[1], expected), expected)


@pytest.mark.parametrize("transposed", [0, 1])
def test_matrix_products(device, capfd, transposed):
    handle = device.new("cublasCreate_v2")
    a, b, c = X[0, 0, :3, :4], X[0, 1, :4, :2], X[0, 2, :3, :2]
    # A row-major array is the column-major one of its transpose.
    stored = (device.put(a), 4) if transposed else (device.put(a.T), 3)
    result = device.put(c.T)
    start = ("cublasDgemm_v2", handle, transposed, 0, 3, 2, 4, 2 * ONE, *stored, device.put(b.T))
    device.call(*start, 4, ONE, result, 3)
    np.testing.assert_allclose(device.get(result, c.T).T, 2 * a @ b + c)
    sizes = (4, 3) if transposed else (3, 4)
    device.call("cublasDgemv_v2", handle, transposed, *sizes, ONE, *stored, device.put(b), 2, ZERO, result, 1)
    np.testing.assert_allclose(device.get(result, c[:, 0]), a @ b[:, 0])
    assert device.status(*start, 3, ONE, result, 3) == 7
    assert "leading dimension of B" in capfd.readouterr().err


def test_vector_routines(device):
    handle, total = device.new("cublasCreate_v2"), np.zeros(1)
    x, y = device.put(X), device.allocate(X.nbytes)
    device.call("cublasDcopy_v2", handle, X.size, x, 1, y, 1)
    device.call("cublasDscal_v2", handle, X.size, 2 * ONE, y, 1)
    device.call("cublasDaxpy_v2", handle, X.size, 3 * ONE, x, 1, y, 1)
    device.call("cublasDdot_v2", handle, X.size, x, 1, y, 1, total)
    assert total[0] == pytest.approx(5 * np.vdot(X, X))
    device.call("cublasDasum_v2", handle, X.size // 2, x, 2, total)
    assert total[0] == pytest.approx(abs(X.ravel()[::2]).sum())


def test_random_numbers_have_their_distributions(device):
    generator, like = device.new("curandCreateGenerator", 100), np.empty(20000)
    arguments = (generator, numbers := device.put(like), ctypes.c_size_t(like.size))
    device.call("curandGenerateUniformDouble", *arguments)
    assert np.quantile(device.get(numbers, like), [0, 0.3, 1]) == pytest.approx([0, 0.3, 1], abs=0.02)
    device.call("curandGenerateNormalDouble", *arguments, 3.0, 2.0)
    assert np.quantile(device.get(numbers, like), [0.159, 0.5, 0.841]) == pytest.approx([1, 3, 5], abs=0.1)


def test_memory_is_garbage_at_first_and_has_bounds(device, capfd):
    pointer = device.allocate(X.nbytes)
    assert np.isnan(device.get(pointer, X)).all()
    assert device.status("cudaMemset", pointer, 0, ctypes.c_size_t(X.nbytes + 1)) == 1
    assert "overruns its allocation" in capfd.readouterr().err
    assert device.status("cudaMalloc", ctypes.byref(pointer), ctypes.c_size_t(9 << 30)) == 2
    assert [device.status("cudaGetLastError") for _ in range(2)] == [2, 0]


def test_descriptors_behave_as_those_of_the_real_library(gpu, program):
    run = program(gpu, SAMPLES / "simulated_gpu/programs/descriptors.c")
    real, ours = run(simulated=False), run()
    assert (real.returncode, ours.returncode) == (0, 0)
    assert "simulated GPU" in ours.stderr
    assert "simulated GPU" not in real.stderr
    assert ours.stdout.splitlines() == real.stdout.splitlines()
