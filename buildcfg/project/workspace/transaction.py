"""Makes a set of changes wholly or not at all.

The rollback list goes to disk first, as `PENDING`. Then all new content is staged, so a full disk shows
before any file has changed, and then it is renamed into place. Deleting `PENDING` is the moment at
which the changes count. A run that finds that file rolls back, just as a run that fails does,
provided that the file did not come with the tree.
"""

from __future__ import annotations

import logging
import os
from collections.abc import Sequence
from pathlib import Path

from buildcfg.core.diagnostics import BuildcfgError, Finding, InputError, note, warning
from buildcfg.core.text import first_few, in_tree
from buildcfg.project.workspace import disk
from buildcfg.project.workspace.changes import Change, Content, digest, is_private
from buildcfg.project.workspace.pending import (
    PENDING,
    Rollback,
    read_any_pending,
    read_own_pending,
    write_pending,
)

_log = logging.getLogger(__name__)

_WRITE_FIX = "Free some space or correct the permissions, then run the command again."
_ROLLED_BACK = note(
    "rolled-back",
    "An earlier buildcfg command was interrupted while it wrote, so its changes were put back first.",
    "Run that command again if you still want them.",
)


def apply(root: Path, changes: Sequence[Change], added_folders: Sequence[str] = ()) -> None:
    """Makes all of the changes, or none. Any of `added_folders` that they leave empty is removed."""
    require_settled(root)
    for change in changes:
        if Content.at(disk.confined(root, change.path)) != change.before:
            message = f"{change.path} changed while buildcfg was working."
            raise BuildcfgError("changed-meanwhile", message, "Run the command again.")
    rollbacks = [
        Rollback(change.path, change.before, digest(change.after), disk.missing_folders(root, change.path))
        for change in changes
    ]
    place = f"in {root}"  # What is being written, for the message if that fails.
    try:
        write_pending(root, rollbacks)
        disk.sync_folders(root, [PENDING])
        for change in changes:
            place = change.path
            if change.after:
                disk.stage(root, change.path, change.after)
        for change in changes:
            place = change.path
            if change.after:
                disk.publish(root, change.path)
                _log.debug("Wrote %s", change.path)
            else:
                disk.remove(root, change.path)
                _log.debug("Removed %s", change.path)
        place = f"in {root}"
        disk.remove_empty_folders(root, added_folders)
        disk.sync_folders(root, (change.path for change in changes))
        disk.remove(root, PENDING)
    except BaseException as cause:
        outcome = "The tree is as it was."
        try:
            _roll_back(root, rollbacks)
        except OSError:
            outcome = "The next buildcfg command puts back what was changed."
        if not isinstance(cause, OSError):
            raise
        message = f"Cannot write {place}: {cause.strerror}. {outcome}"
        raise BuildcfgError("write-failed", message, _WRITE_FIX) from cause


def recover(root: Path, *, vouched_for: bool = False) -> list[Finding]:
    """Rolls back what an interrupted run left, if it was this user's run here, or they vouch for it."""
    if not os.path.lexists(root / PENDING):
        return []
    rollbacks = read_own_pending(root)
    if rollbacks is None and not vouched_for:
        return [_foreign_record(root)]
    try:
        _roll_back(root, read_any_pending(root) if rollbacks is None else rollbacks)
    except OSError as cause:
        message = f"An earlier run was interrupted, and its changes cannot be put back: {cause.strerror}."
        raise BuildcfgError("write-failed", message, _WRITE_FIX, PENDING) from cause
    return [_ROLLED_BACK]


def require_settled(root: Path) -> None:
    """Raises if `recover` had to leave a record, since the tree may then be half written."""
    if os.path.lexists(root / PENDING):
        finding = _foreign_record(root)
        raise BuildcfgError(finding.id, finding.message, finding.fix, PENDING)


def _foreign_record(root: Path) -> Finding:
    try:
        paths = [rollback.path for rollback in read_any_pending(root)]
    except InputError:
        paths = []
    message = (
        "Nothing shows that your buildcfg left this record of an interrupted command in this folder, "
        "so it is not rolled back. While it is there, buildcfg does not change or build the tree."
    )
    fix = f"Delete {root / PENDING}"
    if paths:
        files = first_few([path for path in paths if not is_private(path)] or paths, 5)
        fix = (
            f"If it came with the tree, delete it. If it is yours, as in a copy of your tree, "
            f"roll back {files} with: {in_tree('undo --interrupted', root)}"
        )
    elif not os.access(root / PENDING, os.R_OK) and (root / PENDING).exists():
        fix = "Have its owner run buildcfg check here. If it came with the tree, delete it."
    return warning("foreign-record", message, fix, file=PENDING)


def _roll_back(root: Path, rollbacks: Sequence[Rollback]) -> None:
    for rollback in rollbacks:
        disk.discard_staged(root, rollback.path)
    user_edited = False
    for rollback in reversed(rollbacks):
        current = digest(Content.at(disk.confined(root, rollback.path)))
        if current == digest(rollback.before):
            continue
        if current != rollback.after:
            _log.debug("Kept %s, which was edited since", rollback.path)
            if not is_private(rollback.path):
                user_edited = True
        # The journal and the originals come before the files. They stay for one that was edited since.
        elif not (user_edited and is_private(rollback.path)):
            _restore(root, rollback)
    disk.remove_empty_folders(root, {folder for rollback in rollbacks for folder in rollback.new_folders})
    disk.sync_folders(root, (rollback.path for rollback in rollbacks))
    disk.remove(root, PENDING)


def _restore(root: Path, rollback: Rollback) -> None:
    if rollback.before:
        disk.stage(root, rollback.path, rollback.before)
        disk.publish(root, rollback.path)
    else:
        disk.remove(root, rollback.path)
    _log.debug("Rolled back %s", rollback.path)
