import json
import re
import shlex
import shutil
import subprocess
import sys

import pytest
from support.logs import WARNINGS

from buildcfg.commands.explain.run import ExplainRequest, run_explain
from buildcfg.commands.explain.signatures import all_signatures
from buildcfg.core.diagnostics import InputError
from buildcfg.core.paths import BUILD_LOG


@pytest.fixture
def run(buildcfg, tmp_path):
    def explain_with(log, *options):
        (tmp_path / "log").write_bytes(log.encode() if isinstance(log, str) else log)
        return buildcfg("explain", tmp_path / "log", *options)

    return explain_with


def test_a_recognised_log_exits_with_0(run):
    result = run("gcc -c a.c\nsrc/a.c:4:10: fatal error: lmdb.h: No such file or directory\n")
    finding = result.only("missing-header")
    assert (result.status, finding["severity"], finding["file"], finding["line"]) == (
        0,
        "warning",
        "src/a.c",
        4,
    )
    assert result.data["causes"] == [
        {"id": "missing-header", "log_line": 2, "package": "lmdb", "names": ["lmdb.h"]}
    ]


@pytest.mark.parametrize(
    "error",
    [
        "src/a.c:9:5: error: lvalue required as left operand of assignment",
        "ZeroDivisionError: division by zero",
        "make: *** [Makefile:9: all] Error 2",
    ],
)
def test_an_unknown_log_gets_its_first_error_and_no_guess(run, error):
    result = run(f"{WARNINGS}{error}\nmake: *** [Makefile:2: top] Error 1\n")
    assert (result.status, result.ids, result.findings[0]["evidence"]) == (1, ["not-recognised"], error)


def test_a_clean_log_exits_with_0_and_other_text_with_1(run):
    assert (run(WARNINGS).status, run(WARNINGS).findings) == (0, [])
    assert run("").status == run("Dear diary\n").status == 1


def test_unreadable_input_exits_with_2(run, buildcfg, tmp_path):
    results = [
        run(bytes(range(256)) * 9),
        buildcfg("explain", tmp_path / "no"),
        buildcfg("explain", tmp_path),
    ]
    assert [(result.status, result.ids) for result in results] == [(2, ["unreadable-input"])] * 3
    assert run("x", "--tree", tmp_path / "no").status == 2


def test_it_reads_a_pipe():
    command = [sys.executable, "-m", "buildcfg", "explain"]
    result = subprocess.run(
        command, input="Illegal instruction\n", capture_output=True, text=True, check=True
    )
    assert "> Illegal instruction" in result.stdout
    assert "AVX=0" in result.stdout


@pytest.mark.parametrize("line_end", ["\n", " "])
def test_a_large_log_streams(line_end):
    line = f"./src/a.c:{{}}:5: warning: unused variable 'x' in {'a long line, ' * 20}{line_end}"
    filler = "".join(map(line.format, range(4000))).encode()
    script = (
        "from buildcfg.cli.main import main; import sys; main(['explain', '--json']); "
        "print(open('/proc/self/status').read(), file=sys.stderr)"
    )
    log = filler * 80 + b"/usr/bin/ld: cannot find -lglog\n" + filler
    result = subprocess.run([sys.executable, "-c", script], input=log, capture_output=True, check=True)
    data = json.loads(result.stdout)
    assert [(c["names"], c["log_line"]) for c in data["causes"]] == [
        (["glog"], log.count(b"\n", 0, -len(filler)))
    ]
    assert len(data["findings"][0]["evidence"]) <= 400
    assert int(re.search(rb"VmHWM:\s*(\d+)", result.stderr)[1]) * 1024 < len(log)


def test_a_tree_gives_its_own_path_switches_and_lines(run, darknet, caffe):
    number, line = next(
        pair
        for pair in enumerate((darknet / "Makefile").read_text().splitlines(), 1)
        if "compute_" in pair[1]
    )
    arch = re.search(r"compute_\d+", line)[0]
    fix = run(f"nvcc fatal : Unsupported gpu architecture '{arch}'", "--tree", darknet).findings[0]["fix"]
    assert f"from ARCH (Makefile:{number})" in fix
    assert f"buildcfg init {darknet} --arch" in fix
    assert "USE_CUDNN=0" in run("cannot find -lcudnn", "--tree", caffe).findings[0]["fix"]


def test_a_tree_brings_in_this_machine(run, darknet, machine):
    header = machine.host.path("/usr/include/hdf5/serial/hdf5.h")
    header.parent.mkdir(parents=True)
    header.touch()
    log = "a.c:1:1: fatal error: hdf5.h: No such file or directory"
    with_tree, without = run(log, "--tree", darknet).findings[0], run(log).findings[0]
    assert f"This machine has it: {header}" in with_tree["message"]
    assert "install" in without["fix"]
    assert "install" not in with_tree["fix"]


def test_a_tree_shows_what_the_patch_would_fix(run, caffe):
    log = "cudnn.hpp:9:1: error: too few arguments to function 'cudnnSetConvolution2dDescriptor'"
    assert "which fixes include/caffe/util/cudnn.hpp" in run(log, "--tree", caffe).findings[0]["fix"]


@pytest.mark.parametrize(
    "signature", [s for s in all_signatures() if "patch" in s.fix or s.patch], ids=lambda s: s.id
)
def test_no_patch_is_offered_to_a_tree_that_needs_none(run, darknet, signature):
    shutil.rmtree(darknet / "src")
    for example in signature.examples:
        for finding in run(example, "--tree", darknet).findings:
            assert "buildcfg patch" not in finding["fix"]


