"""Which packages `init --install` asks for, by the tree, the GPU and the driver."""

import pytest
from support.machines import put, script
from support.paths import SAMPLES
from support.results import full_text
from support.trees import SampleTree

CUDA = [
    "cuda-nvcc-tools",
    "cuda-nvcc-impl",
    "cuda-cudart-dev",
    "cuda-driver-dev",
    "libcublas-dev",
    "libcurand-dev",
]
CAFFE = ["glog", "gflags", "libprotobuf", "hdf5", "pip", "numpy", "six", "scikit-image", "cmake"]
BOOST = ["libboost-devel", "libboost-python-devel", "boost-cpp", "boost"]


@pytest.fixture
def planned(channel, buildcfg):
    channel.add_compilers("8.5", "12.3", "13.2", "15.1")
    for name in (*CUDA, *CAFFE, *BOOST, "libcufft-dev", "libxcrypt", "openblas"):
        channel.add(name)
    versions = {
        "cuda-version": ["12.2", "12.4", "12.9", "13.0"],
        "cudnn": ["8.9.7", "9.10.2", "9.20.0"],
        "python": ["2.7.15", "3.12.1", "3.14.0"],
        "protobuf": ["3.11"],
    }
    for name, each in versions.items():
        for version in each:
            channel.add(name, version)

    def run(tree, *arguments):
        result = buildcfg("init", tree, "--install", "--dry-run", *arguments)
        assert result.status == 0, result.findings
        run.findings = result.ids
        return {package["name"]: package["version"] for package in result.data["install"]["packages"]}

    return run


def stack(packages):
    return packages.get("cuda-version"), packages.get("cudnn"), packages.get("gcc")


@pytest.mark.parametrize(
    ("gpu", "driver", "ceiling", "expected"),
    [
        ("RTX 5090, 12.0", "580.65.06", "13.0", ("12.9", "9.10.2", "14.1")),
        ("GTX 1080, 6.1", "550.54.14", "12.4", ("12.4", "9.10.2", "13.2")),
        ("A100, 8.0", "535.54.03", "12.2", ("12.2", "9.10.2", "12.3")),
    ],
)
def test_cuda_suits_the_gpu_and_the_driver(darknet, machine, planned, gpu, driver, ceiling, expected):
    machine.cuda(version="12.0.76")
    machine.gpus(gpu, driver=driver, cuda=ceiling)
    assert stack(planned(darknet)) == expected
    assert stack(planned(darknet, "CUDNN=0"))[:2] == (expected[0], None)
    assert stack(planned(darknet, "GPU=0")) == (None, None, "14.1")


def test_an_old_card_for_the_display_does_not_cost_the_gpu(darknet, machine, planned):
    machine.gpus("GT 710, 3.5", "RTX 5090, 12.0", driver="580.65.06", cuda="13.0")
    assert stack(planned(darknet)) == ("12.9", "9.10.2", "14.1")


def test_a_named_gpu_needs_none_here(darknet, planned):
    assert stack(planned(darknet)) == (None, None, "14.1")
    assert stack(planned(darknet, "--arch", "RTX 5090")) == ("12.9", "9.10.2", "14.1")
    assert stack(planned(darknet, "--assume", "gpu=A100", "--assume", "driver=535.54.03"))[0] == "12.2"


def test_cuda_suits_the_tree(darknet, planned, buildcfg):
    darknet.append("src/scale_kernels.cu", "#include <cufft.h>\nvoid rnn() { cudnnRNNForwardInference(); }\n")
    packages = planned(darknet, "--arch", "86")
    assert (packages["cudnn"], "libcufft-dev" in packages) == ("8.9.7", True)

    darknet.append("src/scale_kernels.cu", "void bind() { cudaBindTexture(); }\n")
    refusal = buildcfg("init", darknet, "--install", "--arch", "86").only("cannot-install")
    assert "cudaBindTexture" in refusal["message"] and "--cuda-root" in refusal["fix"]


