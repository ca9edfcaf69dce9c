"""Which GPUs a build is for: what nvidia-smi says, less what is hidden or too old for the toolkit."""

import pytest
from support.machines import put, script
from support.results import reasons

from buildcfg.commands.verify.inspection import _gpus_without_code
from buildcfg.toolchain.cuda.archs import Targets
from buildcfg.toolchain.probes.driver import find_driver

BANNER = "| NVIDIA-SMI 580.65.06   Driver Version: 580.65.06   CUDA Version: 13.0 |"
NEW_BANNER = "| NVIDIA-SMI 610.43.02   KMD Version: 610.43.02   CUDA UMD Version: 13.3 |"
INFOROM = "WARNING: infoROM is corrupted at gpu 0000:01:00.0"
DISPLAY, BIG = "NVIDIA GeForce GT 1030, 6.1", "NVIDIA GeForce RTX 4090, 8.9"
UUIDS = """GPU 0: NVIDIA GeForce GT 1030 (UUID: GPU-aa11-00)
GPU 1: NVIDIA GeForce RTX 4090 (UUID: GPU-ab22-00)
  MIG 1g.5gb      Device  0: (UUID: MIG-cc33-00)"""


def smi(machine, *rows, banner=BANNER, status=0):
    table = "\n".join(rows)
    body = f'echo "$1" >>{machine.root}/asked\ncase "$1" in "") echo "{banner}";; -L) echo "{UUIDS}";;'
    script(machine.bin / "nvidia-smi", f'{body} *) echo "{table}";; esac\nexit {status}')


def archs(machine):
    return [gpu.arch for gpu in find_driver(machine.host)[1]]


@pytest.fixture
def cuda_13(machine):
    machine.cuda(version="13.0.88")
    machine.cudnn(version="9.20.0")


@pytest.mark.parametrize(
    ("banner", "rows", "status", "driver"),
    [
        (NEW_BANNER, [BIG], 0, ("610.43.02", "13.3")),
        (BANNER, [BIG, INFOROM], 14, ("580.65.06", "13.0")),
        ("| A banner of the future |", [BIG], 0, (None, None)),
    ],
)
def test_gpus_are_found_whatever_the_banner(
    machine, darknet, buildcfg, cuda_13, banner, rows, status, driver
):
    smi(machine, *rows, banner=banner, status=status)
    assert buildcfg("init", darknet).values["GPU"] == "1"
    doctor = buildcfg("doctor")
    found = doctor.data["toolchain"]
    assert (found["driver"]["version"], found["driver"]["newest_cuda"]) == driver
    assert ([gpu["arch"] for gpu in found["gpus"]], doctor.ids) == (["89"], [])


def test_a_lost_gpu_is_reported_and_the_other_is_used(machine, buildcfg):
    smi(machine, "Unable to determine the device handle for GPU0: Unknown Error", BIG, status=15)
    assert (archs(machine), "broken-tool" in buildcfg("doctor").ids) == ([89], True)


@pytest.mark.parametrize(
    ("said", "status"), [("No devices were found", 6), ("Failed to initialize NVML", 18)]
)
def test_a_complaint_is_no_gpu(machine, buildcfg, said, status):
    smi(machine, said, banner=said, status=status)
    assert archs(machine) == []
    assert said in buildcfg("doctor").only("broken-tool")["message"]


