"""Makefiles that reject switches, that download, and whose variables only look like switches."""

import pytest
from support.machines import THIS_MACHINE, put
from support.results import reasons

NNPACK = "NNPACK=1\nifeq ($(NNPACK), 1)\nCOMMON+= -DNNPACK\nendif\n"


def insert(tree, text):
    tree.edit("Makefile", "OBJS=$(add", f"{text}OBJS=$(add")
    tree.commit()


@pytest.mark.parametrize(
    "rejection",
    [
        "ifeq ($(OPENMP), 1)\nifeq ($(NNPACK), 1)\n$(error not both)\nendif\nendif\n",
        "ifeq ($(OPENMP)$(NNPACK),11)\n$(error not both)\nendif\n",
        "ifeq ($(OPENMP), 0)\nelse ifneq ($(NNPACK), 0)\n  $(error not both)\nendif\n",
        "$(if $(filter 11,$(OPENMP)$(NNPACK)),$(error not both))\n",
        "POOLS=\nifeq ($(OPENMP),1)\nPOOLS+=a\nendif\nifeq ($(NNPACK),1)\nPOOLS+=b\nendif\n"
        "ifeq ($(words $(POOLS)),2)\n$(error not both)\nendif\n",
    ],
    ids=["nested", "joined", "else-if", "function", "counted"],
)
def test_a_default_gives_way_to_the_requested_switch(darknet, buildcfg, rejection):
    insert(darknet, NNPACK + rejection)
    result = buildcfg("init", darknet, "OPENMP=1")
    assert (result.values["OPENMP"], result.values["NNPACK"]) == ("1", "0")
    assert "not both" in result.only("default-turned-off")["message"]
    assert "-fopenmp" in darknet.make("-n").stdout
    assert buildcfg("check", darknet).status == 0


@pytest.fixture
def exclusive(darknet):
    insert(darknet, NNPACK + "ifeq ($(OPENMP)$(NNPACK),11)\n$(error not both)\nendif\n")
    return darknet


def test_an_automatic_switch_gives_way_to_the_forks_default(exclusive, buildcfg):
    result = buildcfg("init", exclusive)
    assert (result.values["OPENMP"], result.values["NNPACK"], result.ids) == ("0", "1", [])
    assert "not both" in reasons(result)["OPENMP"]
    assert "-DNNPACK" in exclusive.make("-n").stdout


def test_two_requests_that_the_makefile_rejects_are_refused(exclusive, buildcfg):
    for command, id in (("init", "cannot-honour"), ("check", "switch-conflict")):
        result = buildcfg(command, exclusive, "OPENMP=1", "NNPACK=1")
        assert result.status == 1
        assert "OPENMP=1 and NNPACK=1, make stops" in result.only(id)["message"]
    assert not (exclusive / "GNUmakefile").exists()


def test_a_switch_that_the_request_needs_is_turned_on_if_it_can_work(darknet, buildcfg):
    needs = "ifeq ($(TRACE)$({}),10)\n$(error TRACE needs it)\nendif\n"
    insert(darknet, needs.format("LIBSO"))
    darknet.edit("Makefile", "TRACE=0 # print each layer", "TRACE=0")
    assert buildcfg("init", darknet, "TRACE=1").values["LIBSO"] == "1"
    darknet.make("-n")
    darknet.append("Makefile", needs.format("GPU"))
    assert "no CUDA toolkit" in buildcfg("init", darknet).only("cannot-honour")["fix"]


@pytest.mark.parametrize(
    "test",
    [
        "ifneq ($(shell echo yes),yes)",
        "ifndef PATH",
        "HAVE=\nifeq ($(shell echo 1),1)\nHAVE=x\nendif\nifndef HAVE",
    ],
)
def test_an_error_that_make_may_not_reach_changes_nothing(darknet, buildcfg, test):
    insert(darknet, f"{NNPACK}ifeq ($(NNPACK),1)\n{test}\n$(error missing)\nendif\nendif\n")
    assert buildcfg("init", darknet).values["NNPACK"] == "1"
    assert "-DNNPACK" in darknet.make("-n").stdout


@pytest.mark.parametrize(
    "lines",
    [
        "NODEPS := clean distclean\nifeq (0, $(words $(findstring $(MAKECMDGOALS), $(NODEPS))))\n{}endif\n",
        "NODEPS := clean\nifeq ($(words $(filter $(MAKECMDGOALS),$(NODEPS))),0)\n{}endif\n",
        "THREADS=4\nifneq ($(THREADS),1)\n{}endif\n",
        "USE_SDK=/opt/sdk\nifdef USE_SDK\n{}endif\n",
        "ifeq ($(MAKELEVEL),0)\n{}endif\n",
    ],
)
def test_a_list_a_count_or_a_path_is_no_switch(darknet, buildcfg, lines):
    switches = buildcfg("init", darknet, "--dry-run").values.keys()
    insert(darknet, lines.format("COMMON+= -DREACHED\n"))
    assert buildcfg("init", darknet).values.keys() == switches
    assert "-DREACHED" in darknet.make("-n").stdout


