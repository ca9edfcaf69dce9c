"""Finds Visual Studio's C++ compilers, without a developer prompt and without starting them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path

from packaging.version import Version

from buildcfg.core.files import matching, read
from buildcfg.core.versions import parse_version
from buildcfg.toolchain.host import Host
from buildcfg.toolchain.model import Compiler, VisualStudio
from buildcfg.toolchain.probes.choosing import Find
from buildcfg.toolchain.probes.places import Place, newest_first

_QUERY = ("-products", "*", "-prerelease", "-utf8", "-nologo")
# Sample: installationPath: C:\Program Files\Microsoft Visual Studio\2022\Community
_INSTALLATION_PATH = re.compile(r"^installationPath: (.*\S)", re.MULTILINE)
# Sample: installationVersion: 17.9.34607.119
_INSTALLATION_VERSION = re.compile(r"^installationVersion: (\d+(?:\.\d+)*)", re.MULTILINE)


def find_msvc(host: Host) -> list[Find[Compiler]]:
    """Finds every toolset of every installation: first that of a developer prompt, then the newest."""
    finds = [find for root, version in _installations(host) for find in _toolsets(host, root, version)]
    prompt = host.folders("VCTOOLSINSTALLDIR")
    return sorted(finds, key=lambda find: not any(map(find.place.path.is_relative_to, prompt)))


def _installations(host: Host) -> list[tuple[Path, Version]]:
    """Asks vswhere for the installations that CMake can use, newest first."""
    folders = [*host.folders("PROGRAMFILES(X86)"), host.path("/Program Files (x86)")]
    copies = [
        p for folder in folders for p in matching(folder, "Microsoft Visual Studio/Installer/vswhere.exe")
    ]
    vswhere = copies[0] if copies else host.which("vswhere")
    output = host.run([vswhere, *_QUERY]).output if vswhere else ""
    roots = _INSTALLATION_PATH.findall(output)
    versions = _INSTALLATION_VERSION.findall(output)
    found = zip(map(Path, roots), map(Version, versions), strict=False)
    return sorted(found, key=lambda pair: pair[1], reverse=True)


def _toolsets(host: Host, root: Path, studio_version: Version) -> Iterator[Find[Compiler]]:
    target, name = ("aarch64", "arm64") if host.kind == "aarch64" else ("x86_64", "x64")
    default = read(root / "VC/Auxiliary/Build/Microsoft.VCToolsVersion.default.txt").strip()
    folders = newest_first(matching(root, "VC/Tools/MSVC/14.[0-9]*"))
    seen: set[str] = set()
    for folder in sorted(folders, key=lambda folder: folder.name != default):
        tools = parse_version(folder.name) or Version("14")
        for compiler in matching(folder, f"bin/Host*/{name}/cl.exe")[:1]:
            toolset = _toolset_name(tools)
            studio = VisualStudio(root, studio_version, toolset, folder.name if toolset in seen else None)
            seen.add(toolset)
            # The tools 14.39 hold the compiler 19.39.
            version = Version(f"19.{tools.minor}.{tools.micro}")
            found = Compiler(
                (str(compiler),), "msvc", version, target=target, system="Windows", studio=studio
            )
            yield Find(found, Place(compiler, f"Visual Studio {studio_version.major}"), version, None)


def _toolset_name(tools: Version) -> str:
    """Returns a name such as v142. Visual Studio 2022 kept v143 when its tools went on to 14.40."""
    return "v143" if tools.minor // 10 == 4 else f"v14{tools.minor // 10}"
