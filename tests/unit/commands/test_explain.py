import functools
import re

import pytest
import yaml
from support.disguises import DISGUISES
from support.logs import WARNINGS, explain, ids
from support.paths import SAMPLES

REPORTS = [(r["log"], r["id"], r["says"]) for r in yaml.safe_load((SAMPLES / "logs.yaml").read_text())]


@functools.cache
def answers(log):
    return [(finding.id, finding.message, finding.fix) for finding in explain(log)]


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


def test_a_message_across_two_blocks_is_found():
    message = b"a.c:1:1: error: 'IplImage' does not\nname a type\n"
    assert ids(b"x\n" * ((1 << 19) - 20) + message) == ["opencv-c-api"]
