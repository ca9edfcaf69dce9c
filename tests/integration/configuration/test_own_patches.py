"""Patches that a fork keeps in buildcfg.d/patches."""

import re

import pytest
from support.machines import put
from support.paths import REPOSITORY
from support.trees import snapshot

RULE = "buildcfg.d/patches/mine/patch.yaml"
HEAD = "version: 1\nsummary: Mine.\n"
RENAME = "replace: {find: old, with: new}\n"


@pytest.fixture
def patched(darknet, buildcfg):
    """The text of one file after the patch. A second run must find nothing to do."""

    def run(rule, text, name="src/own.c"):
        put(darknet / RULE).write_bytes((HEAD + rule).encode())
        put(darknet / name).write_bytes(text.encode())
        assert buildcfg("patch", darknet, "--only", "mine").findings == []
        assert buildcfg("patch", darknet, "--only", "mine").data["patches"] == {}
        return (darknet / name).read_bytes().decode()

    return run


@pytest.mark.parametrize(
    ("find", "new", "before", "after"),
    [
        ("old", "new", 'old; /* old */ "old"; older; bold;', 'new; /* old */ "old"; older; bold;'),
        ("f($a, $b)", "f($b)", "f (g(1, 2) ,\n x[1]); f(1); f(1, 2, 3);", "f(x[1]); f(1); f(1, 2, 3);"),
        ("f($a, $b)", "g($a, $b, 0)", "f(1, // one\n  2);", "g(1, // one\n  2, 0);"),
        ("f($a)", "g($a)", "f(f(f(1)));", "g(g(g(1)));"),
        ("sqrt(", "std::sqrt(", "sqrt(std::sqrt(sqrt(2)));", "std::sqrt(std::sqrt(std::sqrt(2)));"),
        ("f($a)", "f(2 * $a)", "f(x);", "f(2 * x);"),
        ("$a.size", "size($a)", "1 + p->q[i + 1].r(2).size;", "1 + size(p->q[i + 1].r(2));"),
        ('open("a b")', 'open("\u00e9$$")', 'open("a b"); open("a  b");', 'open("\u00e9$"); open("a  b");'),
        ("old();", "", "a; old( ); b;", "a;  b;"),
        ("old", "new", "#if 0\nold\n#endif\n#define A old\n", "#if 0\nold\n#endif\n#define A new\n"),
    ],
)
def test_find_and_replace_knows_code(patched, find, new, before, after):
    assert patched(f"replace:\n  - find: '{find}'\n    with: '{new}'\n", before) == after


def test_a_rule_applies_only_where_its_placeholders_and_file_match(patched):
    rule = "replace: {find: f($a), with: g($a), where: {a: '\\d+'}, if_file_has: yes, unless_file_has: no}\n"
    assert patched(rule, "yes f(1) f(x)") == "yes g(1) f(x)"
    assert patched(rule, "yes no f(1)") == "yes no f(1)"
    assert patched(rule, "f(1)") == "f(1)"


@pytest.mark.parametrize(
    ("when", "result"),
    [
        ("{opencv: '>=4.6'}", "new"),
        ("{opencv: '>=4.10'}", "old"),
        ("{opencv: '>=4', cudnn: '>=8'}", "old"),
        ("[{cudnn: '>=8'}, {opencv: '==4.*'}]", "new"),
    ],
)
def test_a_rule_applies_only_to_the_versions_that_it_names(patched, machine, when, result):
    machine.opencv(version="4.6.0")
    assert patched(f"when: {when}\n{RENAME}", "old") == result


def test_files_in_other_languages_are_patched_when_named(patched, darknet):
    rule = f"files: ['*.py', 'cfg/*.cfg']\n{RENAME}"
    assert patched(rule, "old # old\n'''\nold'''", "python/a/b.py") == "new # old\n'''\nold'''"
    assert patched(rule, "# old\r\nold=1\r\n", "cfg/a.cfg") == "# new\r\nnew=1\r\n"
    assert patched(rule, "old", "cfg/deeper/a.cfg") == patched(rule, "old") == "old"


def test_the_manuals_example_compiles_both_ways_and_undoes(darknet, machine, buildcfg):
    page = (REPOSITORY / "docs/guide/customizing.md").read_text("utf-8")
    put(darknet / RULE, re.search(r"```yaml\n(.*?)```", page, re.DOTALL)[1])
    header = put((darknet / RULE).with_name("pool_defaults.h"), "#define POOL_NAN 0\n")
    put(darknet / "src/own.c", "int set_pooling(PARAMETERS);\nint use(void) { return set_pooling(1, 2); }\n")
    machine.cudnn(machine.cuda())
    before = snapshot(darknet.root)
    assert "mine" in buildcfg("init", darknet).data["patches"]
    for major, parameters in {8: "int,int,int", 7: "int,int"}.items():
        darknet.run(
            "gcc", "-fsyntax-only", f"-DCUDNN_MAJOR={major}", f"-DPARAMETERS={parameters}", "src/own.c"
        )
    header.write_text("#define POOL_NAN 1\n")
    assert buildcfg("patch", darknet).data["patches"] == {"mine": ["buildcfg_compat/mine/pool_defaults.h"]}
    header.write_text("#define POOL_NAN 0\n")
    buildcfg("undo", darknet)
    assert snapshot(darknet.root) == before


