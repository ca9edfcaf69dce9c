"""Walks a makefile's statements in make's order and records the outcome."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from buildcfg.parsers.make.expansion import UNKNOWN, ExpansionError, Scope, StopKind, Variable
from buildcfg.parsers.make.functions import words
from buildcfg.parsers.make.limits import MAX_INCLUDE_DEPTH, OverBudget, OverLimit
from buildcfg.parsers.make.syntax import (
    SPACE,
    Assignment,
    BareText,
    Conditional,
    Directive,
    Else,
    Endif,
    Line,
    Makefile,
    RuleHeader,
    Statement,
    Unterminated,
    referenced_names,
    rule_or_text,
)

_BRANCHING = (Conditional, Else, Endif)
# `+=` only copies the old value, which costs this many times less than expanding it.
_APPEND_DISCOUNT = 20
# make's built-in variables.
_DEFAULTS = {"CC": "cc", "CXX": "g++", "CPP": "$(CC) -E", "AR": "ar", "RM": "rm -f", "MAKE": "make"}


@dataclass(frozen=True)
class Rule:
    """A rule that was reached, with its targets and prerequisites expanded but not its recipe."""

    header: RuleHeader
    targets: tuple[str, ...]
    prerequisites: tuple[str, ...]
    recipe: list[str]


@dataclass(frozen=True)
class Stop:
    """A line at which make would stop. Reading goes on, so that one run reports them all."""

    line: Line
    reason: str
    kind: StopKind


@dataclass
class Evaluation:
    """The variables, rules and errors that result from reading a makefile and its includes."""

    scope: Scope
    files: list[Makefile] = field(default_factory=list)
    executed: list[Assignment | Conditional] = field(default_factory=list)
    """The assignments and tests that were reached, in order."""
    rules: list[Rule] = field(default_factory=list)
    vpaths: list[str] = field(default_factory=list)
    stops: list[Stop] = field(default_factory=list)
    _expanded: dict[str, str] = field(default_factory=dict)

    def expand(self, text: str) -> str:
        """Expands text with the variables' final values. Returns UNKNOWN where make would stop."""
        if text not in self._expanded:
            try:
                self._expanded[text] = self.scope.expand(text)
            except ExpansionError:
                self._expanded[text] = UNKNOWN
            except OverBudget:
                lines = [a.line for a in map(self.assignment, sorted(referenced_names(text))) if a]
                place = (lines[0].file, lines[0].number) if lines else (self.files[0].name, None)
                raise OverBudget(*place) from None
        return self._expanded[text]

    def value(self, name: str) -> str:
        """Returns the variable's final value, expanded."""
        return self.expand(f"$({name})")

    def assignment(self, name: str) -> Assignment | None:
        """Returns the statement that gave the variable its final value."""
        variable = self.scope.variables.get(name)
        return variable.assignment if variable else None


def evaluate(
    makefile: Makefile,
    scope: Scope | None = None,
    arguments: Mapping[str, str] | None = None,
    load: Callable[[str], Makefile | None] = lambda name: None,
) -> Evaluation:
    """Reads a makefile as make would before it runs any recipe.

    `arguments` are make's `NAME=VALUE` arguments, and `load` returns an included file.
    """
    scope = scope or Scope()
    for name, value in _DEFAULTS.items():
        scope.variables.setdefault(name, Variable(value, True, "default"))
    for name, value in (arguments or {}).items():
        scope.variables[name] = Variable(value, True, "command line")
    result = Evaluation(scope)
    _FileWalk(result, load, (makefile.name,)).run(makefile)
    return result


@dataclass
class _Branch:
    """The current branch of an open conditional."""

    opened: Line
    active: bool
    settled: bool
    """No later branch of this conditional can become active."""
    seen_else: bool = False
    in_doubt: bool = False
    """It is not known whether make takes this branch."""


