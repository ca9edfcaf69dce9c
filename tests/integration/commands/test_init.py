import pytest
import yaml
from support.machines import put
from support.trees import snapshot

from buildcfg.configuration.presets import preset_names


@pytest.fixture
def workstation(machine):
    machine.cudnn(machine.cuda())
    machine.opencv()
    machine.gpus("NVIDIA GeForce RTX 3080, 8.6")
    return machine


def on(result):
    return {name for name, value in result.values.items() if value == "1"}


def test_detection_turns_on_what_will_work(workstation, darknet, buildcfg):
    result = buildcfg("init", darknet)
    assert on(result) == {"GPU", "CUDNN", "CUDNN_HALF", "OPENCV", "OPENMP", "AVX"}
    assert (result.data["archs"], result.data["ptx"]) == (["86"], ["86"])
    assert yaml.safe_load((darknet / "buildcfg.yaml").read_text()) == {"version": 1}


def test_detection_leaves_off_what_will_not(machine, darknet, buildcfg):
    machine.cpu("fp asimd", "aarch64")
    machine.cuda()
    result = buildcfg("init", darknet)
    assert on(result) == {"OPENMP"}
    assert "no GPU was found" in result.data["settings"]["GPU"]["reason"]


def test_arguments_override_presets_then_saved_choices_then_the_makefile(darknet, buildcfg, tmp_path):
    def trace(*args):
        return buildcfg("init", darknet, "--dry-run", *args).values["TRACE"]

    preset = put(tmp_path / "mine.yaml", "switches: {TRACE: yes}\n")
    assert trace() == "0"
    darknet.edit("Makefile", "TRACE=0 ", "TRACE=1")
    assert trace() == "1"
    put(darknet / "buildcfg.yaml", "version: 1\nswitches: {TRACE: off}\n")
    assert trace() == "0"
    assert buildcfg("init", darknet, "--dry-run").ids == ["edit-outranked"]
    assert trace("--preset", preset) == "1"
    assert trace("--preset", preset, "TRACE=0") == "0"


@pytest.mark.parametrize(
    "args",
    [["GPU=1"], ["OPENCV=1"], ["CUDNN=1"], ["--arch", "86"], ["--preset", "cuda"], ["CUNSN=1"], ["AVX=yes"]],
)
def test_a_requested_option_that_cannot_be_met_writes_nothing(darknet, buildcfg, args):
    before = snapshot(darknet.root, private=True)
    assert buildcfg("init", darknet, *args).status == 1
    assert snapshot(darknet.root, private=True) == before


def test_a_mistake_in_the_makefile_stops_init_unless_overridden(darknet, buildcfg):
    darknet.edit("Makefile", "AVX=0", "AVX=1 ")
    assert buildcfg("init", darknet).status == 1
    assert buildcfg("init", darknet, "AVX=1").values["AVX"] == "1"


def test_an_edit_is_an_override_but_a_forks_default_is_not(darknet, buildcfg):
    darknet.edit("Makefile", "GPU=0", "GPU=1")
    assert buildcfg("init", darknet).only("cannot-honour")["line"] == 1
    darknet.commit()
    result = buildcfg("init", darknet, "--dry-run")
    assert (result.values["GPU"], result.ids) == ("0", ["default-turned-off"])
    darknet.edit("Makefile", "OPENCV=0", "OPENCV=1")
    assert buildcfg("init", darknet).only("cannot-honour")["line"] == 4


def test_dependent_switches_follow_the_override_with_higher_precedence(workstation, darknet, buildcfg):
    assert buildcfg("init", darknet, "GPU=0", "CUDNN=1").ids == ["switch-conflict"]
    assert {"GPU", "CUDNN", "CUDNN_HALF"} <= on(buildcfg("init", darknet, "CUDNN_HALF=1"))
    result = buildcfg("init", darknet, "GPU=0")
    assert (on(result), result.ids) == ({"OPENCV", "OPENMP", "AVX"}, ["wish-dropped"])
    assert "GPU" in on(buildcfg("init", darknet, "CUDNN=1"))


