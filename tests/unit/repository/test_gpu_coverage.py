"""Every patch whose code can reach a GPU has a case for `scripts/test --gpu`."""

import re

from support.gpu_cases import CASES, FOLDER, patches_of

from buildcfg.configuration.patching.engine import all_patches

# Sample: caffe-cudnn-workspace
GPU_NAME = re.compile(r"\b(cuda|cudnn|cublas|cusparse|nccl|thrust)\b")
# Sample: __host__ __device__ inline
GPU_CODE = re.compile(r"__device__|__global__|\b(cuda|cudnn|cublas|cusparse)[A-Z]")
NOTHING_TO_RUN = {
    "caffe-cuda-includes": "changes only what a CPU build includes",
    "vcxproj-cuda-version": "changes only project files",
}


def reaches_a_gpu(patch):
    own_files = [path for path in patch.folder.glob("*.*") if path.name != "signatures.yaml"]
    return (
        GPU_NAME.search(f"{patch.id} {patch.rule.get('when')}")
        or any(GPU_CODE.search(path.read_text()) for path in own_files)
        or any(patch.folder.glob("samples/before/*.cu"))
    )


def test_every_gpu_patch_has_a_case():
    covered = {id for name in CASES for id in patches_of(name)}
    needy = {patch.id for patch in all_patches() if reaches_a_gpu(patch)}
    assert needy - covered == set(NOTHING_TO_RUN), "Add a case, as docs/development/testing.md describes."


def test_every_folder_is_a_case():
    assert sorted(path.name for path in FOLDER.iterdir() if path.is_dir()) == sorted(CASES)
