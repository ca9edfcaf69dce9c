"""The cases of `scripts/test --gpu`, built with the real toolchains and run on the simulated GPU."""

import pytest
from support.gpu_cases import CASES, Program, obstacle

# These need what the simulated GPU lacks, and are only linked.
NOT_SIMULATED = {
    "cuda-capture-mode",
    "cuda-thread-calls",
    "cudnn-numbered-rnn",
    "cusparse-old-calls",
    "thrust",
}
# A case -> a patched file, and a change to it that compiles but computes something else.
FAULTS = {
    "cuda-device-properties": ("buildcfg_compat/cuda_device_properties.h", "%02x:%02x.0", "%02d:%02d.0"),
    "cudnn-batch-norm-epsilon": (
        "src/normalize.cpp",
        "gpu_variance, 1e-5",
        "gpu_variance, CUDNN_BN_MIN_EPSILON",
    ),
    "cudnn-old-calls": (
        "buildcfg_compat/cudnn_old_calls.h",
        "beta, one, zero, x_shape",
        "beta, one, one, x_shape",
    ),
    "cudnn-version-1": ("buildcfg_compat/cudnn_version_1.h", "how == CUDNN_RESULT_", "how != CUDNN_RESULT_"),
}


@pytest.mark.parametrize("name", CASES)
def test_case_links_and_agrees_with_the_cpu_unless_a_fault_is_planted(simulated, tmp_path, name):
    gpu = simulated("cuda13")
    if obstacle(name, gpu.toolchain):
        gpu = simulated("cuda12")
    program = Program(name, gpu.toolchain, tmp_path / name).build()
    if name in NOT_SIMULATED:
        return
    # From this architecture on, convolutions round to TF32, which the tolerances must allow.
    device = gpu.environment(program.binary) | {"SIMULATED_GPU_ARCH": "86"}
    program.compare(**device)
    if name in FAULTS:
        program.edit(*FAULTS[name])
        program.build()
        with pytest.raises(AssertionError, match="DIFFERS"):
            program.compare(**device)
