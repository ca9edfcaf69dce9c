"""Bounds on what a makefile may ask of the reader, so that none can hang it or fill the memory."""

from __future__ import annotations

from dataclasses import dataclass

from buildcfg.core.diagnostics import InputError

MAX_LINES = 20_000
MAX_LINE_LENGTH = 100_000
MAX_CONDITIONAL_DEPTH = 100
MAX_INCLUDE_DEPTH = 32
MAX_EXPANSION_DEPTH = 100
MAX_STEPS = 200_000
CHARACTERS_PER_STEP = 250


class OverLimit(InputError):
    """A makefile exceeds one of the limits above."""

    def __init__(self, what: str, file: str | None = None, line: int | None = None) -> None:
        message = f"{what}, which is far beyond any real makefile, so buildcfg does not read on."
        super().__init__("over-limit", message, "Check that this is the file you meant.", file, line)


class OverBudget(OverLimit):
    """Evaluating a makefile takes more than `MAX_STEPS`."""

    def __init__(self, file: str | None = None, line: int | None = None) -> None:
        super().__init__(f"Expanding this takes more than {MAX_STEPS:,} steps", file, line)


@dataclass
class Budget:
    """Counts the work of one evaluation. A statement, a reference or a little text is one step."""

    spent: int = 0

    def spend(self, steps: int, characters: int = 0) -> None:
        self.spent += steps + characters // CHARACTERS_PER_STEP
        if self.spent > MAX_STEPS:
            raise OverBudget
