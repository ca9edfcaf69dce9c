"""A fault at every single write of every command that writes.

Writes are caught through the interpreter's audit events, so none can be added that this test misses.
"""

import contextlib
import errno
import itertools
import os
import resource
import shutil
import sys
from dataclasses import dataclass

import pytest
from support.trees import snapshot

from buildcfg.core.diagnostics import BuildcfgError
from buildcfg.project.workspace import writer
from buildcfg.project.workspace.pending import PENDING
from buildcfg.project.workspace.undo import plan_undo

WRITES = {"os.rename", "os.remove", "os.mkdir", "os.rmdir", "os.symlink", "os.link", "os.chmod", "os.chown"}
LAYER = "src/convolutional_layer.c"


class Killed(BaseException):
    pass


@dataclass(frozen=True)
class Fault:
    error: int | None
    """None for death, after which nothing reaches the disk."""
    lasts: bool
    partial: bool = False
    """A file that is being written gets its first bytes."""


FAULTS = {
    "killed": Fault(None, lasts=True, partial=True),
    "disk-full": Fault(errno.ENOSPC, lasts=False, partial=True),
    "disk-stays-full": Fault(errno.ENOSPC, lasts=True, partial=True),
    "denied": Fault(errno.EACCES, lasts=False),
}
listeners = []
sys.addaudithook(lambda event, arguments: listeners and listeners[0](event, arguments))


@contextlib.contextmanager
def failing(fault, at):
    """Gives a list that is empty until the fault has struck."""
    numbers, struck, limits = itertools.count(), [], resource.getrlimit(resource.RLIMIT_FSIZE)

    def listen(event, arguments):
        creates = event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)
        if not (creates or event in WRITES):
            return
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        number = next(numbers)
        if number == at or (struck and fault.lasts):
            struck.append(event)
            if creates and fault.partial and number == at:
                resource.setrlimit(resource.RLIMIT_FSIZE, (1, limits[1]))
            else:
                raise OSError(fault.error, os.strerror(fault.error)) if fault.error else Killed()

    listeners.append(listen)
    try:
        with contextlib.suppress(Killed):
            yield struck
    finally:
        listeners.clear()
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def commit(root, changes):
    with writer.locked(root):
        writer.commit(root, changes)


def undo(root):
    with writer.locked(root):
        writer.revert(root, plan_undo(root))


def attempt(action, *arguments):
    """Whether it reported success."""
    try:
        action(*arguments)
    except BuildcfgError as failure:
        assert failure.finding.id == "write-failed"
        return False
    return True


def everything(root):
    """An empty private folder holds nothing, and the next undo removes it."""
    return {name: entry for name, entry in snapshot(root, private=True).items() if name != ".buildcfg"}


@pytest.fixture(autouse=True)
def _no_waiting_for_the_disk(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)


@pytest.fixture
def planned(darknet, buildcfg, monkeypatch):
    """The changes that a command would make, so that it need not be planned anew for each fault."""

    def plan(command, *args):
        plans = []
        with monkeypatch.context() as patched:
            patched.setattr(writer, "commit", lambda root, changes: plans.append(changes))
            buildcfg(command, darknet, *args)
        assert plans[0]
        return plans[0]

    return plan


@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.parametrize("args", ["init GPU=1", "patch", "check --fix"])
def test_a_command_is_made_wholly_or_not_at_all(machine, darknet, planned, args, fault):
    machine.cudnn(machine.cuda())
    darknet.edit("Makefile", "AVX=0", "avx=1" if "fix" in args else "AVX=0")
    (darknet / LAYER).chmod(0o440)
    root, changes, fault = darknet.root, planned(*args.split()), FAULTS[fault]
    before = snapshot(root, private=True)
    commit(root, changes)
    after = snapshot(root, private=True)
    undo(root)
    for at in itertools.count():
        succeeded = False
        with failing(fault, at) as struck:
            succeeded = attempt(commit, root, changes)
        if not fault.lasts and not succeeded:
            assert snapshot(root, private=True) == before, (at, struck)
        with writer.locked(root):
            state = snapshot(root, private=True)
        if succeeded:  # An owner that cannot be set is ignored.
            assert state == after, (at, struck)
            undo(root)
        assert snapshot(root, private=True) == before, (at, struck)
        if not struck:
            break
    assert at > 2 * len(changes)


@pytest.mark.parametrize("fault", FAULTS)
def test_undo_is_made_wholly_or_not_at_all(darknet, planned, fault):
    root, changes, fault = darknet.root, planned("init"), FAULTS[fault]
    before = snapshot(root, private=True)
    for at in itertools.count():
        commit(root, changes)
        configured = everything(root)
        with failing(fault, at) as struck:
            attempt(undo, root)
        with writer.locked(root):
            assert everything(root) in (configured, before), (at, struck)
        undo(root)
        assert snapshot(root, private=True) == before, (at, struck)
        if not struck:
            break
    assert at > 2 * len(changes)


def interrupt_at_the_last_moment(root, changes):
    """Everything is in place, but does not count yet."""

    def listen(event, arguments):
        if dead or (event == "os.remove" and str(arguments[0]).endswith(PENDING)):
            dead.append(event)
            raise Killed

    dead = []
    listeners.append(listen)
    try:
        with contextlib.suppress(Killed):
            commit(root, changes)
    finally:
        listeners.clear()
    assert (root / "GNUmakefile").exists()


def test_rolling_back_may_itself_be_killed(darknet, planned):
    root, changes = darknet.root, planned("init")
    before = snapshot(root, private=True)
    for at in itertools.count():
        interrupt_at_the_last_moment(root, changes)
        with failing(FAULTS["killed"], at) as struck, contextlib.suppress(BuildcfgError):
            undo(root)
        undo(root)
        assert snapshot(root, private=True) == before, (at, struck)
        if not struck:
            break
    assert at > len(changes)


def test_the_next_init_comes_to_the_same_as_an_undisturbed_one(darknet, planned, buildcfg, tmp_path):
    twin = shutil.copytree(darknet.root, tmp_path / "twin")
    interrupt_at_the_last_moment(darknet.root, planned("init", "DEBUG=1"))
    assert buildcfg("init", darknet).values == buildcfg("init", twin).values
    assert snapshot(darknet.root, private=True) == snapshot(twin, private=True)


def test_an_edit_after_the_interruption_is_kept_and_the_patch_is_still_undone(darknet, planned, buildcfg):
    original = (darknet / LAYER).read_bytes()
    interrupt_at_the_last_moment(darknet.root, planned("init"))
    darknet.append(LAYER, "// mine\n")
    assert buildcfg("undo", darknet).ids == ["rolled-back"]
    assert (darknet / LAYER).read_bytes() == original + b"// mine\n"
