"""Kernels that the real nvcc compiled, on the simulated GPU."""

import functools
import signal

import numpy as np
import pytest
from support.machines import put
from support.paths import SAMPLES

N = np.arange(128)


def floats():
    x = (N - 60).astype("f4") * np.float32(0.37)
    smooth = np.exp(x / 9) + np.log(N + 1) + np.tanh(x) + N**0.3 + np.sin((x * np.float32(1e5)).astype("f8"))
    return smooth + np.floor(x) + np.trunc(x) + np.where(x < 0, x, 2 * x)


def doubles():
    x = (N - 60) * 0.37
    return np.exp(x / 9) + np.log(N + 1) + (N + 0.5) ** (x / 30) + np.sqrt(abs(x)) + np.rint(x)


def integers():
    i = N - 60
    bits = [32 - n.bit_length() + int(f"{n:07b}"[::-1], 2) for n in range(128)] + np.bitwise_count(
        i.astype("u4")
    )
    signed = np.trunc(i / 7) + np.fmod(i, 5) + (i >> 2) + (i * 9).astype("i1") + (i * 3000000000 >> 30)
    return bits + signed + np.tile([2, 3, 5, 7], 32)


def shuffles():
    down, up = np.where(N % 16 < 13, N + 3, N), np.where(N % 32 >= 2, N - 2, N)
    return down + 1e3 * up + 1e6 * (N ^ 5) + 1e9 * (N // 8 * 8 + 1)


def votes():
    ballots = np.repeat((N % 3 == 0).reshape(4, 32) @ 2 ** np.arange(32), 32)
    return np.where(N % 2, 0xAAAAAAAA, ballots + 0.5 * (N // 32 == 1) + 0.25 * (N >= 64))


EXPECTED = {
    "floats": floats(),
    "doubles": doubles(),
    "integers": integers(),
    "halves": (N.astype("f4") * np.float32(0.37)).astype("f2") * np.float16(1.1),
    "barriers": 1000 * np.repeat(N.reshape(2, 64).sum(1), 64) + (N ^ 63),
    "shuffles": shuffles(),
    "votes": votes(),
    "atomics": [*N.reshape(32, 4).sum(0), *[0] * 123, 7],
}


@pytest.fixture(scope="module")
def compiled(program):
    return functools.cache(lambda gpu: program(gpu, SAMPLES / "simulated_gpu/programs/kernels.cu"))


@pytest.fixture
def run(compiled, gpu):
    return compiled(gpu)


@pytest.mark.parametrize("name", EXPECTED)
def test_kernels_agree_with_numpy(run, name):
    done = run(name)
    assert (done.returncode, done.stderr) == (0, "")
    tolerance = 2e-5 if name == "floats" else 1e-13
    np.testing.assert_allclose(np.array(done.stdout.split(), float), EXPECTED[name], rtol=0, atol=tolerance)


def test_a_kernel_can_print(run):
    assert run("printing").stdout.startswith("70% of 35.0\n")


@pytest.mark.parametrize(
    ("name", "error", "words"),
    [
        ("overrun", "an illegal memory access was encountered", "outside every allocation"),
        ("misaligned", "misaligned address", "no multiple of 8"),
        ("assertion", "device-side assert triggered", "I < 100"),
        ("deadlock", "unspecified launch failure", "a lane that never comes"),
        ("empty", "invalid configuration argument", "empty or too large"),
    ],
)
def test_a_bad_kernel_gives_the_error_of_the_runtime(run, name, error, words):
    done = run(name)
    assert (done.returncode, done.stdout) == (1, f"{error}\n")
    assert done.stderr.startswith("simulated GPU: cudaLaunchKernel: ")
    assert words in done.stderr


@pytest.mark.parametrize(
    ("name", "what"), [("unknown", "the PTX instruction nanosleep.u32"), ("graph", "cudaGraphLaunch")]
)
def test_what_is_not_simulated_stops_with_its_name(run, name, what):
    done = run(name)
    assert (done.returncode, done.stderr) == (-signal.SIGABRT, f"simulated GPU: {what} is not simulated\n")


def test_the_host_cannot_read_device_memory(run):
    assert run("host").returncode == -signal.SIGSEGV


def test_the_ptx_must_be_there_and_suit_the_device(run, gpu, program, tmp_path):
    assert run("floats", SIMULATED_GPU_ARCH="61").stdout.startswith("no kernel image")
    source = put(tmp_path / "a.cu", "__global__ void k() {}\nint main() { k<<<1, 1>>>(); }\n")
    assert "embed PTX" in program(gpu, source, code="sm_75")().stderr


def test_the_last_run_is_counted(run, gpu):
    run("overrun")
    assert gpu.counts()["refusals"] == 1
    run("counted")
    assert [gpu.counts()[name] for name in ("handles", "streams", "kernels", "refusals")] == [1, 2, 3, 0]
