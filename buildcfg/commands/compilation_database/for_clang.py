"""Rewrites a command of gcc or nvcc so that clang, which clangd is built on, reads the source alike."""

from __future__ import annotations

import re
import shlex
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain
from pathlib import Path

from buildcfg.commands.compilation_database.compilation import Compilation
from buildcfg.core.files import read
from buildcfg.core.paths import PRIVATE
from buildcfg.toolchain.host import Host

HEADERS = f"{PRIVATE}/clangd"
"""Where the headers of templates/clangd go."""

_PREPROCESSOR = ("-D", "-U", "-I", "-isystem", "-iquote", "-idirafter", "-include", "-imacros")
_TARGET = ("--sysroot", "-isysroot", "-target", "--target", "-arch", "-stdlib", "-nostdinc", "-m32", "-m64")
_WITH_A_VALUE = {
    *_PREPROCESSOR,
    *("--sysroot", "-isysroot", "-target", "-arch", "-x", "-o", "-MF", "-MT", "-MQ", "-F", "-framework"),
    *("-Xlinker", "-Xassembler", "-Xpreprocessor", "-Xclang", "-Xptxas", "-Xcudafe", "-Xfatbin", "-Xnvlink"),
}
# clangd reports each option that it does not know as an error, and gcc has hundreds. So only those stay
# that change how a source reads, or which warnings it gets.
_UNDERSTOOD = re.compile(
    r"""
      -std=.* | -ansi | -pedantic | -pthread | -w | -O(?:\d|s|g|fast)? | -[xF].*
    | -X(?:preprocessor|clang) | @.*
    | -W(?!fatal-errors|error$|[alp],).*
    | -m(?:arch=.*|cpu=.*|fpu=.*|float-abi=.*|macosx-version-min=.*)
    | -m(?:no-)?(?:s?sse[\d.]*a?|avx2?|avx512(?:f|bw|cd|dq|vl|vnni)|fma4?|f16c|bmi2?|popcnt|aes|altivec|vsx)
    | -f(?:no-)?(?:openmp(?:=.*)?|PIC|pic|fast-math|finite-math-only|exceptions|rtti|permissive|common
                  |(?:un)?signed-char|ms-extensions|gnu89-inline|builtin|visibility=.*)
    """,
    re.VERBOSE,
)
# The long names of those of nvcc's options that matter here -> their short names. Each takes a value.
_NVCC_NAMES = {
    "--include-path": "-I",
    "--define-macro": "-D",
    "--undefine-macro": "-U",
    "--system-include": "-isystem",
    "--pre-include": "-include",
    "--std": "-std",
    "--compiler-bindir": "-ccbin",
    "--compiler-options": "-Xcompiler",
    "--options-file": "-optf",
}
# clang recognises neither conda's layout of a toolkit nor that of NVIDIA's wheels, so it is not to look.
_AS_CUDA = (
    *("-xcuda", "--cuda-host-only", "-nocudainc", "-nocudalib", "--no-cuda-version-check"),
    *("-Xclang", "-fcuda-allow-variadic-functions"),  # Thrust has some.
)
# The least value of __cplusplus or __STDC_VERSION__ -> a name of that standard that old clangs know too.
_STANDARDS = {
    "c++": {
        202100: "gnu++2b",
        202002: "gnu++2a",
        201703: "gnu++17",
        201402: "gnu++14",
        201103: "gnu++11",
        0: "gnu++98",
    },
    "c": {202000: "gnu2x", 201710: "gnu17", 201112: "gnu11", 0: "gnu99"},
}
# #define __cplusplus 201703L
_STANDARD_MACRO = re.compile(r"^#define (?:__cplusplus|__STDC_VERSION__) (\d+)", re.MULTILINE)
# #include <...> search starts here:
_SEARCH_LIST = re.compile(r"<\.\.\.> search starts here:\n(.*)^End of search list", re.DOTALL | re.MULTILINE)
# #$ INCLUDES="-I/usr/local/cuda/bin/../targets/x86_64-linux/include"
_NVCC_INCLUDES = re.compile(r"^#\$ (?:SYSTEM_)?INCLUDES=(.*)", re.MULTILINE)


