"""Look-ups in the table of CUDA and cuDNN releases."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from packaging.version import Version

from buildcfg.core.documents import load_table
from buildcfg.core.versions import series, within

Row = Mapping[str, str]


@cache
def cuda_table() -> Any:
    return load_table(Path(__file__).with_name("cuda.yaml"))


def rows_for(table: str, **versions: Version | None) -> list[Row]:
    """Returns the rows whose ranges hold all of the given versions."""
    return [row for row in cuda_table()[table] if all(within(v, row[key]) for key, v in versions.items())]


@cache
def cuda_releases() -> dict[Version, Row]:
    """Returns each CUDA release with its row, oldest first."""
    return {Version(row["cuda"]): row for row in cuda_table()["releases"]}


def release_row(cuda: Version | None) -> Row:
    """Returns a release's row, which is empty for one that the table does not have."""
    return cuda_releases().get(series(cuda), {}) if cuda else {}


def compiler_limits(cuda: Version) -> dict[str, int]:
    """Returns the newest major version of each compiler that the release accepts."""
    row = release_row(cuda)
    return {vendor: int(row[vendor]) for vendor in ("gcc", "clang") if vendor in row}


def paired_driver(cuda: Version) -> str | None:
    """Returns the driver that the release came with."""
    return release_row(cuda).get("driver")


def oldest_driver(cuda: Version) -> str | None:
    """Returns the oldest driver that runs the release at all."""
    drivers = [paired_driver(cuda), *(row["driver"] for row in rows_for("older_drivers", cuda=cuda))]
    return min(filter(None, drivers), key=Version, default=None)


def is_older(driver: Version, needed: str) -> bool:
    """Returns whether the driver is older than needed. "535" stands for any driver of that branch."""
    return driver.release < Version(needed).release[: len(driver.release)]


@cache
def suggested_cudnns() -> tuple[Version, ...]:
    """Returns the cuDNN releases worth recommending, oldest first."""
    return tuple(Version(row["suggest"]) for row in cuda_table()["cudnn"] if "suggest" in row)


def archs_of_release(version: Version) -> tuple[int, ...]:
    """Returns the architectures that a CUDA release compiles for."""
    rows = cuda_table()["architectures"]
    return tuple(int(row["arch"]) for row in rows if within(version, row["cuda"]))


def releases_for(arch: int) -> str | None:
    """Returns the range of CUDA releases that compile for an architecture, such as `>=9,<13`."""
    return next((row["cuda"] for row in cuda_table()["architectures"] if int(row["arch"]) == arch), None)


def suits_glibc(cuda: Version, glibc: Version | None) -> bool:
    """Returns whether the release's headers, as NVIDIA ships them, compile with this glibc's."""
    return not rows_for("glibc_clashes", cuda=cuda, glibc=glibc)


def troubles_any_cuda(glibc: Version | None) -> bool:
    """Returns whether this glibc is too new for some release."""
    return bool(rows_for("glibc_clashes", glibc=glibc))
