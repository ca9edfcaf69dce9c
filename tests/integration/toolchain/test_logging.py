"""What --verbose shows of the search for a toolchain."""

import logging
import re

import pytest
from support.machines import put, script

from buildcfg.toolchain.detect import detect
from buildcfg.toolchain.model import Search


@pytest.fixture(autouse=True)
def _verbose(caplog):
    caplog.set_level(logging.DEBUG, "buildcfg.toolchain")


def test_a_command_and_its_answer_are_one_record(machine, caplog):
    tool = script(machine.bin / "tool", "echo version 1.2")
    machine.host.run([tool, "two words"])
    (message,) = caplog.messages
    assert re.sub(r"[\d.]+ s\n", "T\n", message) == f"ran {tool} 'two words': status 0 in T\n    version 1.2"


def test_a_long_answer_is_cut_and_a_failure_shows_its_errors_first(machine, caplog):
    tool = script(machine.bin / "tool", "printf '%s\\n' 1 2 3 4 5 6 7 8; printf '%0500d' 0 >&2; exit 3")
    machine.host.run([tool])
    (message,) = caplog.messages
    summary, *lines = message.split("\n    ")
    assert "status 3" in summary
    assert lines == ["0" * 160, "1", "2", "3", "... (9 lines in all)"]


def test_a_program_that_is_absent_or_hangs_is_logged(machine, caplog):
    machine.timeout = 0.05
    absent, hung = machine.bin / "absent", script(machine.bin / "hung", "sleep 60")
    machine.host.run([absent])
    machine.host.run([hung])
    assert caplog.messages == [
        f"cannot run {absent}: No such file or directory",
        f"ran {hung}: no answer within 0.05 s",
    ]


def test_a_cache_hit_shows_the_command_and_the_remembered_answer(machine, caplog, monkeypatch, tmp_path):
    monkeypatch.setenv("BUILDCFG_CACHE", str(tmp_path / "cache"))
    detect(machine.host, Search())
    caplog.clear()
    detect(machine.host, Search())
    (message,) = (m for m in caplog.messages if f"{machine.bin}/make --version" in m)
    assert message.startswith(f"cached answer of {machine.bin}/make --version:\n    GNU Make ")


def test_each_candidate_is_logged_with_its_verdict(machine, caplog):
    broken = machine.cuda(without=["curand"])
    first = machine.cuda("usr/local/cuda-12.4")
    second = machine.cuda("usr/local/cuda-12.2", "12.2.140")
    detect(machine.host, Search())
    assert [r.getMessage() for r in caplog.records if r.module == "choosing" and "cuda" in r.args] == [
        f"cuda: 12.4.131 at {broken} (system) is not chosen: it lacks cuRAND",
        f"cuda: 12.4.131 at {first} (system) is chosen: the first suitable one in the search order",
        f"cuda: 12.2.140 at {second} (system) is not chosen: an earlier one in the search order is used",
    ]
    assert "cudnn: none found" in caplog.messages


def test_probes_that_read_files_say_what_they_found_where(machine, caplog):
    root = machine.opencv()
    put(machine.root / "etc/os-release", 'ID=debian\nVERSION_ID="12"\n')
    detect(machine.host, Search())
    assert {
        "cpu: x86_64, Described CPU, 5 features (/proc/cpuinfo)",
        "distribution: debian 12 (os-release)",
        f"opencv: headers in {root}/include/opencv4, core library {root}/lib/libopencv_core.so, modules: 1",
    } <= set(caplog.messages)


def test_the_environment_is_not_logged(machine, caplog):
    machine.environment["PRIVATE_SETTING"] = "not-for-the-log"
    detect(machine.host, Search())
    assert f"ran {machine.bin}/gcc" in caplog.text
    assert "not-for-the-log" not in caplog.text
