"""Where the probes look for installations, and in which order."""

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
    """A path to probe, and why it is searched."""

    path: Path
    origin: str
    named_by_user: bool = False


def environments(host: Host, search: Search) -> list[Place]:
    """Returns the prefixes before the system's: those of --install and --prefix, then active ones."""
    places = [Place(search.environment, "--install", True)] if search.environment else []
    places += [Place(prefix, "--prefix", True) for prefix in search.prefixes]
    if not host.crossing:
        for variable in ("CONDA_PREFIX", "VIRTUAL_ENV"):
            places += [Place(folder, variable) for folder in host.folders(variable)]
    if not host.is_windows:
        return places
    # On Windows conda keeps everything but Python one level down.
    return [replace(p, path=path) for p in places for path in (p.path, *matching(p.path, "Library"))]


def system_prefixes(host: Host) -> list[Place]:
    """Returns the system's own prefixes, or those of a cross-compiler's target."""
    if host.target_prefixes is not None:
        return [Place(prefix, "with the compiler") for prefix in host.target_prefixes]
    if host.is_windows:
        vcpkg = vcpkg_prefix(host)
        return [Place(vcpkg, "vcpkg")] if vcpkg else []
    brew = [Place(folder, "HOMEBREW_PREFIX") for folder in host.folders("HOMEBREW_PREFIX")]
    if host.system != "Darwin":
        return [Place(host.path(p), "system") for p in ("/usr/local", "/usr")] + brew
    folders = ["/usr/local", "/opt/local", "/usr"]
    if host.machine == "arm64":  # Homebrew's /usr/local on Apple silicon holds Intel code.
        folders.insert(0, "/opt/homebrew")
    prefixes = distinct(brew + [Place(host.path(p), "system") for p in folders])
    kegs = [keg for prefix in prefixes for keg in newest_first(matching(prefix.path / "opt", *_KEG_ONLY))]
    return prefixes + [Place(keg, "Homebrew") for keg in kegs]


def vcpkg_prefix(host: Host) -> Path | None:
    """Returns the folder of vcpkg's installed packages for this kind of machine."""
    if not host.is_windows or host.target_prefixes is not None:
        return None
    roots = host.folders("VCPKG_ROOT")
    if program := host.which("vcpkg"):
        roots.append(program.parent)
    # `vcpkg integrate install` leaves this note.
    notes = [read(folder / "vcpkg/vcpkg.path.txt").strip() for folder in host.folders("LOCALAPPDATA")]
    roots += [*map(Path, filter(None, notes)), *matching(host.root, "vcpkg", "src/vcpkg", "dev/vcpkg")]
    usual = "arm64-windows" if host.kind == "aarch64" else "x64-windows"
    triplet = host.environment.get("VCPKG_DEFAULT_TRIPLET", usual)
    return next((path for root in roots for path in matching(root, f"installed/{triplet}")), None)


def program_files(host: Host) -> Path:
    return next(iter(host.folders("PROGRAMFILES")), host.path("/Program Files"))


def macos_sdk(host: Host) -> Path | None:
    if host.system != "Darwin":
        return None
    sdks = host.folders("SDKROOT") + matching(host.root, *_SDKS)
    return sdks[0] if sdks else None


def default_dirs(host: Host) -> frozenset[Path]:
    """Returns the folders that the compiler and the loader search by default."""
    sdk = macos_sdk(host)
    prefixes = [sdk / "usr" if sdk else host.path("/usr"), *(host.target_prefixes or ())[:1]]
    return frozenset(
        folder
        for prefix in prefixes
        for folder in (prefix / "include", prefix / "include" / host.triplet, *library_dirs(host, prefix))
    )


def python_prefixes(host: Host) -> list[Place]:
    """Returns the environments that may hold NVIDIA's wheels without being activated."""
    places = [Place(host.own_prefix, "buildcfg's own Python")] if host.own_prefix else []
    if python := host.which("python3"):
        places.append(Place(python.parent.parent, "python on PATH"))
    return places + [Place(home / ".local", "user packages") for home in host.folders("HOME")]


def wheel_folders(place: Place, pattern: str) -> list[Place]:
    """Finds NVIDIA's wheels under an environment, a site-packages folder or the `nvidia` folder."""
    parents = ("lib/python3*/*-packages/nvidia/", "Lib/site-packages/nvidia/", "nvidia/")
    patterns = [parent + pattern for parent in parents]
    if place.path.name == "nvidia":
        patterns.append(pattern)
    origin = f"pip wheels, {place.origin}"
    return [Place(path, origin, place.named_by_user) for path in matching(place.path, *patterns)]


def library_dirs(host: Host, prefix: Path) -> list[Path]:
    """Returns the library folders that exist under a prefix."""
    if host.is_windows:
        return matching(prefix, "lib/x64", "lib")
    if host.crossing and prefix in (host.path("/usr"), host.path("/usr/local")):
        return matching(prefix, f"lib/{host.triplet}")
    return matching(prefix, f"lib/{host.triplet}", "lib64", "lib")


def distinct(places: Iterable[Place]) -> list[Place]:
    """Drops each place that is another name for an earlier one."""
    seen: dict[Path, Place] = {}
    for place in places:
        seen.setdefault(place.path.resolve(), place)
    return list(seen.values())


def newest_first(paths: Iterable[Path]) -> list[Path]:
    """Sorts paths by the version in their names."""
    return sorted(paths, key=lambda path: parse_version(path.name) or Version("0"), reverse=True)
