"""The table of Thrust's headers, against the real ones."""

import pytest
from support.machines import THIS_MACHINE, put
from support.patch_samples import PATCHES, apply
from support.trees import SampleTree

from buildcfg.core.documents import load_table
from buildcfg.toolchain.detect import detect
from buildcfg.toolchain.model import Search


@pytest.mark.parametrize("setup", ["cuda12", "cuda13"])
def test_every_name_is_declared_after_patching(toolchains, tmp_path, setup):
    toolchain = detect(THIS_MACHINE, Search((toolchains / setup,)))
    entries = load_table(PATCHES / "thrust-headers/patch.yaml")["replace"]
    uses = "".join(f"using {name};\n" for entry in entries for name in entry["find"])
    put(tmp_path / "names.cu", f"#include <thrust/device_vector.h>\n{uses}")
    command = (toolchain.cuda.nvcc, "-ptx", "names.cu")
    assert "has no member" in SampleTree(tmp_path).run(*command, check=False).stdout
    apply(tmp_path, "thrust-headers", toolchain)
    SampleTree(tmp_path).run(*command)


def test_thrust_may_be_included_after_the_old_warp_intrinsics(toolchains, tmp_path):
    """Thrust's headers have a class with the constructor `__any(...)`."""
    toolchain = detect(THIS_MACHINE, Search((toolchains / "cuda13",)))
    put(tmp_path / "vote.cuh", "__global__ void vote(int *x) { *x = __any(*x > 1); }\n")
    put(tmp_path / "main.cu", '#include "vote.cuh"\n#include <thrust/functional.h>\n')
    apply(tmp_path, "cuda-warp-sync", toolchain)
    SampleTree(tmp_path).run(toolchain.cuda.nvcc, "-ptx", "main.cu")
    assert "vote.sync.any" in (tmp_path / "main.ptx").read_text()
