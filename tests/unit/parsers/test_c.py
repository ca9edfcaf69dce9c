from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.fuzzing import seeded

from buildcfg.configuration.patching.c_edits import insert_before_uses
from buildcfg.configuration.patching.replacement import Pattern
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.c.file import SourceFile
from buildcfg.parsers.c.lexer import calls, code_only
from buildcfg.parsers.c.preprocessor import Macros
from buildcfg.parsers.c.scopes import blocks, defined_methods

decoy = st.sampled_from(
    ["/* f(1, 2) */", "// f(1) \\\n f(2)\n", '"f(,\\")"', "','", "')'", 'R"x(f(") )x"', "\\\n", "1'000", "\n"]
)
argument = st.recursive(
    st.builds("{} a {}".format, decoy, decoy),
    lambda inner: st.builds(str.format, st.sampled_from(["g({},{})", "x[{}]", "{{{},{}}}"]), inner, inner),
    max_leaves=4,
)


@seeded
@given(decoy, st.lists(argument, min_size=1, max_size=9), decoy)
def test_arguments_are_counted_through_any_decoy(before, arguments, after):
    text = f"{before} f({','.join(arguments)}); {after}"
    (call,) = calls(code_only(text), "f")
    assert [text[start:end] for start, end in call.arguments] == arguments


@seeded
@given(
    st.lists(
        st.sampled_from([*"\"'/*\\\n(){};R", "#if ", "#else", "#endif", "#define A(", "\n#", "A"]),
        max_size=30,
    )
)
def test_any_text_keeps_its_offsets(pieces):
    file = SourceFile("a.c", "".join(pieces))
    live = file.live_statements(Macros(), certain=False)
    assert len(file.code) == len(live) == len(file.text)
    assert all(file.text[block.start] == "{" for block in blocks(file, live))


fragments = st.sampled_from(
    [
        *"\"'/*\\\n\r\t\0\xff()[]{},;=.$<>",
        "\xef\xbb\xbf",
        'R"x(',
        ')x"',
        '"""',
        "->",
        "::",
        "1",
        " f",
        " f(",
        " A",
    ]
    + [f"\n#{word} " for word in ("if", "ifdef", "ifndef", "elif", "else", "endif", "define", "include")]
    + ["defined", "&&", "class A", "namespace n", "void A<T>::f(", 'extern "C"']
)


@settings(seeded, max_examples=400)
@given(st.lists(fragments, max_size=40).map("".join), st.sampled_from(["a.cpp", "a.py", "a.txt"]))
def test_no_text_upsets_a_reader(text, name):
    file = SourceFile(name, text)
    macros = Sources(Path(), {name: file}).macros({"A": 1}, complete=True)
    assert all(masked in (kept, " ", '"', "'") for masked, kept in zip(file.code, text, strict=True))
    sure, maybe = (file.live_statements(macros, certain=certain) for certain in (True, False))
    assert all(one in (other, " ") for one, other in zip(sure, maybe, strict=True))
    assert all(text[call.start] == "f" and text[call.close] in ")]}" for call in calls(file.code, "f"))
    assert all(text[body.start] + text[body.end] == "{}" for *_, body in defined_methods(file, maybe))
    for match in Pattern.parse("$object.f($argument)").matches(file):
        assert all(match.start <= start < end <= match.end for start, end in match.holes.values())
    for edit in insert_before_uses(file, [len(text) // 2], "x"):
        assert edit.start <= max(3, len(text) // 2)


@pytest.mark.parametrize(
    ("text", "defined", "is_sure"),
    [
        ("#if !defined BOX_H\n#define BOX_H  1\nint body;\n#endif\n", {}, True),
        ("#ifndef GPU\n#define GPU\nint body;\n#endif\n", {"GPU": 1}, False),
        ("#ifndef BLOCK\n#define BLOCK 512\nint body;\n#endif\n", {}, False),
        ("#ifndef GPU\nint body;\n#endif\n#define GPU\n", {}, False),
        ("#ifndef GPU\nint body;\n#if CUDNN\n#define GPU\n#endif\n#endif\n", {}, False),
    ],
)
def test_only_an_include_guard_is_taken_to_hold(text, defined, is_sure):
    file = SourceFile("box.h", text)
    assert file.is_live(text.index("body"), Macros(defined), certain=True) == is_sure
