"""The BLAS libraries that have a C interface."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from buildcfg.core.files import matching, read
from buildcfg.core.versions import parse_version
from buildcfg.toolchain.host import Host
from buildcfg.toolchain.model import Candidate, Library
from buildcfg.toolchain.probes import places as where
from buildcfg.toolchain.probes.choosing import Find, choose
from buildcfg.toolchain.probes.link_files import shared_library
from buildcfg.toolchain.probes.places import Place

# Name, libraries, header, and the header and pattern of its version. Fastest first.
_KINDS = (
    ("mkl", ("mkl_rt",), "mkl.h", "mkl_version.h", r"__INTEL_MKL__\s+(\d+)"),
    ("openblas", ("openblas",), "cblas.h", "openblas_config.h", r"OpenBLAS (\d+(?:\.\d+)+)"),
    ("blis", ("blis",), "cblas.h", "blis.h", r'BLIS_VERSION_STRING\s+"(\d+(?:\.\d+)+)'),
    ("atlas", ("cblas", "atlas"), "cblas.h", "atlas_buildinfo.h", r'ATL_VERS\s+"(\d+(?:\.\d+)+)'),
)
_ACCELERATE = "System/Library/Frameworks/Accelerate.framework"


def find_blas(
    host: Host, first: Sequence[Place], last: Sequence[Place]
) -> tuple[Library | None, list[Candidate]]:
    named = [Place(folder, "MKLROOT") for folder in host.folders("MKLROOT")]
    vendored = [
        Place(p, "system") for p in matching(host.root, "opt/OpenBLAS", "opt/intel/oneapi/mkl/latest")
    ]
    early = where.distinct([*named * (not host.crossing), *first])
    late = where.distinct([*early, *last, *vendored * (not host.crossing)])[len(early) :]
    finds = [find for place in early for find in _under(host, place)]
    finds += _accelerate(host)
    return choose("blas", finds + [find for place in late for find in _under(host, place)])


def _under(host: Host, place: Place) -> Iterator[Find[Library]]:
    folders = where.library_dirs(host, place.path) + matching(place.path, "lib/intel64")
    for name, libraries, header, version_header, version_pattern in _KINDS:
        if file := shared_library(folders, libraries[-1]):
            # Debian's plain cblas.h is whichever BLAS update-alternatives chose.
            own = [f"{host.triplet}/blis-*/"] * (name == "blis")
            patterns = (f"include/{sub}{header}" for sub in (*own, f"{name}/", f"{host.triplet}/", ""))
            includes = tuple(path.parent for path in matching(place.path, *patterns)[:1])
            version = parse_version("".join(read(i / version_header) for i in includes), version_pattern)
            library = Library(name, version, place.path, includes, (file.parent,), libraries)
            yield Find(
                library, Place(file, place.origin), version, None if includes else f"it has no {header}"
            )


def _accelerate(host: Host) -> list[Find[Library]]:
    """Its cblas.h is in the SDK, inside the vecLib framework."""
    sdk = where.macos_sdk(host)
    if not (
        sdk and matching(headers := sdk / _ACCELERATE / "Frameworks/vecLib.framework/Headers", "cblas.h")
    ):
        return []
    library = Library("accelerate", None, sdk / _ACCELERATE, (headers,), (), (), ("Accelerate",))
    return [Find(library, Place(library.root, "macOS SDK"), None, None)]