class Translator:
    """Asks each compiler only once what it does without being told."""

    def __init__(self, root: Path, host: Host) -> None:
        self._headers, self._host = root / HEADERS, host
        self._defaults = cache(self._ask_compiler)
        self._toolkit_flags = cache(self._ask_nvcc)

    def command(self, compilation: Compilation) -> list[str]:
        compiler, flags, folder = compilation.compiler, compilation.flags, compilation.folder
        is_nvcc = Path(compiler).stem == "nvcc"
        if is_nvcc:
            compiler, flags = _as_host_command(flags, folder)
            flags = [*flags, *self._toolkit_flags(compilation.compiler, compiler)]
        options = [option for option in _options(flags) if _is_understood(option[0])]
        if is_nvcc:
            options = [option for option in options if not option[0].startswith(("-x", "-fopenmp"))]
        language = _language(compilation.source, compiler, options)
        # gcc only warns of the other language's standard, where clang fails.
        options = [
            o for o in options if not o[0].startswith("-std=") or ("++" in o[0]) == (language == "c++")
        ]
        target = tuple(word for option in options if option[0].startswith(_TARGET) for word in option)
        # A relative path starts from the command's folder, and a bare name from PATH.
        program = str(folder / compiler) if "/" in compiler else compiler
        is_cuda = is_nvcc and (compilation.source.suffix == ".cu" or "cu" in compilation.flags)
        command = [program, *self._defaults(program, language, target, is_cuda)]
        if is_cuda:
            command += [*_AS_CUDA, f"-I{self._headers / 'cuda'}", "-include", "buildcfg_nvcc.h"]
        command += chain(*options)
        return [*command, "-Wno-unknown-warning-option", "-c", str(compilation.source)]

    def _ask_compiler(
        self, compiler: str, language: str, target: tuple[str, ...], is_cuda: bool
    ) -> list[str]:
        """Spells out the compiler's standard and system headers. clangd would guess at the system's own."""
        result = self._host.run([compiler, *target, "-x", language, "-dM", "-E", "-v", "-"])
        flags = []
        if version := _STANDARD_MACRO.search(result.output):
            names = _STANDARDS[language]
            flags.append(f"-std={next(names[least] for least in names if int(version[1]) >= least)}")
        search_list = _SEARCH_LIST.search(result.stderr)
        if search_list is None:
            return flags
        folders = [Path(line.strip()).resolve() for line in search_list[1].splitlines()]
        # clang must use its own stddef.h and intrinsics, which it looks for between these two groups.
        own = [each for each in folders if (each / "stddef.h").exists() and not (each / "stdio.h").exists()]
        middle = folders.index(own[-1]) if own else len(folders)
        # For CUDA, clang's versions of <new> and <algorithm> must come first as well.
        option = "-idirafter" if is_cuda else "-isystem"
        flags += ["-nostdlibinc", *(f"{option}{each}" for each in folders[:middle])]
        after = [*folders[middle + 1 :], self._headers, *own[-1:]]
        return flags + [f"-idirafter{each}" for each in after]

    def _ask_nvcc(self, nvcc: str, host_compiler: str) -> list[str]:
        """Lists the toolkit's headers, which nvcc finds by itself."""
        result = self._host.run([nvcc, "-ccbin", host_compiler, "--dryrun", "-E", "-x", "cu", "-"])
        words = [word for line in _NVCC_INCLUDES.findall(result.stderr) for word in shlex.split(line)]
        folders = [Path(word.removeprefix("-I")).resolve() for word in words if word != "-isystem"]
        flags = [f"-isystem{each}" for each in folders]
        # Debian's nvcc names no folder, since its headers are among the system's.
        for folder in [*folders, Path(nvcc).parent.parent / "include"]:
            if (folder / "cuda.h").exists():
                return [*flags, f'-DBUILDCFG_TOOLKIT_CUDA_H="{folder.as_posix()}/cuda.h"']
        return flags


def _options(flags: Sequence[str]) -> Iterator[list[str]]:
    """Groups each option with its value."""
    words = iter(flags)
    for word in words:
        yield [word, next(words, "")] if word in _WITH_A_VALUE else [word]


def _is_understood(option: str) -> bool:
    if option.startswith("-arch"):  # Apple's takes a separate value. nvcc's names a GPU.
        return option == "-arch"
    return option.startswith(_PREPROCESSOR + _TARGET) or bool(_UNDERSTOOD.fullmatch(option))


def _language(source: Path, compiler: str, options: Sequence[Sequence[str]]) -> str:
    if named := ["".join(option) for option in options if option[0].startswith("-x")]:
        return "c" if named[-1] == "-xc" else "c++"
    return "c" if source.suffix == ".c" and not re.search(r"\+\+|cxx", Path(compiler).name) else "c++"


def _as_host_command(flags: Sequence[str], folder: Path) -> tuple[str, list[str]]:
    """Returns nvcc's host compiler, and the options that it has in common with that."""
    compiler, kept = "c++", []
    waiting = list(flags)
    while waiting:
        word = waiting.pop(0)
        name, _, value = word.partition("=")
        name = _NVCC_NAMES.get(name, name)
        if name not in _NVCC_NAMES.values():
            if word.startswith(("-I", "-D", "-U", "-O")):
                kept.append(word)
            continue
        if not value and waiting:
            value = waiting.pop(0)
        if name == "-ccbin":
            compiler = f"{value}/g++" if (folder / value).is_dir() else value
        elif name == "-optf":
            waiting[:0] = shlex.split(read(folder / value))
        elif name == "-Xcompiler":
            kept += shlex.split(value.replace(",", " "))
        else:
            kept += [f"-std={value}"] if name == "-std" else [name, value]
    return compiler, kept
