"""--assume, --toolchain, and what `doctor --json` gives away."""

import json

import pytest
from support.machines import Machine, put, script
from support.paths import SAMPLES

from buildcfg.toolchain.detect import detect
from buildcfg.toolchain.model import Search
from buildcfg.toolchain.profiles.snapshot import read_snapshot, snapshot

VERSION_1 = SAMPLES / "toolchain-1.json"


@pytest.fixture
def node(tmp_path):
    node = Machine(tmp_path / "node")
    node.cudnn(node.cuda())
    node.opencv()
    node.libraries("openblas", "glog")
    node.gpus("Tesla V100-SXM2-16GB, 7.0")
    return node


def test_a_saved_toolchain_loses_nothing(node, tmp_path):
    toolchain = detect(node.host, Search())
    file = put(tmp_path / "node.json", json.dumps({"toolchain": snapshot(toolchain)}))
    assert read_snapshot(file, node.host) == toolchain


def test_a_login_node_writes_what_the_compute_node_would(node, darknet, buildcfg, tmp_path):
    file = put(tmp_path / "node.json", json.dumps(buildcfg("doctor", host=node.host).data))
    there = buildcfg("init", darknet, "--dry-run", host=node.host)
    here = buildcfg("init", darknet, "--toolchain", file)
    assert (here.values, here.data["archs"]) == (there.values, ["70"])
    assert buildcfg("init", darknet).data["changes"] == []
    file.unlink()
    assert "--this-machine" in buildcfg("init", darknet).only("invalid-toolchain")["fix"]
    assert buildcfg("init", darknet, "--this-machine").values["GPU"] == "0"


def test_format_1_is_still_read(darknet, buildcfg):
    result = buildcfg("init", darknet, "--toolchain", VERSION_1)
    assert (result.values["CUDNN_HALF"], result.data["archs"]) == ("1", ["70"])
    assert "/usr/local/cuda/bin/nvcc" in (darknet / "Makefile.config").read_text()
    pasted = buildcfg("check", "GPU=1\nCUDNN=1\n", "--toolchain", VERSION_1, "--assume", "cudnn=9.12")
    assert pasted.ids == ["cudnn-cannot-run"]


@pytest.mark.parametrize("saved_with_rejected", [True, False])
def test_a_saved_toolchain_warns_only_of_candidates_with_a_fault(
    node, buildcfg, tmp_path, saved_with_rejected
):
    roots = [node.cuda("a"), node.cuda("b"), node.cuda("c", without=["cublas"])]
    prefixes = [argument for root in roots for argument in ("--prefix", root)]
    there = buildcfg("doctor", *prefixes, host=node.host)
    if not saved_with_rejected:
        for candidate in there.data["toolchain"]["candidates"]:
            del candidate["rejected"]
    here = buildcfg("doctor", "--toolchain", put(tmp_path / "node.json", json.dumps(there.data)))
    assert here.only("unusable-candidate") == there.only("unusable-candidate")
    assert "/c (--prefix) is not used" in here.only("unusable-candidate")["message"]


@pytest.mark.parametrize(
    ("old", "new", "id", "says"),
    [
        ('"format": 1', '"format": 2', "newer-format", "format 2"),
        ('"toolchain"', '"tools"', "invalid-toolchain", 'no "toolchain"'),
        ('"version": "8.9.7"', '"version": "eight"', "invalid-toolchain", "toolchain.cudnn.version"),
        ('"system": "Linux"', '"system": []', "invalid-toolchain", "toolchain.system"),
        ("{", "[" * 100_000, "invalid-toolchain", "nested"),
        ("{", "", "invalid-toolchain", "doctor --json"),
    ],
    ids=range(6),
)
def test_a_bad_file_is_refused(darknet, buildcfg, tmp_path, old, new, id, says):
    file = put(tmp_path / "bad.json", VERSION_1.read_text().replace(old, new, 1))
    result = buildcfg("check", darknet, "--toolchain", file)
    assert result.status == 2
    assert says in result.only(id)["message"]


