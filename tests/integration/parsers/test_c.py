"""The C reader must agree with gcc's preprocessor."""

import subprocess

from hypothesis import given
from hypothesis import strategies as st
from support.fuzzing import seeded

from buildcfg.parsers.c.file import SourceFile
from buildcfg.parsers.c.lexer import IDENTIFIER, code_only
from buildcfg.parsers.c.preprocessor import Macros

condition = st.recursive(
    st.sampled_from(
        ["0", "1", "V", "U", "defined U", "defined(V)", "V >= 6", "V * 1000 + 2 < 0x1b5b", "010 == 8"]
    ),
    lambda inner: st.builds(str.format, st.sampled_from(["!({})", "{} && {}", "({} || {})"]), inner, inner),
    max_leaves=4,
)
section = st.recursive(
    st.just("mark;\n"),
    lambda inner: st.builds(
        str.format,
        st.sampled_from(
            [
                "#if {0}\n{2}#endif\n{3}",
                " # if {0} /* a\nb */\n{2}#elif {1}\n{3}#else\n{2}#endif\n",
                "#ifndef U\n{2}#else\n{3}#endif\n",
            ]
        ),
        condition,
        condition,
        inner,
        inner,
    ),
    max_leaves=5,
)


@seeded
@given(section, st.integers(5, 9))
def test_live_code_matches_the_real_preprocessor(text, version):
    first, *rest = text.split("mark")
    text = first + "".join(f"mark{index}{piece}" for index, piece in enumerate(rest))
    real = subprocess.run(
        ["gcc", "-E", "-P", f"-DV={version}", "-"], input=text, capture_output=True, text=True
    )
    file = SourceFile("a.c", text)
    known = file.live_statements(Macros({"V": version, "U": None}), certain=True)
    assert IDENTIFIER.findall(known) == IDENTIFIER.findall(real.stdout)
    sure, maybe = (set(IDENTIFIER.findall(file.live_statements(Macros(), certain=c))) for c in (True, False))
    assert sure <= set(IDENTIFIER.findall(known)) <= maybe


@seeded
@given(
    st.lists(st.sampled_from(["/*", "*/", "//", '"', "'", "\\\\", "\\\n", "\n", " a ", " b "]), max_size=14)
)
def test_comments_and_literals_match_the_real_preprocessor(pieces):
    """gcc replaces a macro wherever it is code."""
    text = "".join(pieces) + " \n/* */\n"
    real = subprocess.run(
        ["gcc", "-E", "-P", "-w", "-Da=CODE", "-"], input=text, capture_output=True, text=True
    )
    assert code_only(text).count("a") == real.stdout.count("CODE")
