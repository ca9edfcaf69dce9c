"""The patches for Caffe's libraries and for pycaffe: their samples, and those against the real libraries."""

import os
import re
import signal
from functools import cache

import pytest
from conftest import SAMPLES, SampleTree
from machines import put
from packaging.version import Version
from patch_samples import PATCHES, apply, plant, samples_of

from buildcfg.patching.engine import all_patches
from buildcfg.toolchain.detect import detect
from buildcfg.toolchain.host import Host
from buildcfg.toolchain.model import Compiler, Cpu, Cuda, Cudnn, Library, Search, Toolchain

# Patch -> a toolchain on which its samples need it, and older ones on which they must still compile.
COMPILED = {
    "boost-bind-placeholders": ("newest", ["system"]),
    "boost-filesystem": ("newest", ["system"]),
    "cuda-atomic-add-double": ("cuda12", []),
    "cuda-device-properties": ("cuda13", ["cuda12"]),
    "cudnn-old-calls": ("cuda13", ["cuda12", "cudnn7"]),
    "opencv-constants": ("newest", ["system", "opencv3"]),
    "protobuf-bytes-limit": ("system", ["newest"]),
    "protobuf-string-views": ("newest", ["system"]),
    "std-max-types": ("system", []),
    "std-stream-as-pointer": ("system", ["newest"]),
    "thrust-function-bases": ("cuda13", ["cuda12"]),
}
RUN = [
    "caffe-cpu-stubs",
    "caffe-cuda-includes",
    "caffe-empty-cpu-code",
    "caffe-gpu-calls",
    "pycaffe-libraries",
    "pycaffe-python3",
    "std-random-shuffle",
]


def each(kind):
    found = [(id, sample) for id in (*COMPILED, *RUN) for sample in samples_of(id, kind)]
    return pytest.mark.parametrize(("id", "sample"), found, ids=[f"{id}/{path.name}" for id, path in found])


@pytest.fixture
def newest(tmp_path):
    """Versions only, as for an assumed machine."""

    def library(version):
        return Library("", Version(version), tmp_path, (), (), ())

    return Toolchain(
        "Linux",
        Cpu("x86_64", None, None),
        cxx=Compiler(("g++",), "gcc", Version("15")),
        opencv=library("5.0"),
        protobuf=library("7.35"),
        boost=library("1.91"),
        cuda=Cuda(tmp_path, Version("13.0"), None, None, (), None, (), {}, (), None),
        cudnn=Cudnn(tmp_path, Version("9.1"), (), None, None, None),
    )


@each("before")
@pytest.mark.parametrize("windows", [False, True], ids=["plain", "windows"])
def test_before_becomes_after_and_stays_so(tmp_path, newest, id, sample, windows):
    def saved(path):
        comment = b"# \x96\r\n" if path.suffix == ".py2" else b"// \x96\r\n"
        data = path.read_bytes()
        return b"\xef\xbb\xbf" + comment + data.replace(b"\n", b"\r\n").rstrip() if windows else data

    path = plant(tmp_path, sample, saved(sample))
    assert {finding.id for finding in apply(tmp_path, id, newest).findings} <= {"patch-caution"}
    assert path.read_bytes() == saved(sample.parents[1] / "after" / sample.name)
    again = apply(tmp_path, id, newest)
    assert (again.changes, again.findings) == ((), ())


@each("leave-alone")
def test_left_alone_in_silence(tmp_path, newest, id, sample):
    plant(tmp_path, sample)
    patched = apply(tmp_path, id, newest)
    assert (patched.changes, patched.findings) == ((), ())


@each("declined")
def test_declined_with_file_and_line(tmp_path, newest, id, sample):
    path = plant(tmp_path, sample)
    patched = apply(tmp_path, id, newest)
    (finding,) = patched.findings
    assert (finding.id, tmp_path / finding.file, patched.changes) == ("patch-declined", path, ())
    assert finding.line == len(sample.read_text().splitlines())


@each("before")
def test_a_machine_without_the_library_needs_no_patch(tmp_path, id, sample):
    plant(tmp_path, sample)
    is_unconditional = id.startswith(("caffe", "pycaffe", "std-max", "std-stream"))
    assert (
        bool(apply(tmp_path, id, Toolchain("Linux", Cpu("x86_64", None, None))).changes) == is_unconditional
    )


