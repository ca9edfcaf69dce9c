"""Checks GPU, driver, CUDA, cuDNN and host compiler against one another, and suggests a set that works."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from packaging.version import Version

from buildcfg.core.text import listing
from buildcfg.core.versions import parse_version, series, within
from buildcfg.toolchain.cuda import releases
from buildcfg.toolchain.cuda.releases import Row, archs_of_release, cuda_table, releases_for, rows_for
from buildcfg.toolchain.model import Cuda, Cudnn, Driver, Gpu, Toolchain

# Jetson boards number their drivers after the board's software, far below any desktop driver.
_FIRST_DESKTOP_DRIVER = 300
_INSTALLED_FILES = {"source": "the installed files", "confidence": "vendor"}
# The cost of replacing each part. A driver takes root and a reboot.
_COST = {"cudnn": 1, "gcc": 1, "cuda": 3, "driver": 6}


@dataclass(frozen=True)
class Stack:
    """What a GPU build depends on. A part that is unknown or unused is None, and conflicts with nothing."""

    gpus: tuple[Gpu, ...] = ()
    driver: Version | None = None
    cuda: Version | None = None
    cudnn: Version | None = None
    gcc: Version | None = None
    driver_ceiling: Version | None = None
    """The newest CUDA, as the driver itself reports it."""
    glibc: Version | None = None
    """The compiler's. It only guides what to install, since an installed toolkit is tried instead."""

    @classmethod
    def of(cls, toolchain: Toolchain) -> Stack:
        compiler = None
        if "gcc" not in toolchain.unknown:
            compiler = toolchain.cuda_host_compiler or toolchain.cxx
        return replace(
            cls.of_hardware(toolchain.driver, toolchain.gpus),
            cuda=toolchain.version_of("cuda"),
            cudnn=toolchain.version_of("cudnn"),
            gcc=compiler.version if compiler and compiler.vendor == "gcc" else None,
            glibc=compiler.glibc if compiler else None,
        )

    @classmethod
    def of_hardware(cls, driver: Driver | None, gpus: Sequence[Gpu]) -> Stack:
        version = parse_version(driver.version or "") if driver else None
        return cls(
            tuple(gpus),
            version if version and version.major >= _FIRST_DESKTOP_DRIVER else None,
            driver_ceiling=driver.newest_cuda if driver else None,
        )


@dataclass(frozen=True)
class VersionConflict:
    """Two parts of a stack that do not work together."""

    id: str
    parts: tuple[str, str]
    """The two fields of `Stack` that do not go together."""
    reason: str
    certain: bool
    """False where it works in part, or where sources disagree."""
    row: Row
    """It holds the source and the confidence."""


def version_conflicts(stack: Stack) -> list[VersionConflict]:
    """Returns every conflict between the parts of a stack."""
    rules = (
        _cuda_and_gpus,
        _cuda_and_driver,
        _cuda_and_gcc,
        _cudnn_and_cuda,
        _cudnn_and_gpus,
        _cudnn_and_driver,
    )
    return [conflict for rule in rules for conflict in rule(stack)]


def cuda_drawback(cuda: Cuda, driver: Driver | None, gpus: Sequence[Gpu]) -> str | None:
    """Returns why a build with this toolkit would not run on that hardware."""
    stack = replace(Stack.of_hardware(driver, gpus), cuda=cuda.version)
    return next((conflict.reason for conflict in version_conflicts(stack) if conflict.certain), None)


def served_gpus(cuda: Cuda | None, gpus: Sequence[Gpu]) -> tuple[Gpu, ...]:
    """Leaves out the GPUs that are too old for the toolkit, such as one for the display, unless all are."""
    oldest = min(cuda.archs, default=0) if cuda else 0
    return tuple(gpu for gpu in gpus if (gpu.arch or oldest) >= oldest) or tuple(gpus)


def without_oldest_gpus(stack: Stack) -> Iterator[Stack]:
    """Yields the stack, and then again without one more of its oldest kinds of GPU each time."""
    yield stack
    for oldest in sorted({gpu.arch for gpu in stack.gpus if gpu.arch})[1:]:
        yield replace(stack, gpus=tuple(gpu for gpu in stack.gpus if (gpu.arch or oldest) >= oldest))


def cudnn_drawback(cudnn: Cudnn, gpus: Sequence[Gpu]) -> str | None:
    """Returns why this cuDNN may not run on those GPUs."""
    return next(
        (conflict.reason for conflict in _cudnn_and_gpus(Stack(tuple(gpus), cudnn=cudnn.version))), None
    )


