"""Code that compiles only with optimisation, built at -O0."""

from pathlib import Path

import pytest
from support.machines import THIS_MACHINE
from support.patch_samples import samples_of
from support.trees import SampleTree, one_file_tree

READS_LANES = b"""
#include <stdio.h>
int main(int argc, char **argv)
{
    __m256i v = _mm256_setr_epi32(-argc, 2, -300, 4, 50000, -6, 7, -8);
    printf("%d %d ", word_at(_mm256_castsi256_ps(v), 2), word_at(_mm256_castsi256_ps(v), 7));
    printf("%lld %lld\\n", sum_at(v, 0), sum_at(v, 5));
}
"""


@pytest.mark.skipif("avx2" not in Path("/proc/cpuinfo").read_text(), reason="needs AVX2")
def test_variable_lanes_give_at_o0_what_the_intrinsics_give_when_inlined(tmp_path, buildcfg):
    sample = samples_of("simd-variable-lane", "before")[0].read_bytes()
    one_file_tree(tmp_path / "tree", "darknet.c", sample + READS_LANES)
    tree = SampleTree(tmp_path / "tree")
    tree.edit("Makefile", "CC=gcc", "CC=gcc\nOPTS=-O3\nCOMMON=-mavx2 $(OPTS)")
    assert "immediate" in tree.make("OPTS=-O0", check=False).stdout
    tree.make()
    optimised = tree.run("./darknet").stdout
    assert buildcfg("init", tree, host=THIS_MACHINE).status == 0
    assert "-mavx2 -O0" in tree.make("OPTS=-O0").stdout
    assert tree.run("./darknet").stdout == optimised
