"""Carries out a wheel's plan in a scratch folder, through scikit-build."""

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
from buildcfg.commands.wheel.relocate import PROGRAMS, Packed
from buildcfg.configuration.generators.templates import render
from buildcfg.core.diagnostics import BuildcfgError
from buildcfg.toolchain.host import Host

_TIMEOUT = 1800
"""Compressing a library with code for every GPU takes minutes on a small board."""


def pack(plan: WheelPlan, destination: Path, host: Host) -> Path:
    # patchelf and cmake are installed with buildcfg, whose folder of scripts may not be on PATH.
    path = os.pathsep.join([sysconfig.get_path("scripts"), host.environment.get("PATH", os.defpath)])
    environment = {**host.environment, "PATH": path, "CMAKE_GENERATOR": "Unix Makefiles"}
    host = replace(host, environment=environment, timeout=_TIMEOUT)
    with tempfile.TemporaryDirectory(prefix="buildcfg-wheel-") as scratch:
        project = Path(scratch)
        _write_project(plan, project)
        for place, packed in plan.linkage.packed.items():
            _relocate(packed, project / plan.contents.package / place, plan, host)
        _run("scikit-build", [sys.executable, "setup.py", "bdist_wheel"], project, host)
        tags = plan.compatibility
        retag = [sys.executable, "-m", "wheel", "tags", "--remove", f"--python-tag={tags.python_tag}"]
        retag += [f"--abi-tag={tags.abi_tag}", f"--platform-tag={tags.platform_tag}"]
        _run("wheel", [*retag, *project.glob("dist/*.whl")], project, host)
        return _deliver(next(project.glob("dist/*.whl")), destination)


def _write_project(plan: WheelPlan, project: Path) -> None:
    package = plan.contents.package
    files = {f"{package}/{name}": data for name, data in {"__init__.py": b"", **plan.contents.files}.items()}
    files |= plan.licences
    for name in ("setup.py", "CMakeLists.txt"):
        files[name] = render(f"wheel/{name}.j2", plan=plan, package=package).encode()
    for name in plan.contents.programs:
        launcher = render(
            "wheel/launcher.py.j2",
            package=package,
            program=f"{PROGRAMS}/{name}",
            embeds_python=bool(plan.contents.extensions),
        )
        files[f"launchers/{name}"] = launcher.encode()
    for name, data in files.items():
        (project / name).parent.mkdir(parents=True, exist_ok=True)
        (project / name).write_bytes(data)


def _relocate(packed: Packed, copy: Path, plan: WheelPlan, host: Host) -> None:
    binary = packed.binary
    copy.parent.mkdir(exist_ok=True)
    shutil.copyfile(binary.path, copy)
    copy.chmod(0o755)
    if not binary.needed:
        return
    # A library that was linked by its path, and has no soname, is asked for by that path.
    for name in binary.needed:
        if "/" in name and Path(name).name in plan.linkage.packed:
            _run("patchelf", ["patchelf", "--replace-needed", name, Path(name).name, copy], copy.parent, host)
    kind = ["--force-rpath"] * bool(binary.rpath and not binary.runpath)
    _run("patchelf", ["patchelf", *kind, "--set-rpath", ":".join(packed.run_path), copy], copy.parent, host)


def _run(tool: str, command: Sequence[str | Path], folder: Path, host: Host) -> None:
    if problem := host.run(command, cwd=folder).problem:
        raise BuildcfgError(
            "packaging-failed",
            f"No wheel was made: {tool} {problem}.",
            f"Check the free space in {tempfile.gettempdir()}, and that pip check finds {tool} whole.",
        )


def _deliver(wheel: Path, destination: Path) -> Path:
    if not destination.exists():
        destination.mkdir(parents=True)
        (destination / ".gitignore").write_text("*\n")
    with tempfile.TemporaryDirectory(dir=destination) as scratch:
        # Copied first, so that a full disk leaves no half wheel under the real name.
        return Path(shutil.copy(wheel, scratch)).replace(destination / wheel.name)