@cache
def installed(toolchains, setup):
    search = Search(() if setup == "system" else (toolchains / setup,))
    if setup == "cudnn7":
        search = Search((toolchains / "cuda12",), cudnn_root=toolchains / setup)
    return detect(Host(environment={"PATH": os.environ["PATH"]}), search)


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
    includes = (f"-I{folder}" for folder in folders)
    return SampleTree(path.parent).run(*command, "-w", *includes, path.name, check=False)


def succeeds(result):
    assert result.returncode == 0, result.stdout


@pytest.mark.toolchain
@pytest.mark.parametrize("id", COMPILED)
def test_samples_need_the_patch_and_compile_with_it(toolchains, tmp_path, id):
    needy, *older = (installed(toolchains, setup) for setup in (COMPILED[id][0], *COMPILED[id][1]))
    for sample in samples_of(id, "before"):
        path = plant(tmp_path / sample.stem, sample)
        assert "error" in compile_with(needy, path).stdout
        apply(path.parents[1], id, needy)
        for toolchain in (needy, *older):
            succeeds(compile_with(toolchain, path))


@pytest.mark.toolchain
def test_old_gpus_keep_the_trees_atomic_add(toolchains, tmp_path):
    toolchain = installed(toolchains, "cuda12")
    path = plant(tmp_path, PATCHES / "cuda-atomic-add-double/samples/after/sum.cu")
    succeeds(compile_with(toolchain, path, "-arch=sm_52"))
    assert "atom.global.cas.b64" in path.with_suffix(".ptx").read_text()


@pytest.mark.toolchain
def test_opencv_4_gets_only_the_names_that_it_lacks(toolchains, tmp_path):
    toolchain = installed(toolchains, "system")
    path = plant(tmp_path, PATCHES / "opencv-constants/samples/before/draw.cpp")
    apply(tmp_path, "opencv-constants", toolchain)
    assert "cvSize(8, 8)" in path.read_text()
    succeeds(compile_with(toolchain, path))


@pytest.mark.toolchain
def test_each_opencv_twin_has_the_old_value(toolchains, tmp_path):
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


@pytest.mark.toolchain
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


def built(root, id, sample, newest, *options):
    """The results of building and running a sample before the patch, and after it."""
    path = plant(root, PATCHES / id / "samples/before" / sample)
    command = f"g++ -w {' '.join(options)} {path.name} -o run && exec ./run"
    before = SampleTree(path.parent).run("sh", "-c", command, check=False)
    apply(root, id, newest)
    return before, SampleTree(path.parent).run("sh", "-c", command, check=False)


def test_a_cpu_build_links_once_it_has_its_stubs(tmp_path, newest):
    before, after = built(tmp_path, "caffe-cpu-stubs", "layers.cpp", newest, "-DCPU_ONLY")
    assert (before.returncode, after.returncode) == (1, 0), after.stdout


@pytest.mark.parametrize("sample", ["unguarded.cpp", "typed.cpp"])
def test_an_unguarded_gpu_call_compiles_and_aborts(tmp_path, newest, sample):
    before, after = built(tmp_path, "caffe-gpu-calls", sample, newest, "-DCPU_ONLY")
    assert (before.returncode, after.returncode) == (1, -signal.SIGABRT)


def test_a_cpu_build_no_longer_needs_cudas_headers(tmp_path, newest):
    before, after = built(tmp_path, "caffe-cuda-includes", "resize.cpp", newest, "-DCPU_ONLY")
    assert (before.returncode, after.returncode) == (1, 0), after.stdout


def test_empty_cpu_code_aborts(tmp_path, newest):
    before, after = built(tmp_path, "caffe-empty-cpu-code", "gpu_only.cpp", newest)
    assert (before.returncode, after.returncode) == (0, -signal.SIGABRT)


@pytest.mark.parametrize("standard", ["c++98", "c++20"])
def test_a_seeded_shuffle_keeps_its_order(tmp_path, newest, standard):
    before, after = built(tmp_path, "std-random-shuffle", "order.cpp", newest, f"-std={standard}")
    assert "0123456789" != before.stdout == after.stdout
    assert sorted(after.stdout) == list("0123456789")


@pytest.mark.toolchain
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
