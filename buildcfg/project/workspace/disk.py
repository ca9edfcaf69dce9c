"""The single operations that every write is made of. None of them follows a link out of the tree."""

from __future__ import annotations

import contextlib
import errno
import os
import stat
import sys
from collections.abc import Iterable
from functools import partial
from pathlib import Path, PurePosixPath

from buildcfg.core.diagnostics import BuildcfgError
from buildcfg.project.workspace.changes import LINK_MODE, Content, is_private, real_name

# How FAT and many shared folders answer when asked for a mode or a link.
_UNSUPPORTED = (errno.EPERM, errno.EOPNOTSUPP, errno.ENOSYS)


def confined(root: Path, path: str) -> Path:
    """Returns the file's full path, or raises if a link would lead a write to it astray."""
    folder = os.path.relpath((root / path).parent, root).replace(os.sep, "/")
    real = real_name(root, folder)
    if real is None:
        message = f"{folder} leads out of the tree's own files, and buildcfg writes only among them."
    elif real != folder and (is_private(path) or is_private(real)):
        message = f"{folder} is a link to {real}, which would mix your files with buildcfg's own."
    else:
        return root / path
    raise BuildcfgError("outside-tree", message, "Replace the link with a folder.")


def stage(root: Path, path: str, content: Content) -> None:
    """Writes the content beside the file, ready to take its place."""
    target = confined(root, path)
    staged = _staged(target)
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
    except FileExistsError as conflict:
        raise OSError(errno.ENOTDIR, f"{conflict.filename} is not a folder") from conflict
    _delete(staged)
    if content.mode == LINK_MODE:
        _link(staged, os.fsdecode(content.data))
        return
    create(staged, content)
    with contextlib.suppress(OSError, AttributeError):  # Root must not take a user's file over.
        os.chown(staged, target.lstat().st_uid, target.lstat().st_gid)
    try:
        staged.chmod(content.mode & (0o777 | _special_bits(target, staged)))
    except OSError as refusal:
        if refusal.errno not in _UNSUPPORTED:
            raise


def publish(root: Path, path: str) -> None:
    """Renames what was staged into place, so the old file's other hard links keep its content."""
    target = confined(root, path)
    _allow_removal(target)
    _staged(target).replace(target)


def discard_staged(root: Path, path: str) -> None:
    _delete(_staged(confined(root, path)))


def remove(root: Path, path: str) -> None:
    _delete(confined(root, path))


def create(path: Path, content: Content) -> None:
    """Writes a file that must not exist yet, and syncs it to disk."""
    with open(path, "xb", opener=partial(os.open, mode=content.mode & 0o777)) as stream:
        stream.write(content.data)
        stream.flush()
        os.fsync(stream.fileno())


def sync_folders(root: Path, paths: Iterable[str]) -> None:
    """Makes the files' names outlast a power cut, where the system offers that."""
    for folder in {(root / path).parent for path in paths}:
        with contextlib.suppress(OSError), contextlib.ExitStack() as stack:
            descriptor = os.open(folder, os.O_RDONLY)
            stack.callback(os.close, descriptor)
            os.fsync(descriptor)


def missing_folders(root: Path, path: str) -> tuple[str, ...]:
    """Lists the folders that writing the file would create."""
    return tuple(str(parent) for parent in PurePosixPath(path).parents if not (root / parent).exists())


def remove_empty_folders(root: Path, folders: Iterable[str]) -> None:
    for folder in sorted(folders, reverse=True):
        path = root / folder
        if real_name(root, folder) and path.is_dir() and not path.is_symlink() and not any(path.iterdir()):
            path.rmdir()


def _special_bits(target: Path, staged: Path) -> int:
    """Returns the setuid, setgid and sticky bits that a replacement may keep. No write ever adds one."""
    if not os.path.lexists(target):
        return 0
    old, new = target.lstat(), staged.lstat()
    return old.st_mode & 0o7000 if (old.st_uid, old.st_gid) == (new.st_uid, new.st_gid) else 0


def _staged(target: Path) -> Path:
    return target.with_name(f".{target.name}.buildcfg-new")


def _link(path: Path, target: str) -> None:
    try:
        path.symlink_to(target)
    except OSError as refusal:
        if refusal.errno in _UNSUPPORTED:
            raise OSError(refusal.errno, "this disk has no symbolic links") from refusal
        raise


def _delete(path: Path) -> None:
    # On a read-only disk, even removing a file that is not there fails.
    if os.path.lexists(path):
        _allow_removal(path)
        path.unlink()


def _allow_removal(path: Path) -> None:
    """Makes the file writable on Windows, which neither replaces nor deletes a read-only one."""
    if sys.platform == "win32" and path.is_file() and not path.is_symlink():
        path.chmod(stat.S_IWRITE)
