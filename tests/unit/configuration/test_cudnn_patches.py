"""What the cuDNN patches decide from the rest of the tree and from the installed version."""

from dataclasses import replace
from hashlib import sha256

import pytest
from packaging.version import Version
from support.machines import put
from support.patch_samples import PATCHES, apply, plant

from buildcfg.configuration.patching.engine import all_patches, plan_patches
from buildcfg.parsers.c.collection import Sources
from buildcfg.project.tree import PatchContext

HEADER = "buildcfg_compat/cudnn_old_calls.h"
BATCH_NORM = PATCHES / "cudnn-old-calls/samples/before/batch_norm.c"


def with_cudnn(toolchain, version):
    return replace(toolchain, cudnn=replace(toolchain.cudnn, version=Version(version)))


def test_the_old_batch_norm_comes_with_a_warning_at_its_line(tmp_path, newest):
    plant(tmp_path, BATCH_NORM)
    (finding,) = apply(tmp_path, "cudnn-old-calls", newest).findings
    assert (finding.id, finding.file, finding.line) == ("patch-caution", "src/batch_norm.c", 5)
    assert "overwrites the gradients" in finding.message


def test_an_earlier_releases_header_is_replaced_but_an_edited_one_is_kept(tmp_path, newest):
    plant(tmp_path, BATCH_NORM)
    put(tmp_path / HEADER, "/* fewer calls */\n")
    edited = apply(tmp_path, "cudnn-old-calls", newest)
    assert (edited.changes, [finding.id for finding in edited.findings]) == ((), ["patch-declined"])

    (patch,) = (patch for patch in all_patches() if patch.id == "cudnn-old-calls")
    known = replace(
        patch, rule={**patch.rule, "earlier_headers": [sha256(b"/* fewer calls */\n").hexdigest()]}
    )
    plan = plan_patches(Sources(tmp_path), [known], PatchContext(newest, ()))
    assert "cudnnBatchNormalizationBackward" in plan.sources.files[HEADER].text


@pytest.mark.parametrize(("version", "is_declined"), [("7.6.5", False), ("8.9.7", False), ("9.1", True)])
def test_a_recurrent_layer_is_patched_until_cudnn_9_and_then_declined(tmp_path, newest, version, is_declined):
    sample = PATCHES / "cudnn-numbered-rnn/samples/before/lstm.c"
    plant(tmp_path, sample)
    patches = [patch for patch in all_patches() if patch.id.startswith("cudnn")]
    plan = plan_patches(Sources(tmp_path), patches, PatchContext(with_cudnn(newest, version), ()))
    expected = sample if is_declined else sample.parents[1] / "after/lstm.c"
    assert plan.sources.files["src/lstm.c"].text == expected.read_text()
    assert [(f.id, f.line) for f in plan.findings] == ([("patch-declined", 5)] if is_declined else [])


@pytest.mark.parametrize("test", ["CUDNN_VERSION >= 8000", "CUDNN_MAJOR == 9", "CUDNN_MAJOR != 5"])
def test_a_tree_that_refuses_this_cudnn_is_declined(tmp_path, newest, test):
    put(tmp_path / "src/a.c", f'#include <cudnn.h>\n#if {test}\n#error "Not ported"\n#endif\n')
    plan = apply(tmp_path, "cudnn-accept-newer", newest)
    assert (plan.changes, [(f.id, f.line) for f in plan.findings]) == ((), [("patch-declined", 2)])


@pytest.mark.parametrize(("major", "included"), [(5, "<cudnn.h>"), (9, '"cudnn-5.h"')])
def test_a_bundled_header_is_kept_only_if_it_is_of_the_installed_cudnn(tmp_path, newest, major, included):
    put(tmp_path / "src/cudnn-5.h", f"/* NVIDIA Corporation */\n#define CUDNN_MAJOR {major}\n")
    path = put(tmp_path / "src/a.c", '#include "cudnn-5.h"\n')
    apply(tmp_path, "cuda-header-names", newest)
    assert path.read_text() == f"#include {included}\n"


def test_a_toolkit_header_is_not_given_the_name_of_one_of_the_trees(tmp_path, newest):
    put(tmp_path / "src/cuda.h", "int gpu_index;\n")
    put(tmp_path / "src/a.c", '#include "/usr/local/cuda-8.0/include/cuda.h"\n')
    plan = apply(tmp_path, "cuda-header-names", newest)
    assert (plan.changes, [f.id for f in plan.findings]) == ((), ["patch-declined"])
