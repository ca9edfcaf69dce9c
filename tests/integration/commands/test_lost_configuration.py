"""`build` runs the build that `init` configured, or none."""

import pytest
from support.machines import THIS_MACHINE, put
from support.trees import SampleTree, snapshot

LOSSES = [
    "git clean -fdq",
    "git clean -fdxq",
    "git clean -fdXq",
    "git stash -q",
    "git checkout -q src",
    "rm GNUmakefile",
    "rm Makefile.config",
    "rm .buildcfg/probe.mk",
    "rm -r buildcfg_compat",
    "echo GPU=0 > Makefile.config",
]


@pytest.fixture
def configured(darknet, machine, buildcfg):
    machine.cuda(version="13.0.48")
    darknet.append("src/device.c", "void wait_for_gpu(void) { cudaThreadSynchronize(); }\n")
    darknet.commit()
    darknet.environment |= {"GIT_AUTHOR_NAME": "test", "GIT_COMMITTER_NAME": "test", "EMAIL": "t@a.invalid"}
    assert buildcfg("init", darknet, "GPU=0").status == 0
    return darknet


def build(buildcfg, tree):
    return buildcfg("build", tree, "--launcher=none", "--target=obj", host=THIS_MACHINE)


def assert_refused_until_init(buildcfg, tree):
    before = snapshot(tree.root, private=True)
    result = build(buildcfg, tree)
    assert result.status == 1 and "buildcfg init" in result.only("not-configured")["fix"]
    assert snapshot(tree.root, private=True) == before
    assert buildcfg("init", tree, "GPU=0").status == 0
    assert build(buildcfg, tree).status == 0
    assert (tree / "obj").is_dir()


@pytest.mark.parametrize("command", LOSSES)
def test_a_tree_that_has_lost_a_part_is_not_built(configured, buildcfg, command):
    configured.run("sh", "-c", command)
    if (configured / ".buildcfg/configured.json").exists():
        assert "not-configured" in buildcfg("check", configured).ids
    assert_refused_until_init(buildcfg, configured)


def test_a_colleagues_clone_is_not_built_before_init(configured, buildcfg, tmp_path):
    configured.commit()
    configured.run("git", "clone", "-q", ".", tmp_path / "theirs")
    theirs = SampleTree(tmp_path / "theirs")
    assert (theirs / "buildcfg.yaml").exists() and not (theirs / "GNUmakefile").exists()
    assert_refused_until_init(buildcfg, theirs)


def test_another_gnumakefile_is_not_built(configured, buildcfg):
    configured.run("cp", "Makefile", "GNUmakefile")
    assert "GNUmakefile has been replaced" in build(buildcfg, configured).only("not-configured")["message"]


def test_the_users_edits_are_no_loss(configured, buildcfg):
    configured.append("src/device.c", "// mine\n")
    configured.append("Makefile.config", "LDFLAGS += -lrt\n")
    put(configured / "src/notes.h")
    assert build(buildcfg, configured).status == 0


def test_a_patch_can_be_declined_for_good(configured, buildcfg):
    configured.run("git", "checkout", "-q", "src")
    assert buildcfg("init", configured, "--no-patch").status == 0
    assert build(buildcfg, configured).status == 0