@pytest.mark.parametrize(
    "runs",
    [
        [[]],
        [["GPU=1", "CUDNN_HALF=1", "OPTS=-O1 -g", "--arch", "RTX 3080,7.5"]],
        [["--preset", "tensor-cores", "GPU=0"]],
        [["--preset", "tensor-cores"], ["CUDNN=0"]],
        [["--preset", "colab"], ["GPU=0"]],
        [["--preset", "cpu-portable"], ["CUDNN=1", "AVX=auto"]],
        [["GPU=0", "AVX=1"], ["--preset", "colab"]],
        [["CUDNN=1"], ["--preset", "cpu-fast"]],
        [["--arch", "75"], ["--preset", "cpu-fast"]],
        [["--preset", "cpu-fast"], ["--arch", "75"]],
    ],
)
def test_running_init_again_changes_nothing(workstation, darknet, buildcfg, runs):
    for args in runs:
        first = buildcfg("init", darknet, *args)
    stamps = {path: path.lstat().st_mtime_ns for path in darknet.root.rglob("*")}
    again = buildcfg("init", darknet)
    assert (again.values, again.data["changes"]) == (first.values, [])
    assert {path: path.lstat().st_mtime_ns for path in darknet.root.rglob("*")} == stamps


def test_a_new_preset_replaces_the_old_one(darknet, buildcfg):
    assert on(buildcfg("init", darknet, "--preset", "debug", "TRACE=1")) == {"DEBUG", "TRACE"}
    assert on(buildcfg("init", darknet, "--preset", "auto")) == {"AVX", "OPENMP", "TRACE"}


def test_saved_choices_hold_only_the_paths_that_were_given(machine, darknet, buildcfg):
    prefix = machine.cuda("envs/a", layout="conda")
    buildcfg("init", darknet, "--prefix", prefix, "--arch", "8.6")
    assert yaml.safe_load((darknet / "buildcfg.yaml").read_text()) == {
        "version": 1,
        "arch": ["8.6"],
        "prefixes": [str(prefix)],
    }
    assert buildcfg("init", darknet).values["GPU"] == "1"


@pytest.mark.parametrize(
    ("version", "arch", "native", "ptx", "ids"),
    [
        ("12.4.131", "86, 7.5,sm_61,RTX 6000 Ada", ["61", "75", "86", "89"], ["89"], []),
        ("12.4.131", "RTX 5090", [], ["90"], ["target-by-ptx"]),
        ("13.0.88", "12.0", ["120"], ["120"], []),
        ("13.0.88", None, ["75", "80", "86", "90", "100", "120"], ["120"], ["portable-targets"]),
    ],
)
def test_gpu_targets_follow_the_request_and_the_toolkit(
    machine, darknet, buildcfg, version, arch, native, ptx, ids
):
    machine.cuda(version=version)
    result = buildcfg("init", darknet, "GPU=1", *(["--arch", arch] if arch else []))
    assert (result.data["archs"], result.data["ptx"], result.ids) == (native, ptx, ids)


def test_a_gpu_too_old_for_the_toolkit_is_not_built_for(machine, darknet, buildcfg):
    machine.cuda(version="13.0.88")
    assert "CUDA 12.9" in buildcfg("init", darknet, "--arch", "V100,86").only("cannot-honour")["fix"]
    machine.gpus("GeForce GTX 1080, 6.1", cuda="13.0")
    assert buildcfg("init", darknet).values["GPU"] == "0"


def test_an_uncommented_arch_line_is_an_edit(machine, darknet, buildcfg):
    machine.cuda()
    darknet.edit("Makefile", "VPATH=", "ARCH= -gencode arch=compute_61,code=sm_61\nVPATH=")
    assert buildcfg("init", darknet, "GPU=1").data["archs"] == ["61"]


@pytest.mark.parametrize(("name", "hint"), [("RTX 3081", "RTX 3080"), ("3080", "RTX 3080"), ("8", "")])
def test_a_gpu_name_is_never_guessed(darknet, buildcfg, name, hint):
    result = buildcfg("init", darknet, "--arch", name)
    assert result.status == 2
    assert hint in result.only("unknown-arch")["message"]


@pytest.mark.parametrize("name", preset_names())
def test_every_preset_configures(workstation, darknet, buildcfg, name):
    listed = next(preset for preset in buildcfg("presets").data["presets"] if preset["name"] == name)
    board = ["--assume", "cuda=10.2", "--assume", "cudnn=8.2"] if name.startswith("jetson") else []
    if name == "jetson-orin":
        board = ["--assume", "cuda=12.2", "--assume", "cudnn=8.9"]
    values = buildcfg("init", darknet, "--preset", name, *board).values
    assert listed["description"]
    assert all(value in ("auto", values.get(switch, "0")) for switch, value in listed["switches"].items())


def test_a_users_preset_extends_others(workstation, darknet, buildcfg, monkeypatch):
    put(darknet / "team/base.yaml", "extends: tensor-cores\nswitches: {TRACE: on, AVX: 0}\n")
    put(darknet / "team/lab.yaml", "extends: [base.yaml]\nswitches: {CUDNN_HALF: no}\narch: 7.5\n")
    monkeypatch.chdir(darknet / "team")
    result = buildcfg("init", "..", "--preset", "lab.yaml")
    assert (on(result), result.data["archs"]) == ({"GPU", "CUDNN", "OPENCV", "OPENMP", "TRACE"}, ["75"])
    assert "preset: team/lab.yaml" in (darknet / "buildcfg.yaml").read_text()


