"""The reader must agree with real GNU make, on values and on where it stops."""

import re
import subprocess

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from support.fuzzing import seeded

from buildcfg.parsers.make.evaluation import evaluate
from buildcfg.parsers.make.expansion import ExpansionError, Scope, Variable
from buildcfg.parsers.make.syntax import Makefile

NAMES = ["A", "GPU", "X_1", "b"]


thorough = settings(seeded, max_examples=400, suppress_health_check=list(HealthCheck))


def _make_version():
    banner = subprocess.run(["make", "--version"], capture_output=True, text=True).stdout
    return tuple(map(int, re.search(r"(\d+)\.(\d+)", banner).groups()))


needs_modern_make = pytest.mark.skipif(_make_version() < (4, 3), reason="the reader follows GNU make 4.3")

name = st.sampled_from(NAMES)
blank = st.sampled_from(["", "", " ", "  ", "\t"])
literal = st.sampled_from(
    ["1", "0", "1 ", " ", "on", '"1"', "a.c b.c", "d/e.f", "-I/x", "\\#", "$$", "\u00e9", "=", "1\u00a0"]
)
reference = name.flatmap(lambda n: st.sampled_from([f"$({n})", f"${{{n}}}", f"$({n}:.c=.o)", "$A", "$/"]))


def _calls(inner):
    unary = "strip sort words firstword lastword dir notdir suffix basename"
    binary = "filter filter-out findstring addprefix addsuffix join if and or"
    return st.one_of(
        st.builds("$({} {})".format, st.sampled_from(unary.split()), inner),
        st.builds("$({} {},{})".format, st.sampled_from(binary.split()), inner, inner),
        st.builds("$({} {},{},{})".format, st.sampled_from(["if", "subst"]), inner, inner, inner),
        st.builds("$(patsubst %.c,{},{})".format, st.sampled_from(["%.o", "x", ""]), inner),
        st.builds("$(foreach v,{},<$(v)>)".format, inner),
        st.builds("$(word 2,{})".format, inner),
        st.builds("$({} {})".format, st.sampled_from(["origin", "flavor", "value"]), name),
    )


expression = st.recursive(literal | reference, _calls, max_leaves=4)
continuation = st.sampled_from([" \\\n  ", "\\\n", " \\\n\\\n\t"])
value = st.lists(expression | continuation, max_size=3).map("".join)
comment = st.sampled_from(["", "", "", "# on", " # on", " # off \\\nGPU=7", "\\\\# even"])
assignment = st.builds(
    "{}{}{}{}{}{}{}{}".format,
    blank,
    st.sampled_from(["", "", "", "override ", "export "]),
    name,
    blank,
    st.sampled_from(["=", "=", ":=", "::=", "+=", "?="]),
    blank,
    value,
    comment,
)
test = st.one_of(
    st.builds("{} ({}{},{}{})".format, st.sampled_from(["ifeq", "ifneq"]), reference, blank, blank, literal),
    st.builds("ifeq ({},)".format, expression),
    st.builds("ifeq \"{}\" '1'".format, reference),
    st.builds("{} {}".format, st.sampled_from(["ifdef", "ifndef"]), name),
)
oddity = st.sampled_from(
    [
        "",
        "# note",
        "rule: ; @:",
        "other:\n\tGPU=9",
        "rule: GPU = 8",
        "undefine A",
        "define b\nx # kept\n y\nendef",
        "$(if ,$(error no))",
    ]
)
fault = st.sampled_from(["OPEN CV=1", "/usr/include", "endif", "else", "ifeq (1,1)", "= 1", "A := $(b"])


def _conditionals(block):
    return st.one_of(
        st.builds("{}{}\n{}\nendif".format, st.sampled_from(["", " "]), test, block),
        st.builds("{} # why\n{}\nelse\n{}\nendif".format, test, block, block),
        st.builds("{}\n{}\nelse {}\n{}\nendif".format, test, block, test, block),
    )


def _joined(lines):
    return st.lists(lines, min_size=1, max_size=5).map("\n".join)


block = st.recursive(
    _joined(assignment | assignment | oddity), lambda b: _joined(b | _conditionals(b)), max_leaves=6
)
bindings = st.dictionaries(name, st.sampled_from(["0", "1", "1 ", ""]), max_size=2)


def real_make(folder, text, arguments, environment):
    (folder / "Makefile").write_bytes(text.encode())
    (folder / "show.mk").write_text("".join(f"$(info <<<$({n})>>>)\n" for n in NAMES) + "show: ; @:\n")
    result = subprocess.run(
        ["make", "-f", "Makefile", "-f", "show.mk", "show", *(f"{n}={v}" for n, v in arguments.items())],
        cwd=folder,
        env={"PATH": "/usr/bin:/bin:/usr/local/bin", **environment},
        capture_output=True,
    )
    return None if result.returncode else re.findall(r"<<<(.*?)>>>\n", result.stdout.decode(), re.DOTALL)


def reader(text, arguments, environment):
    scope = Scope({n: Variable(v, True, "environment") for n, v in environment.items()})
    evaluation = evaluate(Makefile("Makefile", text), scope, arguments)
    try:
        return None if evaluation.stops else [scope.value(n) for n in NAMES]
    except ExpansionError:
        return None


@needs_modern_make
@thorough
@given(block, bindings, bindings, st.sampled_from(["\n", "\r\n"]), st.sampled_from(["", "\ufeff"]))
def test_values_match_real_make(tmp_path, text, arguments, environment, line_end, mark):
    text = mark + (text + "\n").replace("\n", line_end)
    assert reader(text, arguments, environment) == real_make(tmp_path, text, arguments, environment)


@needs_modern_make
@settings(thorough, max_examples=150)
@given(st.lists(assignment | fault | test | st.just("endif"), max_size=5))
def test_stops_where_real_make_stops(tmp_path, lines):
    text = "\n".join(lines) + "\n"
    assert reader(text, {}, {}) == real_make(tmp_path, text, {}, {})