def test_a_patch_that_declines_gives_its_reason_instead_of_its_command(run, darknet):
    call = "cudnnSetConvolution2dDescriptor"
    for path in (darknet / "src").glob("*.*"):
        path.write_text("")
    (darknet / "src/set.c").write_text(f"#define SET(d) {call}(d, 0, 0, 1, 1, 1, 1, mode)\n")
    fix = run(f"set.c:9:1: error: too few arguments to function '{call}'", "--tree", darknet).findings[0][
        "fix"
    ]
    assert fix.startswith("At src/set.c:1, cudnn-convolution-datatype left this place alone")


@pytest.mark.parametrize(
    ("log", "command", "suffix"),
    [
        ("nvcc fatal : Unsupported gpu architecture 'compute_20'", "buildcfg init (.*?) --arch", ""),
        ("bash: ./darknet: Permission denied", r"chown -R \$USER (.*), and", ""),
        ("ImportError: No module named _caffe", r"PYTHONPATH=(.*):\$PYTHONPATH", "/python"),
        ("OSError: libdarknet.so: cannot open shared object file", r"LIBRARY_PATH=(.*):\$LD", ""),
        ("a.c:1:1: fatal error: darknet.h: No such file or directory", "-I(.*) to the", "/src"),
    ],
)
def test_the_trees_path_stays_one_word_in_commands(run, darknet, tmp_path, log, command, suffix):
    root = shutil.copytree(darknet.root, tmp_path / "it's  my $tree")
    fix = run(log, "--tree", root).findings[0]["fix"]
    assert shlex.split(re.search(command, fix)[1]) == [f"{root}{suffix}"]


def test_a_name_from_the_log_stays_one_word_in_commands(run):
    fix = run(r"C:\a.c:1:1: fatal error: sub\b.h: No such file or directory").findings[0]["fix"]
    assert r"find . -iname 'sub\b.h'" in fix


def test_a_tree_whose_makefile_is_broken_is_still_explained(run, darknet):
    darknet.append("Makefile", "OPEN CV=1\nifeq (a,b)\n")
    found = run(darknet.make(check=False).stdout, "--tree", darknet).ids
    assert found == ["makefile-syntax", "make-syntax"]


def test_a_tree_shows_that_a_missing_symbol_is_its_own(run, darknet):
    log = "darknet.c:(.text+0x52): undefined reference to `demoX'"
    assert run(log, "--tree", darknet).ids == ["undefined-symbol"]
    (darknet / "src/demo.c").write_text("#ifdef OPENCV\nvoid demoX(void) {}\n#endif\n")
    assert "src/demo.c defines it" in run(log, "--tree", darknet).only("object-list-outdated")["message"]


def test_without_a_log_the_last_build_is_explained(darknet, machine):
    request = ExplainRequest(tree=darknet.root)
    with pytest.raises(InputError, match="no log to read"):
        run_explain(request, machine.host)
    (darknet / BUILD_LOG).parent.mkdir()
    (darknet / BUILD_LOG).write_text("make: *** [Makefile:9: all] Error 2\n")
    (finding,) = run_explain(request, machine.host).findings
    assert finding.evidence == "make: *** [Makefile:9: all] Error 2"


@pytest.mark.parametrize(
    ("log", "says", "never"),
    [
        ("status == CUDNN_STATUS_SUCCESS (1008 vs. 0)  Unknown cudnn status", "one of its parts", "batch"),
        (
            "Could not load library libcudnn_cnn_train.so.8. Error: libcudnn_ops_train.so.8",
            "Link them",
            "batch",
        ),
        ("cuDNN has no Forward convolution algorithm within 0 bytes (status 0).", "workspace", "its parts"),
        (
            "cuDNN has no BackwardData convolution algorithm within 8 bytes (status 1008).",
            "parts",
            "workspace",
        ),
        ("Check failed: error == cudaSuccess (74 vs. 0)  misaligned address", "workspace", "label"),
        ("Check failed: error == cudaSuccess (716 vs. 0)  misaligned address", "workspace", "label"),
        ("Check failed: error == cudaSuccess (700 vs. 0)  an illegal memory access", "label", "workspace"),
        (
            "/usr/include/bits/mathcalls.h(206): error: exception specification is incompatible with that of "
            'previous function "rsqrt"',
            "CUDA 13.2",
            "older gcc",
        ),
    ],
)
def test_a_fault_on_the_gpu_is_not_blamed_on_the_wrong_thing(explain_log, log, says, never):
    (finding,) = explain_log(log).findings
    text = finding["message"] + finding["fix"]
    assert says in text and never not in text


@pytest.mark.parametrize(
    ("features", "blamed", "settings"),
    [
        ("avx avx2 fma", "Makefile:", " NATIVE_CPU=0 &&"),
        ("sse4_2", "and AVX=1", " AVX=0 NATIVE_CPU=0 &&"),
    ],
)
def test_this_cpu_tells_what_to_blame_for_an_illegal_instruction(
    run, convnet, buildcfg, machine, features, blamed, settings
):
    convnet.append("Makefile", "CFLAGS += -O3 -march=skylake-avx512\n")
    buildcfg("init", convnet, "AVX=1", "SPEEDUPS=0")
    convnet.make()
    machine.cpu(features)
    finding = run("Illegal instruction (core dumped)\n", "--tree", convnet).only("illegal-instruction")
    assert re.search("This machine's CPU lacks [^:]*AVX-512", finding["message"])
    assert re.search(rf"compiled with -march=skylake-avx512 in [^.]*{blamed}\d*\.$", finding["message"])
    assert (settings in finding["fix"], "AVX=0" in finding["fix"]) == (True, "AVX=0" in settings)


def test_an_illegal_instruction_has_several_causes_without_a_tree(run):
    finding = run("Illegal instruction (core dumped)\n").only("illegal-instruction")
    assert all(cause in finding["message"] for cause in ("AVX=1", "-march=native", "AVX-512", "BLAS"))
