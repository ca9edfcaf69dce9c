import functools
import io
import json
import re
import subprocess
import sys

import pytest
import yaml
from conftest import SAMPLES
from disguises import DISGUISES

from buildcfg.explaining.explain import explain_stream
from buildcfg.toolchain.host import Host

REPORTS = [(r["log"], r["id"], r["says"]) for r in yaml.safe_load((SAMPLES / "logs.yaml").read_text())]
WARNINGS = """\
gcc -Wall -Wfatal-errors -Werror=format -c ./src/error.c -o obj/error.o
./src/cuda.c:12:5: warning: implicit declaration of function 'cudaThreadSynchronize'
./src/cuda.c:30:9: warning: enumeration value 'CUDNN_STATUS_BAD_PARAM' not handled in switch
./src/demo.c:40:5: warning: ignoring return value of 'fprintf'
   40 |     fprintf(stderr, "Demo needs OpenCV for webcam images. error: %d");
      |     ^~~~~~~
./src/utils.c:9:5: warning: unused variable 'x'
     error("CUDA Error: out of memory");
     ^
nvcc warning : The 'compute_35' architecture is deprecated
-- Could NOT find Doxygen (missing: DOXYGEN_EXECUTABLE)
-- Performing Test HAVE_AVX - Failed
CMake Warning at CMakeLists.txt:9 (find_package):
  Could not find a package configuration file provided by "ZED" with any of

  the following names
"""


def explain(log):
    data = log.encode() if isinstance(log, str) else log
    return explain_stream(io.BytesIO(data), "log", Host(), None, "error").findings


def ids(log):
    return [finding.id for finding in explain(log)]


@functools.cache
def answers(log):
    return [(finding.id, finding.message, finding.fix) for finding in explain(log)]


@pytest.fixture
def run(buildcfg, tmp_path):
    def explain_with(log, *options):
        (tmp_path / "log").write_bytes(log.encode() if isinstance(log, str) else log)
        return buildcfg("explain", tmp_path / "log", *options)

    return explain_with


@pytest.mark.parametrize(("log", "id", "specifics"), REPORTS, ids=[id for _, id, _ in REPORTS])
def test_a_report_gets_its_one_cause(log, id, specifics):
    (finding,) = explain(log)
    assert finding.id == id
    assert re.search(specifics, f"{finding.message} {finding.fix}", re.DOTALL)
    assert finding.evidence in [line.strip() for line in log.splitlines()]
    assert finding.evidence not in finding.message


@pytest.mark.parametrize("disguise", DISGUISES)
def test_the_way_a_log_arrives_changes_nothing(disguise):
    assert [log for log, _, _ in REPORTS if answers(DISGUISES[disguise](log)) != answers(log)] == []


@pytest.mark.parametrize("disguise", DISGUISES)
def test_warnings_alone_get_no_diagnosis(disguise):
    # Breaking lines or mixing in others parts an echoed source line from the marks that show it to be one.
    is_torn = re.match("cut|wrapped|interleaved|one line", disguise)
    log = "".join(WARNINGS.splitlines(keepends=True)[:2]) if is_torn else WARNINGS
    assert explain(DISGUISES[disguise](log)) == ()


@pytest.mark.parametrize(
    "line",
    [
        "/usr/bin/ld: -lglog kann nicht gefunden werden",
        "/usr/bin/ld : ne peut trouver -lglog",
        "/usr/bin/ld: no se puede encontrar -lglog",
        "/usr/bin/ld: 找不到 -lglog",
        "/usr/bin/ld: невозможно найти -lglog",
        "ld: library not found for -lglog",
        "LINK : fatal error LNK1181: cannot open input file 'glog.lib'",
    ],
)
def test_every_linker_and_language_gives_one_answer(line):
    assert answers(line)[0][:2] == answers("/usr/bin/ld: cannot find -lglog")[0][:2]


@pytest.mark.parametrize(
    "line",
    [
        "a.o: undefined reference to `H5Fopen'",
        "a.o: Warnung: undefinierter Verweis auf »H5Fopen«",
        "a.o : référence indéfinie vers « H5Fopen »",
        "a.o: 对\u2018H5Fopen\u2019未定义的引用",
        '  "_H5Fopen", referenced from:',
        "a.obj : error LNK2019: unresolved external symbol H5Fopen referenced in function main",
    ],
)
def test_a_symbol_is_traced_to_its_package(line):
    (finding,) = explain(line)
    assert "H5Fopen belongs to HDF5" in finding.message
    assert "libhdf5-dev" in finding.fix or "buildcfg deps" in finding.fix


def test_a_mangled_symbol_is_traced():
    (finding,) = explain("ImportError: _caffe.so: undefined symbol: _ZN2cv6imreadERKNS_6StringEi")
    assert "cv::imread belongs to OpenCV" in finding.message


def test_consequences_are_folded_and_separate_causes_keep_their_order():
    assert ids(
        "Package opencv was not found in the pkg-config search path.\n"
        "z.c:5:10: fatal error: opencv2/opencv.hpp: No such file or directory\n"
        "z.c:9:1: error: expected ';' before '}' token\n"
        "nvcc fatal   : Unsupported gpu architecture 'compute_30'\n"
        "a.c:1:10: fatal error: cudnn.h: No such file or directory\n"
        "b.c:1:10: fatal error: cudnn.h: No such file or directory\n"
        "make: *** [Makefile:9: obj/a.o] Error 1\n"
    ) == ["missing-package", "arch-unsupported", "missing-header"]


def test_messages_on_one_line_are_told_apart():
    findings = explain(
        "-- Could NOT find Doxygen a.c:1:1: warning: unused a.c:4:10: fatal error: lmdb.h: No such file "
        "make: *** [a.o] Error 1 nvcc fatal : Unsupported gpu architecture 'compute_30'"
    )
    assert [finding.id for finding in findings] == ["missing-header", "arch-unsupported"]
    assert findings[0].evidence == "a.c:4:10: fatal error: lmdb.h: No such file"


