"""A first build that fails because of a switch that `init` turned on."""

import pytest
from support.machines import THIS_MACHINE
from support.paths import SAMPLES
from support.trees import SampleTree, one_file_tree

NO_OPENMP = "\n#ifdef _OPENMP\n#error never compiled with OpenMP\n#endif\n"
UNLINKABLE = "\n#ifdef _OPENMP\nvoid absent(void);\nvoid calls_absent(void) { absent(); }\n#endif\n"
NO_NAN_GUARDS = "\n#if !__FINITE_MATH_ONLY__\n#error needs finite math\n#endif\n"


@pytest.fixture
def configure(darknet, buildcfg):
    def configure(*settings):
        result = buildcfg("init", darknet, "GPU=0", "OPENCV=0", *settings, host=THIS_MACHINE)
        assert result.values["OPENMP"] == "1"

    return configure


@pytest.fixture
def build(darknet, buildcfg):
    return lambda: buildcfg("build", darknet, "--launcher", "none", host=THIS_MACHINE)


@pytest.mark.parametrize(
    ("faults", "off"),
    [
        ({"softmax_layer": NO_OPENMP}, {"OPENMP"}),
        ({"softmax_layer": UNLINKABLE}, {"OPENMP"}),
        ({"softmax_layer": NO_OPENMP, "convolutional_layer": NO_NAN_GUARDS}, {"OPENMP", "NAN_GUARDS"}),
    ],
    ids=["compile", "link", "two"],
)
def test_only_the_switches_to_blame_are_turned_off(darknet, buildcfg, configure, build, faults, off):
    darknet.edit("Makefile", "OBJS=$(add", "COMMON+= -ffinite-math-only\nOBJS=$(add")
    for name, text in faults.items():
        darknet.append(f"src/{name}.c", text)
    configure()
    before = buildcfg("init", darknet, "--dry-run", host=THIS_MACHINE).values
    team_file = (darknet / "buildcfg.yaml").read_bytes()
    result = build()
    assert result.status == 0
    assert "OPENMP=1" in result.only("switch-turned-off")["message"]
    assert result.data["steps"] >= len(list((darknet / "obj").glob("*.o"))) > 0
    after = buildcfg("init", darknet, "--dry-run", host=THIS_MACHINE).values
    assert {name for name in before if before[name] != after[name]} == off
    assert (darknet / "buildcfg.yaml").read_bytes() == team_file
    darknet.make("clean")
    darknet.make()


@pytest.mark.parametrize("case", ["requested", "broken anyway", "built before"])
def test_otherwise_the_first_error_is_reported_and_nothing_changes(darknet, configure, build, case):
    configure(*["OPENMP=1"] * (case == "requested"))
    if case == "built before":
        assert build().status == 0
    darknet.append("src/softmax_layer.c", NO_OPENMP + "#error broken\n" * (case == "broken anyway"))
    config = (darknet / "Makefile.config").read_bytes()
    result = build()
    assert "never compiled with OpenMP" in result.only("build-failed")["evidence"]
    assert (darknet / "Makefile.config").read_bytes() == config
    assert not (darknet / "buildcfg.local.yaml").exists()


@pytest.mark.parametrize(
    ("condition", "status", "id"), [("_OPENMP", 0, "switch-turned-off"), ("1", 1, "wrong-result")]
)
def test_a_switch_that_spoils_the_result_is_turned_off(tmp_path, buildcfg, condition, status, id):
    one_file_tree(tmp_path / "tree", "darknet.c", (SAMPLES / "preprocessing_classifier.c").read_bytes())
    tree = SampleTree(tmp_path / "tree")
    tree.edit("Makefile", "CC=gcc", "CC=gcc\nOPENMP=0\nifeq ($(OPENMP),1)\nCOMMON+=-fopenmp\nendif")
    tree.edit("src/darknet.c", "    int size = 200;", f"#if {condition}\n    abort();\n#endif")
    assert buildcfg("init", tree, "GPU=0", "OPENCV=0", host=THIS_MACHINE).values["OPENMP"] == "1"
    result = buildcfg("build", tree, "--launcher", "none", host=THIS_MACHINE).without_layers
    assert (result.status, result.ids) == (status, [id])
    assert ("-fopenmp" in (tree / ".buildcfg/host.stamp").read_text()) == bool(status)
