import shutil

import pytest
from support.machines import put
from support.patch_samples import CASES, PATCHES, samples_of
from support.trees import one_file_tree, snapshot

from buildcfg.cli.main import main
from buildcfg.families.darknet import FAMILY as DARKNET

LAYER = "src/convolutional_layer.c"


def samples(kind):
    paths = [
        path
        for id in (*CASES, "cuda-capture-mode", *DARKNET.training_patches, *DARKNET.gpu_training_patches)
        for path in samples_of(id, kind)
    ]
    return pytest.mark.parametrize("sample", paths, ids=[f"{p.parents[2].name}/{p.name}" for p in paths])


@pytest.fixture
def patch_alone(tmp_path, machine, buildcfg):
    """Patches a tree of one sample, on a described machine that needs the patch."""

    def run(sample, transform=lambda data: data):
        id = sample.parents[2].name
        if not (tmp_path / "tree").exists():
            machine.cudnn(
                machine.cuda(version="10.0.130" if id == "cuda-capture-mode" else "13.0.88"), "9.13.0"
            )
            machine.opencv(headers=["opencv.hpp", "core/core.hpp"])
            machine.compiler("gcc", 15)
            one_file_tree(tmp_path / "tree", sample.name, transform(sample.read_bytes()))
        result = buildcfg("patch", tmp_path / "tree", "--only", id)
        result.data["findings"] = [finding for finding in result.findings if finding["id"] != "patch-caution"]
        return result, (tmp_path / "tree/src" / sample.name).read_bytes()

    return run


@samples("before")
@pytest.mark.parametrize(
    "transform",
    [lambda data: data, lambda data: b"\xef\xbb\xbf// \x96\r\n" + data.replace(b"\n", b"\r\n").rstrip()],
    ids=["plain", "windows"],
)
def test_before_becomes_after_and_stays_so(patch_alone, sample, transform):
    expected = transform((sample.parents[1] / "after" / sample.name).read_bytes())
    result, data = patch_alone(sample, transform)
    assert (result.findings, data) == ([], expected)
    result, data = patch_alone(sample)
    assert (result.findings, result.data["patches"], data) == ([], {}, expected)


@samples("leave-alone")
def test_code_that_needs_no_patch_is_left_alone_silently(patch_alone, sample):
    result, data = patch_alone(sample)
    assert (result.findings, data) == ([], sample.read_bytes())


@samples("declined")
def test_a_declined_patch_names_the_file_and_line(patch_alone, sample):
    result, data = patch_alone(sample)
    finding = result.only("patch-declined")
    assert (finding["file"], data) == (f"src/{sample.name}", sample.read_bytes())
    assert b"(" in data.splitlines()[finding["line"] - 1]


def test_each_family_gets_its_own_argument(darknet, caffe, buildcfg):
    assert "CUDNN_CROSS_CORRELATION, CUDNN_DATA_FLOAT)" in buildcfg("patch", darknet).data["diff"]
    assert "CUDNN_CROSS_CORRELATION, dataType<Dtype>::type)" in buildcfg("patch", caffe).data["diff"]


@pytest.mark.parametrize("name", [LAYER, "src/caf\u00e9 layer.c"])
def test_the_dry_run_is_a_diff_that_git_applies(darknet, machine, capsysbinary, tmp_path, name):
    data = (darknet / LAYER).read_bytes()
    (darknet / name).write_bytes(
        data[: data.index(b"#endif")].replace(b"\n", b"\r\n") + b"#endif // \x96\r\n}"
    )
    (darknet / name).chmod(0o755)
    before = snapshot(darknet.root, private=True)
    assert main(["patch", str(darknet), "--dry-run"], machine.host) == 0
    (tmp_path / "fix.diff").write_bytes(capsysbinary.readouterr().out)
    assert snapshot(darknet.root, private=True) == before
    copy = shutil.copytree(darknet.root, tmp_path / "copy")
    darknet.run("git", "apply", "--whitespace=nowarn", tmp_path / "fix.diff")
    main(["patch", str(copy)], machine.host)
    assert snapshot(darknet.root) == snapshot(copy) != before


def test_nothing_outside_the_trees_own_sources_is_patched(darknet, buildcfg, tmp_path):
    text = (darknet / LAYER).read_text()
    outside = put(tmp_path / "outside.c", text)
    (darknet / "src/linked.c").symlink_to(outside)
    put(darknet / "venv/pyvenv.cfg")
    vendored = put(darknet / "venv/sample.c", text)
    assert buildcfg("patch", darknet).only("patch-declined")["file"] == "src/linked.c"
    assert outside.read_text() == vendored.read_text() == text


def test_every_patch_is_listed_and_a_misspelt_one_gets_a_suggestion(darknet, buildcfg):
    listed = [patch["id"] for patch in buildcfg("patch", "--list").data["available"]]
    assert listed == sorted(path.name for path in PATCHES.iterdir())
    result = buildcfg("patch", darknet, "--only", "cudnn-convolution-datatpye")
    assert result.status == 2
    assert "Did you mean cudnn-convolution-datatype?" in result.findings[0]["message"]


