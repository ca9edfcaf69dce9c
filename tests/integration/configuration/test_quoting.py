"""Whatever a quoting filter accepts must come out of the real tool as the same text."""

from support.quoting import accepted, output

from buildcfg.configuration.generators.templates import cmake_word, comment, make_text, shell_words


def test_quoted_text_survives_make(tmp_path):
    texts = accepted(make_text)
    script = "".join(f"V := {quoted}\nALL := $(ALL)$(V)\x01\n" for quoted in texts.values())
    assert output(tmp_path, "Makefile", script + "$(file >out,$(ALL))\nall: ;\n", "make") == list(texts)


def test_quoted_text_survives_make_and_the_shell(tmp_path):
    texts = accepted(lambda text: shell_words([text]))
    script = "".join(f"V{number} := {quoted}\n" for number, quoted in enumerate(texts.values()))
    script += "all:\n\t@printf '%s\\001' " + " ".join(f"$(V{n})" for n in range(len(texts))) + " > out\n"
    assert output(tmp_path, "Makefile", script, "make") == list(texts)


def test_a_comment_ends_with_its_line(tmp_path):
    texts = accepted(comment)
    script = "".join(f"# {quoted}\nALL += x\x01\n" for quoted in texts.values())
    assert len(output(tmp_path, "Makefile", script + "$(file >out,$(ALL))\nall: ;\n", "make")) == len(texts)


def test_quoted_text_survives_cmake(tmp_path):
    import cmake

    texts = accepted(cmake_word)
    script = "cmake_minimum_required(VERSION 3.21)\nset(A wrong)\nstring(ASCII 1 end)\n" + "".join(
        f'set(V {quoted})\nforeach(item IN LISTS V)\nfile(APPEND out "${{item}}${{end}}")\nendforeach()\n'
        for quoted in texts.values()
    )
    assert output(tmp_path, "s.cmake", script, f"{cmake.CMAKE_BIN_DIR}/cmake", "-P", "s.cmake") == list(texts)
