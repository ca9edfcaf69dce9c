"""Rewrite that ports Python 2 files to Python 3.

After the patch's own replacements, it fixes what find-and-replace cannot: implicit relative
imports, print statements, mixed indentation and integer division.
"""

from __future__ import annotations

import ast
import posixpath
import re
from collections.abc import Collection, Iterator, Mapping, Sequence

from buildcfg.configuration.patching.patch import Outcome, Patch, declined
from buildcfg.configuration.patching.rewrites.replace import chosen_files, replace_in
from buildcfg.core.edits import Edit, apply_edits
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.c.file import SourceFile
from buildcfg.parsers.python import parse
from buildcfg.project.tree import PatchContext

# Example: from pycaffe import Net
# Example: import classifier
_IMPORT = re.compile(
    r"^[ \t]*(?:from[ \t]+(\w+)[\w.]*[ \t]+import\b|(import)[ \t]+(\w+)(?![\w.,]))", re.MULTILINE
)
# A division or a tab in an indent. Nothing else needs a syntax tree to be found.
# Example: pad = (size - 1) / 2
_WORTH_PARSING = re.compile(r"(?<!/)/(?!/)|\n *\t")
# The package's own io.py is always imported by its full name.
_STANDARD_NAMES = ("io", "test")
# The extension and the protobuf package are there only once they are built.
_BUILT_MODULES = ("_caffe", "proto")
_INDENT_WITH_TAB = re.compile(r"^ *\t[ \t]*", re.MULTILINE)
# Example: if verbose: print "loading", name
_PRINT = re.compile(r"(?:^|[:;])[ \t]*(print)\b(?![ \t]*[(=.,)])", re.MULTILINE)
# A line up to the start of a lambda's body.
# Example: log = lambda text:
_LAMBDA_HEAD = re.compile(r"\blambda\b[^:]*:\s*$")
# A bracket, a comma, or the end of a statement or of the file.
_DELIMITER = re.compile(r"[][(){},;\n]|\Z")
_INTEGER_FUNCTIONS = ("len", "int")
# Attributes of a blob or an array that are always integers.
_BLOB_SIZES = ("num", "channels", "height", "width", "count", "ndim")
_TAKE_INTEGERS = ("range", "xrange", "reshape")
# In Python 2, each of these gives an integer for two integers.
_INTEGER_OPERATORS = (ast.Add, ast.Sub, ast.Mult, ast.Div, ast.FloorDiv, ast.Mod)
_Values = Mapping[str, Sequence[ast.expr | None]]
"""What a function assigns to each name. None stands for anything."""


def rewrite(patch: Patch, sources: Sources, context: PatchContext) -> Outcome:
    """Ports each of the patch's files, and declines one that still does not parse."""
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
        divisions = _integer_divisions(module, python_2_only=file != original)
        edits = [_floored(file, division) for division in divisions]
        if _needs_print_function(original):
            edits.append(_print_function_import(file, module))
        file = _edited(file, edits)
        if file != original:
            outcome.texts[file.name] = file.text
    return outcome


def _edited(file: SourceFile, edits: list[Edit]) -> SourceFile:
    return SourceFile(file.name, apply_edits(file.text, edits)) if edits else file


def _relative_imports(file: SourceFile, names: Collection[str]) -> Iterator[Edit]:
    """Makes imports of sibling modules explicit. Python 2 looked beside the importing module first."""
    folder = posixpath.dirname(file.name)
    if f"{folder}/__init__.py" not in names or "absolute_import" in file.code or "__main__" in file.text:
        return
    for match in _IMPORT.finditer(file.code):
        module = match[1] or match[3]
        beside = {f"{folder}/{module}.py", f"{folder}/{module}/__init__.py"} - {file.name}
        is_sibling = module not in _STANDARD_NAMES and any(name in names for name in beside)
        if not is_sibling and module not in _BUILT_MODULES:
            continue
        if match[1]:
            yield Edit(match.start(1), match.start(1), ".")
        else:
            yield Edit(match.start(2), match.start(2), "from . ")


def print_calls(file: SourceFile) -> Iterator[Edit]:
    """Yields the edits that turn Python 2's print statements into calls."""
    for start, pieces in _print_statements(file):
        arguments = [file.text[a:b] for a, b in pieces if a < b]
        if len(pieces) > 1 and not file.code[slice(*pieces[-1])]:
            arguments.append("end=' '")
        if arguments and arguments[0].startswith(">>"):
            arguments = [*arguments[1:], f"file={arguments[0][2:].strip()}"]
        yield Edit(start, pieces[-1][1], f"print({', '.join(arguments) or repr('')})")


def _needs_print_function(file: SourceFile) -> bool:
    """Whether Python 2 would misread one of the new calls without the `__future__` import."""
    return any(
        len(pieces) > 1 or file.code.startswith(">>", pieces[0][0]) for _, pieces in _print_statements(file)
    )


def _print_function_import(file: SourceFile, module: ast.Module) -> Edit:
    """Inserts the `__future__` import before the first statement, but after a docstring."""
    first = module.body[0] if ast.get_docstring(module) is None else module.body[1]
    line = min(node.lineno for node in [first, *getattr(first, "decorator_list", ())])
    start = _offset(file, line, 0)
    return Edit(start, start, f"from __future__ import print_function{file.line_end}")


