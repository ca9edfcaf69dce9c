"""`make NAME=VALUE` derives what follows from NAME, or stops."""

import pytest


def commands(tree, *arguments):
    return tree.make("-nB", *arguments).stdout.split()


def test_prerequisites_are_turned_on(machine, darknet, buildcfg):
    machine.cudnn(machine.cuda())
    assert buildcfg("init", darknet).values["GPU"] == "0"
    assert {"-DGPU", "-lcudart", "-lcudnn", "-DCUDNN_HALF"} <= set(commands(darknet, "CUDNN_HALF=1"))
    assert "CUDNN=1 needs GPU=1" in darknet.make("CUDNN=1", "GPU=0", check=False).stdout


def test_caffes_cudnn_brings_cuda(machine, caffe, buildcfg):
    machine.libraries("openblas", "protobuf", "lmdb", "hdf5")
    machine.cudnn(machine.cuda())
    assert buildcfg("init", caffe).values["CPU_ONLY"] == "1"
    assert {"-DCPU_ONLY", "-lcudart", "-lcudnn"} & set(commands(caffe, "USE_CUDNN=1")) == {
        "-lcudart",
        "-lcudnn",
    }


@pytest.mark.parametrize(("configured", "given"), ["01", "10"])
@pytest.mark.parametrize("switch", ["BOARD", "DEBUG"])
def test_make_builds_what_init_would_have(darknet, buildcfg, switch, configured, given):
    darknet.edit("Makefile", "DEBUG=0\n", "DEBUG=0\nBOARD=0\nifeq ($(BOARD),1)\nTRACE=1\nendif\n")
    darknet.edit("Makefile", "OPTS=-O0 -g", "COMMON+=-DDEBUG")
    darknet.edit("Makefile", "image.o", "image.o gemm.o")
    (darknet / "src/gemm.c").write_text("int unused_gemm;\n")
    darknet.commit()
    buildcfg("init", darknet, f"{switch}={configured}")
    as_configured, from_make = commands(darknet), commands(darknet, f"{switch}={given}")
    buildcfg("init", darknet, f"{switch}={given}")
    assert from_make == commands(darknet) != as_configured


def test_a_switch_that_needs_another_compiler_stops_make(darknet, buildcfg):
    darknet.append("src/darknet.h", "#ifdef TRACE\n#include <vector>\n#endif\n")
    buildcfg("init", darknet)
    assert "Run: buildcfg init TRACE=1" in darknet.make("TRACE=1", check=False).stdout


def test_the_command_that_make_offers_is_quoted(machine, darknet, buildcfg):
    machine.cuda()
    buildcfg("init", darknet, "GPU=1")
    output = darknet.make("-n", "NVCC=/it's;here/nvcc", check=False).stdout
    assert "buildcfg init 'NVCC=/it'\\''s;here/nvcc'" in output
