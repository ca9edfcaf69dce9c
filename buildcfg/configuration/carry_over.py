"""Fits the user's own lines and the generated part of Makefile.config together, and says what changes."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from buildcfg.configuration.options import MergedOptions
from buildcfg.configuration.overrides import ARCH, Override, Rank
from buildcfg.configuration.own_lines import LEFT_OUT, OwnLines, normal_form
from buildcfg.configuration.state import read_record
from buildcfg.configuration.user_edits import differs
from buildcfg.core.diagnostics import Finding, error, note, warning
from buildcfg.core.paths import CONFIG, OWN_LINES_MARK, PRIVATE
from buildcfg.core.text import as_typed
from buildcfg.parsers.make.evaluation import evaluate
from buildcfg.parsers.make.functions import strip
from buildcfg.parsers.make.syntax import Assignment, Line, Makefile
from buildcfg.project.settings import Setting, Settings
from buildcfg.project.tree import Tree

_SET_ASIDE = "# Set aside by buildcfg init: "
# Without these Caffe's Makefile builds into nameless folders.
_ESSENTIAL = ("BUILD_DIR", "DISTRIBUTE_DIR", "TEST_GPUID")


@dataclass(frozen=True)
class CarryOver:
    tree: Tree
    options: MergedOptions
    resolved: Settings

    @cached_property
    def settings(self) -> Settings:
        """The settings to generate from: with the lines that are kept, and the values that those expect."""
        set_aside = {assignment.line for name in self._overruled for assignment in self._assignments(name)}
        lines = [_as_comment(line) if line in set_aside else line for line in self._own.lines]
        chosen = dict(self.resolved.chosen)
        for name in self.options.edits.undecided & chosen.keys():
            if not self._outranking(name):
                reason = f"assumed; when make runs, your lines in {CONFIG} decide"
                chosen[name] = Setting(name, chosen[name].value, reason)
        return replace(
            self.resolved,
            chosen=chosen,
            own_lines=replace(self._own, lines=lines).text,
            before_own_lines=dict(self._values_before_own_lines()),
            set_by_own_lines=frozenset({*self.options.edits.computed, *self.options.edits.undecided})
            - self._overruled.keys(),
        )

    def finish(self, config: str) -> str:
        """Takes out of the generated text what the user removed, and what would hide their lines."""
        head, mark, own_lines = config.partition(OWN_LINES_MARK)
        for assignment in reversed(Makefile(CONFIG, head).assignments):
            line = assignment.line
            if self._is_left_out(assignment):
                head = (
                    head[: line.offset] + LEFT_OUT + normal_form(line) + head[line.offset + len(line.raw) :]
                )
        return head + mark + own_lines

    def findings(self, config: str | None) -> Iterator[Finding]:
        """Reports what else may not work as it did. `config` is the new text, if one is written."""
        yield from self._undecided_settings()
        first = next((line for line in self._own.lines if line.code.strip()), None)
        if first and (config is None or self.resolved.generator != "make"):
            message = f"This build does not read {CONFIG}. Its settings are used, but not its other lines."
            fix = "Give the flags in them to the build tool itself."
            yield warning("makefile-ignored", message, fix, file=CONFIG, line=first.number)
        if config is not None and self.tree.config:
            yield from self._changed_conditions()
            yield from self._edits_without_record(self.tree.config, config)

    @property
    def _own(self) -> OwnLines:
        return self.options.edits.own

    def _override(self, name: str) -> Override | None:
        return self.options.overrides.get(ARCH if name == self.tree.family.vocabulary.arch_variable else name)

    def _outranking(self, name: str) -> Override | None:
        """Finds a request for the setting, or for a tool of its kind, that ranks above an edit."""
        tools = self.tree.family.vocabulary.tools
        names = [other for other in tools if tools[other] == tools[name]] if name in tools else [name]
        return next((each for each in map(self._override, names) if each and each.rank > Rank.EDIT), None)

    def _assignments(self, name: str) -> list[Assignment]:
        return self.options.edits.computed[name].assignments

    @cached_property
    def _overruled(self) -> dict[str, str]:
        """Setting -> why the value that the own lines give it is not used."""
        return {name: why for name in self.options.edits.computed if (why := self._reason_to_overrule(name))}

    def _reason_to_overrule(self, name: str) -> str | None:
        edits, vocabulary = self.options.edits, self.tree.family.vocabulary
        value, kind = edits.computed[name].value, vocabulary.tools.get(name)
        if name in edits.authors_machine:
            return "it describes its author's machine"
        if name not in edits.settings:
            return None
        if not kind and name != vocabulary.arch_variable:
            setting = self.resolved.chosen.get(name)
            is_changed = setting and differs(self.tree, name, setting.value, value)
            return (
                f"{name} is {setting.value or 'empty'} ({setting.reason})" if setting and is_changed else None
            )
        if (rival := self._outranking(name)) and rival.value != value:
            return f"{rival}, from {rival.origin}, comes first"
        if kind and self._override(name) is None:
            return "what is detected is used instead"
        if kind == "cuda" and self.options.search.cuda_root != self.tree.root / value:
            return "another toolkit was named"
        return None

    def overruled_lines(self) -> Iterator[Finding]:
        """Reports the lines that give way to another choice, or that would have to."""
        for name, why in self._overruled.items():
            for line in (assignment.line for assignment in self._assignments(name)):
                if line.file == CONFIG:
                    message = f"This line is turned into a comment: {why}."
                    fix = "To have it back, remove the cause and then the comment."
                    yield warning("line-changed", message, fix, file=CONFIG, line=line.number)
                else:
                    message = f"This line would set {name} when make runs, but {why}."
                    fix = "Change or remove it; buildcfg does not edit an included file."
                    yield error("cannot-honour", message, fix, file=line.file, line=line.number)

    def _undecided_settings(self) -> Iterator[Finding]:
        for name in sorted(self.options.edits.undecided):
            number = self._first_line_with(name)
            if rival := self._outranking(name):
                message = f"When make runs, your lines may set {name} and so win over {rival}."
                fix = f"To be sure of {rival}, from {rival.origin}, remove them."
                yield warning("line-not-evaluated", message, fix, file=CONFIG, line=number)
            else:
                message = (
                    f"Only make can tell what {name} comes to, so it is not checked. The lines are kept."
                )
                fix = f"To have it checked, write its value, or run buildcfg init {as_typed([name])}=VALUE."
                yield note("line-not-evaluated", message, fix, file=CONFIG, line=number)

    def _first_line_with(self, name: str) -> int | None:
        return next((line.number for line in self._own.lines if name in line.code), None)

    def _values_before_own_lines(self) -> Iterator[tuple[str, str | None]]:
        """Yields the settings that must stay as the own lines found them. None stands for unset."""
        own, edits, before = self._own, self.options.edits, evaluate(self._own.rewritten)
        for name, setting in self.resolved.chosen.items():
            if name in self._overruled or self._outranking(name):
                continue
            if not own.was_unset(name):
                if name in edits.computed:
                    yield name, strip(before.value(name))
                continue
            default = self.tree.own_values([name]).get(name, "")
            decides_itself = name in own.defaulted or name in own.assigned & own.read
            is_left_alone = name in edits.computed or (name in edits.undecided and decides_itself)
            if is_left_alone or not differs(self.tree, name, setting.value, default):
                yield name, None

    def _is_left_out(self, assignment: Assignment) -> bool:
        own, name, vocabulary = self._own, assignment.name, self.tree.family.vocabulary
        if name.startswith("BUILDCFG_") or name in self.resolved.chosen:
            return False
        if kind := vocabulary.tools.get(name):
            # The generated CUSTOM_CXX would win over the user's CXX.
            rivals = [each for each in self.settings.set_by_own_lines if vocabulary.tools.get(each) == kind]
            is_hiding = any(each != name or each in own.defaulted for each in rivals)
            was_set = any(each.name == name for each in own.rewritten.assignments)
            return is_hiding and not was_set and not self._outranking(name)
        if name == vocabulary.arch_variable and self._outranking(name):
            return False
        if name in own.defaulted and own.was_unset(name):
            return True
        is_essential = name in _ESSENTIAL and name not in own.assigned
        return normal_form(assignment.line) in own.left_out and not is_essential

    def _changed_conditions(self) -> Iterator[Finding]:
        """Names the switches that the own lines read, and will now find at another value."""
        before, settings = evaluate(self._own.rewritten), self.settings
        for name in self.tree.catalogue.switches:
            if name not in self._own.read or name not in settings.chosen or name in settings.before_own_lines:
                continue
            was, now = strip(before.value(name)), settings.chosen[name].value
            if was != now:
                message = f"Your lines read {name}, which was {was or 'not set'} and is now {now or 'empty'}."
                fix = f"To keep it: buildcfg init {as_typed([f'{name}={was}'])}"
                yield note("line-changed", message, fix, file=CONFIG, line=self._first_line_with(name))

    def _edits_without_record(self, old: Makefile, new: str) -> Iterator[Finding]:
        if not old.is_generated or read_record(self.tree.root):
            return
        generated = {normal_form(line) for line in Makefile(CONFIG, new).lines}
        head = Makefile(CONFIG, old.text.partition(OWN_LINES_MARK)[0])
        if lost := next((each for each in head.assignments if normal_form(each.line) not in generated), None):
            message = (
                f"{lost.name} is written anew. With the record in {PRIVATE} gone, an edit above your own "
                "lines cannot be told from what was generated."
            )
            fix = "If it was your edit, make it again."
            yield note("line-changed", message, fix, file=CONFIG, line=lost.line.number)


def _as_comment(line: Line) -> Line:
    return replace(line, raw=_SET_ASIDE + line.raw.replace("\n", "\n# "), code="")