def _print_statements(file: SourceFile) -> Iterator[tuple[int, list[tuple[int, int]]]]:
    """Yields where each print statement begins, and the spans of its arguments."""
    code = file.code
    if "print_function" in code:
        return
    depth, previous = 0, 0
    for match in _PRINT.finditer(code):
        start = match.start(1)
        between, previous = code[previous:start], start
        depth += sum(map(between.count, "([{")) - sum(map(between.count, ")]}"))
        # Inside brackets or a lambda, print can only be Python 3's function.
        if depth == 0 and not _LAMBDA_HEAD.search(code[file.line_start(start) : start]):
            yield start, _print_arguments(file, match.end())


def _print_arguments(file: SourceFile, start: int) -> list[tuple[int, int]]:
    """Returns the spans between commas, up to the end of the statement."""
    pieces, depth = [], 0
    for delimiter in _DELIMITER.finditer(file.code, start):
        if delimiter[0] in ("(", "[", "{"):
            depth += 1
        elif delimiter[0] in (")", "]", "}"):
            depth -= 1
        if not delimiter[0] or (depth == 0 and delimiter[0] in ",;\n"):
            piece = file.code[start : delimiter.start()]
            end = start + len(piece.rstrip())
            pieces.append((end - len(piece.strip()), end))
            start = delimiter.end()
            if delimiter[0] != ",":
                break
    return pieces


def _parsed(file: SourceFile) -> tuple[SourceFile, ast.Module]:
    """Parses the file. Where tabs and spaces are mixed, it first expands tabs as Python 2 did."""
    try:
        return file, _parse(file)
    except TabError:
        indents = _INDENT_WITH_TAB.finditer(file.code)
        file = _edited(file, [Edit(*indent.span(), indent[0].expandtabs(8)) for indent in indents])
        return file, _parse(file)


def _parse(file: SourceFile) -> ast.Module:
    # With one byte for each character, the columns that ast reports are offsets.
    return parse(re.sub(r"[^\x00-\x7f]", "_", file.text[file.line_start(0) :]))


def _offset(file: SourceFile, line: int, column: int) -> int:
    starts = file.line_starts
    return max(starts[min(line, len(starts)) - 1], file.line_start(0)) + column


def _floored(file: SourceFile, division: ast.BinOp) -> Edit:
    """Turns the division's `/` into `//`."""
    left = division.left
    slash = file.code.index("/", _offset(file, left.end_lineno or 0, left.end_col_offset or 0))
    return Edit(slash, slash + 1, "//")


def _integer_divisions(module: ast.Module, *, python_2_only: bool) -> Iterator[ast.BinOp]:
    """Yields the divisions that are sure to be between integers, which Python 2 rounded down.

    In a file that Python 3 may have run too, it yields only those whose result has to be an integer.
    """
    futures = [
        node for node in module.body if isinstance(node, ast.ImportFrom) and node.module == "__future__"
    ]
    if any(alias.name == "division" for node in futures for alias in node.names):
        return
    for function in ast.walk(module):
        if not isinstance(function, ast.FunctionDef):
            continue
        divisions = [n for n in ast.walk(function) if isinstance(n, ast.BinOp) and isinstance(n.op, ast.Div)]
        if not divisions:
            continue
        values = _assigned(function)
        if not python_2_only:
            counts = _used_as_counts(function, values)
            divisions = [division for division in divisions if division in counts]
        known: dict[str, bool] = {}
        yield from (division for division in divisions if _is_integer(division, values, known))


def _assigned(function: ast.FunctionDef) -> _Values:
    plain = {
        t: node.value for node in ast.walk(function) if isinstance(node, ast.Assign) for t in node.targets
    }
    values: dict[str, list[ast.expr | None]] = {}
    for node in ast.walk(function):
        if isinstance(node, ast.arg):
            values.setdefault(node.arg, []).append(None)
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            values.setdefault(node.id, []).append(plain.get(node))
    return values


def _is_integer(node: ast.AST | None, values: _Values, known: dict[str, bool]) -> bool:
    """Whether the expression is sure to be an integer in Python 2. `known` caches that for variables."""
    match node:
        case ast.Constant(value=int()):
            return True
        case ast.Call(func=ast.Name(id=name)):
            return name in _INTEGER_FUNCTIONS
        case ast.Attribute(attr=name):
            return name in _BLOB_SIZES
        case ast.Subscript(value=ast.Attribute(attr="shape"), slice=ast.Constant() | ast.UnaryOp()):
            return True
        case ast.BinOp(left=left, op=operator, right=right):
            return (
                isinstance(operator, _INTEGER_OPERATORS)
                and _is_integer(left, values, known)
                and _is_integer(right, values, known)
            )
        case ast.Name(id=name) if name in values:
            if name not in known:
                known[name] = False  # For a variable that is computed from itself.
                known[name] = all(_is_integer(value, values, known) for value in values[name])
            return known[name]
    return False


def _used_as_counts(function: ast.FunctionDef, values: _Values) -> set[ast.AST]:
    """Returns the slice bounds and the arguments of `range` and `reshape`, also through one variable."""
    places: list[ast.AST | None] = []
    for node in ast.walk(function):
        match node:
            case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name)) if name in _TAKE_INTEGERS:
                places += node.args
            case ast.Slice(lower=lower, upper=upper):
                places += [lower, upper]
    places += [item for place in places if isinstance(place, ast.Tuple) for item in place.elts]
    names = {place.id for place in places if isinstance(place, ast.Name)}
    places += [value for name in names for value in values.get(name, ())]
    return set(filter(None, places))
