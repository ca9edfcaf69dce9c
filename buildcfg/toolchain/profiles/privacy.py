"""Takes the names of the user and the machine out of a description of it, and puts the reader's own in."""

from __future__ import annotations

import contextlib
import getpass
import platform
import re
from collections.abc import Callable
from typing import Any

from buildcfg.core.files import read
from buildcfg.toolchain.host import Host

HOME, USER, HOSTNAME = "${HOME}", "${USER}", "${HOSTNAME}"
# Names that identify nobody, and that paths and messages also use for other things.
_COMMON = frozenset(
    [
        "root",
        "user",
        "admin",
        "localhost",
        "ubuntu",
        "debian",
        "fedora",
        "linux",
        "nvidia",
        "jetson",
        "cuda",
        "cudnn",
        "gpu",
        "gcc",
        "conda",
        "python",
        "usr",
        "local",
        "lib",
        "bin",
        "opt",
        "home",
        "system",
    ]
)
_SERIAL = re.compile(
    r"\b(?:GPU|MIG)-[0-9a-f]{8}[-0-9a-f]*|\b\d{13}\b|(?<=serial number)\W+\w+", re.IGNORECASE
)
_ANY_HOME = re.compile(r"((?:/home|/Users|\\Users)[/\\])(?!\$\{|linuxbrew\b)[^/\\\s:]+")


def anonymiser(host: Host) -> Callable[[str], str]:
    homes = [re.escape(home) + r"(?![\w.-])" for home in _homes(host)]
    names = {name.lower(): HOSTNAME for name in _host_names(host)} | {
        name.lower(): USER for name in _users(host)
    }
    telling = [name for name in names if name not in _COMMON and re.search(r"[^\W\d_]", name)]
    # A short name counts only as a word of its own; "al" is also in "local".
    words = [
        re.escape(name) if len(name) > 4 else rf"(?<![a-z]){re.escape(name)}(?![a-z])"
        for name in sorted(telling, key=len, reverse=True)
    ]
    pattern = re.compile("|".join(homes + words) or "(?!)", re.IGNORECASE)

    def anonymise(text: str) -> str:
        text = pattern.sub(lambda match: names.get(match[0].lower(), HOME), text)
        return _SERIAL.sub("<serial>", _ANY_HOME.sub(r"\1<someone>", text))

    return anonymise


def personaliser(host: Host) -> Callable[[str], str]:
    """On a cluster the reader has the writer's home and user name, so the paths come right again."""
    own = {HOME: _homes(host), USER: _users(host), HOSTNAME: _host_names(host)}
    return lambda text: re.sub(r"\$\{\w+\}", lambda match: next(iter(own.get(match[0], ())), match[0]), text)


def with_texts_changed(data: Any, change: Callable[[str], str]) -> Any:
    """Every string value in JSON-like data. Keys stay."""
    if isinstance(data, dict):
        return {key: with_texts_changed(item, change) for key, item in data.items()}
    if isinstance(data, list):
        return [with_texts_changed(item, change) for item in data]
    return change(data) if isinstance(data, str) else data


def _variables(host: Host, *names: str) -> list[str]:
    return [value for name in names if (value := host.environment.get(name, "").rstrip("/\\"))]


def _homes(host: Host) -> list[str]:
    return [home for home in _variables(host, "HOME", "USERPROFILE") if re.search(r"[/\\]", home)]


def _users(host: Host) -> list[str]:
    names = _variables(host, "USER", "LOGNAME", "USERNAME", "SUDO_USER")
    with contextlib.suppress(OSError, KeyError, ImportError):
        names.append(getpass.getuser())
    return names + [re.split(r"[/\\]", home)[-1] for home in _homes(host)]


def _host_names(host: Host) -> list[str]:
    full = [
        *_variables(host, "HOSTNAME", "COMPUTERNAME"),
        *read(host.path("/etc/hostname")).split()[:1],
        platform.node(),
    ]
    return [name for whole in full for name in (whole.partition(".")[0], whole) if name]
