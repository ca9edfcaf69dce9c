"""What a build file finds while it is read: the project's files, and a machine with or without CUDA."""

from __future__ import annotations

import io
import platform
import posixpath
import re
import sys
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from functools import cached_property
from typing import Any

from buildcfg.components.extensions.extension import TOP, absolute, in_project
from buildcfg.components.extensions.values import Raised, Unknown, is_unknown
from buildcfg.components.files import ProjectFiles
from buildcfg.core.files import clean_blocks
from buildcfg.parsers.make.expansion import UNKNOWN
from buildcfg.project.tree import Tree

_CUDA = "/usr/local/cuda"
_CUDA_VARIABLES = ("CUDAHOME", "CUDA_HOME", "CUDA_PATH", "CUDA_ROOT", "CUDA_DIR")
_CUDA_SWITCHES = ("GPU", "USE_CUDA", "USE_GPU", "WITH_CUDA")
# Sample: from lib.nms import cpu_nms
_IMPORT = re.compile(r"^[ \t]*(?:from|import) +(\w+)", re.MULTILINE)
# Sample: which nvcc
_FINDS_NVCC = re.compile(r"^\s*(which|command -v) nvcc\b")
# Sample: pkg-config --cflags --libs opencv
_OPENCV_FLAGS = re.compile(r"pkg-config(?=.*--(cflags|libs))(\s+(--\S+|opencv\d?))+\s*$")
# Sample: python3-config --ldflags
_PYTHON_FLAGS = re.compile(r"python[\d.]*-config\s+--(?!prefix)|pkg-config.*\bpython|pybind11 --includes")