@pytest.mark.parametrize("family", ["darknet", "caffe"])
@pytest.mark.parametrize(
    ("lines", "program"),
    [
        ("X := $(shell wget -nc $(URL))", "wget"),
        ("$(info $(shell test -d deps || (cd lib && git clone $(URL))))", "git clone"),
        ("ifeq ($(wildcard deps),)\nX != /usr/bin/curl -O $(URL)\nendif", "curl"),
        ("GIT = git\n$(shell $(GIT) submodule update --init)", "git submodule update"),
        ("X := $(shell sh ./get.sh)", "wget, through get.sh,"),
        ("-include deps.mk\ndeps.mk:\n\t@curl -o $@ $(URL)", "curl"),
        ("weights:\n\twget $(URL) $(shell curl $(URL))", None),
        ("X := $(shell curl-config --libs; pkg-config --libs curl; which wget; git describe)", None),
        ("X := $(shell git submodule status; curl --version)", None),
        ("UNUSED = $(shell wget $(URL))", None),
        ("# X := $(shell wget $(URL))", None),
    ],
)
def test_a_download_at_reading_time_gets_a_warning(request, buildcfg, family, lines, program):
    tree = request.getfixturevalue(family)
    put(tree / "get.sh", "# curl is not always there\nwget $URL\n")
    tree.append("Makefile", f"\nURL := file:///nowhere\n{lines}\n")
    for command in (["check", "--no-machine"], ["init", "--dry-run"]):
        found = [f for f in buildcfg(*command, tree).findings if f["id"] == "makefile-downloads"]
        expected = [("warning", f"make runs {program}")] if program else []
        assert [(f["severity"], f["message"].partition(" when ")[0]) for f in found] == expected


@pytest.mark.parametrize(
    ("call", "is_dead"),
    [
        ("if (n % 32 == 0 && EXTRA) { extra_step(); } else { n++; }", True),
        ("if (0) extra_step();", True),
        ("if (EXTRA || n) { extra_step(); }", False),
        ("if (n ? 1 : n && EXTRA) extra_step();", False),
        ("if (EXTRA) { n++; } else { extra_step(); }", False),
        ("if (0) n++; extra_step();", False),
    ],
)
def test_a_source_that_only_dead_code_calls_is_not_missing(darknet, buildcfg, call, is_dead):
    put(darknet / "src/extra.c", "void extra_step(void) {}\n")
    lines = f"\n#define EXTRA 0\nvoid extra_step(void);\nint step(int n) {{ {call} return n; }}\n"
    darknet.append("src/softmax_layer.c", lines)
    assert (darknet.make("OPTS=-O0", check=False).returncode == 0) == is_dead
    assert ("makefile-mismatch" in buildcfg("init", darknet, "--dry-run").ids) != is_dead


def test_a_library_in_cflags_brings_no_link_flags_to_the_compiler(darknet, buildcfg):
    insert(darknet, "CFLAGS+= -lm\n")
    if not THIS_MACHINE.path("/usr/include/opencv4").is_dir():
        pytest.skip("needs OpenCV")
    assert buildcfg("init", darknet, "GPU=0", "OPENCV=1", host=THIS_MACHINE).status == 0
    commands = darknet.make("-n").stdout.splitlines()
    assert [" -c " in line for line in commands if "-lopencv_core" in line and " -o " in line] == [False]


@pytest.mark.parametrize("line", ["TRACE=?0", "TRACE=1 # print each layer", "TRACE=yes", "TRACE=0\nLIBOS=1"])
def test_a_slip_that_the_fork_committed_means_what_it_means_to_make(darknet, buildcfg, line):
    darknet.edit("Makefile", "TRACE=0 # print each layer", line)
    assert buildcfg("init", darknet).status == 1
    darknet.commit()
    assert "-DTRACE" not in darknet.make("-n").stdout
    result = buildcfg("init", darknet)
    assert [(f["severity"], f["file"]) for f in result.findings] == [("warning", "Makefile")]
    assert "-DTRACE" not in darknet.make("-n").stdout
    assert "-DTRACE" in darknet.make("-n", "TRACE=1").stdout


def test_header_folders_that_the_makefile_forgets_are_searched(darknet, buildcfg):
    put(darknet / "extra/first.h", '#include "second.h"\n')
    put(darknet / "more things/second.h", "#define SECOND 1\n")
    darknet.append("src/darknet.c", '#include "first.h"\nint second = SECOND;\n')
    assert "first.h" in darknet.make(check=False).stdout
    buildcfg("init", darknet)
    darknet.make()
    assert buildcfg("init", darknet).data["changes"] == []


def test_one_of_two_headers_with_a_name_is_not_guessed(darknet, buildcfg):
    put(darknet / "arm/board.h")
    put(darknet / "x86/board.h")
    darknet.append("src/darknet.c", '#include "board.h"\n')
    buildcfg("init", darknet)
    assert "board.h" in darknet.make(check=False).stdout


@pytest.mark.parametrize(("value", "builds"), [("2", True), ("${COMPUTED}", False)])
def test_a_header_that_cmake_writes_is_made_from_its_template(darknet, buildcfg, value, builds):
    put(
        darknet / "CMakeLists.txt",
        f"set(Net_MINOR {value})\nconfigure_file(src/version.h.in src/version.h)\n",
    )
    put(darknet / "src/version.h.in", "#define MINOR @Net_MINOR@\n")
    darknet.append("src/darknet.c", '#include "version.h"\n_Static_assert(MINOR == 2, "");\n')
    buildcfg("init", darknet)
    assert (darknet.make(check=False).returncode == 0) == builds
    assert buildcfg("init", darknet).data["changes"] == []


def test_a_ports_stand_in_for_a_system_macro_gets_no_prototype(darknet, buildcfg):
    signature = "int timersub(struct timeval *a, struct timeval *b, struct timeval *c)"
    darknet.append("src/softmax_layer.c", f"#ifdef _WIN32\n{signature} {{ return 0; }}\n#endif\n")
    use = "void elapsed(struct timeval *t) { timersub(t, t + 1, t + 2); }"
    darknet.append("src/darknet.c", f"#include <sys/time.h>\n{use}\n")
    assert "c-missing-prototypes" not in buildcfg("init", darknet).data["patches"]
    darknet.make()
