"""Reads what a library installs: version macros in its headers, its link files and its pkg-config file."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from packaging.version import Version

from buildcfg.core.files import matching, names_in, read

# Sample: #define CUDNN_MAJOR 8
_DEFINITION = re.compile(r"[ \t]*#[ \t]*define[ \t]+(\w+)[ \t]+\(?(\d{1,12})", re.ASCII)
_SHARED_ENDINGS = (".so", ".dylib", ".tbd", ".dll.a", ".lib")
# A dot belongs to the name only between digits. macOS's libglog.0.7.1.dylib gives no name.
# Sample: libpython3.11.so
_LINK_FILE = re.compile(r"(?:lib)?((?:[^.]|(?<=\d)\.(?=\d))+)(?:\.dll)?\.[a-z]+")
# Sample: libdir=${prefix}/lib
# Sample: Libs: -L${libdir} -lprotobuf
_PC_ENTRY = re.compile(r"^[ \t]*([\w.]+)[ \t]*([:=])[ \t]*([^#\r\n]*)", re.MULTILINE)
# Sample: ${libdir}
_PC_VARIABLE = re.compile(r"\$\{([\w.]+)\}")
# Sample: absl_strings >= 20230125, utf8_range
_PC_REQUIREMENT = re.compile(r"([^\s,<>=!]+)(?:\s*[<>=!]+\s*[^\s,]+)?")
# Sample: -I"/opt/my libs/include" -L/opt/my\ libs/lib
_PC_FLAG = re.compile(r"""(?:\\.|"[^"]*"|[^\s"])+""")
# Sample: -L/opt/my\ libs/lib
_PC_QUOTING = re.compile(r'\\(.)|"')


def macro(header: str, name: str) -> int | None:
    """Returns the number that a header's text defines for a macro."""
    at = header.find(name)
    while at >= 0:
        match = _DEFINITION.match(header, header.rfind("\n", 0, at) + 1)
        if match and match[1] == name:
            return int(match[2])
        at = header.find(name, at + 1)
    return None


def macro_version(header: str, *names: str) -> Version | None:
    """Returns the version that macros such as X_MAJOR and X_MINOR spell."""
    parts = [macro(header, name) for name in names]
    return None if parts[0] is None else Version(".".join(str(part or 0) for part in parts))


def link_names(folder: Path, stem: str = "", *, static: bool = True) -> list[str]:
    """Returns the names starting with `stem` that `-l` can find in the folder."""
    files = names_in(folder, f"lib{stem}")
    files = files + [name for name in names_in(folder, stem) if name.endswith(".lib")]
    endings = (*_SHARED_ENDINGS, ".a") if static else _SHARED_ENDINGS
    matches = (_LINK_FILE.fullmatch(name) for name in files if name.endswith(endings))
    # A link may be dangling. Making a Path for each of a system's hundreds of libraries is slow.
    return list(dict.fromkeys(m[1] for m in matches if m and os.path.exists(f"{folder}/{m[0]}")))  # noqa: PTH110


def shared_library(folders: Iterable[Path], name: str) -> Path | None:
    """Finds the file through which `-lNAME` links a shared library."""
    files = (f"lib{name}.so", f"lib{name}.dylib", f"lib{name}.dll.a", f"{name}.lib", f"lib{name}.lib")
    return next((path for folder in folders for path in matching(folder, *files)), None)


def pkg_config_flags(package: str, folders: Sequence[Path], field: str) -> list[str]:
    """Returns the flags of `Libs` or `Cflags`, the package's own before those of what it requires.

    The files are read here, so that pkg-config need not be installed.
    """
    flags, packages = [], [package]
    for name in packages:  # It grows as requirements are found.
        files = [path for folder in folders for path in matching(folder, f"{name}.pc")]
        if not files:
            continue
        fields = _pkg_config_fields(files[0])
        flags += [_PC_QUOTING.sub(r"\1", flag) for flag in _PC_FLAG.findall(fields.get(field, ""))]
        required = dict.fromkeys(_PC_REQUIREMENT.findall(fields.get("Requires", "")))
        packages += [other for other in required if other not in packages]
    return list(dict.fromkeys(flags))


def _pkg_config_fields(file: Path) -> dict[str, str]:
    variables = {"pcfiledir": file.parent.as_posix().replace(" ", "\\ ")}
    fields: dict[str, str] = {}
    for name, separator, value in _PC_ENTRY.findall(read(file)):
        expanded = _PC_VARIABLE.sub(lambda match: variables.get(match[1], ""), value.strip())
        if separator == "=":
            variables[name] = expanded
        else:
            fields[name] = expanded
    return fields
