"""Reads JSON files that people pass around, and says what is wrong with one that cannot be read."""

from __future__ import annotations

import json
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from buildcfg.errors import InputError
from buildcfg.textfile import read_clean

T = TypeVar("T")

MALFORMED = (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError)
"""What parsing JSON raises, and taking it apart when it has another shape."""


def read_json(path: Path, name: str, interpret: Callable[[Any], T], *, id: str, what: str, fix: str) -> T:
    """If it is malformed, the message is `what`, and then the cause."""
    text = read_clean(path)
    try:
        return interpret(json.loads(text))
    except MALFORMED as cause:
        line = cause.lineno if isinstance(cause, json.JSONDecodeError) else None
        raise InputError(id, f"{what}: {problem_of(cause)}.", fix, name, line) from cause


def problem_of(cause: Exception) -> str:
    if isinstance(cause, json.JSONDecodeError):
        return _syntax_problem(cause)
    if isinstance(cause, RecursionError):
        return "it is nested too deeply"
    if isinstance(cause, KeyError):
        return f"{cause} is missing"
    return str(cause) if isinstance(cause, ValueError) else f"a value is of the wrong kind ({cause})"


def _syntax_problem(cause: json.JSONDecodeError) -> str:
    before, after = cause.doc[: cause.pos].rstrip(), cause.doc[cause.pos :].lstrip()
    if not after:
        return "it is cut short" if before else "it is empty"
    if after.startswith("```"):
        return "this line is Markdown, not JSON"
    if after.startswith(("//", "/*", "#")):
        return "JSON has no comments"
    if re.match(r",\s*[]}]", after) or (before.endswith(",") and after[0] in "]}"):
        return "JSON allows no comma before a closing bracket"
    return f"this is not valid JSON ({cause.msg})"
