"""Collects the licences of the libraries that a portable wheel holds, from the packages that they came in."""

from __future__ import annotations

import functools
import json
import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from buildcfg.core.diagnostics import Finding, note, warning
from buildcfg.core.documents import MALFORMED
from buildcfg.core.files import encode, matching, read, read_bytes
from buildcfg.core.text import count, first_few
from buildcfg.toolchain.host import Host

FOLDER = "bundled-licenses"
# Debian's copyright files refer to the long texts rather than repeat them.
# Sample: /usr/share/common-licenses/GPL-3
_COMMON_LICENCE = re.compile(r"/usr/share/common-licenses/[\w.+-]*\w")


@dataclass(frozen=True)
class _Package:
    name: str
    texts: tuple[Path, ...]


def bundled_licences(libraries: Mapping[str, Path], host: Host) -> tuple[dict[str, bytes], list[Finding]]:
    """Returns the licence files and an index of them, by their paths in the package."""
    if not libraries:
        return {}, []
    real = {name: path.resolve() for name, path in libraries.items()}
    packages = _from_dpkg(set(real.values()), host)
    files: dict[str, bytes] = {}
    index, unknown = [], []
    for name, path in real.items():
        package = packages.get(path) or _from_conda(path) or _from_prefix(path, host)
        if not package.texts:
            unknown.append(name)
        index.append(f"{path.name}: {f'{package.name}/' if package.texts else 'no licence was found'}\n")
        for text in package.texts:
            target = f"{FOLDER}/{package.name}/{text.name}"
            # A package may have a LICENSE for each of its parts.
            while files.setdefault(target, read_bytes(text)) != read_bytes(text):
                target += "_"
    files[f"{FOLDER}/INDEX"] = encode("".join(sorted(set(index))))

    message = f"The wheel holds {count(len(set(real.values())), 'library file')} of other projects."
    fix = f"Before you pass it on, read their terms in the package's {FOLDER} folder. Some may be the GPL."
    findings = [note("bundled-licences", message, fix)]
    if unknown:
        message = f"No licence was found for {first_few(unknown, 5)}, which the wheel holds."
        fix = "Put the text in the tree's top folder as LICENSE.NAME, then run buildcfg wheel again."
        findings.append(warning("licence-not-found", message, fix))
    return files, findings


def _from_dpkg(files: Collection[Path], host: Host) -> dict[Path, _Package]:
    # dpkg knows a file by the name that it was installed under, which may be /lib where that is /usr/lib.
    by_name = {name: file for file in files for name in (str(file), str(file).removeprefix("/usr"))}
    # It fails if any name is unknown, and still lists the others: "zlib1g:amd64: /lib/libz.so.1.2.13"
    listed = host.run(["dpkg-query", "--search", *by_name]).output
    packages = {}
    for owner, _, name in (line.partition(": ") for line in listed.splitlines()):
        package = owner.partition(":")[0]
        notice = host.path(f"/usr/share/doc/{package}/copyright")
        if name in by_name and notice.is_file():
            common = map(host.path, _COMMON_LICENCE.findall(read(notice)))
            packages[by_name[name]] = _Package(package, _files([notice, *common]))
    return packages


def _from_conda(file: Path) -> _Package | None:
    prefix = next((folder for folder in file.parents if (folder / "conda-meta").is_dir()), None)
    return _conda_packages(prefix).get(file) if prefix else None


@functools.lru_cache(maxsize=1)
def _conda_packages(prefix: Path) -> dict[Path, _Package]:
    packages: dict[Path, _Package] = {}
    for record in matching(prefix, "conda-meta/*.json"):
        try:
            stored = json.loads(read_bytes(record))
            installed = [prefix / name for name in stored["files"] if "/licenses/" in name]
            # Most packages leave their licence in the download cache, not in the environment.
            cache = stored.get("extracted_package_dir")
            cached = matching(Path(cache), "info/licenses/**/*") if cache else []
            package = _Package(Path(stored["name"]).name, _files([*cached, *installed]))
            packages |= {prefix / name: package for name in stored["files"] if ".so" in name}
        except MALFORMED:
            continue
    return packages


def _from_prefix(file: Path, host: Host) -> _Package:
    """Looks in share/licenses, where rpm's packages and OpenCV's own `make install` put them."""
    owner = host.run(["rpm", "--query", "--queryformat=%{NAME}", "--file", file])
    name = re.split(r"[._-]", file.name.removeprefix("lib"))[0] if owner.problem else owner.output
    return _Package(name, _files(_in_share(file, name)))


def _in_share(file: Path, name: str) -> Iterator[Path]:
    for prefix in file.parents[1:3]:
        yield from matching(prefix, f"share/licenses/{name}/**/*", f"share/licenses/{name}[0-9]/**/*")


def _files(paths: Iterable[Path]) -> tuple[Path, ...]:
    return tuple(path for path in dict.fromkeys(paths) if path.is_file())