def test_a_gpu_too_old_for_conda_forge_takes_the_machines_toolkit_or_none(darknet, machine, planned):
    machine.gpus("Tesla K80, 3.7", driver="470.42.01", cuda="11.4")
    assert (stack(planned(darknet)), planned.findings) == ((None, None, "14.1"), ["gpu-not-served"])
    machine.cuda(version="10.2.89", lists=False)
    assert (stack(planned(darknet)), planned.findings) == ((None, None, "8.5"), ["installed-toolkit"])


def test_a_lock_for_the_cpu_serves_a_machine_with_a_gpu_and_says_so(darknet, machine, channel, buildcfg):
    buildcfg("init", darknet, "--install")
    machine.gpus("A100, 8.0")
    result = buildcfg("init", darknet, "--install")
    assert result.values["GPU"] == "0"
    assert "--renew-lock" in result.only("gpu-not-served")["fix"]


def test_pycaffe_brings_python_and_the_modules_that_it_imports(tmp_path, planned, channel):
    caffe = SampleTree(tmp_path / "trainer", SAMPLES / "trainer")
    caffe.append("python/caffe/__init__.py", "from . import io\n")
    put(
        caffe / "python/caffe/io.py",
        "import six, skimage.io\ntry:\n    import cv2\nexcept: pass\nprint 'old'\n",
    )
    put(caffe / "python/caffe/draw.py", "import pydot\n")
    channel.add("six", "2.0", depends=["python 3.12.*"])
    channel.add("python", "3.15.0", depends=["_python_rc"])
    packages = planned(caffe)
    assert {"six", "scikit-image", "protobuf", "numpy", "libboost-python-devel", "glog"} <= packages.keys()
    assert (packages["python"], "cmake" in packages) == ("3.14.0", False)
    assert planned(caffe, "--python", "3.12")["python"] == "3.12.1"
    assert planned(caffe, "--python", "2.7").keys() & BOOST == {"boost", "boost-cpp"}
    assert "python" not in planned(caffe, "PYCAFFE=0")
    assert "cmake" in planned(caffe, "--generator", "cmake")


def as_jetson(machine):
    machine.cpu("fp asimd", "aarch64")
    put(machine.root / "proc/device-tree/model", "NVIDIA Jetson Nano Developer Kit")
    for name in ("gcc", "g++"):
        script(machine.bin / name, 'echo "#define __GNUC__ 7"; echo "#define __aarch64__ 1"')


def test_a_jetson_keeps_jetpacks_cuda_and_compilers(darknet, machine, channel, buildcfg):
    as_jetson(machine)
    assert "nvidia-jetpack" in buildcfg("init", darknet, "--install").only("cannot-install")["fix"]
    machine.cuda(version="10.2.89", lists=False)
    (channel.folder / "linux-aarch64").symlink_to("linux-64")
    result = buildcfg("init", darknet, "--install", "--dry-run")
    assert {package["name"] for package in result.data["install"]["packages"]} == {"make", "pkg-config"}
    assert result.ids == ["installed-toolkit"]


@pytest.mark.parametrize("preset", ["jetson", "jetson-nano", "jetson-orin"])
def test_a_jetson_preset_takes_no_toolkit_for_x86(darknet, machine, buildcfg, preset):
    machine.cuda()
    machine.gpus("RTX 3080, 8.6")
    assert "JetPack" in full_text(buildcfg("init", darknet, "--preset", preset).findings[0])
    for format in ("apt", "conda"):
        (command,) = buildcfg("deps", darknet, "--preset", preset, "--format", format).data["commands"]
        assert command.endswith("apt-get install -y nvidia-jetpack")
    assert buildcfg("init", darknet, "--arch", "53,86").status == 0


def test_a_board_takes_no_cuda_newer_than_its_jetpack(darknet, machine, buildcfg):
    as_jetson(machine)
    machine.cuda(version="11.4.120", lists=False)
    refusal = buildcfg("init", darknet, "--preset", "jetson").findings[0]
    assert "runs CUDA up to 10.2" in refusal["message"]
