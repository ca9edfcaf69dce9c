"""The cases of `scripts/test --gpu`, compiled and linked with the real toolchains."""

from functools import cache

import pytest
from support.gpu_cases import CASES, Program, obstacle
from support.machines import THIS_MACHINE

from buildcfg.toolchain.detect import detect
from buildcfg.toolchain.model import Search


@cache
def installed(prefix):
    return detect(THIS_MACHINE, Search((prefix,)))


@pytest.mark.parametrize("name", CASES)
def test_case_links(toolchains, tmp_path, name):
    candidates = (installed(toolchains / setup) for setup in ("cuda13", "cuda12"))
    toolchain = next(each for each in candidates if not obstacle(name, each))
    Program(name, toolchain, tmp_path / name).build()
