import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from buildcfg import __version__
from buildcfg.cli.commands import COMMANDS, GETTING_STARTED
from buildcfg.cli.main import main
from buildcfg.cli.parsing import parse

EXAMPLES = [*GETTING_STARTED, *(line for command in COMMANDS.values() for line in command.examples)]


@pytest.mark.parametrize(
    "words",
    [
        [],
        ["innit"],
        ["init", "--no-such"],
        ["init", "a", "b"],
        ["build", "-j", "0"],
        ["init", "absent"],
        ["check"],
    ],
)
def test_wrong_usage_is_status_2(buildcfg, tmp_path, monkeypatch, words):
    monkeypatch.chdir(tmp_path)
    result = buildcfg(*words)
    assert (result.status, len(result.findings)) == (2, 1)


def test_a_binary_file_is_unreadable_input(buildcfg):
    assert buildcfg("check", shutil.which("make")).status == 2


def test_a_tree_in_a_subfolder_is_found(darknet, buildcfg):
    assert buildcfg("init", darknet.root.parent).status == 0
    assert (darknet / "Makefile.config").exists()


def test_a_message_says_where_what_and_how(darknet, machine, capsys):
    darknet.edit("Makefile", "AVX=0", "AVX=1 ")
    assert main(["check", str(darknet)], machine.host) == 1
    where, fix = capsys.readouterr().out.splitlines()[:2]
    assert where == 'Makefile:5: error: "AVX=1 " ends in a space, so AVX stays off.  [switch-whitespace]'
    assert fix.startswith("  fix: Write AVX=1")


@pytest.mark.parametrize(("command", "says"), [("doctor", "CUDA toolkit"), ("presets", "jetson-nano")])
def test_text_reports(machine, capsys, command, says):
    machine.cuda()
    machine.gpus("Tesla T4, 7.5")
    assert main([command], machine.host) == 0
    assert says in capsys.readouterr().out


def test_a_fault_of_our_own_is_a_finding_not_a_traceback(buildcfg, monkeypatch):
    monkeypatch.delenv("BUILDCFG_TRACEBACK")
    monkeypatch.setattr("buildcfg.cli.doctor.detect", lambda *_: 1 / 0)
    assert buildcfg("doctor").ids == ["internal-error"]


@pytest.mark.parametrize("line", [line for line in EXAMPLES if "--help" not in line])
def test_every_example_parses(line):
    words = shlex.split(re.search(r"buildcfg ([^>|)]*)", line)[1])
    assert parse(words).command == words[0]


@pytest.mark.parametrize("command", COMMANDS)
def test_help_ends_with_the_commands_examples(command, capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["help", command])
    assert f"buildcfg {command}" in capsys.readouterr().out.partition("examples:")[2]


def test_version_as_a_module():
    said = subprocess.check_output([sys.executable, "-m", "buildcfg", "--version"], text=True)
    assert said == f"buildcfg {__version__}\n"


@pytest.mark.parametrize(
    ("words", "meant"),
    [
        ("chekc", "check"),
        ("configure", "buildcfg init"),
        ("GPU=1", "buildcfg init GPU=1"),
        ("--verison", "--version"),
        ("init --dry", "--dry-run"),
        ("init --cudaroot=/x", "--cuda-root"),
        ("init --generator cmkae", "cmake"),
        ("init --preset jetsn-nano", "jetson-nano"),
        ("init --arch RTZ3080", "RTX 3080"),
        ("patch --only opencv-capi", "opencv-c-api"),
    ],
)
def test_a_slip_gets_a_suggestion(buildcfg, darknet, monkeypatch, words, meant):
    monkeypatch.chdir(darknet.root)
    result = buildcfg(*words.split())
    assert result.status == 2
    assert f"Did you mean {meant}?" in result.findings[0]["message"]


@pytest.mark.parametrize(
    ("terminal", "variables", "coloured"),
    [
        (True, {}, True),
        (False, {}, False),
        (True, {"NO_COLOR": "1"}, False),
        (True, {"NO_COLOR": ""}, True),
        (True, {"TERM": "dumb"}, False),
        (False, {"FORCE_COLOR": "1"}, True),
        (False, {"FORCE_COLOR": "1", "NO_COLOR": "1"}, False),
    ],
)
def test_colour(monkeypatch, capsys, terminal, variables, coloured):
    for name, value in {"NO_COLOR": "", "FORCE_COLOR": "", "TERM": "xterm", **variables}.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    main(["innit"])
    assert ("\033[" in capsys.readouterr().err) == coloured


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("un", "undo"), ("init --dry", "--dry-run"), ("init --generator c", "cmake"), ("undo dark", "darknet")],
)
def test_bash_completes(buildcfg, darknet, typed, offered):
    words = ["buildcfg", *typed.split()]
    script = buildcfg("completions", "bash").data["script"]
    script += f"\nCOMP_WORDS=({' '.join(words)}); COMP_CWORD={len(words) - 1}\n"
    script += '_shtab_buildcfg; echo "${COMPREPLY[@]}"'
    said = subprocess.run(["bash"], input=script, cwd=darknet.root.parent, capture_output=True, text=True)
    assert said.stdout.split() == [offered]


def test_check_imports_no_slow_library(darknet):
    code = "import sys; from buildcfg.cli.main import main; main(['check', '--json']); print(*sys.modules)"
    loaded = darknet.run(sys.executable, "-c", code, PYTHONPATH=str(Path(__file__).parents[1])).stdout.split()
    assert "buildcfg.checking.check" in loaded
    assert not {"capstone", "cmake", "elftools", "pefile", "rich", "shtab", "skbuild"} & set(loaded)


@pytest.mark.parametrize(
    "words",
    [("explain", "-", "--tree"), ("bench", "--compare"), ("bench", "--model"), ("doctor", "--prefix")],
    ids=" ".join,
)
def test_the_home_of_an_unknown_user_is_a_path_that_is_not_there(darknet, buildcfg, monkeypatch, words):
    monkeypatch.chdir(darknet.root)
    buildcfg("init")
    result = buildcfg(*words, "~no-such-user/file")
    assert result.status == 2 and "~no-such-user/file" in result.findings[0]["message"]
