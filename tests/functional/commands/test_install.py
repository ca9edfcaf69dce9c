"""The two commands with the real conda-forge, on a machine that has a shell and no compiler.

The packages are cached beside the toolchains.
"""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from support.dockerfile import buildcfg_steps
from support.patch_samples import PATCHES
from support.paths import SAMPLES
from support.results import Result
from support.trees import SampleTree

# What every Debian has.
BASIC_TOOLS = (
    "sh bash env cat chmod cmp cp cut date diff dirname echo find grep head ln ls mkdir mv printf rm sed "
    "sha1sum sleep sort touch tr uname wc"
)
C_LIBRARY = "ld-linux-x86-64.so.2 libc.so.6 libm.so.6 libmvec.so.1 libdl.so.2 librt.so.1 libpthread.so.0"
C_LIBRARY += " libutil.so.1 libresolv.so.2"


@pytest.fixture
def bare(tmp_path, toolchains):
    """Runs buildcfg in a tree. `run` gives the process, and any other command its JSON."""
    tools = tmp_path / "tools"
    tools.mkdir()
    for name in BASIC_TOOLS.split():
        (tools / name).symlink_to(shutil.which(name))
    variables = {"PATH": str(tools), "XDG_CACHE_HOME": str(toolchains / "cache")}
    variables = os.environ | variables | {"XDG_DATA_HOME": str(tmp_path / "data")}

    def run(tree, command, *arguments):
        words = [sys.executable, "-m", "buildcfg", command, "--json", *map(str, arguments)]
        process = subprocess.run(words, cwd=tree.root, env=variables, capture_output=True, text=True)
        return process if command == "run" else Result(process.returncode, json.loads(process.stdout))

    yield run
    shutil.rmtree(tmp_path / "data", ignore_errors=True)


def in_image(staged, *command):
    """Runs a command in a root that has only the staged files, a shell and the C library."""
    for file in (
        "/bin/sh",
        "/lib64/ld-linux-x86-64.so.2",
        *(f"/lib/x86_64-linux-gnu/{n}" for n in C_LIBRARY.split()),
    ):
        (staged / file[1:]).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(file, staged / file[1:])
    (staged / "dev").mkdir(exist_ok=True)
    (staged / "dev/urandom").write_bytes(os.urandom(1 << 16))
    for python in staged.glob("**/bin/python2.7"):  # The loader finds $ORIGIN through this link.
        (staged / "proc/self").mkdir(parents=True)
        (staged / "proc/self/exe").symlink_to("/" / python.relative_to(staged))
    as_root = [] if os.geteuid() == 0 else [shutil.which("unshare"), "--map-root-user"]
    words = [
        *as_root,
        shutil.which("chroot", path="/usr/sbin:/usr/bin"),
        staged,
        "/usr/local/bin/buildcfg-run",
    ]
    process = subprocess.run([*words, *command], env={"HOME": "/"}, capture_output=True, text=True)
    assert process.returncode == 0, process.stderr
    return process.stdout


def test_the_dockerfiles_steps_give_a_darknet_that_runs_by_itself(darknet, bare, tmp_path):
    assert "can-install" in bare(darknet, "init").ids
    init, build, stage = buildcfg_steps(bare(darknet, "deps", "--format", "dockerfile").data["dockerfile"])
    assert bare(darknet, *init).values["OPENMP"] == "1"
    built = bare(darknet, *build)
    assert built.status == 0, built.findings
    assert Path(built.data["libraries"]["libgomp.so.1"]).is_relative_to(tmp_path / "data")
    assert "red 0.6961" in bare(darknet, "run", "darknet").stdout

    staged = bare(darknet, *stage[:-1], tmp_path / "image")
    assert (staged.findings, staged.data["size"] < 40e6) == ([], True)
    assert bare(darknet, "stage", "-o", tmp_path / "image").ids == ["usage"]
    assert "red 0.6961" in in_image(tmp_path / "image", "darknet")


def test_darknet_links_for_a_gpu_that_is_not_here(darknet, bare, tmp_path):
    values = bare(darknet, "init", "--install", "--arch", "RTX 5090").values
    assert (values["GPU"], values["CUDNN"]) == ("1", "1")
    built = bare(darknet, "build")
    assert (built.status, built.data["archs"]) == (0, ["120"])
    assert Path(built.data["libraries"]["libcudart.so.12"]).is_relative_to(tmp_path / "data")


@pytest.mark.parametrize("python", ["3", "2.7"])
def test_pycaffe_imports(tmp_path, bare, python):
    caffe = SampleTree(tmp_path / "trainer", SAMPLES / "trainer")
    # With a new Boost, this module crashes at import unless it is patched.
    source = (PATCHES / "pycaffe-libraries/samples/before/_caffe.cpp").read_text()
    source = source.replace(
        "  import_array1", '  boost::python::def("loss_after", loss_after);\n  import_array1'
    )
    (caffe / "python/caffe/_caffe.cpp").write_text(f'#include "caffe/net.hpp"\n{source}')
    caffe.edit("Makefile", "INCLUDE_DIRS +=", "INCLUDE_DIRS += $(PYTHON_INCLUDE)")

    if python == "3":
        assert bare(caffe, "init", "--install", "--no-patch").values["PYCAFFE"] == "1"
        assert bare(caffe, "build").only("binding-failed")["severity"] == "error"
        assert bare(caffe, "build", "--target", "pycaffe").status == 1
    assert bare(caffe, "init", "--install", "--python", python).findings == []
    built = bare(caffe, "build").without_layers
    assert (built.findings, built.data["binding"]["ran"]) == ([], True)

    script = "import sys, google.protobuf, caffe; blob = caffe._caffe.Blob()"
    script += "; print('%s %s' % (sys.version[0], blob.data))"
    assert bare(caffe, "run", "--", "python", "-c", script).stdout == f"{python[0]} 2.5\n"
    assert bare(caffe, "stage", "-o", tmp_path / "image").findings == []
    assert in_image(tmp_path / "image", "python", "-c", script) == f"{python[0]} 2.5\n"
    shutil.rmtree(tmp_path / "image")
