"""The cases of `scripts/test --gpu`: old sources that, once patched, compare a GPU's results with the CPU's.

A case is a folder of tests/samples/gpu and a line of CASES. Its sources make one program, which prints a line
for each comparison. This module needs no package but pytest, PyYAML, packaging and regex.
"""

import os
import shutil
from dataclasses import dataclass, replace

from packaging.version import Version

from buildcfg.configuration.patching.engine import all_patches, plan_patches, select_patches
from buildcfg.core.versions import within
from buildcfg.parsers.c.collection import Sources
from buildcfg.project.tree import PatchContext
from buildcfg.toolchain.cuda.archs import plan_targets, portable_archs
from support.machines import put
from support.paths import SAMPLES
from support.trees import SampleTree

FOLDER = SAMPLES / "gpu"
# What init, build and verify import, beyond those.
COMMAND_MODULES = ("capstone", "elftools", "filelock", "jinja2", "msgspec", "numpy", "platformdirs", "rich")


@dataclass(frozen=True)
class Case:
    patches: tuple[str, ...] = ()
    """Those that it tests. By default, the one with the folder's name."""
    cudnn: str | None = None
    """The releases of cuDNN that it can be built with, if it uses cuDNN."""
    libraries: tuple[str, ...] = ()
    """What it links from the toolkit, beside the runtime."""
    needed_by_cuda: str = "13.0"
    """Where the installed CUDA has no need of the patch, the tree is patched as for this one."""
    shares: str | None = None
    """A folder of tests/samples that is copied into the tree."""
    options: tuple[str, ...] = ()
    """For the C and C++ compilers, not for nvcc."""


CASES = {
    "caffe-cuda-on-cpu": Case(shares="caffe_kernels/include", options=("-DCPU_ONLY", "-Dcaffe=caffe_on_cpu")),
    "cuda-atomic-add-double": Case(),
    "cuda-capture-mode": Case(needed_by_cuda="10.0"),
    "cuda-device-properties": Case(),
    "cuda-header-names": Case(cudnn=">=7"),
    "cuda-thread-calls": Case(),
    "cuda-warp-sync": Case(),
    "cudnn-accept-newer": Case(cudnn=">=8"),
    "cudnn-algorithm-getters": Case(cudnn=">=8"),
    "cudnn-batch-norm-epsilon": Case(cudnn=">=7.5"),
    "cudnn-batch-size": Case(patches=("cudnn-status-checks", "cudnn-workspace-size"), cudnn=">=7"),
    "cudnn-convolution-datatype": Case(cudnn=">=7"),
    "cudnn-groups": Case(patches=("cudnn-group-handles", "cudnn-workspace-alignment"), cudnn=">=7"),
    "cudnn-half-filter": Case(cudnn=">=7"),
    "cudnn-numbered-rnn": Case(cudnn=">=8,<9"),
    "cudnn-old-calls": Case(cudnn=">=7"),
    "cudnn-version-1": Case(cudnn=">=7"),
    "cusparse-old-calls": Case(libraries=("cusparse",)),
    "darknet-training": Case(
        patches=(
            "darknet-convolution-gradient",
            "darknet-doubled-bias",
            "darknet-half-gradient",
            "darknet-kernel-barrier",
        ),
        cudnn=">=7",
    ),
    "std-abs-unsigned": Case(),
    "thrust": Case(patches=("thrust-function-bases", "thrust-headers")),
}


def patches_of(name):
    return CASES[name].patches or (name,)


def obstacle(name, toolchain):
    """Why this toolchain cannot build the case, or None."""
    case, cuda, cudnn = CASES[name], toolchain.cuda, toolchain.cudnn
    if case.cudnn and not cudnn:
        return "no cuDNN was found (name one with --cudnn-root or --prefix)"
    if case.cudnn and (problem := cudnn.problem or cudnn.mismatch):
        return f"the cuDNN in {cudnn.root} cannot be used: {problem}"
    if case.cudnn and not within(cudnn.version, case.cudnn):
        return f"it needs cuDNN {case.cudnn}, and this is {cudnn.version}"
    for library in case.libraries:
        if not _library(toolchain, library):
            return f"neither the toolkit in {cuda.root} nor another of its release has {library}"
    return None


