"""Finds the switches and variables that one tree understands, by reading its own makefile."""

from __future__ import annotations

import logging
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from buildcfg.parsers.make.functions import words
from buildcfg.parsers.make.project import MakeProject
from buildcfg.parsers.make.syntax import Assignment, Conditional, Directive, Makefile
from buildcfg.project.switches.model import (
    OptionAssignment,
    Switch,
    SwitchInfo,
    Vocabulary,
    as_boolean,
    common_names,
)

_SWITCH_PREFIXES = ("USE_", "WITH_", "ENABLE_")
# Everything in a test's operands but its literal values: references, function names and punctuation.
# Example: $(OPENCV_VERSION) $(filter $(OPENCV_VERSION),3 4)
_NOT_LITERAL = re.compile(r"\$[({](\w+[)}]|shell\b.*|wildcard\b[^)]*|origin\b.*|[a-z-]+\s)|[(){},\"']")
# A function whose result is about a variable rather than its value.
# Example: $(words $(findstring $(MAKECMDGOALS), $(NODEPS)))
_MEASURES = re.compile(r"\$[({](?:words|shell|origin|flavor)\s")
# The states of several switches in one word.
# Example: ifeq ($(GPU)$(NNPACK),11)
_SEVERAL_STATES = re.compile(r"[01:_+-]+")
# make allows almost any name, but a switch is typed in commands, where `;` or a backtick would be run.
_PLAIN_NAME = re.compile(r"[\w.+-]+")
# What make sets by itself.
_MAKES_OWN = ("MAKECMDGOALS", "MAKEFLAGS", "MAKELEVEL", "MAKE_RESTARTS", "MAKE_VERSION", ".SHELLSTATUS")
# Example: echo $${CUDA_HOME}
_SHELL_VARIABLE = re.compile(r"\$\$\{?(\w+)")

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Catalogue:
    """The switches and variables of one tree."""

    vocabulary: Vocabulary
    switches: Mapping[str, Switch]
    variables: frozenset[str]
    """Every name that has an effect when set."""
    accumulators: frozenset[str]
    """The variables that the makefile builds up with `+=`."""
    from_makefile: bool
    """False if there was no makefile to read, so that this is only the family's vocabulary."""

    @classmethod
    def built_in(cls, vocabulary: Vocabulary) -> Catalogue:
        """Returns the catalogue of the family's upstream, for use without a tree."""
        switches = {name: Switch(name, m, choices=m.choices) for name, m in vocabulary.switches.items()}
        variables = vocabulary.variables | frozenset(switches) | common_names("standard")
        return cls(vocabulary, switches, variables, vocabulary.accumulators, False)

    @classmethod
    def read(cls, project: MakeProject, vocabulary: Vocabulary) -> Catalogue:
        """Reads the catalogue from a tree's makefiles."""
        found = {switch.name: switch for switch in _switches(project.files, vocabulary)}
        for name, info in vocabulary.switches.items():
            offered = any(flag in line.code for flag in info.offered_with for line in project.entry.lines)
            # `$(if $(NAME),...)` tests a switch with no conditional line.
            if offered or (info.any_value and name in project.referenced):
                found.setdefault(name, Switch(name, info))
        ordered = {name: found[name] for name in (*vocabulary.switches, *found) if name in found}
        variables = (
            project.referenced
            | frozenset(found)
            | common_names("standard")
            | frozenset(_exported(project.files))
        )
        accumulators = project.accumulators - {vocabulary.arch_variable} - set(found)
        _log.debug("switches in %s: %s", project.entry.name, ", ".join(ordered) or "none")
        return cls(vocabulary, ordered, variables, accumulators, True)

    def for_feature(self, feature: str) -> Switch | None:
        """Returns the switch that controls a family-neutral feature such as GPU, if there is one."""
        return next((s for s in self.switches.values() if s.info.feature == feature), None)

    def translate_feature(self, option: OptionAssignment) -> OptionAssignment:
        """Maps a family-neutral name to the switch for it: GPU=1 to CPU_ONLY=0."""
        switch, state = self.for_feature(option.name), as_boolean(option.value)
        if switch is None or switch.name == option.name:
            return option
        value = option.value if state is None else switch.value_for(state)
        return replace(option, name=switch.name, value=value)

    @property
    def flags(self) -> list[Switch]:
        """The on/off switches that a user sets."""
        return [s for s in self.switches.values() if not s.choices and not s.follows]

    def all_flags(self, enabled: bool) -> dict[str, str]:
        """Returns the values that turn all those switches on, or all off."""
        return {switch.name: switch.value_for(enabled) for switch in self.flags}

    def needs(self, switch: Switch) -> list[Switch]:
        """Returns the switches that must be on for it to work, nearest first, if this tree has them."""
        chain, name = [], switch.info.needs
        while name:
            if name in self.switches:
                chain.append(self.switches[name])
            name = self.vocabulary.switches[name].needs
        return chain


