"""The patches for how darknet trains on a GPU, by what their samples compute on the simulated one."""

import pytest
from support.patch_samples import GPU_TRAINING, samples_of


@pytest.mark.parametrize("id", GPU_TRAINING)
def test_a_sample_is_wrong_until_it_is_patched(simulated, program, id):
    runs = [program(simulated("cuda13"), *samples_of(id, kind))() for kind in ("before", "after")]
    # A NaN may have either sign.
    assert tuple(run.stdout.replace("-nan", "nan") + run.stderr for run in runs) == GPU_TRAINING[id]
