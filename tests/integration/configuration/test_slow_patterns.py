"""A user's pattern that backtracks without end is stopped, and its file is named."""

import pytest
from support.machines import put
from support.trees import snapshot

from buildcfg.core import patterns

RULE = "buildcfg.d/patches/mine/patch.yaml"
WITH_PATTERN = "summary: Mine.\nreplace: {find: 'f($x)', with: 'g($x)', where: {x: '%s'}}\n"


@pytest.fixture(autouse=True)
def _little_patience(monkeypatch):
    monkeypatch.setattr(patterns, "SPARE_SECONDS", 0.2)


@pytest.mark.parametrize("command", ["patch", "init"])
def test_a_pattern_in_where_is_stopped(darknet, buildcfg, command):
    put(darknet / RULE, WITH_PATTERN % "(a|aa)+")
    put(darknet / "src/own.c", f"int x = f({'a' * 80}b);\n")
    before = snapshot(darknet.root)
    result = buildcfg(command, darknet)
    finding = result.only("invalid-patch")
    assert (result.status, finding["file"], snapshot(darknet.root)) == (2, RULE, before)
    assert "matching (a|aa)+ took more than" in finding["message"]


def test_a_glob_with_many_stars_comes_to_an_end(darknet, buildcfg):
    put(darknet / RULE, f"summary: Mine.\nfiles: '{'*a' * 30}*[b]*c'\nreplace: {{find: old, with: new}}\n")
    put(darknet / "src" / f"[b]c{'a' * 200}", "old\n")
    assert buildcfg("patch", darknet, "--only", "mine").data["patches"] == {}


@pytest.mark.parametrize("pattern", ["a{999999999}", "((a{999}){999}){999}", "(" * 40 + "a" + ")+" * 40])
def test_a_pattern_that_would_fill_the_memory_is_refused(darknet, buildcfg, pattern):
    put(darknet / RULE, WITH_PATTERN % pattern)
    finding = buildcfg("patch", darknet).only("invalid-patch")
    assert (finding["line"], "repeats are too large" in finding["message"]) == (2, True)


def test_an_advisorys_piece_of_code_is_stopped(darknet, buildcfg):
    name = "buildcfg.d/advisories/mine.yaml"
    put(darknet / name, "when: {sources_have: 'one ... , ... two'}\nmessage: No.\nfix: None.\nsource: Us\n")
    put(darknet / "src/own.c", "int two;\n" + ("one" + " " * 300 + "," + " " * 300) * 300)
    finding = buildcfg("check", darknet).only("invalid-advisory")
    assert (finding["file"], "took more than" in finding["message"]) == (name, True)