def _switches(files: Sequence[Makefile], vocabulary: Vocabulary) -> Iterator[Switch]:
    """Yields the tested variables that the family knows as switches, or that look like switches."""
    tests: dict[str, list[Conditional]] = {}
    plain: dict[str, list[Assignment]] = {}
    # Variable -> the variables whose tests guard an assignment to it.
    guarded: dict[str, list[str]] = {}
    for file in files:
        for statement in file.statements:
            if isinstance(statement, Conditional):
                for name in sorted(statement.names):
                    tests.setdefault(name, []).append(statement)
            elif isinstance(statement, Assignment):
                # `ifndef X` around `X = 0` is only a default.
                if statement in file.guards and file.guards[statement] != {statement.name}:
                    guarded.setdefault(statement.name, []).extend(sorted(file.guards[statement]))
                else:
                    plain.setdefault(statement.name, []).append(statement)
    for name, its_tests in tests.items():
        info = vocabulary.switches.get(name)
        values = [assignment.value for assignment in plain.get(name, ())]
        computed = any("$" in value for value in values) or (name in guarded and not values)
        literals = _compared_with(its_tests)
        if name in vocabulary.tools or name in _MAKES_OWN:
            continue
        if info is None and (computed or not _looks_like_a_switch(name, values, literals)):
            continue
        choices = () if set(literals) <= {"0", "1"} else literals
        leaders = [guard for guard in guarded.get(name, ()) if guard in vocabulary.switches]
        follows = leaders[0] if leaders and not values else None
        yield Switch(name, info or SwitchInfo(), tuple(its_tests), choices, follows)


def _looks_like_a_switch(name: str, values: Sequence[str], literals: Sequence[str]) -> bool:
    """Judges a variable by its name, the values assigned to it and the literals that it is compared with."""
    if not _PLAIN_NAME.fullmatch(name):
        return False
    if values and set(literals) <= {"0", "1"} and all(map(_is_list_or_number, values)):
        return False
    if name.startswith(_SWITCH_PREFIXES) or "0" in literals or "1" in literals:
        return True
    if any(as_boolean(value) is not None for value in values):
        return True
    # A choice between several values, with a default.
    return len(literals) > 1 and len(values) > 0


def _is_list_or_number(value: str) -> bool:
    """Tells a value such as `clean distclean`, `4` or `/opt/sdk` from a slip such as `l` or `1 CUDNN=1`."""
    if "=" in value or as_boolean(value) is not None:
        return False
    return len(words(value)) > 1 or value.strip().isdecimal() or "/" in value


def _compared_with(tests: Iterable[Conditional]) -> tuple[str, ...]:
    """Returns the literal values in the tests: 3 and 4 in `ifeq ($(V),$(filter $(V),3 4))`."""
    literals: list[str] = []
    for test in tests:
        text = " ".join(test.operands)
        if not test.keyword.endswith("eq") or _MEASURES.search(text):
            continue
        for word in words(_NOT_LITERAL.sub(" ", text)):
            if len(test.names) > 1 and _SEVERAL_STATES.fullmatch(word):
                literals += filter(str.isdecimal, word)
            elif "$" not in word:
                literals.append(word)
    return tuple(dict.fromkeys(literals))


def _exported(files: Sequence[Makefile]) -> Iterator[str]:
    """Yields the names that a recipe's shell or a script may read."""
    for file in files:
        yield from _SHELL_VARIABLE.findall(file.text)
        for statement in file.statements:
            if not (isinstance(statement, Directive) and statement.keyword == "export"):
                continue
            if names := words(statement.operand):
                yield from names
            else:  # A bare `export` exports every variable.
                yield from (assignment.name for assignment in file.assignments)
