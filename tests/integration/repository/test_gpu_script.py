"""`scripts/test --gpu` where it cannot run anything."""

import os
import sys

import pytest
from support.machines import script
from support.paths import REPOSITORY
from support.trees import SampleTree


@pytest.fixture
def run(tmp_path):
    def run(smi, *arguments, python=sys.executable):
        script(tmp_path / "bin/nvidia-smi", smi)
        environment = {
            "PATH": f"{tmp_path / 'bin'}{os.pathsep}{os.environ['PATH']}",
            "PYTHON": python,
        }
        command = [REPOSITORY / "scripts/test", "--gpu", "-p", "no:cacheprovider", *arguments]
        result = SampleTree(tmp_path).run(*command, check=False, **environment)
        assert result.returncode == 1
        return result.stdout

    return run


def test_it_fails_with_the_drivers_own_reason(run):
    output = run("echo 'Failed to initialize NVML: Driver/library version mismatch'; exit 18")
    assert "Nothing ran on a GPU" in output and "version mismatch" in output


def test_it_fails_with_a_gpu_but_no_toolkit(run, tmp_path):
    smi = "case $1 in --query*) echo 'Tesla T4, 7.5' ;; *) echo 'Driver Version: 580.1' ;; esac"
    assert "no CUDA toolkit was found" in run(smi, f"--cuda-root={tmp_path}")


def test_it_installs_nothing_for_a_python_that_will_not_do(run):
    assert "Name one with PYTHON" in run("exit 1", python="false")
