"""`deps`, and the install lines in other commands' findings."""

import shlex

import pytest
from support.machines import script
from support.trees import snapshot

from buildcfg.cli.main import main


def missing(result):
    return [row["id"] for row in result.data["missing"]]


def words(result):
    return shlex.split(" ".join(result.data["commands"]))


def test_only_missing_packages_are_listed(machine, darknet, buildcfg):
    before = snapshot(darknet.root, private=True)
    assert buildcfg("deps", darknet).data["commands"] == []
    assert missing(buildcfg("deps", darknet, "OPENCV=1", "CUDNN=1")) == ["cuda", "cudnn", "opencv"]
    machine.opencv()
    machine.cuda()
    result = buildcfg("deps", darknet, "OPENCV=1", "CUDNN=1", "--format", "pip")
    assert missing(result) == ["cudnn"]
    assert words(result)[-2:] == ["nvidia-cudnn-cu12==9.10.2.*", "nvidia-cuda-nvrtc-cu12==12.4.*"]
    assert snapshot(darknet.root, private=True) == before


@pytest.mark.parametrize(
    ("format", "name"),
    [("apt", "libopencv-dev"), ("dnf", "opencv-devel"), ("brew", "opencv"), ("conda", "libopencv=4")],
)
def test_each_package_manager_gets_its_own_package_name(darknet, buildcfg, format, name):
    result = buildcfg("deps", darknet, "OPENCV=1", "--format", format)
    assert words(result)[-1] == name
    assert result.data["commands"][0] in result.only("missing-package")["fix"]


@pytest.mark.parametrize(
    ("gpu", "driver", "format", "route", "wanted"),
    [
        ("RTX 4090", "580.95", "pip", "pip", ["nvidia-cudnn-cu13==9.20.*"]),
        ("RTX 4090", "550.120", "pip", "conda", ["cuda-version=12.4"]),
        ("V100", "580.95", "pip", "conda", ["cuda-version=12.9", "cudnn=9.10"]),
        ("T4", "535.104", "conda", "conda", ["cuda-version=12.2"]),
        ("K80", "470.82", "conda", "apt", ["cuda-toolkit-11-4"]),
    ],
)
def test_cuda_suits_the_gpu_and_the_driver(darknet, buildcfg, gpu, driver, format, route, wanted):
    result = buildcfg(
        "deps", darknet, "--format", format, "--assume", f"gpu={gpu}", "--assume", f"driver={driver}"
    )
    assert set(wanted) <= set(words(result))
    assert {row["format"] for row in result.data["missing"]} == {route}
    assert ("other-route" in result.ids) == (route != format)


def test_a_toolkit_that_dropped_the_gpu_counts_as_missing(machine, darknet, buildcfg):
    machine.cudnn(machine.cuda(version="13.0.88"), version="9.20.0")
    machine.gpus("Tesla V100-PCIE-16GB, 7.0", driver="580.95.05", cuda="13.0")
    assert missing(buildcfg("deps", darknet)) == ["cuda", "cudnn"]
    assert missing(buildcfg("deps", darknet, "GPU=0")) == []


def test_an_older_compiler_is_added_when_the_toolkit_needs_one(darknet, buildcfg):
    assumed = ["--assume", "gpu=V100", "--assume", "gcc=15"]
    assert "gxx=14" in words(buildcfg("deps", darknet, "--format", "conda", *assumed))


def test_an_environment_in_use_is_added_to(machine, darknet, buildcfg):
    prefix = machine.cuda("my envs/a", layout="conda")
    (prefix / "conda-meta").mkdir()
    script(machine.bin / "mamba", "exit 1")
    result = buildcfg("deps", darknet, "CUDNN=1", "--prefix", prefix)
    assert words(result)[:5] == ["mamba", "install", "-y", "-p", str(prefix)]
    assert shlex.split(result.data["next"])[-2:] == ["--prefix", str(prefix)]


def test_caffe_needs_what_its_makefile_links(machine, caffe, buildcfg):
    assert {"openblas", "protobuf", "opencv"} <= set(missing(buildcfg("deps", caffe)))
    assert "opencv" not in missing(buildcfg("deps", caffe, "USE_OPENCV=0"))
    assert "atlas" in missing(buildcfg("deps", caffe, "BLAS=atlas"))
    machine.libraries("openblas")
    assert not {"openblas", "atlas"} & set(missing(buildcfg("deps", caffe)))
    assert "openblas" in words(buildcfg("deps", caffe, "--assume", "os=macos"))


def test_a_library_with_no_known_package_is_still_named(darknet, buildcfg):
    darknet.append("Makefile", "LDFLAGS+= -lfrobnicate\n")
    assert "libfrobnicate" in buildcfg("deps", darknet).only("missing-package")["message"]


def test_a_misspelt_switch_gives_no_command(darknet, buildcfg):
    result = buildcfg("deps", darknet, "CUNSN=1")
    assert (result.status, result.ids, "commands" in result.data) == (1, ["unknown-switch"], False)


def test_stdout_holds_the_commands_alone(machine, darknet, capfd):
    main(["deps", str(darknet), "OPENCV=1", "--format", "brew"], machine.host)
    assert capfd.readouterr().out == "brew install opencv\n"


@pytest.mark.parametrize("command", ["check", "init"])
@pytest.mark.parametrize("switches", [["OPENCV=1"], ["GPU=1", "CUDNN=1"]])
def test_other_commands_quote_the_same_line(darknet, buildcfg, command, switches):
    (line,) = buildcfg("deps", darknet, *switches).data["commands"]
    fixes = [f["fix"] for f in buildcfg(command, darknet, *switches).findings if f["id"] == "cannot-honour"]
    assert fixes
    assert all(line in fix for fix in fixes)
