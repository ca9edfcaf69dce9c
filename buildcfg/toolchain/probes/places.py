"""Where to look, and in which order."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from packaging.version import Version

from buildcfg.core.files import matching, read
from buildcfg.core.versions import parse_version
from buildcfg.toolchain.host import Host
from buildcfg.toolchain.model import Search

# Formulae that Homebrew installs without linking them into its prefix.
_KEG_ONLY = ("openblas", "libomp", "opencv@*", "protobuf@*", "boost@*", "hdf5@*")
_SDKS = (
    "Library/Developer/CommandLineTools/SDKs/MacOSX.sdk",
    "Applications/Xcode*.app/Contents/Developer/Platforms/MacOSX.platform/Developer/SDKs/MacOSX.sdk",
)


@dataclass(frozen=True)
class Place:
    path: Path
    origin: str
    named_by_user: bool = False


def environments(host: Host, search: Search) -> list[Place]:
    """The prefixes that come before the system's."""
    places = [Place(prefix, "--prefix", True) for prefix in search.prefixes]
    for variable in ("CONDA_PREFIX", "VIRTUAL_ENV"):
        places += [Place(folder, variable) for folder in host.folders(variable) if not host.crossing]
    if not host.is_windows:
        return places
    # On Windows conda keeps everything but Python one level down.
    return [replace(p, path=path) for p in places for path in (p.path, *matching(p.path, "Library"))]


def system_prefixes(host: Host) -> list[Place]:
    if host.target_prefixes is not None:
        return [Place(prefix, "with the compiler") for prefix in host.target_prefixes]
    if host.is_windows:
        return [Place(prefix, "vcpkg") for prefix in [vcpkg_prefix(host)] if prefix]
    brew = [Place(folder, "HOMEBREW_PREFIX") for folder in host.folders("HOMEBREW_PREFIX")]
    if host.system != "Darwin":
        return [Place(host.path(p), "system") for p in ("/usr/local", "/usr")] + brew
    # Homebrew's /usr/local on Apple silicon holds Intel code.
    folders = ["/opt/homebrew"] * (host.machine == "arm64") + ["/usr/local", "/opt/local", "/usr"]
    prefixes = distinct(brew + [Place(host.path(p), "system") for p in folders])
    kegs = [keg for prefix in prefixes for keg in newest_first(matching(prefix.path / "opt", *_KEG_ONLY))]
    return prefixes + [Place(keg, "Homebrew") for keg in kegs]


def vcpkg_prefix(host: Host) -> Path | None:
    if not host.is_windows or host.target_prefixes is not None:
        return None
    roots = host.folders("VCPKG_ROOT") + [path.parent for path in [host.which("vcpkg")] if path]
    # `vcpkg integrate install` leaves this note.
    notes = [read(folder / "vcpkg/vcpkg.path.txt").strip() for folder in host.folders("LOCALAPPDATA")]
    roots += [*map(Path, filter(None, notes)), *matching(host.root, "vcpkg", "src/vcpkg", "dev/vcpkg")]
    usual = "arm64-windows" if host.kind == "aarch64" else "x64-windows"
    triplet = host.environment.get("VCPKG_DEFAULT_TRIPLET", usual)
    return next((path for root in roots for path in matching(root, f"installed/{triplet}")), None)


def program_files(host: Host) -> Path:
    return next(iter(host.folders("PROGRAMFILES")), host.path("/Program Files"))


def macos_sdk(host: Host) -> Path | None:
    sdks = host.folders("SDKROOT") + matching(host.root, *_SDKS) if host.system == "Darwin" else []
    return sdks[0] if sdks else None


def default_dirs(host: Host) -> frozenset[Path]:
    """Folders that the compiler and the loader search unasked."""
    sdk = macos_sdk(host)
    prefixes = [sdk / "usr" if sdk else host.path("/usr"), *(host.target_prefixes or ())[:1]]
    return frozenset(
        folder
        for prefix in prefixes
        for folder in (prefix / "include", prefix / "include" / host.triplet, *library_dirs(host, prefix))
    )


def python_prefixes(host: Host) -> list[Place]:
    """Environments that may hold NVIDIA's wheels without being activated."""
    places = [Place(host.own_prefix, "buildcfg's own Python")] if host.own_prefix else []
    places += [Place(p.parent.parent, "python on PATH") for p in filter(None, [host.which("python3")])]
    return places + [Place(home / ".local", "user packages") for home in host.folders("HOME")]


def wheel_folders(place: Place, pattern: str) -> list[Place]:
    """NVIDIA's wheels under an environment, a site-packages folder or the `nvidia` folder itself."""
    parents = ("lib/python3*/*-packages/nvidia/", "Lib/site-packages/nvidia/", "nvidia/")
    patterns = [parent + pattern for parent in parents] + [pattern] * (place.path.name == "nvidia")
    origin = f"pip wheels, {place.origin}"
    return [Place(path, origin, place.named_by_user) for path in matching(place.path, *patterns)]


def library_dirs(host: Host, prefix: Path) -> list[Path]:
    if host.is_windows:
        return matching(prefix, "lib/x64", "lib")
    if host.crossing and prefix in (host.path("/usr"), host.path("/usr/local")):
        return matching(prefix, f"lib/{host.triplet}")
    return matching(prefix, f"lib/{host.triplet}", "lib64", "lib")


def distinct(places: Iterable[Place]) -> list[Place]:
    """The first name of each folder or file."""
    seen: dict[Path, Place] = {}
    for place in places:
        seen.setdefault(place.path.resolve(), place)
    return list(seen.values())


def newest_first(paths: Iterable[Path]) -> list[Path]:
    return sorted(paths, key=lambda path: parse_version(path.name) or Version("0"), reverse=True)