@pytest.mark.parametrize(("status", "runs"), [(14, 2), (15, 4)])
def test_only_a_complete_answer_is_cached(machine, monkeypatch, tmp_path, status, runs):
    monkeypatch.setenv("BUILDCFG_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr("buildcfg.toolchain.probes.cache.is_opaque", lambda program: False)
    put(machine.root / "proc/driver/nvidia/version", "NVRM version: NVIDIA UNIX Kernel Module  580.65.06")
    put(machine.root / "proc/sys/kernel/random/boot_id", "1")
    smi(machine, BIG, status=status)
    assert find_driver(machine.host) == find_driver(machine.host)
    assert len((machine.root / "asked").read_text().splitlines()) == runs


@pytest.mark.parametrize(
    ("value", "order", "visible"),
    [
        ("", "", []),
        ("-1", "", []),
        ("NoDevFiles", "", []),
        ("2", "", []),
        ("1", "PCI_BUS_ID", [89]),
        ("1, 0", "PCI_BUS_ID", [89, 61]),
        ("0,7,1", "PCI_BUS_ID", [61]),
        ("0", "", [61, 89]),  # To CUDA that is probably the second, but it does not promise so.
        ("0", "FASTEST_FIRST", [61, 89]),
        ("GPU-ab22-00", "", [89]),
        ("GPU-aa", "", [61]),
        ("GPU-a", "", []),
        ("GPU-ab,GPU-ff,GPU-aa", "", [89]),
        ("MIG-cc33-00", "", [89]),
        ("MIG-GPU-ab22-00/1/0", "", [89]),
    ],
)
def test_cuda_visible_devices_is_read_as_cuda_reads_it(machine, value, order, visible):
    smi(machine, DISPLAY, BIG)
    machine.environment |= {"CUDA_VISIBLE_DEVICES": value, "CUDA_DEVICE_ORDER": order}
    assert archs(machine) == visible


def test_a_hidden_gpu_is_not_built_for(machine, darknet, buildcfg):
    machine.cuda()
    machine.cudnn(version="9.20.0")
    smi(machine, DISPLAY, BIG)
    assert buildcfg("init", darknet).values["CUDNN"] == "0"

    machine.environment["CUDA_VISIBLE_DEVICES"] = "GPU-ab22"
    result = buildcfg("init", darknet)
    assert (result.values["CUDNN"], "sm_61" in (darknet / "Makefile.config").read_text()) == ("1", False)
    for each in (result, buildcfg("doctor"), buildcfg("deps", darknet)):
        assert "GT 1030" in each.only("gpu-hidden")["message"]

    machine.environment["CUDA_VISIBLE_DEVICES"] = "0"
    assert "PCI_BUS_ID" in buildcfg("init", darknet).only("gpu-hidden")["fix"]

    machine.environment["CUDA_VISIBLE_DEVICES"] = ""
    result = buildcfg("init", darknet)
    assert (result.values["GPU"], "CUDA_VISIBLE_DEVICES" in reasons(result)["GPU"]) == ("0", True)


def test_one_of_several_like_gpus_needs_no_remark(machine, buildcfg):
    smi(machine, BIG, BIG)
    machine.environment["CUDA_VISIBLE_DEVICES"] = "1"
    assert (archs(machine), "gpu-hidden" in buildcfg("doctor").ids) == ([89], False)


def test_a_gpu_that_the_toolkit_drops_has_no_say(machine, darknet, buildcfg, cuda_13):
    smi(machine, DISPLAY, BIG)
    result = buildcfg("init", darknet)
    assert [result.values[name] for name in ("GPU", "CUDNN", "CUDNN_HALF")] == ["1"] * 3
    assert "sm_61" in result.only("target-dropped")["message"]
    assert buildcfg("check", darknet).status == 0
    assert buildcfg("deps", darknet).data["commands"] == []
    assert buildcfg("doctor").ids == ["target-dropped"]

    smi(machine, DISPLAY)
    assert "toolkit-cannot-run" in buildcfg("doctor").ids


def test_deps_serves_the_newer_gpu_where_no_cuda_serves_both(machine, darknet, buildcfg):
    smi(machine, "GeForce GT 710, 3.5", "NVIDIA GeForce RTX 5090, 12.0")
    assert "cuda-version=12.9" in str(buildcfg("deps", darknet, "--format", "conda").data["commands"])


@pytest.mark.parametrize(("built_for", "severities"), [(89, ["warning"]), (75, ["error", "error"])])
def test_verify_fails_only_if_no_gpu_has_code(machine, built_for, severities):
    smi(machine, DISPLAY, BIG)
    findings = _gpus_without_code("darknet", Targets((built_for,)), find_driver(machine.host)[1])
    assert [finding.severity for finding in findings] == severities


@pytest.mark.parametrize(
    ("cudnn", "cuda", "gpu", "warns"),
    [
        ("9.6", "12.8", "120", True),
        ("9.7", "12.8", "120", False),
        ("8.5", "11.8", "90", True),
        ("8.6", "11.8", "90", False),
        ("8.5", "11.8", "89", False),
    ],
)
def test_a_new_gpu_needs_a_cudnn_that_knows_it(darknet, buildcfg, cudnn, cuda, gpu, warns):
    assumed = [f"--assume={each}" for each in (f"cudnn={cudnn}", f"cuda={cuda}", f"gpu={gpu}")]
    assert ("cudnn-cannot-run" in buildcfg("check", darknet, "GPU=1", "CUDNN=1", *assumed).ids) == warns