class _FileWalk:
    """Executes the statements of one file. `chain` names it and the files that included it."""

    def __init__(
        self,
        result: Evaluation,
        load: Callable[[str], Makefile | None],
        chain: tuple[str, ...],
        included_in_doubt: bool = False,
    ) -> None:
        self.included_in_doubt = included_in_doubt
        self.result, self.scope, self.load, self.chain = result, result.scope, load, chain
        self.branches: list[_Branch] = []
        self.rule: Rule | None = None

    def run(self, makefile: Makefile) -> None:
        self.result.files.append(makefile)
        for statement in makefile.statements:
            try:
                self.scope.budget.spend(1, len(statement.line.code))
                self._step(statement)
            except OverBudget as excess:
                if excess.finding.file:  # Placed in an included file already.
                    raise
                raise OverBudget(makefile.name, statement.line.number) from None
            except ExpansionError as cause:
                self.result.stops.append(Stop(statement.line, str(cause), cause.kind))
        for branch in self.branches:
            self.result.stops.append(Stop(branch.opened, "missing 'endif'", StopKind.UNPAIRED_CONDITIONAL))

    @property
    def _active(self) -> bool:
        return not self.branches or self.branches[-1].active

    @property
    def _in_doubt(self) -> bool:
        return self.included_in_doubt or any(branch.in_doubt for branch in self.branches)

    def _step(self, statement: Statement) -> None:
        if statement.line.tabbed and self.rule:
            if self._active:
                self.rule.recipe.append(statement.line.code.strip(SPACE))
        elif isinstance(statement, _BRANCHING):
            self._branch(statement)
        elif isinstance(statement, Unterminated):
            raise ExpansionError("missing 'endef'")
        elif self._active:
            self.rule = None
            if isinstance(statement, Assignment):
                self._assign(statement)
            elif isinstance(statement, Directive):
                self._directive(statement)
            elif statement.line.tabbed:
                raise ExpansionError("recipe commences before first target", StopKind.RECIPE_WITHOUT_RULE)
            elif isinstance(statement, RuleHeader):
                self._start_rule(statement)
            elif isinstance(statement, BareText):
                self._bare_text(statement.line)

    def _branch(self, statement: Conditional | Else | Endif) -> None:
        if isinstance(statement, Conditional) and not statement.after_else:
            self.branches.append(_Branch(statement.line, active=False, settled=not self._active))
        elif not self.branches:
            keyword = words(statement.line.code)[0]
            raise ExpansionError(f"extraneous '{keyword}'", StopKind.UNPAIRED_CONDITIONAL)
        elif isinstance(statement, Endif):
            self.branches.pop()
            return
        branch = self.branches[-1]
        if branch.seen_else:
            raise ExpansionError("only one 'else' per conditional")
        branch.active, branch.seen_else = False, isinstance(statement, Else)
        if branch.settled:
            return
        if isinstance(statement, Conditional):
            self.result.executed.append(statement)
            outcome = self.scope.outcome(statement)
        else:
            outcome = True
        branch.active, branch.settled = outcome is not False, outcome is True
        branch.in_doubt = branch.in_doubt or outcome is None

    def _assign(self, statement: Assignment) -> None:
        name = self.scope.expand(statement.name).strip(SPACE)
        if not name:
            raise ExpansionError("empty variable name")
        self.result.executed.append(statement)
        old = self.scope.variables.get(name)
        origin = "override" if "override" in statement.modifiers else "file"
        if old and old.origin in ("command line", "override") and origin != "override":
            return
        value, recursive = statement.value, True
        if statement.operator == "?=" and old:
            return
        if self._in_doubt:
            value = UNKNOWN
        elif statement.operator == "undefine":
            self.scope.variables.pop(name, None)
            return
        elif statement.operator == ":=":
            value, recursive = self.scope.expand(value), False
        elif statement.operator == "!=":
            value = self.scope.shell(self.scope.expand(value))
        elif statement.operator == "+=" and old:
            recursive = old.recursive
            addition = value if recursive else self.scope.expand(value)
            if not addition:
                return
            value = f"{old.value} {addition}" if old.value else addition
            self.scope.budget.spend(0, len(value) // _APPEND_DISCOUNT)
        self.scope.variables[name] = Variable(value, recursive, origin, statement)

    def _directive(self, statement: Directive) -> None:
        operands = words(self.scope.expand(statement.operand))
        if statement.keyword == "vpath":
            self.result.vpaths += operands[1:]
        elif statement.keyword.endswith("include"):
            for name in operands:
                self.scope.budget.spend(10)
                if name in self.chain:
                    raise ExpansionError(f"{name} includes itself")
                if len(self.chain) > MAX_INCLUDE_DEPTH:
                    what = f"Includes are nested more than {MAX_INCLUDE_DEPTH} deep"
                    raise OverLimit(what, statement.line.file, statement.line.number)
                if included := self.load(name):
                    _FileWalk(self.result, self.load, (*self.chain, name), self._in_doubt).run(included)

    def _start_rule(self, header: RuleHeader) -> None:
        self.rule = Rule(
            header,
            tuple(words(self.scope.expand(header.targets))),
            tuple(words(self.scope.expand(header.prerequisites).rpartition(":")[2].replace("|", " "))),
            [] if header.recipe is None else [header.recipe.strip(SPACE)],
        )
        self.result.rules.append(self.rule)

    def _bare_text(self, line: Line) -> None:
        text = self.scope.expand(line.code).replace(UNKNOWN, "")
        if words(text):
            statement = rule_or_text(line, text.replace("$", "$$"))
            if isinstance(statement, BareText):
                raise ExpansionError("missing separator", StopKind.MISSING_SEPARATOR)
            if isinstance(statement, RuleHeader):
                self._start_rule(statement)
