import shutil
import subprocess
import zipfile
from dataclasses import replace

import pytest
from support.machines import THIS_MACHINE, put
from support.wheels import absolute_run_paths, install, loaded_from_outside, shared_library

from buildcfg.commands.wheel.pack import pack
from buildcfg.commands.wheel.plan import plan_wheel
from buildcfg.commands.wheel.relocate import plan_linkage
from buildcfg.commands.wheel.requirements import find_requirements
from buildcfg.core.diagnostics import BuildcfgError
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
    added = {path.name for path in set(darknet.root.iterdir()) - before}
    assert added == {"obj", "darknet", "libdarknet.so", "compile_commands.json"}
    assert made.data["binaries"] == ["bin/darknet", "libdarknet.so", "libextra.so"]
    assert "libm.so.6" in made.data["system_libraries"]
    assert made.data["wheel"].endswith(f"-py3-none-linux_{THIS_MACHINE.machine}.whl")
    assert any(name.endswith("/LICENSE") for name in zipfile.ZipFile(made.data["wheel"]).namelist())
    shutil.rmtree(darknet.root)

    env = tmp_path / "env"
    site = install(made.data["wheel"], env)
    assert "red 0.6961" in subprocess.check_output([env / "bin/darknet"], text=True)
    code = "import darknet; print(round(darknet.scores([1] * 48)[0], 4))"
    assert subprocess.check_output([env / "bin/python", "-c", code], text=True) == "0.3333\n"
    assert absolute_run_paths(site) == set()


def test_a_tree_must_be_configured_and_the_output_a_folder(darknet, buildcfg):
    assert buildcfg("wheel", darknet).ids == ["not-configured"]
    assert buildcfg("wheel", darknet, "-o", darknet / "Makefile").status == 2
    assert buildcfg("wheel", darknet, host=replace(THIS_MACHINE, system="Darwin")).ids == ["cannot-package"]


@pytest.mark.parametrize("version", ["", "latest", "1/../2"])
def test_a_bad_version_is_refused_before_the_tree_is_looked_at(darknet, buildcfg, version):
    result = buildcfg("wheel", darknet, "--version", version)
    assert (result.status, result.ids) == (2, ["usage"])
    assert repr(version) in result.findings[0]["message"]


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


def test_a_portable_wheel_holds_the_machines_libraries_and_the_given_version(darknet, buildcfg, tmp_path):
    outside = tmp_path / "outside"
    # manylinux would count on the system for the inner one.
    shared_library(outside / "libGL.so.1", "int inner;", "-Wl,-soname,libGL.so.1")
    linked = [f"-L{outside}", f"-Wl,-rpath,{outside}", "-Wl,--no-as-needed"]
    shared_library(outside / "libouter.so", "int outer;", *linked, "-l:libGL.so.1")
    darknet.edit("Makefile", "LDFLAGS=-lm", f"LDFLAGS=-lm {' '.join(linked)} -louter")
    put(darknet / "python/darknet.py", BINDING)
    buildcfg("init", darknet, "OPENCV=0", "GPU=0", "OPENMP=0", host=THIS_MACHINE)
    options = ["-o", tmp_path / "out", "--portable", "--version", "v1.2-RC1"]
    made = buildcfg("wheel", darknet, *options, host=THIS_MACHINE)
    assert made.data["wheel"].endswith(f"/darknet-1.2rc1-{made.data['tag']}.whl")
    assert made.data["tag"].startswith("py3-none-manylinux")
    assert set(made.data["bundled_libraries"]) == {"libouter.so", "libGL.so.1"}
    assert "licence-not-found" in made.ids
    shutil.rmtree(darknet.root)
    shutil.rmtree(outside)

    env = tmp_path / "env"
    site = install(made.data["wheel"], env)
    assert absolute_run_paths(site) == set()
    assert "libGL" not in loaded_from_outside(site / "darknet/bin/darknet", env)
    output = subprocess.check_output([env / "bin/darknet"], text=True)
    assert "red 0.6961" in output
    assert "AVX" not in output
    subprocess.run([env / "bin/python", "-c", "import darknet; darknet.scores([1] * 48)"], check=True)