def _library(toolchain, name):
    """Finds a library in the toolkit, or else in another of its release, such as PyTorch's wheels."""
    cuda = toolchain.cuda
    found = [path for path in cuda.libraries if path.name.startswith(f"lib{name}.so")]
    release = f"=={cuda.version.major}.{cuda.version.minor}.*"
    for other in toolchain.candidates:
        if other.component == "cuda" and within(other.version, release):
            found += other.path.glob(f"lib/lib{name}.so*")
    return next((path for path in found if name == "cudart" or _header_folder(path, name)), None)


def _header_folder(library, name):
    folders = (parent / "include" for parent in library.parents[1:3])
    return next((folder for folder in folders if (folder / f"{name}.h").exists()), None)


class Program(SampleTree):
    """A case's tree, patched as `init` would patch it, apart from the patches `without`."""

    def __init__(self, name, toolchain, root, without=()):
        super().__init__(root)
        shutil.copytree(FOLDER / name, root / "src")
        self.case, self.toolchain, self.binary = CASES[name], toolchain, root / "compare"
        # cuDNN opens its own parts by name, and a path in the program would not serve for those.
        folders = [*(str(path.parent) for path in self.libraries), os.environ.get("LD_LIBRARY_PATH")]
        self.environment = os.environ | {"LD_LIBRARY_PATH": os.pathsep.join(filter(None, folders))}
        if self.case.shares:
            shutil.copytree(SAMPLES / self.case.shares, root / "include")
        applied = self._patch([patch for patch in all_patches() if patch.id not in without], toolchain)
        if idle := [id for id in patches_of(name) if id not in (*applied, *without)]:
            # A patched tree has to work with the releases that do not need the patch, too.
            cuda = replace(toolchain.cuda, version=Version(self.case.needed_by_cuda), include_dir=None)
            applied = self._patch(select_patches(idle, all_patches()), replace(toolchain, cuda=cuda))
            assert sorted(applied) == sorted(idle), f"The case does not need all of {idle}."

    def _patch(self, patches, toolchain):
        plan = plan_patches(Sources(self.root), patches, PatchContext(toolchain, ()))
        declined = [finding.message for finding in plan.findings if finding.id == "patch-declined"]
        assert not declined, declined
        for name in {name for names in plan.applied.values() for name in names}:
            put(self / name).write_bytes(plan.sources.files[name].text.encode("latin-1"))
        return plan.applied

    @property
    def libraries(self):
        cudnn = [self.toolchain.cudnn.library] if self.case.cudnn else []
        return cudnn + [_library(self.toolchain, name) for name in (*self.case.libraries, "cudart")]

    def build(self):
        toolchain, cuda = self.toolchain, self.toolchain.cuda
        folders = [FOLDER, self / "include", cuda.include_dir]
        folders += [_header_folder(_library(toolchain, name), name) for name in self.case.libraries]
        if self.case.cudnn:
            folders.insert(0, toolchain.cudnn.headers[0].parent)
        includes = [f"-I{folder}" for folder in folders if folder not in toolchain.default_dirs]
        archs = [gpu.arch for gpu in toolchain.gpus if gpu.arch] or portable_archs(cuda.archs)[:1]
        host = toolchain.cuda_host_compiler
        compilers = {
            ".c": [*toolchain.cc.command, "-Werror=implicit-function-declaration", *self.case.options],
            ".cpp": [*host.command, *self.case.options],
            ".cu": [cuda.nvcc, "-ccbin", host.program, *plan_targets(archs, cuda.archs).flags.split()],
        }
        objects = {f"{path}.o": path for path in sorted(self.root.glob("src/*")) if path.suffix in compilers}
        for object, source in objects.items():
            self.run(*compilers[source.suffix], *includes, "-c", source, "-o", object)
        self.run(*host.command, *objects, *self.libraries, "-o", self.binary)
        return self

    def compare(self, **environment):
        """Runs the program, which must make comparisons, all of which must agree."""
        # A kernel that waits for ever must not hold up the other cases.
        result = self.run("timeout", "60", self.binary, check=False, **environment)
        lines = result.stdout.splitlines()
        agreed = [line for line in lines if line.startswith("agrees ")]
        others = "\n".join(line for line in lines if line not in agreed)
        if result.returncode != 0 or not agreed or "DIFFERS" in others:
            raise AssertionError(
                f"{len(agreed)} agreed, and the exit status was {result.returncode}.\n{others}"
            )
