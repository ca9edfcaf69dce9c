import os
import shutil
import subprocess
import sys
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest
from machines import put

from buildcfg.binaries.model import Binary
from buildcfg.binaries.reader import read_binary
from buildcfg.errors import BuildcfgError
from buildcfg.toolchain.host import Host
from buildcfg.trees.reading import read_tree
from buildcfg.trees.registry import part_of
from buildcfg.wheels.bindings import loading_from_beside, unloadable, with_print_calls
from buildcfg.wheels.contents import Contents
from buildcfg.wheels.linkage import link
from buildcfg.wheels.plan import plan_wheel
from buildcfg.wheels.requirements import compatibility, requirements

HOST = Host(environment={"PATH": os.environ["PATH"]})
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
    assert buildcfg("init", darknet, "--preset", "debug", "OPENCV=0", "GPU=0", host=HOST).status == 0
    before = set(darknet.root.iterdir())
    made = buildcfg("wheel", darknet, "-o", tmp_path / "out", host=HOST)
    assert (made.status, made.findings) == (0, [])
    assert {path.name for path in set(darknet.root.iterdir()) - before} == {"obj", "darknet", "libdarknet.so"}
    assert made.data["binaries"] == ["bin/darknet", "libdarknet.so", "libextra.so"]
    assert "libm.so.6" in made.data["system_libraries"]
    assert made.data["wheel"].endswith(f"-py3-none-linux_{HOST.machine}.whl")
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
    assert buildcfg("wheel", darknet, host=replace(HOST, system="Darwin")).ids == ["cannot-package"]


@pytest.mark.parametrize(("native", "ids"), [(0, ["no-binding"]), (1, ["this-cpu-only", "no-binding"])])
def test_what_a_darknet_wheel_cannot_do_is_said(darknet, native, ids):
    put(darknet / "darknet")
    put(darknet / "Makefile.config", f"NATIVE_CPU := {native}\n")
    tree = read_tree(darknet.root)
    assert [finding.id for finding in part_of(tree.family, "wheel").contents(tree, "make").findings] == ids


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
    plan = plan_wheel(part_of(tree.family, "wheel").contents(tree, "make"), tree.root, HOST)
    assert set(plan.contents.files) == {"__init__.py", "proto/caffe_pb2.py", "imagenet/mean.npy"}
    assert {place: packed.run_path for place, packed in plan.linkage.packed.items()} == {
        "_caffe.so": ("$ORIGIN",),
        "bin/caffe": ("$ORIGIN/..",),
        "libcaffe.so.1.0.0": ("$ORIGIN",),
    }
    assert plan.compatibility.abi_tag.startswith("cp3")


def test_run_paths_lead_out_of_the_tree_and_never_into_it(tmp_path):
    root, elsewhere = tmp_path / "tree", tmp_path / "elsewhere"
    put(root / "env/pyvenv.cfg")
    shared_library(root / "env/libinner.so", "int inner;")
    (root / "links").mkdir()
    (root / "links/libouter.so").symlink_to(shared_library(elsewhere / "libouter.so", "int outer;"))
    flags = [f"{flag}{root / folder}" for folder in ("env", "links") for flag in ("-L", "-Wl,-rpath,")]
    library = shared_library(
        root / "libdark.so", "int x;", *flags, "-Wl,--no-as-needed", "-linner", "-louter"
    )
    linkage = link(Contents("darknet", {}, [library]), root, HOST)
    assert {place: packed.run_path for place, packed in linkage.packed.items()} == {
        "libdark.so": ("$ORIGIN", str(elsewhere))
    }
    assert [finding.id for finding in linkage.findings] == ["library-in-tree"]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b"print r\n", b"print(r)\n"),
        (b"print '#', r  # note\r\n", b"print('#', r)  # note\r\n"),
        (b"if r: print 'a: print b',", b"if r: print('a: print b', end=' ')"),
        (b"print >>log, r\nprint\n", b"print(r, file=log)\nprint('')\n"),
        (b"print '%s' % (1,\n  2)\n", b"print('%s' % (1,\n  2))\n"),
        (b"f(\n  print\n)\ng = lambda: print\n", b"f(\n  print\n)\ng = lambda: print\n"),
        (b"# coding: latin-1\nprint 'caf\xe9'\n", b"# coding: latin-1\nprint('caf\xe9')\n"),
        (b"'''\nprint r\n'''\nprint(1, 2)\n", b"'''\nprint r\n'''\nprint(1, 2)\n"),
    ],
)
def test_print_statements_become_calls(old, new):
    assert with_print_calls(old) == new


def test_a_binding_beyond_mending_is_left_and_named():
    source = b"print 1\ntry: pass\nexcept OSError, e: raise OSError, 'x'\n"
    assert with_print_calls(source) == source
    assert [finding.id for finding in unloadable({"io.py": source, "mean.npy": b"\0"})] == [
        "binding-unloadable"
    ]


@pytest.mark.parametrize(
    ("call", "redirected"),
    [
        ('CDLL("./libdarknet.so", RTLD_GLOBAL)', True),
        ('ct.CDLL(os.path.join(\n    os.environ.get("DARKNET_PATH", "./"),\n    "libyolo.so"))', True),
        ("cdll.LoadLibrary(path)", True),
        ('CDLL("darknet.dll")', False),
        ('CDLL("libgomp.so.1")', False),
        ('CDLL(find_library("c"))', False),
    ],
)
def test_only_the_forks_own_library_is_redirected(call, redirected):
    source = loading_from_beside(f"lib = {call}\n".encode(), "libyolo.so")
    compile(source, "binding", "exec")
    assert (b"__file__" in source) == redirected


def extension(*needed):
    return Binary(Path("_caffe.so"), "ELF", "aarch64", needed, {}, frozenset(), {})


@pytest.mark.parametrize(
    ("needed", "tag", "python"),
    [
        ("libboost_python312.so.1.83.0", "cp312-cp312-linux_aarch64", "==3.12.*"),
        ("libpython3.10.so.1.0", "cp310-cp310-linux_aarch64", "==3.10.*"),
        ("libboost_python3-py36.so.1.65.1", "cp36-cp36m-linux_aarch64", "==3.6.*"),
    ],
)
def test_an_extension_is_tagged_for_the_python_that_it_links(needed, tag, python):
    found = compatibility("aarch64", [extension("libcaffe.so.1.0.0", needed)])
    assert (found.tag, found.requires_python) == (tag, python)


def test_python_2_is_refused():
    with pytest.raises(BuildcfgError, match=r"Python 2\.7"):
        compatibility("x86_64", [extension("libpython2.7.so.1.0")])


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
    contents = Contents("caffe", {}, (), files={"__init__.py": source, "proto/caffe_pb2.py": generated})
    required, findings = requirements(contents, [read_binary(built)])
    assert required == [*wanted, "scikit-image"]
    assert ["imports mystery," in finding.message for finding in findings] == [True]
