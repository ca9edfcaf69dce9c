"""Rewrite for Python 2 files: the patch's replacements, and what takes a look at whole statements."""

from __future__ import annotations

import ast
import posixpath
import re
from collections.abc import Collection, Iterator

from buildcfg.configuration.patching.patch import Outcome, Patch, declined
from buildcfg.configuration.patching.python_division import whole_divisions
from buildcfg.configuration.patching.python_print import needs_print_function, print_calls
from buildcfg.configuration.patching.rewrites.replace import chosen_files, replace_in
from buildcfg.core.edits import Edit, apply_edits
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.c.file import SourceFile
from buildcfg.parsers.python import parse
from buildcfg.project.tree import PatchContext

_IMPORT = re.compile(
    r"^[ \t]*(?:from[ \t]+(\w+)[\w.]*[ \t]+import\b|(import)[ \t]+(\w+)(?![\w.,]))", re.MULTILINE
)
_WORTH_PARSING = re.compile(r"(?<!/)/(?!/)|\n *\t")
# The package's own io.py is always imported by its full name.
_STANDARD_NAMES = ("io", "test")


def rewrite(patch: Patch, sources: Sources, context: PatchContext) -> Outcome:
    files = [file for file in chosen_files(patch, sources) if not file.name.endswith("_pb2.py")]
    outcome = replace_in(files, patch, sources, context)
    names = {file.name for file in files}
    for original in files:
        file = SourceFile(original.name, outcome.texts.pop(original.name, original.text))
        file = _edited(file, [*_relative_imports(file, names), *print_calls(file)])
        if file == original and not _WORTH_PARSING.search(file.code):
            continue
        try:
            file, module = _parsed(file)
        except SyntaxError as cause:
            offset = _offset(original, cause.lineno or 1, 0)
            reason = "the file has Python 2 syntax that buildcfg does not port"
            outcome.findings.append(declined(patch, original, offset, reason, "Port it by hand."))
            continue
        divisions = whole_divisions(module, python_2_only=file != original)
        file = _edited(
            file, [*(_floored(file, d) for d in divisions), *_print_function(original, file, module)]
        )
        if file != original:
            outcome.texts[file.name] = file.text
    return outcome


def _edited(file: SourceFile, edits: list[Edit]) -> SourceFile:
    return SourceFile(file.name, apply_edits(file.text, edits)) if edits else file


def _relative_imports(file: SourceFile, names: Collection[str]) -> Iterator[Edit]:
    """Python 2 looked beside the importing module first."""
    folder = posixpath.dirname(file.name)
    if f"{folder}/__init__.py" not in names or "absolute_import" in file.code or "__main__" in file.text:
        return
    for match in _IMPORT.finditer(file.code):
        module = match[1] or match[3]
        beside = {f"{folder}/{module}.py", f"{folder}/{module}/__init__.py"} - {file.name}
        # The extension and the protobuf package are there only once they are built.
        if module in ("_caffe", "proto") or (
            module not in _STANDARD_NAMES and any(n in names for n in beside)
        ):
            start = match.start(1 if match[1] else 2)
            yield Edit(start, start, "." if match[1] else "from . ")


def _print_function(original: SourceFile, file: SourceFile, module: ast.Module) -> Iterator[Edit]:
    if needs_print_function(original):
        first = module.body[ast.get_docstring(module) is not None]
        line = min(node.lineno for node in [first, *getattr(first, "decorator_list", ())])
        start = _offset(file, line, 0)
        yield Edit(start, start, f"from __future__ import print_function{file.line_end}")


def _parsed(file: SourceFile) -> tuple[SourceFile, ast.Module]:
    """Where tabs and spaces are mixed, a tab becomes what Python 2 took it for."""
    try:
        return file, _parse(file)
    except TabError:
        indents = re.finditer(r"^ *\t[ \t]*", file.code, re.MULTILINE)
        file = _edited(file, [Edit(*indent.span(), indent[0].expandtabs(8)) for indent in indents])
        return file, _parse(file)


def _parse(file: SourceFile) -> ast.Module:
    # With one byte for each character, the columns that ast reports are offsets.
    return parse(re.sub(r"[^\x00-\x7f]", "_", file.text[file.line_start(0) :]))


def _floored(file: SourceFile, division: ast.BinOp) -> Edit:
    left = division.left
    slash = file.code.index("/", _offset(file, left.end_lineno or 0, left.end_col_offset or 0))
    return Edit(slash, slash + 1, "//")


def _offset(file: SourceFile, line: int, column: int) -> int:
    starts = [file.line_start(0), *(match.end() for match in re.finditer("\n", file.text))]
    return starts[min(line, len(starts)) - 1] + column
