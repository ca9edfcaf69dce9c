"""The prototxt reader and the field check, against protoc and against noise."""

import subprocess

import pytest
from conftest import SAMPLES
from hypothesis import given, settings
from hypothesis import strategies as st

from buildcfg.errors import InputError
from buildcfg.families.caffe.layout import PROTO
from buildcfg.families.caffe.models.fields import refused_fields
from buildcfg.families.caffe.models.prototxt import parse
from buildcfg.families.caffe.models.schema import parse_schema, read_schema

FORK = SAMPLES / "caffe_layers"
SCHEMA = read_schema(FORK)
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=150)

words = st.sampled_from(
    [*"{}<>[]:,;-#\n\"'\\", "layer", "name", "message", "enum", "=", "1e-3", '"a"', "\u00e9"]
)
scalars = st.sampled_from(
    [
        *("name: 'a'", 'name: "a\\"#" "b"', "name: a", "name 'a'", "name {}", "top: ['a', 'b']", "top: []"),
        *(
            "top: ['a' 'b',]",
            "param { lr_mult: -1.5e-3f }",
            "param < lr_mult: - .5 >",
            "param: { lr_mult: inf }",
        ),
        *("param { lr_mult: 1,5 }", "param { lr_mult: '1' }", "param: [{}, {}]", "param { >", "param: 1"),
        *("include { phase: TEST }", "include { phase: test }", "include { min_level: -0x1F }", "tops: 'a'"),
        *("include { min_level: 1.0 }", "convolution_param { kernel_size: [3, 5]; engine: 1 }"),
        "convolution_param { kernel_size: -3 }",
    ]
)
gaps = st.sampled_from([" ", "\r\n", ", ", ";\t", " # } \n"])


def accepts(text):
    try:
        return not list(refused_fields(parse(text, "f"), "LayerParameter", SCHEMA, "f"))
    except InputError:
        return False


@pytest.mark.toolchain
@seeded
@given(st.lists(st.tuples(scalars, gaps), max_size=3))
def test_it_accepts_what_protoc_accepts(toolchains, parts):
    text = "".join(field + gap for field, gap in parts)
    command = ["protoc", "--encode=caffe.LayerParameter", PROTO]
    reply = subprocess.run(command, cwd=FORK, input=text.encode(), capture_output=True)
    assert accepts(text) == (reply.returncode == 0), reply.stderr


@seeded
@given(st.lists(words | scalars | st.text("a1.e+_ \t\x7f", max_size=3), max_size=30).map(" ".join))
def test_noise_is_read_or_refused_with_a_line(text):
    parse_schema(text)
    try:
        lines = [finding.line for finding, _ in refused_fields(parse(text, "f"), "NetParameter", SCHEMA, "f")]
    except InputError as failure:
        lines = [failure.finding.line]
    assert all(1 <= line <= text.count("\n") + 1 for line in lines)


def test_values_and_lines():
    top = parse("# note\na: \"x#\" 'y'\nb <\n c: [1, - 2.5e+3] >", "f")
    assert (top.get("a"), top.child("b").values("c")) == ("x#y", ["1", "-2.5e+3"])
    assert [field.line for field in (*top.fields, top.child("b").child("c"))] == [2, 3, 4]
