"""When pycaffe is part of the build, and what `deps` says that it needs."""

import pytest
from support.machines import put
from support.paths import SAMPLES
from support.results import reasons
from support.trees import SampleTree


@pytest.fixture
def trainer(tmp_path):
    tree = SampleTree(tmp_path / "trainer", SAMPLES / "trainer")
    tree.append("python/caffe/__init__.py", "import six\nfrom skimage.transform import resize\n")
    return tree


@pytest.fixture
def site(machine):
    """The packages of a Python that can build pycaffe, on a machine that has Caffe's libraries."""
    usr = machine.root / "usr"
    machine.libraries("glog", "gflags", "protobuf", "hdf5", "boost_thread", "boost_python311", "python3.11")
    put(usr / "include/boost/version.hpp", "#define BOOST_VERSION 107400\n")
    for name in ("bin/python3.11", "include/python3.11/Python.h"):
        put(usr / name)
    folder = usr / "lib/python3.11/site-packages"
    for name in (
        "numpy/__init__.py",
        "numpy/core/include/numpy/arrayobject.h",
        "google/protobuf/__init__.py",
    ):
        put(folder / name)
    return folder


def test_it_is_built_once_its_modules_are_installed(trainer, site, machine, buildcfg):
    result = buildcfg("init", trainer)
    assert (result.values["PYCAFFE"], result.ids) == ("0", ["can-install"])
    assert reasons(result)["PYCAFFE"].endswith("lacks six and scikit-image")
    assert "six" in buildcfg("init", trainer, "PYCAFFE=1").only("cannot-honour")["fix"]
    python = machine.root / "usr/bin/python3.11"
    assert buildcfg("deps", trainer).data["commands"] == [f"{python} -m pip install six scikit-image"]
    assert buildcfg("deps", trainer, "PYCAFFE=0").data["commands"] == []

    put(site / "six.py")
    put(site / "skimage/__init__.py")
    result = buildcfg("init", trainer)
    assert (result.values["PYCAFFE"], result.ids) == ("1", [])
    assert "_caffe.so" in trainer.make("-n").stdout
    assert "_caffe.so" not in trainer.make("-n", "PYCAFFE=0").stdout


def test_deps_lists_python_and_the_modules_for_a_machine_with_neither(trainer, buildcfg):
    (command,) = buildcfg("deps", trainer, "--format", "conda").data["commands"]
    assert {"python", "numpy", "libboost-python-devel", "protobuf", "six", "scikit-image"} <= set(
        command.split()
    )


def test_a_requested_python_is_saved_and_never_swapped_for_another(trainer, site, buildcfg):
    assert "--install" in buildcfg("init", trainer, "--python", "3.1").only("cannot-honour")["fix"]
    assert buildcfg("init", trainer, "--python", "3.11").status == 0
    trainer.edit("buildcfg.yaml", "3.11", "3.10")
    assert "Python 3.10" in buildcfg("init", trainer).only("cannot-honour")["message"]
    assert buildcfg("init", trainer, "--python", "auto").status == 0
