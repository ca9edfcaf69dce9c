"""Functional tests need the real toolchains, and are skipped without --toolchains."""

from pathlib import Path

import pytest
from support.machines import THIS_MACHINE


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