@pytest.mark.parametrize(
    ("text", "status", "says"),
    [
        ("switches:\n  CUDDN: 0\n", 1, "CUDDN"),
        ("swiches:\n  GPU: 1\n", 2, "Did you mean switches?"),
        ("switches:\n  GPU: 1\n  GPU: 0\n", 2, "twice"),
        ("switches: [GPU]\n", 2, "name: value"),
        ("switches: {GPU: 1\n", 2, "not valid YAML"),
        ("extends: mine.yaml\n", 2, "extends itself"),
        ("extends: cdua\n", 2, "Did you mean cuda?"),
        ("version: 2\n", 2, "format 2"),
        ("arch: " + "[" * 5000 + "]" * 5000, 2, "nest"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_preset_names_the_cause(darknet, buildcfg, tmp_path, text, status, says):
    result = buildcfg("init", darknet, "--preset", put(tmp_path / "mine.yaml", text))
    assert result.status == status
    assert says in result.findings[0]["message"]


def test_no_patch_and_dry_run_leave_the_sources_unchanged(darknet, buildcfg):
    before = snapshot(darknet.root, private=True)
    assert buildcfg("init", darknet, "--dry-run").data["patches"]
    assert snapshot(darknet.root, private=True) == before
    buildcfg("init", darknet, "--no-patch")
    assert snapshot(darknet.root)["src/convolutional_layer.c"] == before["src/convolutional_layer.c"]


def test_a_library_that_cannot_compile_the_sources_stays_off(workstation, darknet, buildcfg):
    darknet.append(
        "src/device.c",
        "#if defined(CUDNN) && CUDNN_MAJOR < 4\nvoid *old = cudnnGetOutputTensor4dDim;\n#endif\n",
    )
    assert buildcfg("init", darknet, "--dry-run").values["CUDNN"] == "1"
    darknet.edit("src/device.c", "< 4", ">= 4")
    assert (
        "cudnnGetOutputTensor4dDim"
        in buildcfg("init", darknet, "--dry-run").data["settings"]["CUDNN"]["reason"]
    )
    assert buildcfg("init", darknet, "CUDNN=1").ids == ["cannot-honour"]


def test_gpu_that_means_opencl_is_not_given_cuda(workstation, darknet, buildcfg):
    darknet.edit("Makefile", "-lcuda -lcudart -lcublas -lcurand", "-lOpenCL")
    assert buildcfg("init", darknet).values["GPU"] == "0"
    assert "means OpenCL" in buildcfg("init", darknet, "GPU=1").only("cannot-honour")["message"]


def test_a_switch_that_the_makefile_derives_has_its_requirements_checked(machine, darknet, buildcfg):
    darknet.edit("Makefile", "CUDNN=0", "ifeq ($(GPU), 1)\nCUDNN=1\nendif")
    root = machine.cuda()
    assert "cuDNN was not found" in buildcfg("init", darknet, "GPU=1").only("cannot-honour")["message"]
    machine.cudnn(root)
    assert buildcfg("init", darknet, "GPU=1", "CUDNN=0").ids == ["switch-conflict"]
    assert buildcfg("init", darknet, "GPU=1").status == 0
    assert "-lcudnn" in darknet.make("-n").stdout


def test_neither_check_nor_init_runs_the_makefile(darknet, buildcfg):
    darknet.append("Makefile", "\nFETCHED := $(shell touch fetched)\n")
    for command in ("check", "init", "patch"):
        assert buildcfg(command, darknet).status == 0
    assert not (darknet / "fetched").exists()


def test_a_trees_own_presets_are_listed_applied_and_checked(darknet, buildcfg):
    put(darknet / "buildcfg.d/presets/debug.yaml", "extends: debug\nswitches: {TRACE: on}\n")
    put(darknet / "buildcfg.d/presets/lab.yaml", "extends: debug\n")
    assert "lab" in [preset["name"] for preset in buildcfg("presets", darknet).data["presets"]]
    assert buildcfg("init", darknet, "--preset", "Lab").values.items() >= {"TRACE": "1", "DEBUG": "1"}.items()
    assert buildcfg("init", darknet).data["changes"] == []
    put(darknet / "buildcfg.d/presets/typo.yaml", "switches:\n  CUNSN: 1\n")
    finding = buildcfg("check", darknet).only("unknown-switch")
    assert (finding["file"], finding["line"]) == ("buildcfg.d/presets/typo.yaml", 2)