def test_a_portable_wheel_is_built_without_native_cpu(convnet, buildcfg, tmp_path):
    buildcfg("init", convnet.root, "NATIVE_CPU=1", host=THIS_MACHINE)
    tree = read_tree(convnet.root)
    assert "NATIVE_CPU=0" in tree.family.packager().build_arguments(tree, "make", portable=True)
    assert "NATIVE_CPU=0" not in tree.family.packager().build_arguments(tree, "make")
    with pytest.raises(BuildcfgError) as refusal:
        tree.family.packager().build_arguments(tree, "cmake", portable=True)
    assert f"buildcfg init {convnet.root} NATIVE_CPU=0" in refusal.value.finding.fix


def test_a_forks_own_native_flag_is_refused(darknet, buildcfg, tmp_path):
    darknet.edit("Makefile", "OPTS=-O2", "OPTS=-O0 -march=native")
    buildcfg("init", darknet, "OPENCV=0", "GPU=0", host=THIS_MACHINE)
    refused = buildcfg("wheel", darknet, "-o", tmp_path / "out", "--portable", host=THIS_MACHINE)
    assert (refused.status, refused.ids) == (1, ["not-portable"])
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(("name", "is_there"), [("libgone.so", False), ("libmkl_rt.so.2", True)])
def test_a_library_that_cannot_be_bundled_is_refused(tmp_path, name, is_there):
    needed = shared_library(tmp_path / "outside" / name, "int x;", f"-Wl,-soname,{name}")
    flags = ["-Wl,--no-as-needed", f"-L{needed.parent}", f"-Wl,-rpath,{needed.parent}", f"-l:{name}"]
    library = shared_library(tmp_path / "tree/libdark.so", "int y;", *flags)
    if not is_there:
        needed.unlink()
    with pytest.raises(BuildcfgError, match=name):
        plan_linkage(WheelContents("darknet", {}, [library]), library.parent, THIS_MACHINE, portable=True)


@pytest.mark.parametrize("portable", [False, True])
def test_nvidias_libraries_are_not_bundled_even_from_the_tree(tmp_path, portable):
    names = ["libcudart.so.12", "libcudnn.so.7"]
    for name in names:
        shared_library(tmp_path / "vendor" / name, "int x;", f"-Wl,-soname,{name}")
    flags = ["-Wl,--no-as-needed", f"-L{tmp_path}/vendor", f"-Wl,-rpath,{tmp_path}/vendor"]
    library = shared_library(tmp_path / "libdark.so", "int y;", *flags, *(f"-l:{name}" for name in names))
    linkage = plan_linkage(WheelContents("darknet", {}, [library]), tmp_path, THIS_MACHINE, portable)
    assert (list(linkage.bundled), linkage.grafted) == (["libdark.so"], {})
    assert linkage.bundled["libdark.so"].run_path == ("$ORIGIN", "$ORIGIN/../nvidia/cuda_runtime/lib")
    assert [finding.id for finding in linkage.findings] == ["no-nvidia-wheel"]


def test_cudas_folder_stays_in_the_run_path_if_it_supplies_more(tmp_path):
    env = tmp_path / "env"
    shared_library(env / "libcudart.so.12", "int x;", "-Wl,-soname,libcudart.so.12")
    shared_library(env / "libother.so", "int z;")
    flags = ["-Wl,--no-as-needed", f"-L{env}", f"-Wl,-rpath,{env}", "-l:libcudart.so.12"]
    for more, kept in (([], False), (["-lother"], True)):
        library = shared_library(tmp_path / "tree/libdark.so", "int y;", *flags, *more)
        linkage = plan_linkage(WheelContents("darknet", {}, [library]), library.parent, THIS_MACHINE)
        assert (str(env) in linkage.bundled["libdark.so"].run_path) == kept


@pytest.mark.skipif(THIS_MACHINE.kind != "x86_64", reason="only x86-64 has levels")
def test_a_binary_that_is_marked_for_newer_cpus_is_packed_with_a_warning(tmp_path):
    library = shared_library(tmp_path / "tree/libdark.so", "int y;", "-march=x86-64-v2", "-mneeded")
    plan = plan_wheel(WheelContents("darknet", {}, [library]), library.parent, THIS_MACHINE, portable=True)
    assert ["marked for x86-64-v2" in finding.message for finding in plan.findings] == [True]
    assert "manylinux" in pack(plan, tmp_path / "out", THIS_MACHINE).name
