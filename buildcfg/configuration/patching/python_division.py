"""Finds the divisions in Python 2 code that are sure to be between integers, and so to round down."""

from __future__ import annotations

import ast
from collections.abc import Iterator, Mapping, Sequence

_WHOLE_CALLS = ("len", "int")
_BLOB_SIZES = ("num", "channels", "height", "width", "count", "ndim")
_WHOLE_ARGUMENTS = ("range", "xrange", "reshape")
_CLOSED = (ast.Add, ast.Sub, ast.Mult, ast.Div, ast.FloorDiv, ast.Mod)

_Values = Mapping[str, Sequence[ast.expr | None]]
"""What a function assigns to each name. None stands for anything."""


def whole_divisions(module: ast.Module, *, python_2_only: bool) -> Iterator[ast.BinOp]:
    """In a file that Python 3 may have run too, only those whose result has to be an integer."""
    imports = (
        node for node in module.body if isinstance(node, ast.ImportFrom) and node.module == "__future__"
    )
    if any(alias.name == "division" for node in imports for alias in node.names):
        return
    for function in ast.walk(module):
        if isinstance(function, ast.FunctionDef) and any(isinstance(n, ast.Div) for n in ast.walk(function)):
            values = _assigned(function)
            counted = set() if python_2_only else _used_as_counts(function, values)
            for node in ast.walk(function):
                is_division = isinstance(node, ast.BinOp) and isinstance(node.op, ast.Div)
                if is_division and (python_2_only or node in counted) and _is_whole(node, values):
                    assert isinstance(node, ast.BinOp)
                    yield node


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


def _is_whole(node: ast.AST | None, values: _Values) -> bool:
    match node:
        case ast.Constant(value=int()):
            return True
        case ast.Call(func=ast.Name(id=name)):
            return name in _WHOLE_CALLS
        case ast.Attribute(attr=name):
            return name in _BLOB_SIZES
        case ast.Subscript(value=ast.Attribute(attr="shape"), slice=ast.Constant() | ast.UnaryOp()):
            return True
        case ast.BinOp(left=left, op=operator, right=right):
            return isinstance(operator, _CLOSED) and _is_whole(left, values) and _is_whole(right, values)
        case ast.Name(id=name) if name in values:
            others = {other: assigned for other, assigned in values.items() if other != name}
            return all(_is_whole(value, others) for value in values[name])
    return False


def _used_as_counts(function: ast.FunctionDef, values: _Values) -> set[ast.AST]:
    """The indices and the arguments of `range` and `reshape`, directly or through one variable."""
    places: list[ast.AST | None] = []
    for node in ast.walk(function):
        match node:
            case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name)) if name in _WHOLE_ARGUMENTS:
                places += node.args
            case ast.Slice(lower=lower, upper=upper):
                places += [lower, upper]
    places += [item for place in places if isinstance(place, ast.Tuple) for item in place.elts]
    places += [value for place in places if isinstance(place, ast.Name) for value in values.get(place.id, ())]
    return set(filter(None, places))
