"""Reads how a fork declares darknet's usual functions. Forks differ in whether a network goes by pointer."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass

from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.c.file import HEADERS


@dataclass(frozen=True)
class Prototype:
    returns_pointer: bool
    parameters: list[str]
    header: str

    @property
    def takes_pointer(self) -> bool:
        return "*" in self.parameters[0]


def read_prototypes(sources: Sources, names: Sequence[str]) -> dict[str, Prototype]:
    # network *parse_network_cfg(char *filename);
    declaration = re.compile(rf"(\*?)\s*\b({'|'.join(names)})\s*\(([^)]*)\)\s*;")
    prototypes = {}
    for file in sources.mentioning(*names):
        if file.name.endswith(HEADERS):
            for star, name, parameters in declaration.findall(file.statements):
                prototypes[name] = Prototype(bool(star), parameters.split(","), file.name)
    return prototypes
