"""Turns dataclasses into JSON's types and back, going by their annotations alone."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, get_args, get_origin, get_type_hints

from packaging.version import Version

_hints = cache(get_type_hints)


class ShapeError(ValueError):
    """The data does not fit the type. The text names the place."""


def to_data(value: object) -> Any:
    if is_dataclass(value):
        return {field.name: to_data(getattr(value, field.name)) for field in fields(value)}
    if isinstance(value, Mapping):
        return {key: to_data(item) for key, item in value.items()}
    if isinstance(value, frozenset):
        return sorted(map(to_data, value))
    if isinstance(value, tuple):
        return [to_data(item) for item in value]
    return str(value) if isinstance(value, Path | Version) else value


def from_data(kind: Any, data: object, place: str) -> Any:
    """Unknown keys are passed over and absent ones left empty, so that fields may be added."""
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is UnionType:
        (inner,) = (argument for argument in arguments if argument is not NoneType)
        return None if data is None else from_data(inner, data, place)
    if origin in (tuple, list, frozenset) and isinstance(data, list | None):
        return origin(from_data(arguments[0], item, place) for item in data or ())
    if origin in (Mapping, dict) and isinstance(data, dict | None):
        return {key: from_data(arguments[1], item, f"{place}.{key}") for key, item in (data or {}).items()}
    if isinstance(kind, type) and is_dataclass(kind) and isinstance(data, dict):
        given = (f.name for f in fields(kind) if f.name in data or f.default is f.default_factory is MISSING)
        return kind(
            **{name: from_data(_hints(kind)[name], data.get(name), f"{place}.{name}") for name in given}
        )
    if type(data) is kind and "\0" not in str(data):
        return data
    if kind in (Path, Version, int) and isinstance(data, str) and "\0" not in data:
        try:
            return kind(data)
        except ValueError:
            pass
    raise ShapeError(f"{place} is missing" if data is None else f"{place} cannot be {str(data)[:40]!r}")
