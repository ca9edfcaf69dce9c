"""Writes a planned wheel, through scikit-build in a temporary folder."""

from __future__ import annotations

import os
import shutil
import sys
import sysconfig
import tempfile
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from buildcfg.commands.wheel.plan import WheelPlan
from buildcfg.commands.wheel.relocate import PROGRAMS_FOLDER, BundledBinary
from buildcfg.configuration.generators.templates import render
from buildcfg.core.diagnostics import BuildcfgError
from buildcfg.toolchain.host import Host

# Compressing a library with code for every GPU takes minutes on a small board.
_TIMEOUT_SECONDS = 1800


def pack(plan: WheelPlan, output: Path, host: Host) -> Path:
    """Writes the wheel into the folder `output`, and returns its path."""
    # patchelf and cmake are installed with buildcfg, whose folder of scripts may not be on PATH.
    path = os.pathsep.join([sysconfig.get_path("scripts"), host.environment.get("PATH", os.defpath)])
    environment = {**host.environment, "PATH": path, "CMAKE_GENERATOR": "Unix Makefiles"}
    host = replace(host, environment=environment, timeout=_TIMEOUT_SECONDS)
    with tempfile.TemporaryDirectory(prefix="buildcfg-wheel-") as scratch:
        project = Path(scratch)
        _write_project(plan, project)
        for package_path, bundled in plan.linkage.bundled.items():
            _copy_and_relocate(bundled, project / plan.contents.package / package_path, plan, host)
        _run("scikit-build", [sys.executable, "setup.py", "bdist_wheel"], project, host)
        _retag(plan, project, host)
        return _copy_to_output(next(project.glob("dist/*.whl")), output)


def _write_project(plan: WheelPlan, project: Path) -> None:
    """Writes all of the scikit-build project but the binaries."""
    package = plan.contents.package
    files = {f"{package}/__init__.py": b""}
    files |= {f"{package}/{name}": data for name, data in plan.contents.files.items()}
    files |= plan.licences
    for name in ("setup.py", "CMakeLists.txt"):
        files[name] = render(f"wheel/{name}.j2", plan=plan, package=package).encode()
    for name in plan.contents.programs:
        launcher = render(
            "wheel/launcher.py.j2",
            package=package,
            program=f"{PROGRAMS_FOLDER}/{name}",
            embeds_python=bool(plan.contents.extensions),
        )
        files[f"launchers/{name}"] = launcher.encode()
    for name, data in files.items():
        (project / name).parent.mkdir(parents=True, exist_ok=True)
        (project / name).write_bytes(data)


def _copy_and_relocate(bundled: BundledBinary, copy: Path, plan: WheelPlan, host: Host) -> None:
    """Copies a binary into the package, and makes the copy find its libraries from there."""
    binary = bundled.binary
    copy.parent.mkdir(exist_ok=True)
    shutil.copyfile(binary.path, copy)
    copy.chmod(0o755)
    if not binary.needed:
        return
    # A library that was linked by its path, and has no soname, is asked for by that path.
    for name in binary.needed:
        if "/" in name and Path(name).name in plan.linkage.bundled:
            _run("patchelf", ["patchelf", "--replace-needed", name, Path(name).name, copy], copy.parent, host)
    flags = ["--set-rpath", ":".join(bundled.run_path)]
    if binary.rpath and not binary.runpath:
        # patchelf would turn RPATH into RUNPATH, which the loader searches in another order.
        flags.insert(0, "--force-rpath")
    _run("patchelf", ["patchelf", *flags, copy], copy.parent, host)


def _retag(plan: WheelPlan, project: Path, host: Host) -> None:
    """Replaces scikit-build's tags, which are those of the Python that runs buildcfg."""
    tags = plan.compatibility
    flags = [
        "--remove",
        f"--python-tag={tags.python_tag}",
        f"--abi-tag={tags.abi_tag}",
        f"--platform-tag={tags.platform_tag}",
    ]
    _run("wheel", [sys.executable, "-m", "wheel", "tags", *flags, *project.glob("dist/*.whl")], project, host)


def _run(tool: str, command: Sequence[str | Path], folder: Path, host: Host) -> None:
    if problem := host.run(command, cwd=folder).problem:
        raise BuildcfgError(
            "packaging-failed",
            f"No wheel was made: {tool} {problem}.",
            f"Check the free space in {tempfile.gettempdir()}, and run pip check to see if {tool} is broken.",
        )


def _copy_to_output(wheel: Path, output: Path) -> Path:
    if not output.exists():
        output.mkdir(parents=True)
        (output / ".gitignore").write_text("*\n")
    with tempfile.TemporaryDirectory(dir=output) as scratch:
        # Copied and then renamed, so that a full disk leaves no partial wheel under the real name.
        return Path(shutil.copy(wheel, scratch)).replace(output / wheel.name)
