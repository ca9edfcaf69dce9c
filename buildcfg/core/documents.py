"""Reads YAML and JSON documents, and converts between JSON and dataclasses.

Every YAML scalar is left as text, so that `7.10` and `on` stay as written.
"""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Collection
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, TypeVar

import yaml

from buildcfg.core.diagnostics import InputError, newer_format
from buildcfg.core.files import read_clean
from buildcfg.core.text import did_you_mean

T = TypeVar("T")

MAX_DEPTH = 20
MAX_ALIASES = 100
MAX_CHARACTERS = 256 * 1024
YES_OR_NO = dict.fromkeys(("yes", "true", "on", "1"), True)
YES_OR_NO |= dict.fromkeys(("no", "false", "off", "0"), False)
MALFORMED = (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError)
"""What is raised by parsing bad JSON, or by taking apart JSON of an unexpected shape."""

LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NULLS = ("~", "null", "Null", "NULL")
# What comes before a value. Web pages put no-break spaces there, which YAML would take for letters.
# "  GPU:" in "  GPU: 1", or "  -" in "  - 8.6"
_LEAD_IN = re.compile(r"^[ \xa0]*(?:\w+:|-)(?:\xa0+|(?= |$))", re.MULTILINE)
# "1" or "1.0"
_FORMAT_NUMBER = re.compile(r"([1-9][0-9]{0,8})(?:\.([0-9]{1,8}))?")


def load_table(path: Path) -> Any:
    """Loads a YAML file that ships with buildcfg. The tests check these against their schemas."""
    # Straight from the parser's events: `yaml.load` takes three times as long for the same result.
    events = yaml.parse(path.read_bytes(), Loader=LOADER)
    anchored: dict[str | None, Any] = {}
    open_items: list[tuple[str | None, list[Any]]] = []
    items: list[Any] = []
    for event in events:
        if isinstance(event, yaml.ScalarEvent):
            anchored[event.anchor] = event.value
            items.append(event.value)
        elif isinstance(event, yaml.CollectionStartEvent):
            open_items.append((event.anchor, items))
            items = []
        elif isinstance(event, yaml.CollectionEndEvent):
            is_mapping = isinstance(event, yaml.MappingEndEvent)
            value = dict(zip(items[::2], items[1::2], strict=True)) if is_mapping else items
            anchor, items = open_items.pop()
            anchored[anchor] = value
            items.append(value)
        elif isinstance(event, yaml.AliasEvent):
            items.append(anchored[event.anchor])
    return items[0] if items else None


def read_yaml_text(path: Path) -> str:
    """Reads the text of a YAML file that a user wrote, ready for the parser."""
    return _LEAD_IN.sub(lambda lead: lead[0].replace("\xa0", " "), read_clean(path))


@dataclass(frozen=True)
class Section:
    """A mapping in a file that a user wrote. Each accessor checks the shape and names the line."""

    file: str
    entries: dict[str, tuple[int, yaml.Node]]

    @classmethod
    def read(cls, path: Path, name: str | None = None) -> Section:
        """Reads a YAML file's top-level mapping. `name` is what messages call the file."""
        name = name or str(path)
        text = read_yaml_text(path)
        try:
            _enforce_limits(text, name)
            node = yaml.compose(text, Loader=LOADER)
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
        number = _FORMAT_NUMBER.fullmatch(version)
        if not number:
            message = f"version is the number of the file's format, which {version} is not."
            raise self.refusal("version", "invalid-yaml", message, f"Write version: {known}")
        if (int(number[1]), int(number[2] or 0)) > (known, 0):
            raise newer_format(version, known, self.file, self.line("version"))

    def allow_only(self, keys: Collection[str]) -> None:
        """Refuses any other key."""
        unknown = [key for key in self.entries if key not in keys]
        if unknown:
            message = " ".join(f"Unknown key {key}.{did_you_mean(key, keys)}" for key in unknown)
            raise self.refusal(unknown[0], "invalid-yaml", message, f"Use only: {', '.join(keys)}.")

    def refusal(self, key: str, id: str, message: str, fix: str) -> InputError:
        """Makes an error at the key's line, or at the section's first line if the key is missing."""
        line = self.line(key) if key in self.entries else min(map(self.line, self.entries), default=None)
        return InputError(id, message, fix, self.file, line)

    def choice(self, key: str, id: str, choices: Collection[str]) -> str | None:
        """Returns the one of `choices` that the value names, in any case, or None if there is no value."""
        text = self.text(key)
        if not text:
            return None
        for choice in choices:
            if choice.lower() == text.lower():
                return choice
        message = f"{key} cannot be {text}.{did_you_mean(text, choices)}"
        raise self.refusal(key, id, message, f"Use one of: {', '.join(choices)}.")

    def line(self, key: str) -> int:
        return self.entries[key][0]

    def text(self, key: str) -> str | None:
        """Returns a single value: None if the key is missing, and "" if its value is null."""
        if key not in self.entries:
            return None
        line, node = self.entries[key]
        if not isinstance(node, yaml.ScalarNode):
            raise _invalid(self.file, line, f"{key} must be a single value.")
        return _scalar(node)

    def texts(self, key: str) -> tuple[str, ...]:
        """Returns a list of values. A single value counts as a list of one."""
        if key not in self.entries:
            return ()
        line, node = self.entries[key]
        items = node.value if isinstance(node, yaml.SequenceNode) else [node]
        if not all(isinstance(item, yaml.ScalarNode) for item in items):
            raise _invalid(self.file, line, f"{key} must be a value or a list of values.")
        return tuple(filter(None, map(_scalar, items)))

    def section(self, key: str) -> Section:
        """Returns a nested mapping, which is empty if the key is missing."""
        return self._of(self.file, self.entries[key][1] if key in self.entries else None, key)

    def sections(self, key: str) -> tuple[Section, ...]:
        """Returns a list of mappings. A single mapping counts as a list of one."""
        if key not in self.entries:
            return ()
        node = self.entries[key][1]
        items = node.value if isinstance(node, yaml.SequenceNode) else [node]
        return tuple(self._of(self.file, item, f"Each entry of {key}") for item in items)


