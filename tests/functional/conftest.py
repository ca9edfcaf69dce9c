"""Functional tests need the real toolchains, and are skipped without --toolchains."""

import functools
import os
import subprocess
from pathlib import Path

import pytest
from support import simulated_gpu
from support.machines import THIS_MACHINE

from buildcfg.toolchain.detect import detect
from buildcfg.toolchain.model import Search


@pytest.fixture(scope="session", autouse=True)
def toolchains(pytestconfig):
    folder = pytestconfig.getoption("--toolchains")
    if not folder:
        pytest.skip("needs the real toolchains: scripts/test --toolchains")
    return Path(folder)


@pytest.fixture
def real(toolchains, buildcfg):
    """Runs buildcfg on this machine. `on` names what scripts/install-toolchains installed."""

    def run(*args, on="system"):
        options = [] if on == "system" else ["--prefix", toolchains / on]
        if on == "cudnn7":
            options = ["--prefix", toolchains / "cuda12", "--cudnn-root", toolchains / on]
        return buildcfg(*args, *options, host=THIS_MACHINE)

    return run


@pytest.fixture(scope="session")
def simulated(toolchains, tmp_path_factory):
    """Returns the simulated GPU for "cuda12" or "cuda13", which is built once."""

    @functools.cache
    def device(name):
        toolchain = detect(THIS_MACHINE, Search((toolchains / name,)))
        return simulated_gpu.build(toolchain, tmp_path_factory.mktemp("gpu"))

    return device


@pytest.fixture(scope="session")
def program(tmp_path_factory):
    """Compiles a source with the real nvcc, and returns a function that runs it on a simulated GPU."""

    def compile_(gpu, source, code="compute_75"):
        cuda, cudnn = gpu.toolchain.cuda, gpu.toolchain.cudnn
        binary = tmp_path_factory.mktemp("program") / "program"
        libraries = [cudnn.library, *(path for path in cuda.libraries if "libcudart.so" in path.name)]
        flags = [f"-I{cudnn.headers[0].parent}", "-gencode", f"arch=compute_75,code={code}"]
        subprocess.run([cuda.nvcc, *flags, "-c", source, "-o", f"{binary}.o"], check=True)
        paths = [f"-Wl,-rpath,{path.parent}" for path in libraries]
        subprocess.run(["g++", f"{binary}.o", *libraries, *paths, "-o", binary], check=True)

        def run(*arguments, simulated=True, **variables):
            environment = os.environ | (gpu.environment(binary) if simulated else {}) | variables
            command = [binary, *arguments]
            return subprocess.run(command, env=environment, capture_output=True, text=True, check=False)

        return run

    return compile_
