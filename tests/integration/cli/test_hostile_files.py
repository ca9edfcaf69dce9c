"""Files that never end, and text that would command the terminal."""

import os
import sys

import pytest
from support.machines import THIS_MACHINE, put

from buildcfg.cli.main import main

ESCAPES = "\x1b]0;title\x07\x1b[2J\x9b1m"
watchers = []
sys.addaudithook(lambda event, args: watchers and event == "open" and watchers[0](str(args[0])))


def endless(path, kind):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.unlink(missing_ok=True)
    if kind == "pipe":
        os.mkfifo(path)
    else:
        path.symlink_to("/dev/zero")
    return path


KINDS = pytest.mark.parametrize("kind", ["device", "pipe"])


@KINDS
@pytest.mark.parametrize("fork", ["darknet", "caffe"])
@pytest.mark.parametrize(
    "name", ["Makefile", "Makefile.config", "GNUmakefile", "buildcfg.yaml", "buildcfg.local.yaml"]
)
def test_an_endless_config_is_refused(request, buildcfg, fork, name, kind):
    tree = request.getfixturevalue(fork)
    endless(tree / name, kind)
    for command in ("check", "init"):
        result = buildcfg(command, tree)
        assert result.status != 0 and name in result.only("unreadable-input")["message"], command


@KINDS
@pytest.mark.parametrize(
    "name", ["src/image.cpp", "src/darknet.h", "extra.mk", ".gitignore", ".buildcfg/journal.json"]
)
def test_no_other_endless_file_is_read(darknet, buildcfg, name, kind):
    darknet.append("Makefile", "-include extra.mk\n")
    path = endless(darknet / name, kind)
    opened = []
    watchers.append(lambda file: opened.append(file) if file == str(path) and not path.is_file() else None)
    try:
        for command in ("check", "init", "undo"):
            buildcfg(command, darknet)
    finally:
        watchers.clear()
    assert not opened


@KINDS
@pytest.mark.parametrize(
    "command", ["check", "explain", "verify", "init --preset", "init --toolchain", "bench --compare"]
)
def test_an_endless_file_that_the_user_names_is_refused(darknet, buildcfg, monkeypatch, command, kind):
    monkeypatch.chdir(darknet.root)
    assert buildcfg(*command.split(), endless(darknet / "given.yaml", kind)).status == 2


def test_a_pipe_that_the_shell_hands_over_is_read(buildcfg):
    reading, writing = os.pipe()
    os.write(writing, b"make: nvcc: No such file or directory\n")
    os.close(writing)
    with os.fdopen(reading):
        assert buildcfg("explain", f"/dev/fd/{reading}").status == 0


def assert_shown_but_not_raw(printed):
    assert "\\x1b" in printed
    assert not {"\x1b", "\x07", "\x9b"} & set(printed)


@pytest.mark.parametrize("command", ["check", "init --dry-run", "init --verbose", "patch"])
def test_escapes_in_a_tree_are_spelt_out(darknet, machine, capsys, command):
    darknet.edit("Makefile", "AVX=0", f"AVX={ESCAPES}")
    put(darknet / f"src/{ESCAPES}.h", (darknet / "src/convolutional_layer.c").read_text())
    main([*command.split(), str(darknet)], machine.host)
    assert_shown_but_not_raw("".join(capsys.readouterr()))


def test_escapes_in_a_builds_output_are_spelt_out(darknet, buildcfg, capsys):
    put(darknet / "message", f"a.c:1:1: error: {ESCAPES}\n")
    darknet.append("Makefile", "fails: a\x1bb\n\t@cat message; false\na\x1bb:\n\t@true\n")
    buildcfg("init", darknet)
    assert main(["build", str(darknet), "--target=fails"], THIS_MACHINE) == 1
    assert_shown_but_not_raw("".join(capsys.readouterr()))


def test_a_diff_is_escaped_only_on_a_terminal(darknet, machine, capsys, monkeypatch):
    darknet.edit("src/convolutional_layer.c", "    return layer;", f"    return layer; /* {ESCAPES} */")
    main(["patch", "--dry-run", str(darknet)], machine.host)
    assert ESCAPES in capsys.readouterr().out
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    main(["patch", "--dry-run", str(darknet)], machine.host)
    assert_shown_but_not_raw(capsys.readouterr().out)


def test_a_list_of_causes_keeps_its_lines(tmp_path, machine, capsys):
    log = put(tmp_path / "build.log", "classifier.c:(.text+0x5): undefined reference to `forward_network'\n")
    main(["explain", str(log)], machine.host)
    output = capsys.readouterr().out
    assert "first:\n    1. " in output and "\\n" not in output
