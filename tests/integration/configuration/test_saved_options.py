"""buildcfg.yaml holds the team's choices, and buildcfg.local.yaml one person's."""

import pytest
import yaml
from support.machines import put
from support.trees import snapshot

from buildcfg.core.paths import LOCAL, SAVED

TEAM = "# Agreed on Monday\nswitches:\n  OPENMP: yes  # the robots have four cores\n  DEBUG: 0\n"


def values(result, *names):
    return [result.data["settings"][name]["value"] for name in names]


def stored(tree, name):
    return yaml.safe_load((tree / name).read_text())


@pytest.fixture
def gpu_team(darknet, machine):
    machine.cuda()
    machine.cudnn()
    return put(darknet / SAVED, "# For the servers\nswitches:\n  GPU: 1\n  CUDNN: 1\narch: 86\n")


def test_a_plain_init_leaves_the_file_as_it_is(darknet, buildcfg):
    put(darknet / SAVED, TEAM)
    assert values(buildcfg("init", darknet), "OPENMP") == ["1"]
    assert (darknet / SAVED).read_text() == TEAM


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_new_choice_keeps_the_comments(darknet, buildcfg, newline):
    (darknet / SAVED).write_bytes(TEAM.replace("\n", newline).encode())
    buildcfg("init", darknet, "OPENMP=0", "AVX=0")
    expected = TEAM.replace("yes", "0") + "  AVX: 0\n"
    assert (darknet / SAVED).read_bytes() == expected.replace("\n", newline).encode()


def test_a_local_choice_wins_and_stays_out_of_the_teams_file(darknet, buildcfg, gpu_team):
    before = gpu_team.read_bytes()
    assert values(buildcfg("init", darknet, "--local", "GPU=0"), "GPU", "CUDNN") == ["0", "0"]
    again = buildcfg("init", darknet)
    assert values(again, "GPU", "CUDNN") == ["0", "0"]
    assert again.data["changes"] == [] and LOCAL in again.data["settings"]["GPU"]["reason"]
    assert gpu_team.read_bytes() == before
    assert buildcfg("check", darknet).status == 0


def test_a_local_choice_takes_nothing_out_of_the_teams_file_later(darknet, buildcfg, gpu_team):
    buildcfg("init", darknet, "--local", "GPU=0")
    assert values(buildcfg("init", darknet, "AVX=0"), "GPU", "AVX") == ["0", "0"]
    assert stored(darknet, SAVED) == {"switches": {"GPU": 1, "CUDNN": 1, "AVX": 0}, "arch": 86}


def test_a_later_choice_for_the_team_replaces_the_local_one(darknet, buildcfg, gpu_team):
    buildcfg("init", darknet, "--local", "GPU=0", "AVX=0")
    buildcfg("init", darknet, "GPU=1")
    assert stored(darknet, LOCAL) == {"version": 1, "switches": {"AVX": 0}}
    assert values(buildcfg("init", darknet), "GPU", "CUDNN", "AVX") == ["1", "1", "0"]


def test_a_local_path_is_used_and_undone(darknet, buildcfg, machine, gpu_team):
    before, mine = snapshot(darknet.root), machine.cuda("home/me/cuda", "12.6.1")
    machine.cudnn("home/me/cuda")
    buildcfg("init", darknet, "--local", "--cuda-root", mine)
    assert str(mine) in (darknet / LOCAL).read_text() and str(mine) not in gpu_team.read_text()
    buildcfg("init", darknet)
    assert str(mine) in (darknet / "Makefile.config").read_text()
    buildcfg("undo", darknet)
    assert snapshot(darknet.root) == before


def test_one_person_can_build_for_their_own_machine(darknet, buildcfg):
    buildcfg("init", darknet, "--assume", "cpu=x86-64")
    buildcfg("init", darknet, "--local", "--this-machine")
    assert buildcfg("init", darknet).data["elsewhere"] == []
    assert stored(darknet, SAVED)["assume"] == ["cpu=x86-64"]


@pytest.mark.parametrize("command", ["init", "check", "deps", "patch"])
@pytest.mark.parametrize("key", ["prefixes", "cuda_root", "cudnn_root"])
def test_a_saved_folder_that_is_missing_is_named(darknet, buildcfg, command, key):
    put(darknet / SAVED, f"{key}: /home/someone/else\n")
    result = buildcfg(command, darknet)
    finding = result.only("no-such-folder")
    assert (result.status, finding["file"]) == (0, SAVED) and "/home/someone/else" in finding["message"]
    assert "/home/someone/else" in (darknet / SAVED).read_text()
