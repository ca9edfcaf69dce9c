"""Whatever a quoting filter accepts must come out of the real tool as the same text."""

import random
import subprocess

import pytest

from buildcfg.configuring.saved import Choices, read_choices
from buildcfg.errors import BuildcfgError
from buildcfg.filenames import SAVED
from buildcfg.rendering.templating import cmake_word, comment, make_text, matlab_text, shell_words

PIECES = [
    *" \t$#'\"\\`;:,%=()[]{}<>|&*?!~@^-/aé日\u00a0\u2028",
    *["$(A)", "${A}", "$ENV{A}", "@A@", "$$", "\\#", "\\\\", "...", "7.10", "on", "null", "\n", "\r"],
]


def accepted(quote, count=600):
    """Text -> quoted. A filter may refuse only a line break, or a backslash at the end."""
    chance, found = random.Random(7), {}
    for text in [*PIECES, *("".join(chance.choices(PIECES, k=chance.randint(2, 6))) for _ in range(count))]:
        try:
            found[text] = quote(text)
        except BuildcfgError as refusal:
            assert refusal.finding.id == "unusable-value"
            assert {"\n", "\r"} & set(text) or text.endswith("\\")
    return found


def output(folder, name, script, *command):
    (folder / name).write_bytes(script.encode())
    result = subprocess.run(command, cwd=folder, capture_output=True)
    assert result.returncode == 0, result.stderr
    return (folder / "out").read_bytes().decode().split("\x01")[:-1]


def test_make(tmp_path):
    texts = accepted(make_text)
    script = "".join(f"V := {quoted}\nALL := $(ALL)$(V)\x01\n" for quoted in texts.values())
    assert output(tmp_path, "Makefile", script + "$(file >out,$(ALL))\nall: ;\n", "make") == list(texts)


def test_the_shell_behind_make(tmp_path):
    texts = accepted(lambda text: shell_words([text]))
    script = "".join(f"V{number} := {quoted}\n" for number, quoted in enumerate(texts.values()))
    script += "all:\n\t@printf '%s\\001' " + " ".join(f"$(V{n})" for n in range(len(texts))) + " > out\n"
    assert output(tmp_path, "Makefile", script, "make") == list(texts)


def test_a_comment_ends_with_its_line(tmp_path):
    texts = accepted(comment)
    script = "".join(f"# {quoted}\nALL += x\x01\n" for quoted in texts.values())
    assert len(output(tmp_path, "Makefile", script + "$(file >out,$(ALL))\nall: ;\n", "make")) == len(texts)


def test_cmake(tmp_path):
    import cmake

    texts = accepted(cmake_word)
    script = "cmake_minimum_required(VERSION 3.21)\nset(A wrong)\nstring(ASCII 1 end)\n" + "".join(
        f'set(V {quoted})\nforeach(item IN LISTS V)\nfile(APPEND out "${{item}}${{end}}")\nendforeach()\n'
        for quoted in texts.values()
    )
    assert output(tmp_path, "s.cmake", script, f"{cmake.CMAKE_BIN_DIR}/cmake", "-P", "s.cmake") == list(texts)


@pytest.mark.toolchain
def test_octave(tmp_path, toolchains):
    texts = accepted(matlab_text)
    lines = "".join(f"fwrite(out, [{quoted} char(1)]);\n" for quoted in texts.values())
    script = f"out = fopen('out', 'w');\n{lines}fclose(out);\n"
    assert output(tmp_path, "s.m", script, "octave-cli", "--norc", "s.m") == list(texts)


def test_saved_choices(tmp_path):
    texts = tuple(accepted(str))
    (tmp_path / SAVED).write_bytes(Choices(prefixes=texts).serialise())
    assert read_choices(tmp_path).prefixes == texts
