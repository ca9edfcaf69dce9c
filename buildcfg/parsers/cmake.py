"""What a tree's CMake files offer, read as text. They are never run: some download files when configured."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from buildcfg.core.files import read_clean

LISTS = "CMakeLists.txt"
_FILES = (LISTS, "*.cmake", f"*/{LISTS}", "cmake/**/*.cmake")
_OPTION = re.compile(
    r"\b(?:(?:cmake_dependent_|caffe_)?option\s*\(\s*(\w+)|set\s*\(\s*(\w+)[^()]*\bCACHE\b"
    r"|if\s*\(\s*NOT\s+DEFINED\s+(\w+)\s*\))",
    re.IGNORECASE,
)
_PREFIXES = re.compile(r"^((DARKNET|TRY|ENABLE|USE|WITH|BUILD)_)+")


@dataclass(frozen=True)
class CMakeProject:
    text: str
    """All the files, without comments."""

    @classmethod
    def read(cls, root: Path) -> CMakeProject:
        paths = [path for pattern in _FILES for path in sorted(root.glob(pattern)) if path.is_file()]
        sources = (
            path for path in paths if not (path.parent / "CMakeCache.txt").exists() or path.name == LISTS
        )
        return cls(re.sub(r"#.*", "", "\n".join(map(read_clean, sources))))

    @cached_property
    def options(self) -> frozenset[str]:
        return frozenset("".join(groups) for groups in _OPTION.findall(self.text))

    def options_for(self, *names: str) -> list[str]:
        """Those that are one of the names, but for a prefix such as ENABLE_."""
        wanted = {_PREFIXES.sub("", name.upper()) for name in names}
        return sorted(option for option in self.options if _PREFIXES.sub("", option.upper()) in wanted)

    def finds(self, package: str, *, required: bool = False) -> bool:
        rest = r"[^)]*\bREQUIRED\b" * required
        return bool(re.search(rf"\bfind_package\s*\(\s*{package}\b{rest}", self.text, re.IGNORECASE))

    def sets(self, variable: str) -> bool:
        return bool(re.search(rf"\b(?i:set)\s*\(\s*{variable}\s", self.text))

    def search_results(self, command: str, word: str) -> list[str]:
        """The variables in which `find_path` or `find_library` leaves what it found of that name."""
        pattern = rf"\b{command}\s*\(\s*(\w+)\s+(?:NAMES\s+)?\"?(?:lib)?{re.escape(word)}(?!\w)"
        return sorted(set(re.findall(pattern, self.text, re.IGNORECASE)))

    @property
    def programs(self) -> list[str]:
        return re.findall(r"\badd_executable\s*\(\s*([\w.+-]+)", self.text, re.IGNORECASE)

    @property
    def header_targets(self) -> list[str]:
        """Custom targets that generate headers. Forks forget to make their libraries wait for them."""
        return re.findall(r"\badd_custom_target\s*\(\s*(\w+)\s+DEPENDS\b[^)]*\.h\b", self.text, re.IGNORECASE)


def always_required(root: Path) -> frozenset[str]:
    """In lower case, the packages that the top file insists on whatever its options."""
    text = re.sub(r"#.*", "", read_clean(root / LISTS)).lower() if (root / LISTS).is_file() else ""
    found, depth = set(), 0
    for command, first, rest in re.findall(r"\b(if|endif|find_package)\s*\(\s*([\w-]*)([^)]*)", text):
        depth += (command == "if") - (command == "endif")
        if command == "find_package" and depth == 0 and "required" in rest.split():
            found.add(first)
    return frozenset(found)