def _scalar(node: yaml.Node) -> str:
    quoted = getattr(node, "style", None)
    return "" if node.value in _NULLS and not quoted else str(node.value)


def _enforce_limits(text: str, file: str) -> None:
    """Refuses a document that is too large or too deep.

    It must run before composing: the C composer recurses without a limit, and would crash the process.
    """
    if len(text) > MAX_CHARACTERS:
        raise _invalid(file, None, f"The file is longer than {MAX_CHARACTERS >> 10} KiB, the limit for YAML.")
    depth = aliases = 0
    for event in yaml.parse(text, Loader=LOADER):
        line = event.start_mark.line + 1 if event.start_mark else None
        if isinstance(event, yaml.CollectionStartEvent):
            depth += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            depth -= 1
        elif isinstance(event, yaml.AliasEvent):
            aliases += 1
        elif isinstance(event, yaml.ScalarEvent) and "\0" in event.value:
            message = "In double quotes, a backslash starts an escape, and this one gives a NUL character."
            raise InputError("invalid-yaml", message, "Put the value in single quotes.", file, line)
        if depth > MAX_DEPTH:
            raise _invalid(file, line, f"The file has more than {MAX_DEPTH} levels of nesting.")
        if aliases > MAX_ALIASES:
            raise _invalid(file, line, f"The file has more than {MAX_ALIASES} aliases.")


def _syntax_error(text: str, file: str, cause: yaml.YAMLError) -> InputError:
    """Gives PyYAML's own message, with the file and the line."""
    line, problem = None, str(cause)
    if isinstance(cause, yaml.MarkedYAMLError) and cause.problem_mark:
        line = cause.problem_mark.line + 1
        problem = " ".join(filter(None, (cause.problem, cause.context)))
        problem += f", at column {cause.problem_mark.column + 1}"
    elif isinstance(cause, yaml.reader.ReaderError):
        line = text.partition(chr(cause.character))[0].count("\n") + 1
        problem = cause.reason
    return _invalid(file, line, f"This is not valid YAML: {problem}.")


def _invalid(file: str, line: int | None, message: str) -> InputError:
    return InputError("invalid-yaml", message, "Correct the file.", file, line)


def read_json(path: Path, name: str, interpret: Callable[[Any], T], *, id: str, what: str, fix: str) -> T:
    """Reads a JSON file and returns what `interpret` makes of it.

    If either step fails, it raises an InputError whose message is `what`, followed by the cause.
    """
    text = read_clean(path)
    try:
        return interpret(json.loads(text))
    except MALFORMED as cause:
        line = cause.lineno if isinstance(cause, json.JSONDecodeError) else None
        raise InputError(id, f"{what}: {problem_of(cause)}.", fix, name, line) from cause


def problem_of(cause: Exception) -> str:
    """Describes one of the `MALFORMED` exceptions, as part of a sentence."""
    if isinstance(cause, json.JSONDecodeError):
        return f"it is not valid JSON ({cause})"
    if isinstance(cause, RecursionError):
        return "it is nested too deeply"
    if isinstance(cause, KeyError):
        return f"{cause} is missing"
    if isinstance(cause, ValueError):
        return str(cause)
    return f"a value is of the wrong kind ({cause})"


class ShapeError(ValueError):
    """JSON data that does not fit the expected type. The message names the place."""


def to_data(value: Any) -> Any:
    """Converts a dataclass to JSON's types. Paths and versions become text, and sets sorted lists."""
    return json.loads(json.dumps(asdict(value), default=_as_json))


def _as_json(value: object) -> object:
    return sorted(value, key=str) if isinstance(value, frozenset) else str(value)


def from_data(kind: Any, data: object, place: str) -> Any:
    """Converts JSON data to the type `kind`. `place` is what an error message calls the data.

    Unknown keys are ignored, and absent ones get their defaults, so that fields may be added.
    """
    import msgspec  # Slow to import.

    try:
        # Not strict, since GPU architectures are stored as text. The hook makes paths and versions.
        return msgspec.convert(data, kind, strict=False, dec_hook=lambda kind, text: kind(text))
    except msgspec.ValidationError as cause:
        # Expected `str`, got `int` - at `$.cpu.machine`
        raise ShapeError(str(cause).replace("`$", f"`{place}")) from cause
