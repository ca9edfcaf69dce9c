"""Finds what protobuf would refuse in a file, given this tree's caffe.proto."""

from __future__ import annotations

import re
from collections.abc import Iterator

from buildcfg.core.diagnostics import error
from buildcfg.core.text import did_you_mean, listing
from buildcfg.families.caffe.layout import PROTO
from buildcfg.families.caffe.models.faults import LAYERS, Fault
from buildcfg.families.caffe.models.prototxt import Field
from buildcfg.families.caffe.models.schema import Declaration, Schema

# 227  or  0x1F
_UNSIGNED = r"0[xX][\da-fA-F]+|0[0-7]*|[1-9]\d*"
# -1.5e-3f  or  inf
_REAL = r"-?((0|[1-9]\d*)(\.\d*)?|\.\d+)([eE][-+]?\d+)?[fF]?|-?(?i:inf|infinity|nan)"
# A pattern for protobuf's types -> a pattern for their values, and its description.
_SCALARS = {
    r"bool": ("true|True|t|1|false|False|f|0", "true or false"),
    r"float|double": (_REAL, "a number"),
    r"(uint|fixed)\d+": (_UNSIGNED, "a whole number, not below 0"),
    r"(s?int|sfixed)\d+": (f"-?({_UNSIGNED})", "a whole number"),
}
_LISTED_VALUES = 8


def refused_fields(
    block: Field, message: str, schema: Schema, file: str, layer: str | None = None
) -> Iterator[Fault]:
    """Checks a block, which holds that message of the schema, and the blocks inside it."""
    declared, seen = schema.messages[message], set()
    for field in block.fields:
        declaration = declared.get(field.name)
        if declaration is None:
            text = (
                f"Caffe will refuse to parse {LAYERS}: this fork's {message} has no field {field.name}."
                + did_you_mean(field.name, declared)
            )
            fix = f"Correct it, or build the fork that the model was written for; see {PROTO}."
            yield error("unknown-field", text, fix, file=file, line=field.line), layer
            continue
        expected = _expected_value(field, declaration, schema)
        if field.name in seen and not declaration.repeated:
            expected = "one value, and is given twice"
        seen.add(field.name)
        if expected:
            text = f"Caffe will refuse to parse {LAYERS}: in this fork {field.name} takes {expected}."
            fix = f"Correct it; see {PROTO}:{declaration.line}."
            yield error("field-value", text, fix, file=file, line=field.line), layer
        elif (inner := schema.type_of(declaration)) in schema.messages:
            named = field.get("name") if field.name in ("layer", "layers") else None
            yield from refused_fields(field, inner, schema, file, named or layer)


def _expected_value(field: Field, declaration: Declaration, schema: Schema) -> str | None:
    """Describes the value that the field takes. Returns None if it has such a value."""
    kind, value = schema.type_of(declaration), field.value
    if kind in schema.messages:
        return None if value is None else "a block in braces"
    if kind in ("string", "bytes"):
        return None if field.quoted else "text in quotes"
    scalar = next((rule for pattern, rule in _SCALARS.items() if re.fullmatch(pattern, kind)), None)
    if kind in schema.enums:
        names = schema.enums[kind]
        choice = listing(names, "or") if 0 < len(names) <= _LISTED_VALUES else f"a value of {kind}"
        scalar = ("|".join([*map(re.escape, names), r"\d+"]), choice)
    if scalar is None:
        return None  # A type from another .proto file.
    pattern, expected = scalar
    if value is None or field.quoted:
        return f"{expected}, with no quotes or braces"
    return None if re.fullmatch(pattern, value) else f"{expected}, not {value[:40]}"
