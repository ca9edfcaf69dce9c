import shutil
import subprocess
import sys

import pytest
from support.paths import REPOSITORY

from buildcfg import __version__
from buildcfg.cli.main import main


@pytest.mark.parametrize(
    "args",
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
def test_wrong_usage_is_status_2(buildcfg, tmp_path, monkeypatch, args):
    monkeypatch.chdir(tmp_path)
    result = buildcfg(*args)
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
def test_doctor_and_presets_print_text_reports(machine, capsys, command, says):
    machine.cuda()
    machine.gpus("Tesla T4, 7.5")
    assert main([command], machine.host) == 0
    assert says in capsys.readouterr().out


def test_a_fault_of_our_own_is_a_finding_not_a_traceback(buildcfg, monkeypatch):
    monkeypatch.delenv("BUILDCFG_TRACEBACK")
    monkeypatch.setattr("buildcfg.commands.doctor.detect", lambda *_: 1 / 0)
    assert buildcfg("doctor").ids == ["internal-error"]


def test_running_the_module_prints_the_version():
    said = subprocess.check_output([sys.executable, "-m", "buildcfg", "--version"], text=True)
    assert said == f"buildcfg {__version__}\n"


@pytest.mark.parametrize(
    ("args", "meant"),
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
def test_a_typo_gets_a_suggestion(buildcfg, darknet, monkeypatch, args, meant):
    monkeypatch.chdir(darknet.root)
    result = buildcfg(*args.split())
    assert result.status == 2
    assert f"Did you mean {meant}?" in result.findings[0]["message"]


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("un", "undo"), ("init --dry", "--dry-run"), ("init --generator c", "cmake"), ("undo dark", "darknet")],
)
def test_bash_completes(buildcfg, darknet, typed, offered):
    args = ["buildcfg", *typed.split()]
    script = buildcfg("completions", "bash").data["script"]
    script += f"\nCOMP_WORDS=({' '.join(args)}); COMP_CWORD={len(args) - 1}\n"
    script += '_shtab_buildcfg; echo "${COMPREPLY[@]}"'
    said = subprocess.run(["bash"], input=script, cwd=darknet.root.parent, capture_output=True, text=True)
    assert said.stdout.split() == [offered]


def test_check_imports_no_slow_library(darknet):
    code = "import sys; from buildcfg.cli.main import main; main(['check', '--json']); print(*sys.modules)"
    loaded = darknet.run(sys.executable, "-c", code, PYTHONPATH=str(REPOSITORY)).stdout.split()
    assert "buildcfg.commands.check.run" in loaded
    assert not {"capstone", "cmake", "elftools", "pefile", "rich", "shtab", "skbuild"} & set(loaded)


@pytest.mark.parametrize(
    "args",
    [("explain", "-", "--tree"), ("bench", "--compare"), ("bench", "--model"), ("doctor", "--prefix")],
    ids=" ".join,
)
def test_the_home_of_an_unknown_user_is_a_path_that_is_not_there(darknet, buildcfg, monkeypatch, args):
    monkeypatch.chdir(darknet.root)
    buildcfg("init")
    result = buildcfg(*args, "~no-such-user/file")
    assert result.status == 2 and "~no-such-user/file" in result.findings[0]["message"]


@pytest.mark.parametrize("command", [["init", "--dry-run"], ["check"], ["deps"], ["patch", "--dry-run"]])
def test_verbose_logs_the_probes_on_stderr_and_leaves_stdout_alone(machine, darknet, capfd, command):
    machine.cuda(version="12.4.131")
    main([*command, str(darknet), "--json"], machine.host)
    quiet = capfd.readouterr()
    main(["--verbose", *command, str(darknet), "--json"], machine.host)
    verbose = capfd.readouterr()
    assert (verbose.out, quiet.err) == (quiet.out, "")
    assert "nvcc --version" in verbose.err and "V12.4.131" in verbose.err


def test_verbose_logs_each_decision_of_init_and_only_for_that_run(machine, darknet, capfd):
    main(["init", str(darknet), "DEBUG=1", "--verbose"], machine.host)
    log = capfd.readouterr().err
    assert "Option DEBUG=1, from the command line" in log
    assert "Setting GPU=0: no CUDA toolkit was found" in log
    main(["init", str(darknet)], machine.host)
    assert capfd.readouterr().err == ""