def cudnn_mismatch(cudnn: Cudnn, cuda: Cuda | None) -> str | None:
    """Returns why this cuDNN does not suit the toolkit. What its package recorded outranks the table."""
    if not (cudnn.version and cuda and cuda.version):
        return None
    if cudnn.built_for_cuda:
        if cudnn.built_for_cuda == cuda.version.major:
            return None
        return f"cuDNN {cudnn.version} was built for CUDA {cudnn.built_for_cuda}, not {cuda.version}"
    return next((c.reason for c in _cudnn_and_cuda(Stack(cuda=cuda.version, cudnn=cudnn.version))), None)


def gpu_names(gpus: Sequence[Gpu]) -> str:
    """Names GPUs in a sentence, as in `the V100 (sm_70) and sm_86`."""
    names = (g.name if g.name == f"sm_{g.arch}" else f"the {g.name} (sm_{g.arch})" for g in gpus)
    return listing(dict.fromkeys(names))


def describe_hardware(stack: Stack) -> str:
    """Names what a new CUDA would have to suit, as in `the V100 (sm_70), driver 470 and gcc 12`."""
    parts = []
    if known := [gpu for gpu in stack.gpus if gpu.arch]:
        parts.append(gpu_names(known))
    if stack.driver:
        parts.append(f"driver {stack.driver}")
    if stack.gcc:
        parts.append(f"gcc {stack.gcc}")
    if releases.troubles_any_cuda(stack.glibc):
        parts.append(f"glibc {stack.glibc}")
    return listing(parts or ["this machine"])


def _cuda_and_gpus(stack: Stack) -> Iterator[VersionConflict]:
    if stack.cuda is None or not stack.gpus:
        return
    oldest, rows = min(archs_of_release(stack.cuda)), cuda_table()["architectures"]
    if too_old := [gpu for gpu in stack.gpus if gpu.arch and gpu.arch < oldest]:
        reason = f"CUDA {stack.cuda} cannot compile for {gpu_names(too_old)}"
        yield VersionConflict("toolkit-cannot-run", ("cuda", "gpus"), reason, True, rows[0])
    for row in rows:
        gpus = [gpu for gpu in stack.gpus if gpu.arch == int(row["arch"])]
        if gpus and "disputed" in row and within(stack.cuda, f"{row['cuda']},{row['disputed']}"):
            reason = f"sources disagree on whether CUDA {stack.cuda} compiles for {gpu_names(gpus)}"
            yield VersionConflict("disputed-combination", ("cuda", "gpus"), reason, False, row)


def _cuda_and_driver(stack: Stack) -> Iterator[VersionConflict]:
    cuda, driver, ceiling = stack.cuda, stack.driver, stack.driver_ceiling
    if cuda is None or (ceiling and series(cuda) <= ceiling):
        return
    older = next(iter(rows_for("older_drivers", cuda=cuda)), {})
    paired, oldest = releases.paired_driver(cuda), releases.oldest_driver(cuda)
    row = releases.release_row(cuda) or older or _INSTALLED_FILES
    if ceiling and cuda.major > ceiling.major:
        reason = f"driver {driver or 'here'} runs CUDA up to {ceiling}"
        if oldest:
            reason += f", and CUDA {cuda} needs driver {oldest} or newer"
        yield VersionConflict("toolkit-cannot-run", ("cuda", "driver"), reason, True, row)
    elif driver and oldest and releases.is_older(driver, oldest):
        reason = f"CUDA {cuda} needs driver {oldest} or newer, not {driver}"
        yield VersionConflict("toolkit-cannot-run", ("cuda", "driver"), reason, True, row)
    elif driver and older and paired and releases.is_older(driver, paired):
        reason = f"driver {driver} is older than CUDA {cuda}'s own, {paired}: {older['caveat']}"
        yield VersionConflict("driver-behind-toolkit", ("cuda", "driver"), reason, False, older)


def _cuda_and_gcc(stack: Stack) -> Iterator[VersionConflict]:
    if stack.cuda is None or stack.gcc is None:
        return
    limit = releases.compiler_limits(stack.cuda).get("gcc")
    if limit and stack.gcc.major > limit:
        reason = f"CUDA {stack.cuda} accepts gcc up to {limit}, not {stack.gcc}"
        yield VersionConflict(
            "host-compiler", ("cuda", "gcc"), reason, True, releases.release_row(stack.cuda)
        )
    for row in rows_for("disputed_compilers", cuda=stack.cuda):
        if stack.gcc.major == int(row["gcc"]):
            reason = f"sources disagree on whether CUDA {stack.cuda} works with gcc {stack.gcc.major}"
            yield VersionConflict("disputed-combination", ("cuda", "gcc"), reason, False, row)


