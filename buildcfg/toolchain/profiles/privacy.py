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
# A GPU's UUID or serial number.
# Sample: GPU-8932f937-d72c-4106-c12f-20bd9faed9f6
# Sample: Serial Number : 1324619007123
_SERIAL = re.compile(
    r"\b(?:GPU|MIG)-[0-9a-f]{8}[-0-9a-f]*|\b\d{13}\b|(?<=serial number)\W+\w+", re.IGNORECASE
)
# Sample: /home/alice/miniconda3
_ANY_HOME = re.compile(r"((?:/home|/Users|\\Users)[/\\])(?!\$\{|linuxbrew\b)[^/\\\s:]+")
# Sample: ${HOME}/miniconda3
_PLACEHOLDER = re.compile(r"\$\{\w+\}")


def anonymiser(host: Host) -> Callable[[str], str]:
    """Returns a function that replaces home folders, user and host names and serial numbers in a text."""
    placeholders = {name.lower(): HOSTNAME for name in _host_names(host)}
    placeholders |= {name.lower(): USER for name in _users(host)}
    # A name with no letter in it could be a version.
    identifying = [name for name in placeholders if name not in _COMMON and re.search(r"[^\W\d_]", name)]
    alternatives = [re.escape(home) + r"(?![\w.-])" for home in _homes(host)]
    for name in sorted(identifying, key=len, reverse=True):
        if len(name) > 4:
            alternatives.append(re.escape(name))
        else:  # A short name counts only as a word of its own; "al" is also in "local".
            alternatives.append(rf"(?<![a-z]){re.escape(name)}(?![a-z])")
    pattern = re.compile("|".join(alternatives) or "(?!)", re.IGNORECASE)

    def anonymise(text: str) -> str:
        text = pattern.sub(lambda match: placeholders.get(match[0].lower(), HOME), text)
        return _SERIAL.sub("<serial>", _ANY_HOME.sub(r"\1<someone>", text))

    return anonymise


def personaliser(host: Host) -> Callable[[str], str]:
    """Returns a function that puts this machine's names in place of the placeholders.

    On a cluster the reader has the writer's home and user name, so the paths are right again.
    """
    names = {HOME: _homes(host), USER: _users(host), HOSTNAME: _host_names(host)}
    own = {placeholder: values[0] for placeholder, values in names.items() if values}
    return lambda text: _PLACEHOLDER.sub(lambda match: own.get(match[0], match[0]), text)


def map_strings(data: Any, change: Callable[[str], str]) -> Any:
    """Returns JSON-like data with `change` applied to every string value. Keys stay."""
    if isinstance(data, dict):
        return {key: map_strings(item, change) for key, item in data.items()}
    if isinstance(data, list):
        return [map_strings(item, change) for item in data]
    return change(data) if isinstance(data, str) else data


def _variables(host: Host, *names: str) -> list[str]:
    values = (host.environment.get(name, "").rstrip("/\\") for name in names)
    return list(filter(None, values))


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
