"""The advice for a call that the installed library lacks."""

import pytest


@pytest.fixture
def fix(machine, darknet, buildcfg):
    def for_source(text, *options):
        machine.cuda(version="13.0.88")
        darknet.append("src/device.c", text)
        return buildcfg("init", darknet, "GPU=1", *options).only("cannot-honour")["fix"]

    return for_source


def test_patching_is_advised_if_it_was_turned_off_and_would_help(fix):
    advice = fix("void wait(void) { cudaThreadSynchronize(); }\n", "--no-patch")
    assert advice.startswith("Let buildcfg patch the tree for this CUDA")


@pytest.mark.parametrize("options", [(), ("--no-patch",)])
def test_patching_is_not_advised_where_the_patch_declines(fix, options):
    own = "#define cudaThreadExit cudaDeviceReset\n"
    advice = fix(own + "void wait(void) { cudaThreadSynchronize(); }\n", *options)
    assert advice.startswith("Port that by hand, or point buildcfg at a CUDA that has it")
