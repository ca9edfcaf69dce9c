"""Merges a fault that many layers share into one finding, which names them."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from buildcfg.core.diagnostics import Finding
from buildcfg.core.text import first_few

LAYERS = "{layers}"
"""In a message, stands for the layers that have the fault."""
_MOST_NAMES = 8

Fault = tuple[Finding, str | None]
"""A finding, and the name of its layer if it has one."""


def grouped(faults: Iterable[Fault]) -> list[Finding]:
    """Merges equal findings, and places each at the first layer that has it."""
    groups: dict[Finding, dict[tuple[int, str | None], None]] = {}
    for finding, layer in faults:
        groups.setdefault(replace(finding, line=None), {})[finding.line or 0, layer] = None
    findings = []
    for finding, places in groups.items():
        ordered = sorted(places, key=lambda place: place[0])
        names = [layer for _, layer in ordered if layer]
        message = finding.message.replace(LAYERS, _layer_names(names))
        findings.append(replace(finding, message=message, line=ordered[0][0]))
    return findings


def _layer_names(names: list[str]) -> str:
    if not names:
        return "the file"
    if len(names) == 1:
        return f"the layer {names[0]}"
    return f"{len(names)} layers ({first_few(list(dict.fromkeys(names)), _MOST_NAMES)})"
