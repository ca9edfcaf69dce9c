"""Reads YAML with every scalar left as text, so that `7.10` and `on` stay as written."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import MISSING, dataclass, fields, is_dataclass
from functools import cache
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

import yaml
from packaging.version import Version

from buildcfg.core.diagnostics import InputError, newer_format
from buildcfg.core.files import read_clean
from buildcfg.core.text import did_you_mean

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
MAX_DEPTH = 20
MAX_ALIASES = 100
MAX_CHARACTERS = 256 * 1024
# What comes before a value. Web pages put no-break spaces there, which YAML would take for letters.
_LEAD_IN = re.compile(r"^[ \xa0]*(?:\w+:|-)(?:\xa0+|(?= |$))", re.MULTILINE)
_NULLS = ("~", "null", "Null", "NULL")
YES_OR_NO = dict.fromkeys(("yes", "true", "on", "1"), True)
YES_OR_NO |= dict.fromkeys(("no", "false", "off", "0"), False)


def load_table(path: Path) -> Any:
    """A data file that ships with buildcfg. The tests check these against their schemas."""
    return yaml.load(path.read_bytes(), Loader=_LOADER)


@dataclass(frozen=True)
class Section:
    """A mapping in a file that a user wrote. Each accessor checks the shape and names the line."""

    file: str
    entries: dict[str, tuple[int, yaml.Node]]

    @classmethod
    def read(cls, path: Path, name: str | None = None) -> Section:
        name = name or str(path)
        text = _LEAD_IN.sub(lambda lead: lead[0].replace("\xa0", " "), read_clean(path))
        try:
            _enforce_limits(text, name)
            node = yaml.compose(text, Loader=_LOADER)
        except yaml.YAMLError as cause:
            raise _syntax_error(text, name, cause) from cause
        return cls._of(name, node, "The file")

    @classmethod
    def _of(cls, file: str, node: yaml.Node | None, what: str) -> Section:
        entries: dict[str, tuple[int, yaml.Node]] = {}
        if node is None or (isinstance(node, yaml.ScalarNode) and not _scalar(node)):
            return cls(file, entries)
        if not isinstance(node, yaml.MappingNode):
            raise _invalid(file, node.start_mark.line + 1, f'{what} must hold "name: value" lines.')
        for key, value in node.value:
            line = key.start_mark.line + 1
            if not isinstance(key, yaml.ScalarNode):
                raise _invalid(file, line, "A key must be plain text.")
            if key.value in entries:
                raise _invalid(file, line, f"{key.value} is given twice, so one of them would be ignored.")
            entries[key.value] = (line, value)
        return cls(file, entries)

    def check_format(self, known: int = 1) -> None:
        """Refuses a `version` that is newer than this release knows. A file may leave it out."""
        version = self.text("version") or "1"
        number = re.fullmatch(r"([1-9][0-9]{0,8})(?:\.([0-9]{1,8}))?", version)
        if not number:
            message = f"version is the number of the file's format, which {version} is not."
            raise self.refusal("version", "invalid-yaml", message, f"Write version: {known}")
        if (int(number[1]), int(number[2] or 0)) > (known, 0):
            raise newer_format(version, known, self.file, self.line("version"))

    def allow_only(self, keys: Collection[str]) -> None:
        unknown = [key for key in self.entries if key not in keys]
        if unknown:
            message = " ".join(f"Unknown key {key}.{did_you_mean(key, keys)}" for key in unknown)
            raise self.refusal(unknown[0], "invalid-yaml", message, f"Use only: {', '.join(keys)}.")

    def refusal(self, key: str, id: str, message: str, fix: str) -> InputError:
        """At the key's line. A key that is missing is reported at the first line of its section."""
        line = self.line(key) if key in self.entries else min(map(self.line, self.entries), default=None)
        return InputError(id, message, fix, self.file, line)

    def choice(self, key: str, id: str, choices: Collection[str]) -> str | None:
        """As `choices` spell it, in whatever case it was written."""
        text = self.text(key)
        chosen = next((choice for choice in choices if text and choice.lower() == text.lower()), None)
        if text and not chosen:
            message = f"{key} cannot be {text}.{did_you_mean(text, choices)}"
            raise self.refusal(key, id, message, f"Use one of: {', '.join(choices)}.")
        return chosen

    def line(self, key: str) -> int:
        return self.entries[key][0]

    def text(self, key: str) -> str | None:
        if key not in self.entries:
            return None
        line, node = self.entries[key]
        if not isinstance(node, yaml.ScalarNode):
            raise _invalid(self.file, line, f"{key} must be a single value.")
        return _scalar(node)

    def texts(self, key: str) -> tuple[str, ...]:
        """A list, or one value that stands for a list of one."""
        if key not in self.entries:
            return ()
        line, node = self.entries[key]
        items = node.value if isinstance(node, yaml.SequenceNode) else [node]
        if not all(isinstance(item, yaml.ScalarNode) for item in items):
            raise _invalid(self.file, line, f"{key} must be a value or a list of values.")
        return tuple(filter(None, map(_scalar, items)))

    def section(self, key: str) -> Section:
        return self._of(self.file, self.entries[key][1] if key in self.entries else None, key)

    def sections(self, key: str) -> tuple[Section, ...]:
        """A list of mappings, or one that stands for a list of one."""
        if key not in self.entries:
            return ()
        node = self.entries[key][1]
        items = node.value if isinstance(node, yaml.SequenceNode) else [node]
        return tuple(self._of(self.file, item, f"Each entry of {key}") for item in items)


