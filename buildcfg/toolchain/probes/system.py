"""The operating system, and how software is installed on it."""

from __future__ import annotations

import os
import re
import string
from dataclasses import replace

from buildcfg.core.files import read
from buildcfg.toolchain.host import Host

_PACKAGE_MANAGERS = ("apt-get", "dnf", "yum", "brew", "conda", "mamba", "micromamba")


def package_managers(host: Host) -> tuple[str, ...]:
    return tuple(name for name in _PACKAGE_MANAGERS if host.which(name))


def distribution(host: Host) -> str | None:
    text = read(host.path("/etc/os-release")) or read(host.path("/usr/lib/os-release"))
    fields = dict(re.findall(r"""^(\w+)=["']?([^"'\s]*)""", text, re.MULTILINE))
    return " ".join(filter(None, map(fields.get, ("ID", "VERSION_ID")))) or None


def is_root() -> bool:
    return hasattr(os, "geteuid") and os.geteuid() == 0


def platform(host: Host) -> str | None:
    """WSL, Colab, or the name of a board."""
    if "microsoft" in read(host.path("/proc/sys/kernel/osrelease")).lower():
        return "WSL"
    if "COLAB_RELEASE_TAG" in host.environment:
        return "Colab"
    return board(host)


def board(host: Host) -> str | None:
    return read(host.path("/proc/device-tree/model")).strip("\0\n ") or None


def without_windows_drives(host: Host) -> Host:
    """WSL adds Windows' PATH to its own. Those folders are slow, and their tools build for Windows."""
    if platform(host) != "WSL":
        return host
    drives = [host.path(f"/mnt/{letter}") for letter in string.ascii_lowercase]
    own = [str(folder) for folder in host.folders("PATH") if not any(map(folder.is_relative_to, drives))]
    return replace(host, environment={**host.environment, "PATH": os.pathsep.join(own)})


def sysctl(host: Host, *arguments: str) -> str:
    """What macOS has in place of /proc."""
    return host.run([host.which("sysctl") or "/usr/sbin/sysctl", *arguments]).output
