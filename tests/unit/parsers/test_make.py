"""The makefile reader on arbitrary, large and unsafe input."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.fuzzing import seeded

from buildcfg.parsers.make.evaluation import evaluate
from buildcfg.parsers.make.expansion import UNKNOWN, StopKind
from buildcfg.parsers.make.project import MakeProject
from buildcfg.parsers.make.syntax import Makefile


@settings(seeded, max_examples=400)
@given(
    st.text(alphabet='ab $(){}\\#\n\t:=+,%"', max_size=60), st.sampled_from(["", "ifeq ", "define ", "$(if "])
)
def test_any_text_is_read_and_lines_map_back_to_it(text, start):
    makefile = Makefile("Makefile", start + text)
    evaluate(makefile)
    for line in makefile.lines:
        assert makefile.text[line.offset :].startswith(line.raw)
        assert makefile.text.count("\n", 0, line.offset) + 1 == line.number


def test_shell_commands_are_never_run(tmp_path):
    text = f"A := $(shell touch {tmp_path}/ran)\nB != touch {tmp_path}/ran\n$(file >{tmp_path}/ran,x)\n"
    evaluation = MakeProject(Makefile("Makefile", text), tmp_path).evaluate()
    assert (evaluation.value("A"), evaluation.value("B")) == (UNKNOWN, UNKNOWN)
    assert not list(tmp_path.iterdir())


def test_includes_are_followed_and_a_loop_is_a_stop(tmp_path):
    (tmp_path / "a.mk").write_text("GPU := 1\ninclude a.mk\n")
    evaluation = MakeProject(Makefile("Makefile", "include a.mk\n"), tmp_path).evaluate()
    assert evaluation.assignment("GPU").line.file == "a.mk"
    assert [stop.reason for stop in evaluation.stops] == ["a.mk includes itself"]


def test_a_large_fork_is_far_from_the_limit(tmp_path):
    names = "".join(f"SOURCES += src/layers/some_layer_with_a_long_name_{n}.cpp\n" for n in range(2000))
    lists = "OBJECTS = $(addprefix build/,$(SOURCES:.cpp=.o))\n" + "all: $(OBJECTS)\n" * 10
    assert len(MakeProject(Makefile("Makefile", names + lists)).evaluate().rules[0].prerequisites) == 2000


def test_a_wildcard_does_not_search_the_whole_disk(tmp_path):
    project = MakeProject(Makefile("Makefile", "A := $(wildcard /*/*/*/*/*/*/*/*/*)\n"), tmp_path)
    assert project.evaluate().value("A") == UNKNOWN


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("OPEN CV=1\n", StopKind.MISSING_SEPARATOR),
        ("ifdef GPU\n", StopKind.UNPAIRED_CONDITIONAL),
        ("else\n", StopKind.UNPAIRED_CONDITIONAL),
        ("endif\n", StopKind.UNPAIRED_CONDITIONAL),
        ("\techo done\n", StopKind.RECIPE_WITHOUT_RULE),
        ("$(error missing separator)\n", StopKind.ERROR_FUNCTION),
        ("= 1\n", StopKind.OTHER),
    ],
)
def test_a_stop_carries_its_cause(text, kind):
    assert [stop.kind for stop in evaluate(Makefile("Makefile", text)).stops] == [kind]
