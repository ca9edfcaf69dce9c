"""Recognises the copies of CUDA's, cuDNN's and OpenCV's headers that a tree carries.

They declare a library's names without using them, and they describe a release other than the one that
will be linked. So they are not the tree's sources: nothing patches or searches them.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from posixpath import basename
from typing import Literal

from buildcfg.core.paths import COMPATIBILITY
from buildcfg.parsers.c.file import HEADERS, SourceFile

# Only the library's own header declares its entry point with the calling convention.
# Example: cudnnStatus_t CUDNNWINAPI cudnnCreate(cudnnHandle_t *handle);
_CUDNN = re.compile(r"CUDNNWINAPI\s+cudnnCreate\s*\([^(){};]*\)\s*;")
# Example: extern __host__ cudaError_t CUDARTAPI cudaFree(void *devPtr);
_CUDA = re.compile(
    r"API\s+(?:cudaFree|cuInit|cublasCreate_v2|curandDestroyGenerator)\s*\([^(){};]*\)\s*;",
)
# The licence of the toolkit's headers. That of the samples, which a tree must bring itself, reads otherwise.
_TOOLKIT_LICENCE = "NOTICE TO LICENSEE"
# Example: cuda_runtime.h
_TOOLKIT_NAME = re.compile(r"cu(da|blas|rand|fft|sparse|solver|Complex)\w*\.h(pp)?")
# These parts of the toolkit are under other licences.
_TOOLKIT_FOLDERS = ("cccl/", "crt/", "cub/", "cuda/", "nv/", "thrust/")
# A header of a main module. The group is the folder that holds opencv2.
# Example: 3rdparty/include/opencv2/core/types_c.h
_OPENCV_MODULE = re.compile(r"(|.*/)opencv2/(?:core|imgproc|imgcodecs|highgui|videoio|opencv)[/.].*")
# Example: 3rdparty/include/opencv/cv.h
_OPENCV_1 = re.compile(r"(?:.*/)?(?:cv|cvaux|cxcore|highgui)\.h(?:pp)?")
# Example: #ifndef __OPENCV_CORE_TYPES_H__
_OPENCV_MARK = re.compile(
    r"Open Source Computer Vision Library|part of OpenCV project|#\s*ifndef\s+_*OPENCV_\w+_H(PP)?_*\s"
)


@dataclass(frozen=True)
class LibraryCopy:
    """One copied header."""

    library: Literal["cuda", "cudnn", "opencv"]
    spelling: str
    """The name by which the installed library's header is included, such as opencv2/core.hpp."""


def library_copies(files: Iterable[SourceFile]) -> dict[str, LibraryCopy]:
    """Picks out the copies, by file name."""
    headers = [f for f in files if f.name.endswith(HEADERS) and not f.name.startswith(COMPATIBILITY)]
    return dict([*_cuda(headers), *_cudnn(headers), *_opencv(headers)])


def _cuda(headers: Sequence[SourceFile]) -> Iterator[tuple[str, LibraryCopy]]:
    licensed = {file.name for file in headers if _TOOLKIT_LICENCE in file.text[:2000]}
    declaring = {f.name for f in headers if basename(f.name).startswith("cu") and _CUDA.search(f.text)}
    tops = tuple({name.removesuffix(basename(name)) for name in declaring})
    for file in headers:
        top = max((top for top in tops if file.name.startswith(top)), key=len, default=None)
        name = basename(file.name) if top is None else file.name.removeprefix(top)
        if top is None:
            is_copy = file.name in licensed and bool(_TOOLKIT_NAME.fullmatch(name))
        elif "/" in name:
            is_copy = name.startswith(_TOOLKIT_FOLDERS) and "NVIDIA" in file.text[:2000]
        else:
            is_copy = file.name in licensed or file.name in declaring
        if is_copy:
            yield file.name, LibraryCopy("cuda", name)


def _cudnn(headers: Sequence[SourceFile]) -> Iterator[tuple[str, LibraryCopy]]:
    for file in headers:
        is_named = basename(file.name).startswith("cudnn")
        is_licensed = is_named and _TOOLKIT_LICENCE in file.text[:2000]
        if is_licensed or ("CUDNNWINAPI" in file.text and _CUDNN.search(file.text)):
            # Every release has cudnn.h, which includes whatever parts it is split into.
            yield file.name, LibraryCopy("cudnn", "cudnn.h")


def _opencv(headers: Sequence[SourceFile]) -> Iterator[tuple[str, LibraryCopy]]:
    tops = set()
    for file in headers:
        module = _OPENCV_MODULE.fullmatch(file.name)
        if module and module[1] not in tops and _OPENCV_MARK.search(file.text):
            tops.add(module[1])
    for file in headers:
        top = next((top for top in tops if file.name.startswith((f"{top}opencv2/", f"{top}opencv/"))), None)
        if top is not None:
            yield file.name, LibraryCopy("opencv", file.name.removeprefix(top))
        elif _OPENCV_1.fullmatch(file.name) and _OPENCV_MARK.search(file.text):
            yield file.name, LibraryCopy("opencv", f"opencv/{basename(file.name)}")
