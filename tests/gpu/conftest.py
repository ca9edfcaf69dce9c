"""These tests need a GPU. Only `scripts/test --gpu` collects them."""

from dataclasses import replace
from pathlib import Path

import pytest

from buildcfg.toolchain.detect import detect
from buildcfg.toolchain.host import Host
from buildcfg.toolchain.model import Search


@pytest.fixture(scope="session")
def search(pytestconfig):
    prefixes = tuple(Path(folder).absolute() for folder in pytestconfig.getoption("--prefix"))
    cuda, cudnn = (pytestconfig.getoption(option) for option in ("--cuda-root", "--cudnn-root"))
    return Search(prefixes, cuda and Path(cuda).absolute(), cudnn and Path(cudnn).absolute())


@pytest.fixture(scope="session")
def installed(search):
    # nvidia-smi can take many seconds on a machine that has only just started.
    host = Host(timeout=60)
    found = detect(host, search)
    # Among incomplete toolkits, an active environment's wheels come first even if they have no nvcc.
    if found.cuda and not found.cuda.nvcc and found.nvcc_on_path and not search.cuda_root:
        root = found.nvcc_on_path.path.resolve().parents[1]
        return replace(detect(host, replace(search, cuda_root=root)), candidates=found.candidates)
    return found


@pytest.fixture(scope="session", autouse=True)
def toolchain(installed, pytestconfig):
    """Ends the run, with the reason, unless something can be compiled and run on a GPU."""
    if reason := _why_nothing_can_run(installed):
        pytest.exit(f"Nothing ran on a GPU, because {reason}.", returncode=1)
    cuda, cudnn = installed.cuda, installed.cudnn
    terminal = pytestconfig.pluginmanager.get_plugin("terminalreporter")
    with pytestconfig.pluginmanager.get_plugin("capturemanager").global_and_fixture_disabled():
        terminal.write_line(f"GPU: {', '.join(gpu.name for gpu in installed.gpus)}")
        terminal.write_line(f"CUDA: {cuda.version} in {cuda.root}, with {installed.cuda_host_compiler}")
        terminal.write_line(f"cuDNN: {cudnn.version} in {cudnn.root}" if cudnn else "cuDNN: none")
    return replace(installed, cuda=replace(cuda, problem=None))


def _why_nothing_can_run(toolchain):
    cuda, driver = toolchain.cuda, toolchain.driver
    if not toolchain.gpus:
        return f"no GPU was found: {(driver.problem or 'none is listed') if driver else 'there is no driver'}"
    if not cuda:
        return "no CUDA toolkit was found: name one with --cuda-root or --prefix"
    # A fork needs cuBLAS and cuRAND, but the patches' cases do not.
    if cuda.problem and (not cuda.missing or set(cuda.missing) - {"cuBLAS", "cuRAND"}):
        return f"the toolkit in {cuda.root} cannot be used: {cuda.problem}"
    if not (toolchain.cc and toolchain.cuda_host_compiler):
        return f"no compiler was found that CUDA {cuda.version} accepts: name one with CC and CXX"
    return None
