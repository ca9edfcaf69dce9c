import shutil
import subprocess
import sys
import zipfile
from dataclasses import replace

import pytest
from support.machines import THIS_MACHINE, put

from buildcfg.commands.wheel.plan import plan_wheel
from buildcfg.commands.wheel.relocate import plan_linkage
from buildcfg.commands.wheel.requirements import find_requirements
from buildcfg.project.discovery import read_tree
from buildcfg.project.products import WheelContents
from buildcfg.toolchain.binaries.reader import read_binary

BINDING = """\
from ctypes import *
lib = CDLL("/home/author/darknet/libdarknet.so", RTLD_GLOBAL)

def scores(planes):
    result = (c_float * 3)()
    lib.forward_softmax_layer((c_float * 48)(*planes), result)
    return list(result)

if __name__ == "__main__":
    print scores([0] * 48)
"""


def shared_library(path, code, *flags):
    path.parent.mkdir(parents=True, exist_ok=True)
    subprocess.run(
        ["gcc", "-shared", "-fPIC", "-xc", "-", "-o", path, *flags], input=code.encode(), check=True
    )
    return path


def test_the_wheel_runs_once_the_tree_is_gone(darknet, buildcfg, tmp_path):
    put(darknet / "python/darknet.py", BINDING)
    put(darknet / "LICENSE", "Do as you like.\n")
    shared_library(darknet / "vendor/libextra.so", "int extra;")
    vendor = f"-L{darknet}/vendor -Wl,-rpath,{darknet}/vendor -Wl,--no-as-needed -lextra"
    darknet.edit("Makefile", "LDFLAGS=-lm", f"LDFLAGS=-lm {vendor}")
    assert buildcfg("init", darknet, "--preset", "debug", "OPENCV=0", "GPU=0", host=THIS_MACHINE).status == 0
    before = set(darknet.root.iterdir())
    made = buildcfg("wheel", darknet, "-o", tmp_path / "out", host=THIS_MACHINE)
    assert (made.status, made.findings) == (0, [])
    assert {path.name for path in set(darknet.root.iterdir()) - before} == {"obj", "darknet", "libdarknet.so"}
    assert made.data["binaries"] == ["bin/darknet", "libdarknet.so", "libextra.so"]
    assert "libm.so.6" in made.data["system_libraries"]
    assert made.data["wheel"].endswith(f"-py3-none-linux_{THIS_MACHINE.machine}.whl")
    assert any(name.endswith("/LICENSE") for name in zipfile.ZipFile(made.data["wheel"]).namelist())
    shutil.rmtree(darknet.root)

    env = tmp_path / "env"
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", env], check=True)
    install = [sys.executable, "-m", "pip", "--python", env / "bin/python", "install", "--no-index"]
    subprocess.run([*install, made.data["wheel"]], check=True)
    assert "red 0.6961" in subprocess.check_output([env / "bin/darknet"], text=True)
    code = "import darknet; print(round(darknet.scores([1] * 48)[0], 4))"
    assert subprocess.check_output([env / "bin/python", "-c", code], text=True) == "0.3333\n"
    for name in made.data["binaries"]:
        binary = read_binary(next(env.glob(f"lib/*/site-packages/darknet/{name}")))
        assert all(entry.startswith("$ORIGIN") for entry in binary.rpath + binary.runpath)


def test_a_tree_must_be_configured_and_the_output_a_folder(darknet, buildcfg):
    assert buildcfg("wheel", darknet).ids == ["not-configured"]
    assert buildcfg("wheel", darknet, "-o", darknet / "Makefile").status == 2
    assert buildcfg("wheel", darknet, host=replace(THIS_MACHINE, system="Darwin")).ids == ["cannot-package"]


def test_a_failed_build_is_reported_as_build_reports_it(darknet, buildcfg, tmp_path):
    buildcfg("init", darknet)
    darknet.append("src/darknet.c", "#include <no_such_header.h>\n")
    built = buildcfg("build", darknet)
    packed = buildcfg("wheel", darknet, "-o", tmp_path / "out", "-j", "1")
    assert (packed.status, packed.ids[-1], packed.data["jobs"]) == (1, "build-failed", 1)
    assert (packed.ids, list(packed.data)) == (built.ids, list(built.data))
    assert not (tmp_path / "out").exists()


