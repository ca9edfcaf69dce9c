"""The messages, fields and defaults of a tree's own caffe.proto."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from pathlib import Path

from buildcfg.core.files import read_clean
from buildcfg.families.caffe.layout import PROTO
from buildcfg.parsers.c.lexer import code_only

_STATEMENT = re.compile(r"([^{};]*)([{};])")
_FIELD = re.compile(r"(?:(optional|required|repeated)\s+)?([\w.]+)\s+(\w+)\s*=\s*\w+")


@dataclass(frozen=True)
class Declaration:
    owner: str
    name: str
    type: str
    """As written. `Schema.type_of` resolves it."""
    repeated: bool
    default: str | None
    line: int


@dataclass
class Schema:
    messages: dict[str, dict[str, Declaration]] = field(default_factory=dict)
    enums: dict[str, list[str]] = field(default_factory=dict)
    """Both by their full name, such as `PoolingParameter.Engine`."""

    def type_of(self, declaration: Declaration) -> str:
        scopes, name = declaration.owner.split("."), re.sub(r"^\.?caffe\.", "", declaration.type)
        inner_first = (".".join([*scopes[:depth], name]) for depth in range(len(scopes), -1, -1))
        return next((full for full in inner_first if full in self.messages or full in self.enums), name)

    def find(self, message: str, *path: str) -> Declaration | None:
        """The field at the end of a path of field names."""
        declaration = self.messages.get(message, {}).get(path[0])
        return self.find(self.type_of(declaration), *path[1:]) if declaration and path[1:] else declaration

    def default(self, declaration: Declaration) -> str | None:
        """An enum with no stated default has its first value."""
        return declaration.default or next(iter(self.enums.get(self.type_of(declaration), ())), None)


def read_schema(root: Path) -> Schema | None:
    return parse_schema(read_clean(root / PROTO)) if (root / PROTO).is_file() else None


def parse_schema(text: str) -> Schema:
    schema, code = Schema(), code_only(text) + ";"
    scopes = [""]
    for statement in _STATEMENT.finditer(code):
        words, mark, scope = statement[1].split(), statement[2], scopes[-1]
        if mark == "{":
            # Other blocks, such as `oneof`, leave their fields to the message around them.
            kind, name = words if len(words) == 2 else ("", "")
            scopes.append(f"{scope}.{name}".lstrip(".") if kind in ("message", "enum") else scope)
            if kind == "message":
                schema.messages[scopes[-1]] = {}
            elif kind == "enum":
                schema.enums[scopes[-1]] = []
        elif mark == "}":
            scopes = scopes[:-1] or [""]
        elif scope in schema.enums and words and words[0] not in ("option", "reserved"):
            schema.enums[scope].append(words[0].partition("=")[0])
        elif scope in schema.messages and (match := _FIELD.match(statement[1].lstrip())):
            default = re.search(r"\bdefault\s*=\s*([-\w.]+)", statement[1])
            line = text.count("\n", 0, statement.end(1) - len(statement[1].lstrip())) + 1
            schema.messages[scope][match[3]] = Declaration(
                scope, match[3], match[2], match[1] == "repeated", default[1] if default else None, line
            )
    return schema
