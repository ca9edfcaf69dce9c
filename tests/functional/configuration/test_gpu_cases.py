"""The cases of `scripts/test --gpu`, built with the real toolchains and run on the simulated GPU."""

import sys

import pytest
from support.gpu_cases import CASES, COMMAND_MODULES, Program, obstacle
from support.machines import put
from support.paths import REPOSITORY
from support.trees import SampleTree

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


@pytest.fixture
def run_script(simulated, toolchains, tmp_path):
    """Runs `scripts/test --gpu` on the simulated GPU, with a Python that lacks most of the dependencies."""

    def run(selection, lacking=()):
        gpu = simulated("cuda13")
        lacking = [
            *lacking,
            "archspec",
            "auditwheel",
            "fissix",
            "pefile",
            "rapidfuzz",
            "rattler",
            "shtab",
        ]
        put(tmp_path / "site/sitecustomize.py", f"import sys\nsys.modules.update(dict.fromkeys({lacking}))\n")
        variables = {"PYTHON": sys.executable, "PYTHONPATH": tmp_path / "site"}
        options = [
            f"--prefix={toolchains / 'cuda13'}",
            f"--basetemp={tmp_path / 'runs'}",
            "-pno:cacheprovider",
        ]
        command = [REPOSITORY / "scripts/test", "--gpu", *options, "-k", selection]
        return SampleTree(tmp_path).run(*command, **gpu.environment(), **variables).stdout

    return run


def test_the_script_needs_few_packages_and_names_what_did_not_run(run_script):
    output = run_script("epsilon or rnn or demo", lacking=COMMAND_MODULES)
    assert "GPU: Simulated GPU" in output and "1 passed, 2 skipped" in output
    assert "cudnn-numbered-rnn DID NOT RUN: it needs cuDNN >=8,<9" in output
    assert "The whole build DID NOT RUN: this Python lacks capstone" in output


def test_the_script_takes_the_demo_through_a_whole_build(run_script):
    assert " 1 passed" in run_script("demo")