def test_a_link_named_dist_is_not_followed_out_of_the_tree(darknet, buildcfg, tmp_path, monkeypatch):
    (darknet / "dist").symlink_to(tmp_path)
    monkeypatch.chdir(darknet.root)
    assert buildcfg("wheel").ids == ["outside-tree"]


def test_caffe_brings_its_tools_its_binding_and_the_library_that_they_link(caffe):
    built = caffe / ".build_release"
    library = shared_library(built / "lib/libcaffe.so.1.0.0", "int net;", "-Wl,-soname,libcaffe.so.1.0.0")
    (built / "lib/libcaffe.so").symlink_to(library.name)
    linked = ["-Wl,--no-as-needed", f"-L{library.parent}", "-lcaffe"]
    shared_library(caffe / "python/caffe/_caffe.so", "int m;", *linked, f"-Wl,-rpath,{library.parent}")
    shared_library(built / "tools/caffe.bin", "int t;", *linked, "-Wl,-rpath,$ORIGIN/../lib")
    (built / "tools/caffe").symlink_to("caffe.bin")
    put(built / "tools/caffe.d")
    for name in ("__init__.py", "_caffe.cpp", "proto/caffe_pb2.py", "imagenet/mean.npy", "test/test_net.py"):
        put(caffe / "python/caffe" / name)
    tree = read_tree(caffe.root)
    plan = plan_wheel(tree.family.packager().contents(tree, "make"), tree.root, THIS_MACHINE)
    assert set(plan.contents.files) == {"__init__.py", "proto/caffe_pb2.py", "imagenet/mean.npy"}
    assert {path: bundled.run_path for path, bundled in plan.linkage.bundled.items()} == {
        "_caffe.so": ("$ORIGIN",),
        "bin/caffe": ("$ORIGIN/..",),
        "libcaffe.so.1.0.0": ("$ORIGIN",),
    }
    assert plan.compatibility.abi_tag.startswith("cp3")


def test_run_paths_lead_out_of_the_tree_and_never_into_it(tmp_path):
    root, outside = tmp_path / "tree", tmp_path / "outside"
    put(root / "env/pyvenv.cfg")
    shared_library(root / "env/libinner.so", "int inner;")
    (root / "links").mkdir()
    (root / "links/libouter.so").symlink_to(shared_library(outside / "libouter.so", "int outer;"))
    flags = [f"{flag}{root / folder}" for folder in ("env", "links") for flag in ("-L", "-Wl,-rpath,")]
    library = shared_library(
        root / "libdark.so", "int x;", *flags, "-Wl,--no-as-needed", "-linner", "-louter"
    )
    linkage = plan_linkage(WheelContents("darknet", {}, [library]), root, THIS_MACHINE)
    assert {path: bundled.run_path for path, bundled in linkage.bundled.items()} == {
        "libdark.so": ("$ORIGIN", str(outside))
    }
    assert [finding.id for finding in linkage.findings] == ["library-in-tree"]


@pytest.mark.parametrize(
    ("generated", "module", "wanted"),
    [
        (b"from google.protobuf import reflection", "numpy.core", ["numpy<2", "protobuf<3.21"]),
        (b"from google.protobuf.internal import builder", "numpy._core", ["numpy", "protobuf>=3.20"]),
        (b"# Protobuf Python Version: 5.27.1", "numpy._core", ["numpy", "protobuf>=5.27.1"]),
    ],
)
def test_requirements_follow_the_imports_and_the_build(tmp_path, generated, module, wanted):
    built = shared_library(tmp_path / "_caffe.so", f'const char name[] = "{module}._multiarray_umath";')
    source = b"import os, skimage.io, caffe, mystery\nfrom . import io\ntry: import pydot\nexcept: pass\n"
    contents = WheelContents("caffe", {}, (), files={"__init__.py": source, "proto/caffe_pb2.py": generated})
    required, findings = find_requirements(contents, [read_binary(built)])
    assert required == [*wanted, "scikit-image"]
    assert ["imports mystery," in finding.message for finding in findings] == [True]
