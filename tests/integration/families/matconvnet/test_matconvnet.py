import pytest
from support.machines import put
from support.patch_samples import PATCHES, SAMPLE_FOLDERS
from support.trees import snapshot

SCRIPT = "buildcfg_compile.m"


def samples(kind):
    paths = sorted(path for id in SAMPLE_FOLDERS for path in (PATCHES / id / "samples" / kind).glob("*"))
    return pytest.mark.parametrize("sample", paths, ids=[path.name for path in paths])


@pytest.fixture
def patch_alone(matconvnet, buildcfg):
    def run(sample, data):
        id = sample.parents[2].name
        path = matconvnet / SAMPLE_FOLDERS[id] / sample.name
        path.write_bytes(data)
        return buildcfg("patch", matconvnet, "--only", id).ids, path.read_bytes()

    return run


@samples("before")
@pytest.mark.parametrize("line_end", [b"\n", b"\r\n"])
def test_before_becomes_after_and_stays_so(patch_alone, sample, line_end):
    before, after = (
        (sample.parents[1] / kind / sample.name).read_bytes().replace(b"\n", line_end)
        for kind in ("before", "after")
    )
    assert patch_alone(sample, before) == patch_alone(sample, after) == ([], after)


@samples("leave-alone")
def test_code_that_needs_no_patch_is_left_alone_silently(patch_alone, sample):
    assert patch_alone(sample, sample.read_bytes()) == ([], sample.read_bytes())


@samples("declined")
def test_a_declined_patch_changes_nothing(patch_alone, sample):
    assert patch_alone(sample, sample.read_bytes()) == (["patch-declined"], sample.read_bytes())


@pytest.mark.parametrize("name", ["ENABLE_GPU", "ENABLE_DOUBLE"])
def test_zero_turns_a_switch_on(matconvnet, buildcfg, tmp_path, name):
    assert f"{name} is on" in buildcfg("check", matconvnet, f"{name}=0").only("switch-value")["message"]
    assert buildcfg("check", matconvnet, f"{name}=yes", "--no-machine").findings == []
    pasted = put(tmp_path / "pasted.txt", f"{name} ?= no\n")
    assert buildcfg("check", pasted, "--fix").status == 0
    assert pasted.read_text().split() == [name, "?="]


@pytest.mark.parametrize("has_makefile", [True, False])
def test_the_call_has_only_this_trees_options(matconvnet, buildcfg, machine, has_makefile):
    cuda = machine.cuda()
    machine.cudnn(cuda)
    matconvnet.edit("matlab/vl_compilenn.m", "opts.preCompileFn = [] ;", "")
    if not has_makefile:
        (matconvnet / "Makefile").unlink()
    before = snapshot(matconvnet.root, private=True)
    assert buildcfg("init", matconvnet, "GPU=1", "--arch", "86").values["ENABLE_CUDNN"] == "1"
    text = (matconvnet / SCRIPT).read_text()
    assert all(part in text for part in (f"'cudaRoot', '{cuda}'", "code=sm_86", "'enableDouble', true"))
    assert "preCompileFn" not in text and "enableImreadJpeg" not in text
    assert buildcfg("init", matconvnet).data["changes"] == []
    assert buildcfg("init", matconvnet, "GPU=0", "--arch", "auto").status == 0
    assert (
        "'enableGpu', false" in (matconvnet / SCRIPT).read_text()
        and "cuda" not in (matconvnet / SCRIPT).read_text()
    )
    buildcfg("undo", matconvnet)
    assert snapshot(matconvnet.root, private=True) == before


def test_an_option_that_vl_compilenn_cannot_take_is_refused(matconvnet, buildcfg):
    matconvnet.edit("matlab/vl_compilenn.m", "opts.enableDouble = true ;", "")
    assert "enableDouble" in buildcfg("init", matconvnet, "ENABLE_DOUBLE=1").only("cannot-honour")["message"]
    assert not (matconvnet / SCRIPT).exists()


def test_build_and_verify_say_what_to_type_in_matlab(matconvnet, buildcfg):
    buildcfg("init", matconvnet)
    assert "matlab -batch buildcfg_compile" in buildcfg("build", matconvnet).only("needs-matlab")["fix"]
    assert buildcfg("verify", matconvnet).ids == ["not-built"]
    put(matconvnet / "matlab/mex/vl_nnconv.mexa64")
    assert "vl_testnn" in buildcfg("verify", matconvnet).only("needs-matlab")["fix"]
