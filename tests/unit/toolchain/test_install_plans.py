"""Install plans are argument lists; shell text is derived from them."""

import os
import shlex
from pathlib import Path

from buildcfg.toolchain.model import Cpu, Toolchain
from buildcfg.toolchain.packages.install import plan_install

LINUX = Toolchain("Linux", Cpu("x86_64", None, None))


def test_a_path_with_shell_syntax_stays_one_argument():
    prefix = Path("/envs/a b; $(c)")
    (step,) = plan_install(["opencv"], LINUX, "conda", prefix).steps
    (command,) = step.commands
    assert command[:5] == ("conda", "install", "-y", "-p", str(prefix))
    assert tuple(shlex.split(step.shell_line)) == command


def test_a_new_environment_is_shown_with_a_tilde_and_run_with_the_real_home(monkeypatch):
    monkeypatch.setenv("HOME", "/home/a b")
    (step,) = plan_install(["cmake"], LINUX, "pip").steps
    create, install = ([os.fspath(argument) for argument in command] for command in step.commands)
    assert create == ["python3", "-m", "venv", "/home/a b/buildcfg-envs/pip-cmake"]
    assert install == ["/home/a b/buildcfg-envs/pip-cmake/bin/python", "-m", "pip", "install", "cmake"]
    assert step.shell_line.startswith("python3 -m venv ~/buildcfg-envs/pip-cmake && ~/buildcfg-envs/")
