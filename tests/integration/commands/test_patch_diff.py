"""The diff of `patch --dry-run` does what `patch` does, wherever the fork lies in its repository."""

import shlex
import shutil
import subprocess

import pytest
from support.trees import SampleTree, snapshot

from buildcfg.cli.main import main


@pytest.fixture
def dry_run(machine, darknet, tmp_path, monkeypatch, capsysbinary):
    """Puts the fork into a repository. Gives what the dry run prints, the fork, and its patched form."""
    machine.cuda(version="13.0.48")
    darknet.append("src/device.c", "void wait_for_gpu(void) { cudaThreadSynchronize(); }\n")

    def run(place, standing_in):
        repository = SampleTree(tmp_path / "repository")
        fork = shutil.copytree(darknet.root, repository / place)
        repository.commit()
        main(["patch", str(darknet)], machine.host)
        assert list((darknet / "buildcfg_compat").iterdir())
        capsysbinary.readouterr()
        (repository / standing_in).mkdir(exist_ok=True)
        monkeypatch.chdir(repository / standing_in)
        assert main(["patch", str(fork), "--dry-run"], machine.host) == 0
        return capsysbinary.readouterr(), fork, snapshot(darknet.root)

    return run


@pytest.mark.parametrize(
    ("place", "standing_in"),
    [
        (".", "."),
        ("vendor/darknet", "vendor/darknet"),
        ("vendor/darknet", "vendor"),
        ("vendor/darknet", "."),
        ("src", "src"),
        ("a", "a"),
        ("my fork/é", "my fork"),
    ],
)
def test_git_applies_it_in_the_same_folder(dry_run, place, standing_in):
    printed, fork, patched = dry_run(place, standing_in)
    subprocess.run(["git", "apply"], input=printed.out, check=True)
    assert snapshot(fork) == patched


def test_from_outside_the_fork_the_command_that_applies_it_is_given(dry_run):
    printed, fork, patched = dry_run("vendor/darknet", "docs")
    refused = subprocess.run(["git", "apply"], input=printed.out, capture_output=True)
    assert refused.returncode != 0
    command = printed.err.decode().partition("pipe it to: ")[2]
    subprocess.run(shlex.split(command), input=printed.out, check=True)
    assert snapshot(fork) == patched