def test_an_optional_patch_waits_to_be_named(darknet, buildcfg):
    put(darknet / RULE, f"{HEAD}optional: Yes\n{RENAME}")
    put(darknet / "src/own.c", "old")
    assert buildcfg("patch", darknet, "--list").data["available"][0] == {
        "id": "mine",
        "summary": "Mine.",
        "optional": True,
    }
    assert "mine" not in buildcfg("patch", darknet).data["patches"]
    assert buildcfg("patch", darknet, "--only", "mine").data["patches"] == {"mine": ["src/own.c"]}


def test_a_rule_that_never_settles_changes_nothing(darknet, buildcfg):
    put(darknet / RULE, HEAD + "replace: {find: 'f($a, $b)', with: 'f($b, $a)'}\n")
    put(darknet / "src/own.c", "\nf(1, 2);")
    result = buildcfg("patch", darknet, "--only", "mine")
    assert (result.only("patch-declined")["line"], result.data["patches"]) == (2, {})


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("version: 2\nsummary: a\nfuture: 1\n", 1, "format"),
        (RENAME, 1, "no summary"),
        (HEAD, 1, "nothing to replace"),
        (f"{HEAD}replcae: []\n", 3, "Did you mean replace?"),
        (f"{HEAD}rewrite: ../../evil\n{RENAME}", 3, "only find and replace"),
        (f"{HEAD}optional: maybe\n{RENAME}", 3, "yes or no"),
        (f"{HEAD}when:\n  opencv: 4\n{RENAME}", 4, "not a range"),
        (f"{HEAD}when: {{cudn: '>=8'}}\n{RENAME}", 3, "Unknown key cudn."),
        (f"{HEAD}files: ../other/*.c\n{RENAME}", 3, "not inside the tree"),
        (f"{HEAD}files: /etc/*\n{RENAME}", 3, "not inside the tree"),
        (f"{HEAD}replace:\n  - find: a\n", 4, "either with or include"),
        (f"{HEAD}replace:\n  - with: a\n", 4, "needs find"),
        (f"{HEAD}replace:\n  - find: f($a)\n    with: f($b)\n", 5, "$b"),
        (f"{HEAD}replace:\n  - find: return $a\n    with: x\n", 4, "where it ends"),
        (f"{HEAD}replace:\n  - find: f($a, $a)\n    with: x\n", 4, "twice"),
        (
            f"{HEAD}replace:\n  - find: f($a)\n    with: x\n    where:\n      a: '('\n",
            7,
            "regular expression",
        ),
        (f"{HEAD}replace:\n  - find: a\n    include: ../../../src/darknet.h\n", 5, "patch's folder"),
        (f"{HEAD}replace:\n  - find: a\n    include: absent.h\n", 5, "patch's folder"),
        (f"{HEAD}replace: old\n", 3, "name: value"),
    ],
)
def test_a_mistake_is_refused_with_its_line(darknet, buildcfg, text, line, cause):
    put(darknet / RULE, text)
    result = buildcfg("patch", darknet)
    (finding,) = result.findings
    assert (result.status, finding["file"], finding["line"]) == (2, RULE, line)
    assert cause in finding["message"]


@pytest.mark.parametrize("name", ["mine.yaml", "mine/patch.yml", "opencv-constants/patch.yaml"])
def test_a_misplaced_patch_is_reported(darknet, buildcfg, name):
    put(darknet / "buildcfg.d/patches" / name, HEAD + RENAME)
    assert buildcfg("patch", darknet).ids == ["invalid-patch"]


@pytest.mark.parametrize(
    "link", ["buildcfg.d", "buildcfg.d/patches/mine", RULE, "buildcfg.d/patches/mine/a.h"]
)
def test_no_part_of_a_patch_is_read_through_a_link(darknet, buildcfg, tmp_path, link):
    put(darknet / RULE, HEAD + "replace: {find: main, include: a.h}\n")
    put((darknet / RULE).with_name("a.h"))
    (darknet / link).rename(tmp_path / "outside")
    (darknet / link).symlink_to(tmp_path / "outside")
    assert "out of the tree" in buildcfg("patch", darknet).only("invalid-patch")["message"]


def test_a_wide_pattern_reaches_only_the_trees_own_text(darknet, buildcfg, tmp_path):
    put(darknet / RULE, f"{HEAD}files: '**'\nreplace: {{find: zebra, with: horse}}\n")
    kept = [put(darknet / name, "zebra") for name in (".git/config", "Makefile.config", "data/a.txt")]
    kept += [put(tmp_path / "outside/a.txt", "zebra"), put(darknet / "a.weights", "zebra\0")]
    (darknet / "linked.txt").symlink_to(tmp_path / "outside/a.txt")
    (darknet / "linked").symlink_to(tmp_path / "outside")
    put(darknet / "notes.txt", "zebra")
    assert buildcfg("patch", darknet, "--only", "mine").data["patches"] == {"mine": ["notes.txt"]}
    assert all(path.read_text().startswith("zebra") for path in kept)
