"""`buildcfg run`. It replaces its own process, so it is started as users start it."""

import os
import signal
import subprocess
import sys

import pytest
from support.machines import THIS_MACHINE, put, script


def run(folder, *words, variables=None, **options):
    variables = {**(variables or os.environ), "BUILDCFG_CACHE": ""}
    command = [sys.executable, "-m", "buildcfg", "run", *map(str, words)]
    return subprocess.run(command, cwd=folder, env=variables, capture_output=True, text=True, **options)


@pytest.fixture
def built(darknet, buildcfg):
    assert buildcfg("init", darknet, "GPU=0", "OPENCV=0", "LIBSO=1", host=THIS_MACHINE).status == 0
    darknet.make()
    return darknet


def test_the_program_the_library_and_the_modules_are_found_from_anywhere(built, tmp_path):
    assert "an orange image" in run(built / "src", "darknet").stdout
    put(built / "python/binding.py", "import ctypes\nctypes.CDLL('libdarknet.so')\n")
    result = run(
        tmp_path, "--tree", built, "--", sys.executable, "-c", "import binding, os; print(os.getcwd())"
    )
    assert (result.stdout, result.stderr) == (f"{tmp_path}\n", "")


def test_arguments_input_and_status_are_the_commands_own(built):
    words = ["--json", "--", "--help", "--tree", "run", "a b", "$HOME", ""]
    for start in ([], ["--"], ["--verbose", "--"]):
        result = run(
            built.root, *start, "sh", "-c", 'cat; printf "[%s]" "$@"; exit 7', "sh", *words, input="in"
        )
        assert (result.returncode, result.stdout) == (7, "in" + "".join(f"[{word}]" for word in words))
    assert run(built.root, "sh", "-c", "kill -PIPE $$").returncode == -signal.SIGPIPE


def test_what_cannot_be_run(darknet, buildcfg):
    assert "not-configured" in run(darknet.root, "true").stderr
    buildcfg("init", darknet)
    assert [run(darknet.root, *words).returncode for words in ([], ["darknet"], ["./Makefile"])] == [
        2,
        127,
        126,
    ]


def test_a_prefixs_programs_are_on_the_path(darknet, buildcfg, tmp_path):
    script(tmp_path / "env/bin/greet", "echo hello")
    buildcfg("init", darknet, "--prefix", tmp_path / "env")
    assert run(darknet.root, "greet").stdout == "hello\n"


def test_the_installed_environment_is_active(darknet, buildcfg, channel, machine):
    prefix = buildcfg("init", darknet, "--install").data["install"]["prefix"]
    variables = {**machine.environment, "CC": "the-hosts", "PYTHONPATH": os.pathsep.join(sys.path)}
    result = run(
        darknet.root, "sh", "-c", "echo $CONDA_PREFIX $CC; make -s && ./darknet", variables=variables
    )
    assert (result.returncode, result.stdout.splitlines()[0]) == (0, prefix)
