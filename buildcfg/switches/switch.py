"""One switch, and how its makefile reacts to a value."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from buildcfg.make.evaluation import Evaluation
from buildcfg.make.expansion import ExpansionError, Scope, Variable
from buildcfg.make.syntax import Conditional
from buildcfg.switches.vocabulary import Meaning

_TRUE = ("1", "true", "yes", "y", "on", "enable", "enabled")
_FALSE = ("0", "false", "no", "n", "off", "disable", "disabled")
_DECORATION = " \t\r\u00a0\u200b\u3000\ufeff\"'`\u2018\u2019\u201c\u201d=;,"


def undecorated(value: str) -> str:
    """Without the blanks, quotes and stray punctuation that come with typing and pasting."""
    return value.strip(_DECORATION)


def as_boolean(value: str) -> bool | None:
    """What a person means by the value. make is not so generous."""
    word = undecorated(value).lower()
    return True if word in _TRUE else False if word in _FALSE else None


@dataclass(frozen=True)
class Switch:
    name: str
    meaning: Meaning
    tests: tuple[Conditional, ...] = ()
    choices: tuple[str, ...] = ()
    """Empty for an on/off switch."""
    follows: str | None = None
    """The switch from which the makefile itself derives this one."""

    def reaction(self, value: str) -> tuple[bool, ...]:
        """Two values with the same reaction give the same build."""
        if self._tests_tell:
            return self._outcomes(value)
        if self.meaning.any_value:
            return (bool(value.strip()),)
        return tuple(value == choice for choice in self.choices or ("1",))

    def is_set(self, value: str) -> bool:
        return self.reaction(value) == self.reaction("1")

    @property
    def takes_any_value(self) -> bool:
        """Where the makefile only asks whether there is a value, even 0 sets it."""
        return self.is_set("0")

    def spell(self, set: bool) -> str:
        return "1" if set else "" if self.takes_any_value else "0"

    def enables(self, value: str) -> bool:
        """Whether its feature is on: the opposite of `is_set` for CPU_ONLY."""
        return self.is_set(value) != self.meaning.inverted

    def is_on(self, evaluation: Evaluation) -> bool:
        return self.enables(evaluation.value(self.name))

    def value_for(self, enabled: bool) -> str:
        return self.spell(enabled != self.meaning.inverted)

    def setting(self, enabled: bool) -> str:
        return f"{self.name}={self.value_for(enabled)}"

    @cached_property
    def _tests_tell(self) -> bool:
        """False for pasted lines, and for tests that hinge on other variables too."""
        return len({self._outcomes(value) for value in ("", "0", "1", *self.choices)}) > 1

    def _outcomes(self, value: str) -> tuple[bool, ...]:
        scope = Scope({self.name: Variable(value, False, "file")})
        try:
            return tuple(scope.holds(test) for test in self.tests)
        except ExpansionError:
            return ()
