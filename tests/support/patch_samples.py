"""The patches' sample files, and a way to patch one without the command line."""

import shutil

from buildcfg.configuration.patching.engine import all_patches, plan_patches, select_patches
from buildcfg.core.paths import bundled_folder
from buildcfg.parsers.c.collection import Sources
from buildcfg.project.tree import PatchContext
from buildcfg.project.workspace import writer
from support.machines import put
from support.paths import SAMPLES

PATCHES = bundled_folder("patches")
# The patches for darknet -> their switches, the toolchains that need them, and those they must not harm.
CASES = {
    "cudnn-convolution-datatype": (["CUDNN=1"], ["cudnn7", "cuda12", "cuda13"], []),
    "cudnn-algorithm-getters": (["CUDNN=1"], ["cuda12", "cuda13"], ["cudnn7"]),
    "cuda-thread-calls": (["GPU=1"], ["cuda13"], ["cuda12"]),
    "cuda-warp-sync": (["GPU=1"], ["cuda12", "cuda13"], []),
    "c-missing-prototypes": ([], ["newest"], ["system"]),
    "c-integer-as-pointer": ([], ["newest"], ["system"]),
    "opencv-c-api": (["OPENCV=1"], ["opencv3", "system", "newest"], []),
}

# The patches for how darknet trains on a GPU -> what their sample prints before and after.
GPU_TRAINING = {
    "darknet-doubled-bias": ("3 3\n6 6\n", "3 3\n3 3\n"),
    "darknet-half-gradient": ("6\n", "16\n"),
    "darknet-kernel-barrier": ("nan\n", "2016\n"),
}


def samples_of(id, kind):
    return sorted((PATCHES / id / "samples" / kind).glob("*"))


def plant(root, sample, data=None):
    """Python samples end in .py2, so that no tool takes them for the project's own code."""
    if sample.suffix == ".py2":
        put(root / "python/caffe/__init__.py")
        put(root / "python/caffe/sibling.py", "SIZE = 2.0\n")
        path = put(root / "python/caffe" / f"{sample.stem}.py")
    elif sample.name == "_caffe.cpp":
        path = put(root / "python/caffe" / sample.name)
        shutil.copy(SAMPLES / "layer_kit.hpp", root)
    else:
        path = put(root / "src" / sample.name)
        shutil.copy(SAMPLES / "layer_kit.hpp", root)
    if "bundled-headers" in sample.parts:
        put(root / "3rdparty/opencv2/core.hpp", "#ifndef OPENCV_CORE_HPP\n#define OPENCV_CORE_HPP\n#endif\n")
    path.write_bytes(sample.read_bytes() if data is None else data)
    return path


def apply(root, id, toolchain):
    patched = plan_patches(Sources(root), select_patches([id], all_patches()), PatchContext(toolchain, ()))
    with writer.locked(root):
        writer.commit(root, patched.changes)
    return patched


# Patch -> a toolchain on which its samples need it, and older ones on which they must still compile.
COMPILED = {
    "boost-bind-placeholders": ("newest", ["system"]),
    "boost-filesystem": ("newest", ["system"]),
    "boost-shared-ptr": ("system", []),
    "cuda-atomic-add-double": ("cuda12", []),
    "cuda-header-names": ("cuda13", ["cuda12", "cudnn7"]),
    "cuda-device-properties": ("cuda13", ["cuda12"]),
    "cudnn-old-calls": ("cuda13", ["cuda12", "cudnn7"]),
    "cusparse-old-calls": ("cuda13", []),
    "cudnn-accept-newer": ("cuda13", ["cuda12", "cudnn7"]),
    "cudnn-numbered-rnn": ("cuda12", ["cudnn7"]),
    "cudnn-version-1": ("cuda13", ["cuda12", "cudnn7"]),
    "opencv-constants": ("newest", ["system", "opencv3"]),
    "protobuf-bytes-limit": ("system", ["newest"]),
    "protobuf-string-views": ("newest", ["system"]),
    "std-max-types": ("system", []),
    "std-member-constants": ("system", []),
    "std-pointer-order": ("system", []),
    "std-stream-as-pointer": ("system", ["newest"]),
    "thrust-headers": ("cuda13", ["cuda12"]),
    "thrust-function-bases": ("cuda13", ["cuda12"]),
}


# The patches that are tested in the MatConvNet tree -> the folder in which their samples go.
SAMPLE_FOLDERS = {
    "matconvnet-label-index": "matlab",
    "matconvnet-limits-header": "matlab/src",
    "caffe-default-engine": ".",
}
