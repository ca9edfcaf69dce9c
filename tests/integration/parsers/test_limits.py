"""Files built to hang a reader or fill the memory are refused, with the place and the cause."""

import pytest
from support.machines import put

WORDS = "W := a b c d\n" + "W := $(W) $(W) $(W) $(W)\n" * 7
MAKEFILES = {
    "doubling": ("A := xxxxxxxx\n" + "A := $(A)$(A)$(A)$(A)\n" * 30, "steps"),
    "doubling-late": (
        "".join(f"A{n} = $(A{n + 1})$(A{n + 1})\n" for n in range(60)) + "CFLAGS += $(A0)\n",
        "steps",
    ),
    "subst": (WORDS + "A := $(subst a,$(W),$(W))\n", "steps"),
    "addprefix": (WORDS + "A := $(addprefix $(W),$(W))\n", "steps"),
    "substitution": (WORDS + "A := $(W:%=$(W))\n", "steps"),
    "filter": (WORDS + "A := $(filter $(addsuffix %,$(W)),$(W))\n", "steps"),
    "foreach": (WORDS + "A := $(foreach x,$(W),$(foreach y,$(W),))\n", "steps"),
    "many-lines": ("\n" * 20_001, "20,000 lines"),
    "long-line": ("A = " + "x \\\n" * 10_000 + "x" * 100_000, "100,000 characters"),
    "conditionals": ("ifndef A\n" * 101 + "endif\n" * 101, "nested more than 100"),
}


@pytest.mark.parametrize("name", MAKEFILES)
def test_a_runaway_makefile_is_refused(darknet, buildcfg, name):
    text, cause = MAKEFILES[name]
    darknet.append("Makefile", text)
    result = buildcfg("init", darknet)
    finding = result.only("over-limit")
    assert (result.status, finding["file"]) == (2, "Makefile")
    assert finding["line"] and cause in finding["message"]


@pytest.mark.parametrize(("files", "each", "cause"), [(40, 1, "nested more than 32"), (30, 2, "steps")])
def test_runaway_includes_are_refused(darknet, buildcfg, files, each, cause):
    darknet.append("Makefile", "include 0.mk\n")
    for number in range(files):
        put(darknet / f"{number}.mk", f"-include {number + 1}.mk\n" * each)
    finding = buildcfg("check", darknet).only("over-limit")
    assert finding["file"].endswith(".mk") and cause in finding["message"]


@pytest.mark.parametrize(
    ("text", "cause", "line"),
    [
        ("version: 1\narch: " + "[" * 500, "20 levels", 2),
        ("version: &v 1\narch: [" + "*v," * 101 + "]", "100 aliases", 2),
        ("arch: &a [*a]", "must be a value", 1),
        ("#" * 300_000, "256 KiB", None),
    ],
    ids=["nesting", "aliases", "circle", "size"],
)
def test_runaway_yaml_is_refused(darknet, buildcfg, text, cause, line):
    put(darknet / "buildcfg.yaml", text)
    result = buildcfg("init", darknet)
    assert (result.status, result.findings[0]["line"]) == (2, line)
    assert cause in result.findings[0]["message"]


def test_a_huge_file_is_refused(darknet, buildcfg):
    with (darknet / "Makefile").open("ab") as stream:
        stream.truncate(1 << 32)
    result = buildcfg("check", darknet)
    assert result.status == 2 and "8 MiB" in result.findings[0]["message"]
