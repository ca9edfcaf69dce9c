"""Unit tests need Python alone: one that starts another program fails."""

import sys

import pytest

STARTS_A_PROGRAM = {"subprocess.Popen", "os.system", "os.exec", "os.spawn", "os.posix_spawn", "os.fork"}


@pytest.fixture(scope="module", autouse=True)
def _no_other_programs():
    active = True

    def refuse(event, arguments):
        if active and event in STARTS_A_PROGRAM:
            pytest.fail(f"A unit test may not start a program ({arguments[:2]}). Move it to integration/.")

    sys.addaudithook(refuse)
    yield
    active = False  # An audit hook cannot be removed.


@pytest.fixture
def machine():
    pytest.fail("A described machine links to the real gcc and make. Move this test to integration/.")