def test_doctor_gives_away_no_names(machine, darknet, buildcfg, tmp_path):
    home = machine.root / "people/mkowalska"
    machine.environment |= {"HOME": str(home), "USER": "mkowalska", "CUDA_PATH": "/home/bjorn/cuda"}
    put(machine.root / "etc/hostname", "gpu-oslo7.lab.example\n")
    cuda = machine.cuda("people/mkowalska/envs/a", layout="conda")
    cudnn = machine.cudnn("scratch/gpu-oslo7/MKowalska_libs")
    said = "GPU-8932f937-d72c-4106-c12f-20bd9faed9f6 (1324619007123) is lost on gpu-oslo7.lab.example"
    script(machine.bin / "nvidia-smi", f"echo '{said}'; exit 9")
    text = json.dumps(buildcfg("doctor", "--prefix", cuda, "--cudnn-root", cudnn).data)
    assert "is lost on" in text
    secrets = ("kowalska", "bjorn", "oslo", "lab.example", "8932f937", "1324619007123")
    assert [secret for secret in secrets if secret in text.lower()] == []
    assert read_snapshot(put(tmp_path / "saved.json", text), machine.host).cuda.root == cuda


def test_an_assumed_gpu_or_version_picks_among_the_installed_toolkits(machine, darknet, buildcfg):
    machine.cuda(version="13.0.88")
    machine.cuda("usr/local/cuda-12.4")

    def toolkit(*pairs):
        args = [arg for pair in pairs for arg in ("--assume", pair)]
        return buildcfg("init", darknet, "--dry-run", *args).data["settings"]["GPU"]["reason"]

    assert "13.0.88" in toolkit("gpu=A100")
    assert "12.4.131" in toolkit("gpu=V100")
    assert "12.4.131" in toolkit("gpu=A100", "driver=550.54.14")
    assert "12.4.131" in toolkit("gpu=A100", "cuda=12.4")


def test_saved_targets_that_leave_out_the_assumed_gpu_are_reported(node, darknet, buildcfg):
    buildcfg("init", darknet, "--arch", "86", host=node.host)
    assert "gpu-not-covered" in buildcfg("init", darknet, "--assume", "gpu=T4", host=node.host).ids
    assert buildcfg("init", darknet, "--arch", "auto", host=node.host).data["archs"] == ["75"]


def test_this_machines_compiler_and_cudnn_say_nothing_of_another_toolkit(node, darknet, buildcfg):
    def check(*args):
        return buildcfg("check", "GPU=1\nCUDNN=1\n", "--assume", "cuda=9.2", *args, host=node.host).ids

    assert check() == []
    assert check("--assume", "gcc=9") == ["cannot-honour"]
    assert check("--assume", "cudnn=none") == ["cannot-honour"]


@pytest.mark.parametrize(
    ("cpu", "works"),
    [("haswell", True), ("avx2", True), ("sandybridge", False), ("no-avx", False), ("arm64", False)],
)
def test_an_assumed_cpu_decides_whether_avx_works(buildcfg, cpu, works):
    ids = buildcfg("check", "AVX=1\n", "--assume", f"cpu={cpu}").ids
    assert ids == ([] if works else ["cannot-honour"])


@pytest.mark.parametrize(
    ("pair", "says"),
    [
        ("cudnnn=7", "Did you mean cudnn"),
        ("cuda", "cuda=12.4"),
        ("cuda=12.7", "no such release"),
        ("gpu=RTX 308", "Did you mean"),
        ("os=beos", "windows"),
        ("cpu=fast", "haswell"),
    ],
)
def test_a_bad_assumption_is_wrong_usage(darknet, buildcfg, pair, says):
    result = buildcfg("init", darknet, "--assume", pair)
    assert result.status == 2
    assert says in "{message} {fix}".format(**result.findings[0])
