"""The prototxt reader and the field check must agree with protoc."""

import subprocess

from hypothesis import given
from hypothesis import strategies as st
from support.fuzzing import seeded
from support.prototxt import FORK, SCHEMA, scalars

from buildcfg.core.diagnostics import InputError
from buildcfg.families.caffe.layout import PROTO
from buildcfg.families.caffe.models.fields import refused_fields
from buildcfg.families.caffe.models.prototxt import parse

gaps = st.sampled_from([" ", "\r\n", ", ", ";\t", " # } \n"])


def accepts(text):
    try:
        return not list(refused_fields(parse(text, "f"), "LayerParameter", SCHEMA, "f"))
    except InputError:
        return False


@seeded
@given(st.lists(st.tuples(scalars, gaps), max_size=3))
def test_it_accepts_what_protoc_accepts(toolchains, parts):
    text = "".join(field + gap for field, gap in parts)
    command = ["protoc", "--encode=caffe.LayerParameter", PROTO]
    reply = subprocess.run(command, cwd=FORK, input=text.encode(), capture_output=True)
    assert accepts(text) == (reply.returncode == 0), reply.stderr