def _cudnn_and_cuda(stack: Stack) -> Iterator[VersionConflict]:
    for row in rows_for("cudnn", cudnn=stack.cudnn):
        if stack.cuda and not within(stack.cuda, row["cuda"]):
            fitting = [str(release) for release in releases.cuda_releases() if within(release, row["cuda"])]
            span = listing(fitting, "or") if len(fitting) < 6 else f"{fitting[0]} to {fitting[-1]}"
            reason = f"cuDNN {stack.cudnn} was built for CUDA {span}, not {stack.cuda}"
            yield VersionConflict("cudnn-mismatch", ("cudnn", "cuda"), reason, True, row)


def _cudnn_and_gpus(stack: Stack) -> Iterator[VersionConflict]:
    for row in rows_for("cudnn_gpus", cudnn=stack.cudnn):
        oldest, newest = int(row.get("oldest", 0)), row.get("newest")
        unsupported = [g for g in stack.gpus if g.arch and not oldest <= g.arch <= int(newest or g.arch)]
        if unsupported:
            certain = "disputed" not in row
            limit = f"up to sm_{newest}" if newest else f"from sm_{oldest} on"
            verb = "does not" if certain else "may not"
            reason = f"cuDNN {stack.cudnn} {verb} support {gpu_names(unsupported)}, only GPUs {limit}"
            yield VersionConflict("cudnn-cannot-run", ("cudnn", "gpus"), reason, certain, row)


def _cudnn_and_driver(stack: Stack) -> Iterator[VersionConflict]:
    for row in rows_for("cudnn_drivers", cudnn=stack.cudnn, cuda=stack.cuda):
        if stack.driver and releases.is_older(stack.driver, row["driver"]):
            needed = f"may need driver {row['driver']}, not {stack.driver}"
            reason = f"cuDNN {stack.cudnn} for CUDA {stack.cuda} {needed}"
            yield VersionConflict("disputed-combination", ("cudnn", "driver"), reason, False, row)


def works(stack: Stack) -> bool:
    """Returns whether nothing conflicts, and every GPU gets machine code of its own."""
    if version_conflicts(stack):
        return False
    listed = {gpu.arch for gpu in stack.gpus if gpu.arch and releases_for(gpu.arch)}
    return stack.cuda is None or listed <= set(archs_of_release(stack.cuda))


def nearest_working(stack: Stack) -> Stack | None:
    """Finds the working stack that is the least trouble to reach. The GPUs and unknown parts stay."""

    def total_cost(other: Stack) -> int:
        return sum(cost for part, cost in _COST.items() if getattr(other, part) != getattr(stack, part))

    toolkits = _closest_first(stack.cuda, list(releases.cuda_releases()))
    options = (
        replace(base, cudnn=cudnn)
        for cuda in toolkits
        for base in _made_to_fit(replace(stack, cuda=cuda))
        for cudnn in _closest_first(stack.cudnn, list(releases.suggested_cudnns()))
    )
    return next(filter(works, sorted(options, key=total_cost)), None)


def suggestion(stack: Stack) -> str:
    """Returns a sentence, without its full stop, that names the nearest combination that works."""
    other = nearest_working(stack)
    if other is None:
        return f"No one CUDA release serves {gpu_names(stack.gpus)}: build for each apart, with --arch"
    versions = {"CUDA": other.cuda, "cuDNN": other.cudnn, "gcc": other.gcc}
    parts = [f"{name} {version}" for name, version in versions.items() if version]
    if other.driver:
        is_upgrade = other.driver != stack.driver
        parts.append(f"driver {other.driver} or newer" if is_upgrade else f"driver {other.driver}")
    return f"The nearest combination that works is {listing(parts)}"


def with_fitting_gcc(stack: Stack) -> Stack:
    """Steps down to the newest gcc that the toolkit accepts."""
    while stack.gcc and version_conflicts(Stack(cuda=stack.cuda, gcc=stack.gcc)):
        stack = replace(stack, gcc=Version(str(stack.gcc.major - 1)))
    return stack


def _closest_first(own: Version | None, known: list[Version]) -> list[Version | None]:
    """Returns the installed version, then the known ones by their distance from it in the list."""
    if own is None:
        return [None]
    position = len([version for version in known if version <= own]) - 0.5
    return [own, *sorted(known, key=lambda version: abs(known.index(version) - position))]


def _made_to_fit(stack: Stack) -> Iterator[Stack]:
    """Yields the stack with a gcc that its toolkit accepts; then also with that toolkit's driver."""
    stack = with_fitting_gcc(stack)
    yield stack
    driver = releases.paired_driver(stack.cuda) if stack.cuda else None
    if driver and (stack.driver or stack.driver_ceiling):
        yield replace(stack, driver=Version(driver), driver_ceiling=None)
