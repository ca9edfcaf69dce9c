"""The patches for Caffe's libraries and for pycaffe, applied to their samples."""

import logging

import pytest
from support.machines import put
from support.patch_samples import CASES, PATCHES, SAMPLE_FOLDERS, apply, plant, samples_of

from buildcfg.configuration.patching.engine import all_patches, plan_patches
from buildcfg.families.darknet import FAMILY as DARKNET
from buildcfg.parsers.c.collection import Sources
from buildcfg.project.tree import PatchContext
from buildcfg.toolchain.model import Cpu, Toolchain

# The integration tests apply these on a described machine. Every other patch is applied here, so a new one
# is tested without being listed.
NEED_A_MACHINE = {*CASES, *SAMPLE_FOLDERS, "cuda-capture-mode", "cudnn-numbered-rnn", "vcxproj-cuda-version"}
NEED_A_MACHINE |= {*DARKNET.training_patches, *DARKNET.gpu_training_patches}
LIBRARY_PATCHES = sorted({path.name for path in PATCHES.iterdir()} - NEED_A_MACHINE)


def each(kind):
    found = [(id, sample) for id in LIBRARY_PATCHES for sample in samples_of(id, kind)]
    return pytest.mark.parametrize(("id", "sample"), found, ids=[f"{id}/{path.name}" for id, path in found])


@each("before")
@pytest.mark.parametrize("windows", [False, True], ids=["plain", "windows"])
def test_before_becomes_after_and_stays_so(tmp_path, newest, id, sample, windows):
    def saved(path):
        comment = b"# \x96\r\n" if path.suffix == ".py2" else b"// \x96\r\n"
        data = path.read_bytes()
        return b"\xef\xbb\xbf" + comment + data.replace(b"\n", b"\r\n").rstrip() if windows else data

    path = plant(tmp_path, sample, saved(sample))
    assert {finding.id for finding in apply(tmp_path, id, newest).findings} <= {"patch-caution"}
    assert path.read_bytes() == saved(sample.parents[1] / "after" / sample.name)
    again = apply(tmp_path, id, newest)
    assert (again.changes, again.findings) == ((), ())


@each("leave-alone")
def test_code_that_needs_no_patch_is_left_alone_silently(tmp_path, newest, id, sample):
    plant(tmp_path, sample)
    patched = apply(tmp_path, id, newest)
    assert (patched.changes, patched.findings) == ((), ())


@each("declined")
def test_a_declined_patch_names_the_file_and_line(tmp_path, newest, id, sample):
    path = plant(tmp_path, sample)
    patched = apply(tmp_path, id, newest)
    (finding,) = patched.findings
    assert (finding.id, tmp_path / finding.file, patched.changes) == ("patch-declined", path, ())
    assert finding.line == len(sample.read_text().splitlines())


@each("before")
def test_a_machine_without_the_library_needs_no_patch(tmp_path, id, sample):
    plant(tmp_path, sample)
    is_unconditional = id.startswith(
        ("caffe", "darknet", "pycaffe", "std-max", "std-stream", "std-headers", "c-include", "posix")
    )
    assert (
        bool(apply(tmp_path, id, Toolchain("Linux", Cpu("x86_64", None, None))).changes) == is_unconditional
    )


def test_each_patchs_decision_is_logged(tmp_path, newest, caplog):
    caplog.set_level(logging.DEBUG, logger="buildcfg.configuration.patching.engine")
    put(tmp_path / "src/order.cpp", "void mix() { std::random_shuffle(first, last); }\n")
    put(tmp_path / "src/read.cpp", "\n#define LIMIT(s) s.SetTotalBytesLimit(1, 2)\n")
    plan_patches(Sources(tmp_path), all_patches(), PatchContext(newest, ()))
    assert {
        "patch caffe-default-engine: skipped, it is optional and was not named with --only",
        "patch std-max-types: nothing to change",
        "patch std-random-shuffle: applies to buildcfg_compat/random_shuffle.h, src/order.cpp",
        "patch protobuf-bytes-limit: declined at src/read.cpp:2",
    } <= set(caplog.messages)
    assert len(caplog.messages) == len(all_patches())

    apply(tmp_path, "std-random-shuffle", Toolchain("Linux", Cpu("x86_64", None, None)))
    reason = "it is for gcc >=12 or clang >=6 or msvc >=19.10"
    assert caplog.messages[-1] == f"patch std-random-shuffle: skipped, {reason}"
