"""The quick ways through C sources give the answers of the slow ones."""

import pytest

from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.c.file import SourceFile
from buildcfg.parsers.c.lexer import first_mentions, statement_start

TEXTS = {
    "main.c": '#include "a.h"\n#include "absent.h"\n#ifdef EXTRA\n#include "b.h"\n#endif\n',
    "a.h": "int a;\n",
    "b.h": "#include <cv.h>\n",
}


def sources_of(root, texts):
    return Sources(root, {name: SourceFile(name, text) for name, text in texts.items()})


def answers(sources):
    macros = sources.macros({}, complete=True)
    reached = sources.reachable(["main.c"], macros, certain=False)
    outside = [sources.outside_includes(file.name, macros, certain=False) for file in reached]
    return reached, outside, sources.mentioning("int")


@pytest.mark.parametrize(
    "change",
    [
        {"a.h": "float a;\n"},
        {"b.h": "int b;\n"},
        {"a.h": '#include "b.h"\n'},
        {"a.h": "#define EXTRA\n"},
        {"absent.h": "int c;\n"},
    ],
)
def test_changed_sources_answer_as_if_read_anew(tmp_path, change):
    sources = sources_of(tmp_path, TEXTS)
    before = answers(sources)
    assert answers(sources.with_texts(change)) == answers(sources_of(tmp_path, TEXTS | change)) != before
    assert answers(sources) == before


def test_the_files_that_may_reach_a_header(tmp_path):
    texts = TEXTS | {"loop.h": '// include "\n# include "loop.h"\n#include "../x/main.c"\n'}
    assert sources_of(tmp_path, texts).maybe_including("cv.h".__eq__) == {"b.h", "main.c", "loop.h"}


@pytest.mark.parametrize("others", [0, 100])
def test_first_mentions_are_whole_words_in_order(others):
    names = frozenset(["a", "b", "c", *(f"absent{n}" for n in range(others))])
    assert list(first_mentions("c(ab, b_) + b.c*a", names).items()) == [("c", 0), ("b", 12), ("a", 16)]


@pytest.mark.parametrize("length", [0, 1999, 2000, 2001, 5000])
def test_a_statement_of_any_length_has_its_start(length):
    assert statement_start("a;b{" + " " * length + ";", 4 + length) == 4
    assert statement_start(" " * length + ";", length) == 0
