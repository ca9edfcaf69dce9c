"""Writes a planned wheel, through scikit-build and auditwheel in a temporary folder."""

from __future__ import annotations

import contextlib
import importlib.metadata
import os
import shutil
import sys
import sysconfig
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from buildcfg.commands.wheel.grafts import COMPILER_RUNTIMES, is_libpython
from buildcfg.commands.wheel.nvidia import nvidia_patterns
from buildcfg.commands.wheel.plan import WheelPlan
from buildcfg.commands.wheel.relocate import EMBEDDED_PYTHON, PROGRAMS_FOLDER, BundledBinary
from buildcfg.configuration.generators.templates import render
from buildcfg.core.diagnostics import BuildcfgError
from buildcfg.toolchain.binaries.reader import read_binary
from buildcfg.toolchain.host import Host

# Compressing a library with code for every GPU takes minutes on a small board.
_TIMEOUT_SECONDS = 1800


def pack(plan: WheelPlan, output: Path, host: Host) -> Path:
    """Writes the wheel into the folder `output`, and returns its path."""
    path = os.pathsep.join([*_script_folders(), host.environment.get("PATH", os.defpath)])
    environment = {**host.environment, "PATH": path, "CMAKE_GENERATOR": "Unix Makefiles"}
    host = replace(host, environment=environment, timeout=_TIMEOUT_SECONDS)
    with tempfile.TemporaryDirectory(prefix="buildcfg-wheel-") as scratch:
        project = Path(scratch)
        _write_project(plan, project)
        for package_path, bundled in plan.linkage.bundled.items():
            _copy_and_relocate(bundled, project / plan.contents.package / package_path, plan, host)
        _run("scikit-build", [sys.executable, "setup.py", "bdist_wheel"], project, host)
        _retag(plan, project, host)
        wheel = next(project.glob("dist/*.whl"))
        if plan.portable:
            wheel = _repair(wheel, plan, project, host)
        return _copy_to_output(wheel, output)


def _script_folders() -> Iterator[str]:
    """Finds patchelf and cmake, which are installed with buildcfg but need not be on PATH."""
    yield sysconfig.get_path("scripts")
    # After pip install --user, they are not beside the interpreter.
    with contextlib.suppress(importlib.metadata.PackageNotFoundError):
        for file in importlib.metadata.files("patchelf") or ():
            if file.name == "patchelf":
                yield str(Path(file.locate()).resolve().parent)


def _write_project(plan: WheelPlan, project: Path) -> None:
    """Writes all of the scikit-build project but the binaries."""
    package = plan.contents.package
    files = {f"{package}/__init__.py": b""}
    files |= {f"{package}/{name}": data for name, data in plan.contents.files.items()}
    files |= {f"{package}/{name}": data for name, data in plan.bundled_licences.items()}
    files |= plan.licences
    for name in ("setup.py", "CMakeLists.txt"):
        files[name] = render(f"wheel/{name}.j2", plan=plan, package=package).encode()
    for name in plan.contents.programs:
        launcher = render(
            "wheel/launcher.py.j2",
            package=package,
            program=f"{PROGRAMS_FOLDER}/{name}",
            embeds_python=bool(plan.contents.extensions),
            holds_libpython=plan.linkage.bundled[f"{PROGRAMS_FOLDER}/{name}"].embeds_python,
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
    if plan.portable:
        _drop_libpython(copy, binary.needed, host)
    if bundled.embeds_python:
        _run("patchelf", ["patchelf", "--add-needed", EMBEDDED_PYTHON, copy], copy.parent, host)
    flags = ["--set-rpath", ":".join(bundled.run_path)]
    if binary.rpath and not binary.runpath:
        # patchelf would turn RPATH into RUNPATH, which the loader searches in another order.
        flags.insert(0, "--force-rpath")
    _run("patchelf", ["patchelf", *flags, copy], copy.parent, host)


def _drop_libpython(copy: Path, needed: Sequence[str], host: Host) -> None:
    """Leaves Python's symbols to the interpreter. Many have no libpython, and a second copy would crash."""
    for name in filter(is_libpython, needed):
        _run("patchelf", ["patchelf", "--remove-needed", name, copy], copy.parent, host)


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


def _repair(wheel: Path, plan: WheelPlan, project: Path, host: Host) -> Path:
    """Has auditwheel graft the planned libraries into the wheel, and choose its manylinux tag."""
    # The binaries have lost their run paths by now, so one folder offers every library that they found.
    offered = project / "grafts"
    offered.mkdir()
    for name, file in plan.linkage.grafted.items():
        entry, needed = offered / Path(name).name, read_binary(file).needed
        if any(map(is_libpython, needed)):
            shutil.copyfile(file, entry)
            _drop_libpython(entry, needed, host)
        else:
            entry.symlink_to(file)
    system_versions = ["GLIBC"]
    for name, versions in COMPILER_RUNTIMES.items():
        if name not in plan.linkage.grafted:
            system_versions += versions
    script = render("wheel/repair.py.j2", plan=plan, system_versions=system_versions)
    (project / "repair.py").write_bytes(script.encode())

    command: list[str | Path] = [sys.executable, "repair.py", "repair", "--wheel-dir=repaired", wheel]
    command += [f"--exclude={pattern}" for pattern in nvidia_patterns()]
    # The plan has warned of files that are marked for x86-64-v2 or above, which no tag can say.
    command.append("--disable-isa-ext-check")
    environment = {**host.environment, "AUDITWHEEL_LD_LIBRARY_PATH": str(offered)}
    if problem := replace(host, environment=environment).run(command, cwd=project).problem:
        raise BuildcfgError(
            "packaging-failed",
            f"No wheel was made: auditwheel {problem.rstrip('.')}.",
            f"Check the free space in {tempfile.gettempdir()}. "
            "If this system is newer than auditwheel, run pip install --upgrade auditwheel.",
        )
    return next(project.glob("repaired/*.whl"))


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