def test_a_last_resort_outranks_its_own_consequence():
    warning = "a.cpp(3): error C2220: warning treated as error\n"
    assert ids(warning + "LINK : fatal error LNK1104: cannot open file 'libcaffe.lib'") == [
        "warnings-as-errors"
    ]
    assert ids(warning + "LINK : fatal error LNK1104: cannot open file 'glog.lib'") == ["missing-library"]


def test_a_cause_folds_a_consequence_that_was_logged_before_it():
    log = "E0101 common.cpp:114] Cannot create Cublas handle.\nCUDA driver version is insufficient\n"
    assert ids(log) == ["driver-too-old"]


def test_a_crash_counts_only_when_nothing_else_explains_it():
    crash = "./darknet detect\nSegmentation fault (core dumped)\n"
    assert ids(crash) == ids(" GPU isn't used\n" + crash) == ["crash"]
    assert ids("Couldn't open file: a.cfg\n" + crash) == ["darknet-file-not-found"]
    assert ids("Error: something of this fork's own\n\n\n" + crash) == ["not-recognised"]


def test_an_unknown_error_before_a_known_one_is_not_hidden():
    findings = explain("a.c:3:1: error: expected ';'\n\n\n\n/usr/bin/ld: cannot find -lglog\n")
    assert [(f.id, f.severity) for f in findings] == [
        ("missing-library", "error"),
        ("not-recognised", "note"),
    ]


def test_a_stale_matlab_folder_is_not_blamed_for_a_failure():
    stale = "make: /opt/MATLAB/R2012a/bin/mexext: No such file or directory\n"
    assert ids(stale + "g++ -c a.cpp\n") == ["no-matlab-there"]
    (finding,) = explain(stale + "g++ -c a.cpp\n\n\na.cpp:3:1: error: expected ';'\n")
    assert (finding.id, finding.file) == ("not-recognised", "a.cpp")
    assert ids(stale + "/bin/sh: 1: /opt/MATLAB/R2012a/bin/mex: not found\n") == ["missing-program"]


def test_the_log_settles_a_direction_and_rules_out_causes():
    refused = "{}/bin/nvcc -c a.cu\nnvcc fatal : Unsupported gpu architecture 'compute_70'"
    assert "too new" in explain(refused.format("/usr/local/cuda-8.0"))[0].message
    assert "too old" in explain(refused.format("/usr/local/cuda-13.0"))[0].message
    assert "CUDNN_HALF" not in explain("cudnn_half = 0\nFloating point exception")[0].message


def test_it_says_when_the_build_is_not_to_blame():
    assert "not to blame" in explain("CUDA Error: out of memory")[0].message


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
        "src/a.c:9:5: error: 'counter' undeclared (first use in this function)",
        "a.cpp:(.text+0x9): undefined reference to `Widget::draw()'",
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


def test_a_message_across_two_blocks_is_found():
    message = b"a.c:1:1: error: 'IplImage' does not\nname a type\n"
    assert ids(b"x\n" * ((1 << 19) - 20) + message) == ["opencv-c-api"]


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


def test_a_tree_shows_what_the_patch_would_mend(run, caffe):
    log = "cudnn.hpp:9:1: error: too few arguments to function 'cudnnSetConvolution2dDescriptor'"
    assert "which mends include/caffe/util/cudnn.hpp" in run(log, "--tree", caffe).findings[0]["fix"]


def test_a_tree_whose_makefile_is_broken_is_still_explained(run, darknet):
    darknet.append("Makefile", "OPEN CV=1\nifeq (a,b)\n")
    assert run(darknet.make(check=False).stdout, "--tree", darknet).ids == ["makefile-syntax"]


@pytest.mark.toolchain
@pytest.mark.parametrize("compiler", ["g++", "clang++"])
def test_real_compilers_in_colour(toolchains, darknet, compiler):
    (darknet / "a.cpp").write_text(
        "#include <google/protobuf/io/coded_stream.h>\nIplImage *image;\n"
        "void f(google::protobuf::io::CodedInputStream *s) { s->SetTotalBytesLimit(9, 1); }\n"
    )
    log = darknet.run(compiler, "-fdiagnostics-color=always", "-fsyntax-only", "a.cpp", check=False).stdout
    assert ids(log) == ["opencv-c-api", "protobuf-bytes-limit"]


@pytest.mark.toolchain
def test_real_nvcc_linker_and_loader(toolchains, darknet):
    (darknet / "a.c").write_text("int main(void) { return 0; }\n")
    darknet.run("gcc", "a.c", "-Wl,--no-as-needed", toolchains / "cuda12/lib/libcudnn.so.8", "-o", "a")
    commands = {
        "arch-unsupported": [
            toolchains / "cuda12/bin/nvcc",
            "-arch=compute_30",
            "-c",
            "src/scale_kernels.cu",
        ],
        "missing-library": ["gcc", "a.c", "-lboost_python27"],
        "missing-shared-library": ["./a"],
    }
    for id, command in commands.items():
        assert ids(darknet.run(*command, check=False).stdout) == [id]


def test_a_tree_shows_that_a_missing_symbol_is_its_own(run, darknet):
    log = "detector.c:(.text+0x52): undefined reference to `demoX'"
    assert run(log, "--tree", darknet).ids == ["not-recognised"]
    (darknet / "src/demo.c").write_text("#ifdef OPENCV\nvoid demoX(void) {}\n#endif\n")
    assert "src/demo.c defines it" in run(log, "--tree", darknet).only("object-list-outdated")["message"]
