"""What is kept between runs, and everything that must invalidate it."""

import os
import pwd
import shutil
import subprocess
import sys

import pytest
from support.machines import put, script

from buildcfg.toolchain.detect import detect
from buildcfg.toolchain.host import Host
from buildcfg.toolchain.model import Search

# A tool that is no script. It prints the file that lies beside it, or the variable ANSWER.
PROGRAM = r"""
#include <stdio.h>
#include <stdlib.h>
int main(int count, char **words) {
    char name[4096];
    int c;
    if (getenv("ANSWER")) return puts(getenv("ANSWER")) < 0;
    snprintf(name, sizeof name, "%s.answer", words[0]);
    FILE *file = fopen(name, "r");
    if (!file) return 1;
    if (count > 3) fprintf(stderr, " %s -quiet\n", name);
    while ((c = getc(file)) != EOF) putchar(c);
}
"""


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    path = tmp_path_factory.mktemp("tool") / "tool"
    subprocess.run(["gcc", "-x", "c", "-", "-o", path], input=PROGRAM.encode(), check=True)
    return path


@pytest.fixture
def install(machine, program):
    def install(path, answer):
        path.unlink(missing_ok=True)
        put(path.with_name(f"{path.name}.answer"), answer)
        return shutil.copy2(program, path)

    return install


@pytest.fixture
def probe(machine, monkeypatch):
    """Detects, and notes in `started` which tools that took."""
    monkeypatch.setenv("BUILDCFG_CACHE", str(machine.root / "cache/buildcfg"))
    run = Host.run

    def noting(host, command, *rest):
        probe.started.add(os.path.basename(command[0]))  # noqa: PTH119
        return run(host, command, *rest)

    def probe():
        probe.started = set()
        return detect(machine.host, Search())

    monkeypatch.setattr(Host, "run", noting)
    return probe


def test_a_second_run_starts_nothing_and_still_sees_new_libraries(machine, probe):
    first = probe()
    assert {"gcc", "g++", "make"} <= probe.started
    machine.environment |= {"OLDPWD": "/elsewhere", "SSH_TTY": "/dev/pts/4"}
    assert (probe(), probe.started) == (first, set())
    machine.opencv()
    assert (str(probe().opencv.version), probe.started) == ("4.6.0", set())


def test_a_tool_replaced_by_one_of_the_same_size_and_date_is_probed_again(machine, probe, install):
    install(machine.bin / "make", "GNU Make 4.3")
    probe()
    install(machine.bin / "make", "GNU Make 4.4")
    assert str(probe().make.version) == "4.4"


def test_a_link_or_forwarding_script_with_a_new_target_is_probed_again(machine, probe, install):
    tools = [install(machine.root / major / "make", f"GNU Make {major}.0") for major in "34"]
    for tool in tools:
        script(machine.bin / "make", f'exec {tool} "$@"')
        assert str(probe().make.version) == f"{tool.parent.name}.0"
    assert (probe().make.version.major, probe.started) == (4, set())
    install(tools[1], "GNU Make 5.0")
    assert probe().make.version.major == 5
    for tool in (shutil.which("make"), shutil.which("true")):
        (machine.bin / "make").unlink()
        (machine.bin / "make").symlink_to(tool)
        assert (probe().make is not None) == tool.endswith("make")


def test_a_script_that_decides_for_itself_is_never_cached(machine, probe):
    script(machine.bin / "make", f"cat {machine.root}/choice")
    for version in ("4.3", "4.4"):
        put(machine.root / "choice", f"GNU Make {version}")
        assert str(probe().make.version) == version


def test_a_changed_variable_or_compiler_backend_invalidates_the_cache(machine, probe, install):
    install(machine.bin / "gcc", "#define __GNUC__ 12\n")
    assert probe().cc.version.major == 12
    put(machine.bin / "gcc.answer", "#define __GNUC__ 13 \n")
    assert probe().cc.version.major == 13
    machine.environment["ANSWER"] = "#define __GNUC__ 14"
    assert probe().cc.version.major == 14


def test_a_failure_is_not_cached(machine, probe, install):
    install(machine.bin / "make", "")
    (machine.bin / "make.answer").unlink()
    assert probe().make is None
    put(machine.bin / "make.answer", "GNU Make 4.3")
    assert probe().make is not None


@pytest.mark.parametrize(
    "changed", ["driver/nvidia/version", "driver/nvidia/gpus/2", "sys/kernel/random/boot_id"]
)
def test_nvidia_smi_is_run_again_when_the_kernel_shows_a_change(machine, probe, install, changed):
    for name in ("driver/nvidia/version", "driver/nvidia/gpus/1", "sys/kernel/random/boot_id"):
        put(machine.root / "proc" / name, "first")
    install(machine.bin / "nvidia-smi", "Driver Version: 550.1")
    probe()
    put(machine.bin / "nvidia-smi.answer", "Driver Version: 580.1")
    assert probe().driver.version == "550.1"
    put(machine.root / "proc" / changed, "second")
    assert probe().driver.version == "580.1"


def test_a_damaged_or_unwritable_cache_changes_nothing(machine, probe):
    first, folder = probe(), machine.root / "cache/buildcfg"
    damages = (
        lambda t: t.replace("GNU Make", "GNU Fake"),
        lambda t: t[:40],
        lambda t: "[]",
        lambda t: "[" * 9999,
    )
    for damage in damages:
        for file in folder.iterdir():
            file.write_text(damage(file.read_text()))
        assert probe() == first
    shutil.rmtree(folder)
    put(folder, "a file in its place")
    assert probe() == first


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have cache folders of their own")
@pytest.mark.parametrize(
    ("variables", "folders"),
    [
        ({}, {"home/.cache/buildcfg"}),
        ({"XDG_CACHE_HOME": "{}/xdg"}, {"xdg/buildcfg"}),
        ({"XDG_CACHE_HOME": "{}/xdg", "BUILDCFG_CACHE": "{}/named"}, {"named"}),
        ({"XDG_CACHE_HOME": "{}/xdg", "BUILDCFG_CACHE": ""}, set()),
    ],
    ids=["home", "xdg", "named", "off"],
)
def test_the_cache_lies_where_the_environment_says(machine, monkeypatch, tmp_path, variables, folders):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("BUILDCFG_CACHE")
    monkeypatch.delenv("XDG_CACHE_HOME", raising=False)
    for name, value in {"HOME": "{}/home", **variables}.items():
        monkeypatch.setenv(name, value.format(tmp_path))
    detect(machine.host, Search())
    assert {str(file.parent.relative_to(tmp_path)) for file in tmp_path.rglob("*.json")} == folders


def test_a_user_without_a_home_runs_without_a_cache(probe, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    for name in ("BUILDCFG_CACHE", "XDG_CACHE_HOME", "HOME"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(pwd, "getpwuid", {}.__getitem__)
    assert probe() == probe()
    assert "make" in probe.started
    assert list(tmp_path.rglob("*.json")) == []
