"""Built-in knowledge of a family's switches: descriptions, conflicts, and a stand-in for a Makefile."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Literal

from buildcfg.bundled import TABLES
from buildcfg.yamlfile import load_table


@dataclass(frozen=True)
class Meaning:
    description: str = ""
    feature: str | None = None
    """The family-neutral name, by which presets and arguments may also set it."""
    inverted: bool = False
    """Setting it turns the feature off."""
    any_value: bool = False
    """Upstream only asks whether it is empty. That decides where no `ifeq` or `ifdef` tells."""
    needs: str | None = None
    """The switch whose feature must be on for this one to work."""
    offered_with: tuple[str, ...] = ()
    """For a switch of buildcfg's own, on by default: the flags in a makefile that call for it."""
    choices: tuple[str, ...] = ()
    synonyms: Mapping[str, str] = field(default_factory=dict)
    """Pattern of a wrong value -> the choice that it means."""
    harmless: str | None = None
    """Pattern of values that are no choice but do what they say."""
    otherwise: str | None = None
    """What happens with any other value."""


@dataclass(frozen=True)
class Vocabulary:
    switches: Mapping[str, Meaning]
    settings_file: str
    arch_variable: str
    tools: Mapping[str, str]
    """Variable -> what it names: `cc`, `cxx`, `nvcc` or `cuda`."""
    accumulators: frozenset[str]
    variables: frozenset[str]
    reads_environment: bool
    """Whether the upstream makefile leaves its switches unset, so that the environment can set them."""

    @classmethod
    def load(cls, path: Path) -> Vocabulary:
        table = load_table(path)
        switches = {
            name: Meaning(
                **row
                | {
                    **{key: key in row for key in ("inverted", "any_value")},
                    **{key: tuple(row.get(key, ())) for key in ("choices", "offered_with")},
                }
            )
            for name, row in table["switches"].items()
        }
        variables = [*table["variables"], *table["accumulators"], *table["tools"], table["arch_variable"]]
        return cls(
            switches,
            table["settings_file"],
            table["arch_variable"],
            table["tools"],
            frozenset(table["accumulators"]),
            frozenset(variables),
            "reads_environment" in table,
        )


@cache
def common_names(kind: Literal["meaningful", "standard"]) -> frozenset[str]:
    return frozenset(load_table(TABLES / "names.yaml")[kind]["names"])
