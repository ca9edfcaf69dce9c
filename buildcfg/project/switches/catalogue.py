"""The switches and variables that one tree understands, as its own makefile defines them."""

from __future__ import annotations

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


@dataclass(frozen=True)
class Catalogue:
    vocabulary: Vocabulary
    switches: Mapping[str, Switch]
    variables: frozenset[str]
    """Every name that has an effect when set."""
    accumulators: frozenset[str]
    from_makefile: bool

    @classmethod
    def built_in(cls, vocabulary: Vocabulary) -> Catalogue:
        switches = {name: Switch(name, m, choices=m.choices) for name, m in vocabulary.switches.items()}
        variables = vocabulary.variables | frozenset(switches) | common_names("standard")
        return cls(vocabulary, switches, variables, vocabulary.accumulators, False)

    @classmethod
    def read(cls, project: MakeProject, vocabulary: Vocabulary) -> Catalogue:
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
        return cls(vocabulary, ordered, variables, accumulators, True)

    def for_feature(self, feature: str) -> Switch | None:
        return next((s for s in self.switches.values() if s.info.feature == feature), None)

    def in_own_terms(self, written: OptionAssignment) -> OptionAssignment:
        """Maps a family-neutral name to the switch for it: GPU=1 to CPU_ONLY=0."""
        switch, state = self.for_feature(written.name), as_boolean(written.value)
        if switch is None or switch.name == written.name:
            return written
        value = written.value if state is None else switch.value_for(state)
        return replace(written, name=switch.name, value=value)

    @property
    def flags(self) -> list[Switch]:
        """The on/off switches that a user sets."""
        return [s for s in self.switches.values() if not s.choices and not s.follows]

    def all_flags(self, enabled: bool) -> dict[str, str]:
        return {switch.name: switch.value_for(enabled) for switch in self.flags}

    def needs(self, switch: Switch) -> list[Switch]:
        """What must be on for it to work, nearest first. Links that this tree lacks are passed over."""
        chain, name = [], switch.info.needs
        while name:
            chain += [self.switches[name]] if name in self.switches else []
            name = self.vocabulary.switches[name].needs
        return chain


def _switches(files: Sequence[Makefile], vocabulary: Vocabulary) -> Iterator[Switch]:
    tests: dict[str, list[Conditional]] = {}
    plain: dict[str, list[Assignment]] = {}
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
        flag_like = (
            bool({"0", "1"} & set(literals))
            or name.startswith(_SWITCH_PREFIXES)
            or any(as_boolean(value) is not None for value in values)
        )
        if name in vocabulary.tools or not (
            info or (not computed and (flag_like or (len(literals) > 1 and values)))
        ):
            continue
        choices = () if set(literals) <= {"0", "1"} else literals
        leaders = [guard for guard in guarded.get(name, ()) if guard in vocabulary.switches]
        follows = leaders[0] if leaders and not values else None
        yield Switch(name, info or SwitchInfo(), tuple(its_tests), choices, follows)


def _compared_with(tests: Iterable[Conditional]) -> tuple[str, ...]:
    """The plain words of the tests: 3 and 4 in `ifeq ($(V),$(filter $(V),3 4))`."""
    text = " ".join(operand for test in tests if test.keyword.endswith("eq") for operand in test.operands)
    text = re.sub(r"\$[({](\w+[)}]|shell\b.*|wildcard\b[^)]*|origin\b.*|[a-z-]+\s)|[(){},\"']", " ", text)
    return tuple(dict.fromkeys(word for word in words(text) if "$" not in word))


def _exported(files: Sequence[Makefile]) -> Iterator[str]:
    """Names that a recipe's shell or a script may read."""
    for file in files:
        yield from re.findall(r"\$\$\{?(\w+)", file.text)
        for statement in file.statements:
            if isinstance(statement, Directive) and statement.keyword == "export":
                yield from words(statement.operand) or (a.name for a in file.assignments)
