"""The patches for Caffe's libraries and for pycaffe, against the real libraries."""

import re
from functools import cache

import pytest
from support.machines import THIS_MACHINE, put
from support.patch_samples import COMPILED, PATCHES, apply, plant, samples_of
from support.paths import SAMPLES
from support.trees import SampleTree

from buildcfg.configuration.patching.engine import all_patches
from buildcfg.toolchain.detect import detect
from buildcfg.toolchain.model import Search


@cache
def installed(toolchains, setup):
    search = Search(() if setup == "system" else (toolchains / setup,))
    if setup == "cudnn7":
        search = Search((toolchains / "cuda12",), cudnn_root=toolchains / setup)
    return detect(THIS_MACHINE, search)


def compile_with(toolchain, path, *options):
    libraries = filter(None, (toolchain.opencv, toolchain.protobuf, toolchain.boost))
    folders = [folder for library in libraries for folder in library.include_dirs]
    if toolchain.cudnn:
        folders = [
            toolchain.cudnn.headers[0].parent,
            toolchain.cuda.include_dir,
            toolchain.cuda.include_dir / "cccl",
        ]
    command = [
        *(toolchain.cc if path.suffix == ".c" else toolchain.cxx).command,
        *(options or ["-fsyntax-only"]),
    ]
    if path.suffix == ".cu":
        command = [toolchain.cuda.nvcc, "-ptx", *(options or ["-arch=sm_75"])]
    # In C a removed function is only a warning until the link, and -w would hide even that.
    warnings = "-Werror=implicit-function-declaration" if path.suffix == ".c" else "-w"
    includes = (f"-I{folder}" for folder in folders)
    return SampleTree(path.parent).run(*command, warnings, *includes, path.name, check=False)


def succeeds(result):
    assert result.returncode == 0, result.stdout


@pytest.mark.parametrize("id", COMPILED)
def test_samples_need_the_patch_and_compile_with_it(toolchains, tmp_path, id):
    needy, *older = (installed(toolchains, setup) for setup in (COMPILED[id][0], *COMPILED[id][1]))
    for sample in samples_of(id, "before"):
        path = plant(tmp_path / sample.stem, sample)
        assert "error" in compile_with(needy, path).stdout
        apply(path.parents[1], id, needy)
        for toolchain in (needy, *older):
            succeeds(compile_with(toolchain, path))


def test_old_gpus_keep_the_trees_atomic_add(toolchains, tmp_path):
    toolchain = installed(toolchains, "cuda12")
    path = plant(tmp_path, PATCHES / "cuda-atomic-add-double/samples/after/sum.cu")
    succeeds(compile_with(toolchain, path, "-arch=sm_52"))
    assert "atom.global.cas.b64" in path.with_suffix(".ptx").read_text()


def test_opencv_4_gets_only_the_names_that_it_lacks(toolchains, tmp_path):
    toolchain = installed(toolchains, "system")
    path = plant(tmp_path, PATCHES / "opencv-constants/samples/before/draw.cpp")
    apply(tmp_path, "opencv-constants", toolchain)
    assert "cvSize(8, 8)" in path.read_text()
    succeeds(compile_with(toolchain, path))


def test_each_renamed_opencv_constant_has_the_old_value(toolchains, tmp_path):
    """OpenCV 3 has both names of every constant."""
    toolchain = installed(toolchains, "opencv3")
    folder = toolchain.opencv.include_dirs[0] / "opencv2"
    modules = ("core", "imgproc", "imgcodecs", "videoio", "highgui")
    old = "".join(path.read_text() for module in modules for path in (folder / module).glob("*_c.h"))
    new = "".join((folder / f"{name}.hpp").read_text() for name in (*modules, "core/base", "core/types"))
    new_names = set(re.findall(r"(\w+)\s*=", new))
    (patch,) = (patch for patch in all_patches() if patch.id == "opencv-constants")
    checks = []
    for name in set(re.findall(r"(?:^\s*|#define )(CV_\w+)\s*(?:=|-?\d)", old, re.MULTILINE)):
        row = next((row for row in patch.rule["twins"] if re.fullmatch(row["old"], name)), None)
        if row and (twin := re.sub(row["old"], row["new"], name)).rpartition(":")[2] in new_names:
            checks.append(f'static_assert(int({name}) == int({twin}), "{name}");\n')
    assert len(checks) > 500
    includes = "".join(f"#include <opencv2/{m}.hpp>\n#include <opencv2/{m}/{m}_c.h>\n" for m in modules)
    succeeds(compile_with(toolchain, put(tmp_path / "twins.cpp", includes + "".join(checks))))


def test_old_cudnn_calls_reach_the_library_with_every_argument(toolchains, tmp_path):
    toolchain = installed(toolchains, "cuda13")
    path = plant(tmp_path, PATCHES / "cudnn-old-calls/samples/before/version_2.cpp")
    apply(tmp_path, "cudnn-old-calls", toolchain)
    succeeds(compile_with(toolchain, path, "-o", "run", SAMPLES / "recording_cudnn.cpp"))
    assert SampleTree(path.parent).run("./run").stdout.splitlines() == [
        "filter double NCHW 1 2 3 4",
        "filter double NCHW rank 4",
        "pooling 1 2 3 4 5 6",
        "pooling rank 2",
        "add 0 1 2 3",
        "tanh forward 0 1 2 3",
        "tanh backward 0 1 2 3 4 5",
        "filter gradient 0 1 2 3 4 in 0 bytes",
        "data gradient 0 1 2 3 4 in 64 bytes",
        "left 0",
    ]


@pytest.mark.parametrize(
    ("id", "module", "expression", "printed"),
    [
        (
            "pycaffe-python3",
            "batches",
            "m.batches({'x': numpy.ones(5)}), m.pad(4)",
            "x in 2, as it says \nodd\n([0, 2], 3.0, True) 1\n",
        ),
        ("pycaffe-python3", "either_python", "m.average(numpy.ones(10))[1]", "2.5\n"),
        (
            "pycaffe-libraries",
            "arrays",
            "m.round_trip([2, 3]), m.centre(numpy.ones((1, 4, 4, 1))).shape",
            "[6 3] (1, 2, 2, 1)\n",
        ),
    ],
)
def test_ported_python_runs(toolchains, tmp_path, newest, id, module, expression, printed):
    plant(tmp_path, PATCHES / id / f"samples/before/{module}.py2")
    command = ("/usr/bin/python3", "-c", f"import numpy, caffe.{module} as m; print({expression})")
    assert "Error" in SampleTree(tmp_path / "python").run(*command, check=False).stdout
    apply(tmp_path, id, newest)
    assert SampleTree(tmp_path / "python").run(*command, PYTHONDONTWRITEBYTECODE="1").stdout == printed