@dataclass(frozen=True)
class Surroundings:
    files: ProjectFiles
    tree: Tree
    has_cuda: bool = True
    switches: Mapping[str, str] = field(default_factory=dict)
    """The fork's settings."""
    python: tuple[int, ...] = (3, 12, 0)

    @cached_property
    def names(self) -> frozenset[str]:
        """The project's files, with the fork's."""
        if self.files.fork == ".":
            return frozenset([*self.files.names, *self.tree.sources.listing.files])
        of_fork = (in_project(self.files.fork, name) for name in self.tree.sources.listing.files)
        return frozenset([*self.files.names, *of_fork])

    @cached_property
    def folders(self) -> Mapping[str, set[str]]:
        """Each folder of the project -> what is in it."""
        found: dict[str, set[str]] = {}
        for name in self.names:
            while name != ".":
                folder, _, own = name.rpartition("/")
                name = folder or "."
                is_known = name in found
                found.setdefault(name, set()).add(own)
                if is_known:  # So are the folders above it.
                    break
        return found

    @property
    def cuda_switches(self) -> dict[str, str]:
        """The variables by which build files are commonly told whether to use CUDA."""
        return dict.fromkeys(_CUDA_SWITCHES, "1" if self.has_cuda else "0")

    @property
    def environment(self) -> dict[str, str]:
        variables = {name: value for name, value in self.switches.items() if value == "1"}
        if not self.has_cuda:
            return variables | {"PATH": "/usr/bin"}
        variables |= dict.fromkeys(_CUDA_VARIABLES, _CUDA) | self.cuda_switches
        return variables | {"PATH": f"{_CUDA}/bin:/usr/bin"}

    def text(self, name: str) -> str:
        return "".join(clean_blocks(io.BytesIO(self.files.read(name))))

    def exists(self, folder: str, path: str) -> bool:
        name = in_project(folder, path)
        if name.startswith("/"):
            return self.has_cuda and name.startswith(_CUDA) and not name.endswith(".exe")
        return name in self.names or name in self.folders

    def glob(self, folder: str, pattern: str) -> list[str]:
        """Finds the project's files that match, named as the pattern names them."""
        found = ["."]
        for part in in_project(folder, pattern).split("/"):
            if part == "**":
                found = [below for each in found for below in self._folders_from(each)]
            else:
                entries = ((each, entry) for each in found for entry in self.folders.get(each, ()))
                found = [in_project(each, entry) for each, entry in entries if fnmatchcase(entry, part)]
        return sorted(_named_like(pattern, folder, name) for name in found)

    def output_of(self, folder: str, command: str) -> str:
        """Answers for the commands by which build files look for their libraries. Nothing is run."""
        if command.strip() == "pwd" or command.lstrip().startswith(("dirname", "cd ")):
            return absolute(folder, ".")
        if _FINDS_NVCC.search(command):
            return f"{_CUDA}/bin/nvcc" if self.has_cuda else ""
        if _OPENCV_FLAGS.search(command):
            return "-I/usr/include/opencv -L/usr/lib/opencv -lopencv_core"
        # buildcfg supplies Python's flags.
        return "" if _PYTHON_FLAGS.search(command) else UNKNOWN

    def import_name(self, place: str) -> str:
        """Gives a module's dotted name, from the packages that it lies in."""
        top = posixpath.dirname(place)
        while top and f"{top}/__init__.py" in self.names:
            top = posixpath.dirname(top)
        parts = place.removeprefix(f"{top}/").split("/")
        # A folder such as lib may have an __init__.py, although the scripts put it on the path.
        while len(parts) > 2 and parts[0] not in self._imported_packages:
            del parts[0]
        return ".".join(parts)

    @cached_property
    def _imported_packages(self) -> set[str]:
        return {top for name in self.files.named("*.py") for top in _IMPORT.findall(self.text(name))}

    def standard_library(self, folder: str) -> dict[str, Any]:
        """Gives the part of Python's library that a setup.py in the folder can be read with."""

        def is_folder(path: str) -> bool:
            return self.exists(folder, path) and in_project(folder, path) not in self.names

        def which(program: str) -> str | Unknown | None:
            if program != "nvcc":
                return Unknown()
            return f"{_CUDA}/bin/nvcc" if self.has_cuda else None

        def output(command: str | list[str], **_: object) -> str:
            return self.output_of(folder, command if isinstance(command, str) else " ".join(command))

        def walk(top: str) -> Iterator[tuple[str, list[str], list[str]]]:
            for name in self._folders_from(in_project(folder, top)):
                entries = sorted(self.folders[name])
                files = [entry for entry in entries if in_project(name, entry) in self.names]
                path = posixpath.normpath(_named_like(top, folder, name))
                yield path, [entry for entry in entries if entry not in files], files

        queries: dict[str, Callable[..., Any]] = {
            "os.path.exists": lambda path: self.exists(folder, path),
            "os.path.isfile": lambda path: (
                self.exists(folder, path) and in_project(folder, path) not in self.folders
            ),
            "os.path.isdir": is_folder,
            "os.path.abspath": lambda path: absolute(folder, path),
            "os.path.realpath": lambda path: absolute(folder, path),
            "os.path.relpath": lambda path, start=".": posixpath.relpath(
                *(absolute(folder, p) for p in (path, start))
            ),
            "os.getcwd": lambda: absolute(folder, "."),
            "os.listdir": lambda path=".": sorted(self.folders[in_project(folder, path)]),
            "os.walk": lambda top: list(walk(top)),
            "glob.glob": lambda pattern, recursive=False: self.glob(folder, pattern),
            "fnmatch.fnmatch": fnmatchcase,
            "fnmatch.filter": lambda names, pattern: [name for name in names if fnmatchcase(name, pattern)],
            "shutil.which": which,
            "*.check_output": output,
            "*.getoutput": output,
            "pkgconfig.cflags": lambda name: output(f"pkg-config --cflags {name}"),
            "pkgconfig.libs": lambda name: output(f"pkg-config --libs {name}"),
            "*.find_executable": which,
        }
        for name in ("basename", "dirname", "normpath", "split", "splitext"):
            queries[f"os.path.{name}"] = getattr(posixpath, name)
        for builtin in (all, any, bool, dict, enumerate, int, len, list, reversed, sorted, str, tuple, zip):
            queries[f"builtins.{builtin.__name__}"] = builtin
        environment = self.environment
        return {name: _on_known_values(function) for name, function in queries.items()} | {
            "os.path.join": lambda *parts: posixpath.join(*map(str, parts)),
            "os.environ": environment,
            "os.getenv": environment.get,
            "os.name": "posix",
            "os.sep": "/",
            "os.path.sep": "/",
            "os.pathsep": ":",
            "os.path.pathsep": ":",
            "platform.system": platform.system,
            "platform.machine": platform.machine,
            "sys.platform": sys.platform,
            "sys.version_info": self.python,
            "sys.argv": ["setup.py", "build_ext", "--inplace"],
            "*.exit": _exit,
            # buildcfg supplies these folders, and leaves out any that is not known.
            "*.get_include": lambda: UNKNOWN,
        }

    def _folders_from(self, top: str) -> list[str]:
        return sorted(name for name in self.folders if top in (".", name) or name.startswith(f"{top}/"))


def _named_like(model: str, folder: str, name: str) -> str:
    """Gives a project's file as an absolute path or from the folder, whichever the model is."""
    full = f"{TOP}/{name}"
    return full if model.startswith("/") else posixpath.relpath(full, absolute(folder, "."))


def _on_known_values(function: Callable[..., Any]) -> Callable[..., Any]:
    def guarded(*arguments: Any, **keywords: Any) -> Any:
        return Unknown() if any(map(is_unknown, arguments)) else function(*arguments, **keywords)

    return guarded


def _exit(*_: object) -> None:
    raise Raised
