"""Reads protobuf's text format, with no schema, and keeps the line of every field."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from buildcfg.core.diagnostics import InputError

MAX_DEPTH = 64
# layer { name: "conv1" param { lr_mult: 1e-3 } }  # A comment.
_TOKEN = re.compile(
    r"""(?P<skip>[ \t\r\n\f\v]+|\#[^\n]*)
      | (?P<string>"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')
      | (?P<word>-?(?:[\d.]+[eE][-+])?[\w.]+)
      | (?P<mark>.)""",
    re.VERBOSE | re.ASCII,
)
# "a \"quoted\" name"
_ESCAPED_QUOTE = re.compile(r"""\\(["'\\])""")
_CLOSERS = {"{": "}", "<": ">"}
_HINTS = {
    "/": "Comments begin with #.",
    "=": "Write name: value.",
    **dict.fromkeys("\"'", "Close the quotes on the same line."),
    **dict.fromkeys("\u201c\u201d\u2018\u2019", "Use straight quotes."),
}


@dataclass(frozen=True)
class Field:
    """A field with a value, or with fields of its own. A whole file is one with no name."""

    name: str
    line: int
    value: str | None = None
    quoted: bool = False
    fields: tuple[Field, ...] = ()

    def all(self, name: str) -> list[Field]:
        return [field for field in self.fields if field.name == name]

    def values(self, name: str) -> list[str]:
        return [field.value for field in self.all(name) if field.value is not None]

    def get(self, name: str) -> str | None:
        """Returns the last value given for that name."""
        return next(reversed(self.values(name)), None)

    def child(self, name: str) -> Field:
        """Returns the last field of that name. As in protobuf, an absent one reads as empty."""
        return next(reversed(self.all(name)), Field(name, self.line))


class _Token(NamedTuple):
    kind: str
    text: str
    line: int


def parse(text: str, file: str) -> Field:
    """Parses a whole file. Raises InputError, with the line, at a syntax error."""
    return Field("", 1, fields=_Parser(text, file).block(None, 0))


def _tokens(text: str) -> Iterator[_Token]:
    """Yields the tokens, and after them an endless run of `end` tokens."""
    line = 1
    for match in _TOKEN.finditer(text):
        if match.lastgroup == "skip":
            line += match[0].count("\n")
        else:
            yield _Token(str(match.lastgroup), match[0], line)
    if text.endswith("\n"):
        line -= 1
    while True:
        yield _Token("end", "", line)


class _Parser:
    def __init__(self, text: str, file: str) -> None:
        self._file, self._stream = file, _tokens(text)
        self._next = next(self._stream)

    def block(self, opener: _Token | None, depth: int) -> tuple[Field, ...]:
        """Parses fields up to the bracket that closes `opener`, or else to the end of the file."""
        if depth > MAX_DEPTH:
            message = f"Blocks are nested more than {MAX_DEPTH} deep, far beyond any model."
            raise InputError(
                "unreadable-input", message, "Look for a missing }.", self._file, self._next.line
            )
        fields: list[Field] = []
        while not self._skip(_CLOSERS[opener.text] if opener else ""):
            if opener and self._next.kind == "end":
                message = f"This {opener.text} is never closed, so Caffe cannot parse the file."
                fix = f"Add the missing {_CLOSERS[opener.text]}."
                raise InputError("model-syntax", message, fix, self._file, opener.line)
            fields += self._field(depth)
            self._skip(",", ";")
        return tuple(fields)

    def _field(self, depth: int) -> list[Field]:
        """Parses `name: value`, or `name: [a, b]` as one field for each item."""
        if not self._next.text.isidentifier() or self._next.kind != "word":
            raise self._unexpected("the name of a field")
        name = self._take()
        has_colon = self._skip(":")
        if not self._skip("["):
            return [self._value(name, has_colon, depth)]
        items: list[Field] = []
        while not self._skip("]"):
            if items and not self._skip(","):
                raise self._unexpected('"," or "]"')
            items.append(self._value(name, has_colon, depth))
        return items

    def _value(self, name: _Token, has_colon: bool, depth: int) -> Field:
        if self._next.text in _CLOSERS:
            return Field(name.text, name.line, fields=self.block(self._take(), depth + 1))
        if not has_colon:
            raise self._unexpected(f'":" or "{{" after {name.text}')
        sign = "-" if self._skip("-") else ""
        if self._next.kind == "word":
            return Field(name.text, name.line, sign + self._take().text)
        if sign or self._next.kind != "string":
            raise self._unexpected(f"a value for {name.text}")
        parts = []
        while self._next.kind == "string":
            parts.append(_ESCAPED_QUOTE.sub(r"\1", self._take().text[1:-1]))
        return Field(name.text, name.line, "".join(parts), quoted=True)

    def _take(self) -> _Token:
        token, self._next = self._next, next(self._stream)
        return token

    def _skip(self, *texts: str) -> bool:
        """Consumes the next token if it is one of these, and tells whether it was."""
        if self._next.text not in texts:
            return False
        self._take()
        return True

    def _unexpected(self, expected: str) -> InputError:
        text = self._next.text[:40]
        found = ascii(text) if text else "the end of the file"
        message = f"Caffe cannot parse the file: it expects {expected} here, and finds {found}."
        fix = _HINTS.get(text, "Correct this line, or the one before it.")
        return InputError("model-syntax", message, fix, self._file, self._next.line)
