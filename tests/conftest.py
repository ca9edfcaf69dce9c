"""Fixtures that more than one tier uses.

unit/ needs Python alone, integration/ also make, git and gcc, functional/ the real toolchains,
and gpu/ a GPU.
"""

import json
import os

import pytest
from packaging.version import Version
from support.convnet import Convnet
from support.machines import Machine, put
from support.paths import REPOSITORY, SAMPLES
from support.results import Result
from support.trees import SampleTree
from support.unity import MAKEFILE, REGISTRY, layer

from buildcfg.cli.main import main
from buildcfg.core.paths import bundled_folder
from buildcfg.toolchain.model import Compiler, Cpu, Cuda, Cudnn, Library, Toolchain


def pytest_addoption(parser):
    parser.addoption("--toolchains", metavar="DIR", help="where scripts/install-toolchains put them")
    parser.addoption("--gpu", action="store_true", help="collect tests/gpu, which needs a GPU")
    parser.addoption("--prefix", metavar="DIR", action="append", default=[], help="with --gpu, as for init")
    parser.addoption("--cuda-root", metavar="DIR", help="with --gpu, as for init")
    parser.addoption("--cudnn-root", metavar="DIR", help="with --gpu, as for init")


def pytest_ignore_collect(collection_path, config):
    if collection_path == REPOSITORY / "tests/gpu" and not config.getoption("--gpu"):
        return True
    return None


def pytest_configure():
    # Set here, so that fixtures of every scope stay out of the user's own probe cache.
    os.environ["BUILDCFG_CACHE"] = ""


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    """With the toolchains asked for, a skipped test is a failed one."""
    report = yield
    if report.skipped and item.config.getoption("--toolchains"):
        report.outcome, report.longrepr = "failed", f"skipped: {report.longrepr}"
    return report


@pytest.fixture(autouse=True)
def _tracebacks(monkeypatch):
    monkeypatch.setenv("BUILDCFG_TRACEBACK", "1")


@pytest.fixture(autouse=True, scope="session")
def _own_state_folder(tmp_path_factory):
    os.environ["XDG_STATE_HOME"] = str(tmp_path_factory.mktemp("state"))


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path / "machine")


@pytest.fixture
def buildcfg(machine, capsys):
    """Runs a command with --json, on the described machine unless another host is given."""

    def run(*args, host=None):
        status = main([*map(str, args), "--json"], host or machine.host)
        data = json.loads(capsys.readouterr().out)
        assert data["schema"] == 1
        return Result(status, data)

    return run


@pytest.fixture
def darknet(tmp_path):
    """The demo's tree, with its two deliberate mistakes taken out."""
    tree = SampleTree(tmp_path / "darknet", bundled_folder("templates") / "demo")
    tree.edit("Makefile", "LIBOS=1\nTRACE=1 # print each layer", "LIBSO=0\nTRACE=0 # print each layer")
    return tree


@pytest.fixture
def caffe(tmp_path):
    return SampleTree(tmp_path / "caffe", SAMPLES / "caffe")


@pytest.fixture
def outside(tmp_path):
    put(tmp_path / "outside/precious", "mine\n")
    return tmp_path / "outside"


@pytest.fixture
def explain_log(buildcfg, tmp_path):
    def run(log, *args):
        result = buildcfg("explain", put(tmp_path / "run.log", log), *args)
        assert result.status == 0, result.findings
        return result

    return run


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


@pytest.fixture
def matconvnet(tmp_path):
    return SampleTree(tmp_path / "it's matconvnet", SAMPLES / "matconvnet")


@pytest.fixture
def convnet(tmp_path):
    return Convnet(tmp_path / "convnet")


@pytest.fixture(scope="module")
def stock_values(tmp_path_factory):
    return Convnet(tmp_path_factory.mktemp("stock") / "tree").stock_values()


@pytest.fixture
def unity_tree(tmp_path):
    tree = SampleTree(tmp_path / "caffe")
    put(tree / "Makefile", MAKEFILE)
    put(tree / "include/caffe/registry.hpp", REGISTRY)
    put(tree / "tools/main.cpp", '#include "caffe/registry.hpp"\nint main() {}\n')
    for name in "abcd":
        layer(tree, name)
    return tree
