"""The prototxt reader on valid text and on noise."""

from hypothesis import given
from hypothesis import strategies as st
from support.fuzzing import seeded
from support.prototxt import SCHEMA, scalars

from buildcfg.core.diagnostics import InputError
from buildcfg.families.caffe.models.fields import refused_fields
from buildcfg.families.caffe.models.prototxt import parse
from buildcfg.families.caffe.models.schema import parse_schema

words = st.sampled_from(
    [*"{}<>[]:,;-#\n\"'\\", "layer", "name", "message", "enum", "=", "1e-3", '"a"', "\u00e9"]
)


@seeded
@given(st.lists(words | scalars | st.text("a1.e+_ \t\x7f", max_size=3), max_size=30).map(" ".join))
def test_noise_is_read_or_refused_with_a_line(text):
    parse_schema(text)
    try:
        lines = [finding.line for finding, _ in refused_fields(parse(text, "f"), "NetParameter", SCHEMA, "f")]
    except InputError as failure:
        lines = [failure.finding.line]
    assert all(1 <= line <= text.count("\n") + 1 for line in lines)


def test_fields_keep_their_values_and_line_numbers():
    top = parse("# note\na: \"x#\" 'y'\nb <\n c: [1, - 2.5e+3] >", "f")
    assert (top.get("a"), top.child("b").values("c")) == ("x#y", ["1", "-2.5e+3"])
    assert [field.line for field in (*top.fields, top.child("b").child("c"))] == [2, 3, 4]
