"""The real command, when it is told to stop or a standard stream is closed."""

import os
import signal
import subprocess
import sys

import pytest
from support.machines import script
from support.paths import REPOSITORY

BUILDCFG = [sys.executable, "-m", "buildcfg"]
ENVIRONMENT = {"PATH": os.environ["PATH"], "PYTHONPATH": str(REPOSITORY), "BUILDCFG_CACHE": ""}
# Sends Ctrl-C at the moment when a module is first imported.
INTERRUPTED_IMPORT = """
import runpy, signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)
module = sys.argv.pop(1)
sys.addaudithook(lambda event, args: event == "import" and args[0] == module and signal.raise_signal(2))
runpy.run_module("buildcfg", run_name="__main__")
"""


def run(command, folder):
    return subprocess.run(command, cwd=folder, env=ENVIRONMENT, capture_output=True, text=True)


@pytest.mark.parametrize(
    ("line", "status"),
    [
        ("explain - <&-", 2),
        ("check - <&-", 2),
        ("check --no-machine <&- >&- 2>&-", 0),
        ("patch --dry-run >&-", 0),
        ("presets --json >&-", 0),
        ("--help >&-", 0),
        ("innit 2>&-", 2),
        ("presets >/dev/full", 2),
    ],
)
def test_a_closed_stream_gives_no_traceback(darknet, line, status):
    result = run(["sh", "-c", f'"$@" {line}', "sh", *BUILDCFG], darknet.root)
    assert result.returncode == status, result.stderr
    assert not any(word in result.stderr + result.stdout for word in ("Traceback", "Exception", "internal"))


@pytest.mark.parametrize("module", ["buildcfg.cli.signals", "buildcfg.cli.main", "argparse", "yaml"])
def test_ctrl_c_at_start_up_gives_no_traceback(darknet, module):
    result = run([sys.executable, "-c", INTERRUPTED_IMPORT, module, "check"], darknet.root)
    assert (result.returncode, result.stderr) == (130, "")


def default_signals():
    """A shell starts a background job with SIGINT ignored, and nohup with SIGHUP ignored."""
    for number in (signal.SIGINT, signal.SIGHUP):
        signal.signal(number, signal.SIG_DFL)


@pytest.mark.parametrize(
    ("number", "status", "trap"),
    [
        (signal.SIGINT, 130, ""),
        (signal.SIGTERM, -signal.SIGTERM, ""),
        (signal.SIGHUP, -signal.SIGHUP, ""),
        (signal.SIGKILL, -signal.SIGKILL, ""),
        (signal.SIGTERM, -signal.SIGTERM, "trap '' TERM"),
    ],
)
def test_ending_build_ends_its_compilers(darknet, buildcfg, tmp_path, number, status, trap):
    # The compiler holds a pipe open for as long as it lives.
    pipe, survived = tmp_path / "alive", tmp_path / "survived"
    os.mkfifo(pipe)
    script(darknet / "compiler", f"{trap}\nexec 3>{pipe}\necho >&3\nsleep 30\ntouch {survived}")
    darknet.append("Makefile", "slow.o:\n\t@touch $@\n\t@./compiler\n")
    assert buildcfg("init", darknet).status == 0
    build = subprocess.Popen(
        [*BUILDCFG, "build", darknet.root, "--target=slow.o", "--launcher=none"],
        env=ENVIRONMENT,
        stderr=subprocess.PIPE,
        preexec_fn=default_signals,
    )
    with build, pipe.open() as alive:
        alive.readline()
        build.send_signal(number)
        alive.read()
        assert b"Traceback" not in build.communicate()[1]
    assert build.returncode == status
    assert not survived.exists()
    if number != signal.SIGKILL and not trap:
        assert not (darknet / "slow.o").exists()
    assert buildcfg("undo", darknet).status == 0