def _scalar(node: yaml.Node) -> str:
    quoted = getattr(node, "style", None)
    return "" if node.value in _NULLS and not quoted else str(node.value)


def _enforce_limits(text: str, file: str) -> None:
    """Before composing: the C composer recurses without a limit, so deep nesting would crash the process."""
    if len(text) > MAX_CHARACTERS:
        raise _invalid(file, None, f"The file is longer than {MAX_CHARACTERS >> 10} KiB, the limit for YAML.")
    depth = aliases = 0
    for event in yaml.parse(text, Loader=_LOADER):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        aliases += isinstance(event, yaml.AliasEvent)
        line = event.start_mark.line + 1 if event.start_mark else None
        if isinstance(event, yaml.ScalarEvent) and "\0" in event.value:
            raise _backslash(file, line)
        if depth > MAX_DEPTH or aliases > MAX_ALIASES:
            excess = f"{MAX_DEPTH} levels of nesting" if depth > MAX_DEPTH else f"{MAX_ALIASES} aliases"
            raise _invalid(file, line, f"The file has more than {excess}.")


def _syntax_error(text: str, file: str, cause: yaml.YAMLError) -> InputError:
    if not (isinstance(cause, yaml.MarkedYAMLError) and cause.problem_mark):
        stray = yaml.reader.Reader.NON_PRINTABLE.search(text)
        number = text.count("\n", 0, stray.start()) + 1 if stray else None
        return _invalid(file, number, "This is not valid YAML: there is a control character in it.")
    number = cause.problem_mark.line + 1
    line = "".join(text.split("\n")[number - 1 : number])
    if line.startswith("```"):
        return InputError("invalid-yaml", "This line is Markdown, not YAML.", "Remove it.", file, number)
    if re.match(r" *\t", line):
        message = "This line is indented with a tab, which YAML does not allow."
        return InputError("invalid-yaml", message, "Indent with spaces.", file, number)
    if "escape" in str(cause.problem) or "hexdecimal" in str(cause.problem):
        return _backslash(file, number)
    problem = " ".join(filter(None, (cause.problem, cause.context)))
    return _invalid(file, number, f"This is not valid YAML: {problem}.")


def _backslash(file: str, line: int | None) -> InputError:
    message = "In double quotes, YAML takes a backslash for the start of an escape."
    return InputError("invalid-yaml", message, "Put the path in single quotes.", file, line)


def _invalid(file: str, line: int | None, message: str) -> InputError:
    return InputError("invalid-yaml", message, "Correct the file.", file, line)


# MERGED: Reads JSON files that people pass around, and says what is wrong with one that cannot be read.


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


# MERGED: Turns dataclasses into JSON's types and back, going by their annotations alone.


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
