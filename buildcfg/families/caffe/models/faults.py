"""A fault that many layers share becomes one finding, which names them."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from buildcfg.core.diagnostics import Finding
from buildcfg.core.text import first_few

LAYERS = "{layers}"
"""In a message, stands for the layers that have the fault."""
_NAMED = 8

Fault = tuple[Finding, str | None]
"""With the name of its layer."""


def grouped(faults: Iterable[Fault]) -> list[Finding]:
    """Each finding is placed at the first layer that has it."""
    groups: dict[Finding, dict[tuple[int, str | None], None]] = {}
    for finding, layer in faults:
        groups.setdefault(replace(finding, line=None), {})[finding.line or 0, layer] = None
    findings = []
    for finding, places in groups.items():
        ordered = sorted(places, key=lambda place: place[0])
        names = [layer for _, layer in ordered if layer]
        message = finding.message.replace(LAYERS, _naming(names))
        findings.append(replace(finding, message=message, line=ordered[0][0]))
    return findings


def _naming(names: list[str]) -> str:
    if len(names) < 2:
        return f"the layer {names[0]}" if names else "the file"
    return f"{len(names)} layers ({first_few(list(dict.fromkeys(names)), _NAMED)})"