def test_added_files_are_in_the_diff_and_undo_removes_them(machine, darknet, buildcfg, tmp_path):
    machine.cuda(version="13.0.88")
    darknet.append("src/device.c", "void wait(void) { cudaThreadSynchronize(); }\n")
    before = snapshot(darknet.root, private=True)
    put(tmp_path / "fix.diff", buildcfg("patch", darknet, "--dry-run").data["diff"])
    buildcfg("patch", darknet)
    patched = snapshot(darknet.root)
    assert "buildcfg_compat/cuda_thread_calls.h" in patched
    buildcfg("undo", darknet)
    assert snapshot(darknet.root, private=True) == before
    darknet.run("git", "apply", tmp_path / "fix.diff")
    assert snapshot(darknet.root) == patched


def test_a_library_that_still_has_the_name_needs_no_header(machine, darknet, buildcfg):
    header = machine.cuda() / "include/cuda_runtime_api.h"
    header.write_text(header.read_text() + "int cudaThreadSynchronize(void);\n")
    darknet.append("src/device.c", "void wait(void) { cudaThreadSynchronize(); }\n")
    assert "cuda-thread-calls" not in buildcfg("patch", darknet).data["patches"]


def test_without_the_patch_the_switch_is_refused(machine, darknet, buildcfg):
    machine.cuda(version="13.0.88")
    darknet.append("src/device.c", "void wait(void) { cudaThreadSynchronize(); }\n")
    assert (
        "cudaThreadSynchronize"
        in buildcfg("init", darknet, "GPU=1", "--no-patch").only("cannot-honour")["message"]
    )
    assert buildcfg("init", darknet, "GPU=1").status == 0


def test_a_call_that_the_opencv_layer_lacks_keeps_opencv_off(machine, darknet, buildcfg):
    machine.opencv()
    darknet.append(
        "src/softmax_layer.c", "#ifdef OPENCV\n#include <cv.h>\nvoid blur(void) { cvSmooth(0, 0); }\n#endif\n"
    )
    assert "cvSmooth" in buildcfg("init", darknet).data["settings"]["OPENCV"]["reason"]


def test_the_capture_mode_header_drops_only_the_global_mode(darknet):
    """This shows what the macro expands to. It is no proof against CUDA 10.0's own header."""
    header = PATCHES / "cuda-capture-mode/cuda_capture_mode.h"
    calls = (f"cudaStreamBeginCapture(s, cudaStreamCaptureMode{mode})\n" for mode in ("Global", "Relaxed"))
    put(darknet / "calls.c", "".join(calls))
    lines = darknet.run(
        "gcc", "-E", "-P", "-DCUDART_VERSION=10000", "-include", header, "calls.c"
    ).stdout.split()
    assert lines == ["(cudaStreamBeginCapture)(s)", "BUILDCFG_BEGIN_cudaStreamCaptureModeRelaxed(s)"]


def test_cxx_that_only_borrows_constants_gets_no_opencv_layer(machine, buildcfg, tmp_path):
    root = machine.opencv(headers=["imgcodecs.hpp", "highgui/highgui.hpp"])
    put(root / "include/opencv4/opencv2/imgcodecs.hpp", "enum { IMREAD_COLOR };")
    code = b"#include <opencv2/highgui/highgui.hpp>\nint mode = CV_LOAD_IMAGE_COLOR;\n"
    one_file_tree(tmp_path / "light", "load.cpp", code)
    one_file_tree(tmp_path / "heavy", "load.cpp", code + b"IplImage *image;\n")
    assert list(buildcfg("patch", tmp_path / "light").data["patches"]) == ["opencv-constants"]
    assert list(buildcfg("patch", tmp_path / "heavy").data["patches"]) == ["opencv-c-api"]


@pytest.mark.parametrize(("cudnn", "is_patched"), [("7.1", False), ("9.1", True)])
def test_an_assumed_cudnn_is_judged_by_its_version(darknet, buildcfg, cudnn, is_patched):
    darknet.append(LAYER, "#ifdef CUDNN\nint preference = CUDNN_CONVOLUTION_FWD_PREFER_FASTEST;\n#endif\n")
    assumed = ["--assume", f"cudnn={cudnn}", "--assume", f"cuda={'12.4' if is_patched else '9.2'}"]
    result = buildcfg("init", darknet, "CUDNN=1", "--arch", "70", "--dry-run", *assumed)
    assert result.status == 0, result.findings
    assert ("cudnn-algorithm-getters" in result.data["patches"]) == is_patched


def test_an_opencv_include_with_a_backslash_does_not_stop_the_patch(machine, buildcfg, tmp_path):
    root = machine.opencv(headers=["imgcodecs.hpp", "highgui/highgui.hpp"])
    put(root / "include/opencv4/opencv2/imgcodecs.hpp", "enum { IMREAD_COLOR };")
    code = (
        b'#ifdef WIN32\n#include "opencv2\\opencv.hpp"\n'
        b"#else\n#include <opencv2/highgui/highgui.hpp>\n#endif\n"
        b"int mode = CV_LOAD_IMAGE_COLOR;\n"
    )
    one_file_tree(tmp_path / "tree", "load.cpp", code)
    assert list(buildcfg("patch", tmp_path / "tree").data["patches"]) == ["opencv-constants"]
    assert "cv::IMREAD_COLOR" in (tmp_path / "tree/src/load.cpp").read_text()
