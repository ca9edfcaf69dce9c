"""Lookups in the tables of GPUs, CUDA releases and packages."""

import itertools

import pytest
from packaging.specifiers import SpecifierSet
from packaging.version import Version
from support.paths import REPOSITORY

from buildcfg.core.documents import load_table
from buildcfg.toolchain.cuda.archs import parse_archs, parse_gpus
from buildcfg.toolchain.cuda.compatibility import Stack, nearest_working, version_conflicts
from buildcfg.toolchain.cuda.releases import archs_of_release, cuda_releases, cuda_table
from buildcfg.toolchain.packages.table import all_packages, for_library


def test_no_gpu_name_hides_another():
    for row in load_table(REPOSITORY / "buildcfg/toolchain/cuda/gpus.yaml"):
        assert parse_archs(row["names"]) == (int(row["capability"]),)


def test_version_ranges_parse():
    for row in cuda_table()["architectures"] + cuda_table()["cudnn"]:
        assert SpecifierSet(row["cuda"])


def test_every_suggested_combination_is_free_of_conflicts():
    gpus = ["K80", "GTX 960M", "V100", "RTX 3080", "RTX 5090"]
    for name, cuda, cudnn in itertools.product(gpus, list(cuda_releases())[::5], ["7.1", "8.9", "9.26"]):
        (gpu,) = parse_gpus([name])
        found = nearest_working(Stack((gpu,), Version("470.57"), cuda, Version(cudnn), Version("12")))
        assert version_conflicts(found) == []
        assert gpu.arch in archs_of_release(found.cuda)


@pytest.mark.parametrize(
    ("name", "id"),
    [
        ("hdf5_serial_hl", "hdf5"),
        ("libcudart.so.7.5", "cuda"),
        ("libcuda.so.1", "driver"),
        ("cudnn64_7.dll", "cudnn"),
        ("boost_python-py35", "boost-python"),
        ("libglog.0.dylib", "glog"),
        ("python2.7", "python"),
    ],
)
def test_a_library_is_traced_to_its_package(name, id):
    assert for_library(name).id == id


def test_advice_names_its_package():
    """A fix may join the advice for several packages, and "it" would then mean any of them."""
    assert [id for id, package in all_packages().items() if package.advice.split()[1] in ("it", "one")] == []
