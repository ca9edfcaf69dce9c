"""`init` changes no command that the user's lines produced, unless it says so. Real make is the judge."""

import pytest
from support.fuzzing import SCALE
from support.machines import put
from support.user_configs import ENVIRONMENT, ConfigWriter

from buildcfg.core.paths import OWN_LINES_MARK

SEEDS = range(int(5 * SCALE))
# The switches, flag variables, compilers and targets that the lines are about.
NAMES = {
    "darknet": (["TRACE", "DEBUG", "LIBSO"], ["CFLAGS", "COMMON", "LDFLAGS"], ["CC", "CPP"], ["obj/image.o"]),
    "caffe": (
        ["DEBUG", "USE_LMDB", "USE_OPENCV"],
        ["CXXFLAGS", "COMMON_FLAGS", "LDFLAGS", "INCLUDE_DIRS"],
        ["CXX", "CUSTOM_CXX"],
        [".build_release/tools/caffe.o"],
    ),
}
SWITCH_EFFECTS = {"-DTRACE", "-g", "-shared", "-llmdb", "-DUSE_OPENCV", "-std=c++14"}
# What init refuses, with the line: a value that another line hides, or that is set to no effect.
MISTAKES = {"switch-overridden", "switch-too-late"}


@pytest.fixture(params=NAMES)
def family(request, machine):
    if request.param == "caffe":
        machine.libraries("openblas", "protobuf", "lmdb", "hdf5", "opencv_imgcodecs")
        machine.opencv()
        machine.cuda()
        machine.gpus("Tesla T4, 7.5")
    machine.environment |= ENVIRONMENT
    return request.param


@pytest.fixture
def tree(request, family):
    tree = request.getfixturevalue(family)
    tree.environment |= ENVIRONMENT
    return tree


def commands(tree, *arguments):
    """Returns the words of each compiler command, by the file that it writes."""
    arguments += ("UNITY_BUILD=0",) if (tree / "src/caffe").exists() else ()
    goal = ".build_release/caffe" if (tree / "src/caffe").exists() else "all"
    output = tree.run("make", "-nB", goal, *arguments).stdout.replace("\\\n", " ")
    lines = [line.split() for line in output.splitlines() if " -o " in line and "speedups.c" not in line]
    return {words[words.index("-o") + 1]: words for words in lines}


def users_part(all_commands):
    """Leaves out the paths and flags of this machine, which the first `init` is there to add."""
    return {
        target: [word for word in words if "MINE" in word or word in SWITCH_EFFECTS]
        for target, words in all_commands.items()
    }


def users_part_read_twice(all_commands):
    """make cannot take back `target: FLAGS += ...`, so a config that is read twice repeats those flags."""
    return {
        target: [word for at, word in enumerate(words) if "MINE_HERE" not in word or word not in words[:at]]
        for target, words in users_part(all_commands).items()
    }


def without(text, all_commands):
    return {target: [word for word in words if text not in word] for target, words in all_commands.items()}


def random_lines(tree, family, seed):
    writer = ConfigWriter(seed, *NAMES[family])
    lines = writer.lines()
    for name, text in writer.included.items():
        put(tree / name, text)
    return lines


def before_the_first_init(tree, family):
    if family == "caffe":
        return commands(tree)
    # darknet's Makefile reads no config. Its switches count as arguments, and its lines as the last ones.
    shown = " ".join(f"$(if $({name}),{name}=$({name}))" for name in NAMES[family][0])
    put(tree / "show.mk", f"include Makefile.config\nshow: ; @echo {shown}\n")
    switches = tree.run("make", "-sf", "show.mk", "show").stdout.split()
    return commands(tree, "-f", "Makefile", "-f", "Makefile.config", *switches)


def assert_init_keeps(buildcfg, tree, before, view):
    config = (tree / "Makefile.config").read_text()
    result = buildcfg("init", tree)
    if result.status:
        assert {f["id"] for f in result.findings if f["severity"] == "error"} <= MISTAKES, result.findings
        assert (tree / "Makefile.config").read_text() == config
        return
    after = commands(tree)
    if any("has no effect" in f["message"] for f in result.findings if f["id"] == "line-overruled"):
        before, after = (without("MINE_HERE", each) for each in (before, after))
    if "line-changed" in result.ids:
        assert not any("settings are carried over" in finding["message"] for finding in result.findings)
    else:
        assert view(after) == view(before)
    for _ in range(2):
        again = buildcfg("init", tree)
        assert again.status == 0, again.findings
        assert (again.data["changes"], again.values) == ([], result.values)
        assert "line-changed" not in again.ids


@pytest.mark.parametrize("seed", SEEDS)
def test_a_config_from_before_the_first_init(buildcfg, tree, family, seed):
    example = (tree / "Makefile.config.example").read_text() if family == "caffe" else ""
    lines = random_lines(tree, family, f"first {seed}")
    text = lines + example if seed % 4 == 3 else example + lines
    if seed % 3 == 1:  # As Notepad saves it.
        text = "\ufeff" + text.replace("\n", "\r\n")
    (tree / "Makefile.config").write_bytes(text.encode())
    includes_by_name = family == "caffe" and seed % 5 == 4
    if includes_by_name:
        tree.edit("Makefile", "include $(CONFIG_FILE)", "include Makefile.config")
    view = users_part_read_twice if includes_by_name or family == "darknet" else users_part
    assert_init_keeps(buildcfg, tree, before_the_first_init(tree, family), view)


@pytest.mark.parametrize("seed", SEEDS)
def test_lines_added_to_a_generated_config(buildcfg, tree, family, seed):
    assert buildcfg("init", tree).status == 0
    lines = random_lines(tree, family, f"added {seed}")
    if seed % 3 == 2:
        tree.edit("Makefile.config", OWN_LINES_MARK, lines + OWN_LINES_MARK)
    else:
        tree.append("Makefile.config", lines)
    assert_init_keeps(buildcfg, tree, commands(tree), dict)
