"""Divides a Makefile.config into what `init` writes anew and the user's own lines, which it keeps.

Only two kinds of line are written anew: one that is still as in the file that the user started from, and a
plain `NAME := value` of a setting. Neither is moved if the user's lines above it have to do with it.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from buildcfg.core.paths import CONFIG, OWN_LINES_MARK
from buildcfg.parsers.make.caution import names_assigned_in
from buildcfg.parsers.make.evaluation import Evaluation
from buildcfg.parsers.make.expansion import UNKNOWN
from buildcfg.parsers.make.functions import strip, words
from buildcfg.parsers.make.project import MakeProject, read_makefile
from buildcfg.parsers.make.syntax import (
    Assignment,
    Conditional,
    Directive,
    Endif,
    Line,
    Makefile,
    RuleHeader,
    Statement,
)
from buildcfg.project.tree import Tree

LEFT_OUT = "# Left out for your version: "
"""Stands before a generated line that the user removed, changed, or has among their own."""

# -gencode arch=compute_86,code=[sm_86,compute_86]  or  -arch=sm_86
_TARGET_OPTION = re.compile(r"(-gencode|--generate-code|-arch|-code)(=.*)?|(arch=|sm_|compute_).*")


@dataclass(frozen=True)
class OwnLines:
    """The user's part of Makefile.config, and what it takes for granted of the generated part."""

    lines: Sequence[Line] = ()
    rewritten: Makefile = field(default_factory=lambda: Makefile(CONFIG, ""))
    """The other lines, which `init` writes anew."""
    assigned: frozenset[str] = frozenset()
    """The variables that `lines` may set, in any branch or included file."""
    read: frozenset[str] = frozenset()
    defaulted: frozenset[str] = frozenset()
    """Those that they set with `?=`."""
    left_out: frozenset[str] = frozenset()
    """The lines, in their normal form, that must not be generated."""
    included: Sequence[Line] = ()
    """The lines of the files that `lines` include."""

    @property
    def text(self) -> str:
        text = "\n".join(line.raw.replace("\r\n", "\n") for line in self.lines).strip("\n")
        return f"{text}\n" if text else ""

    def was_unset(self, name: str) -> bool:
        """Tells whether these lines use a variable that nothing had set before them."""
        is_used = name in self.assigned or name in self.read
        return is_used and not any(assignment.name == name for assignment in self.rewritten.assignments)


def normal_form(line: Line) -> str:
    """Returns the line without its comment and its spacing."""
    return strip(re.sub(r"\s*([:+?]?=)\s*", r" \1 ", line.code, count=1))


@dataclass
class _Block:
    """One statement, or a whole conditional, with the comments above it."""

    comments: list[Line]
    lines: list[Line]
    statements: list[Statement]
    is_below_mark: bool
    is_recipe: bool
    included: Sequence[Makefile] = ()

    @cached_property
    def form(self) -> str:
        return "\n".join(filter(None, map(normal_form, self.lines)))

    @property
    def assignment(self) -> Assignment | None:
        first = self.statements[0] if self.statements else None
        return first if isinstance(first, Assignment) and not self.is_recipe else None

    @cached_property
    def files(self) -> list[Makefile]:
        own = Makefile(CONFIG, "\n".join(line.raw for line in self.lines))
        return [] if self.is_recipe else [own, *self.included]

    @cached_property
    def assigned(self) -> frozenset[str]:
        names: set[str] = set()
        for statement in (each for file in self.files for each in file.statements):
            if isinstance(statement, Assignment):
                names.add(statement.name)
                if "define" in statement.modifiers:
                    names |= names_assigned_in(statement.value)
            if "eval " in statement.line.code:
                names |= names_assigned_in(statement.line.code)
        return frozenset(names)

    @cached_property
    def read(self) -> frozenset[str]:
        return frozenset().union(*(file.referenced for file in self.files))


def split_config(tree: Tree, config: Makefile, baseline: Makefile, settings: Collection[str]) -> OwnLines:
    """Finds the user's own lines. `baseline` is the file that they started from."""
    blocks, stock = list(_blocks(config)), {block.form: block for block in _blocks(baseline)}
    evaluation = MakeProject(config, tree.root).evaluate()
    for block in blocks:
        block.included = _included_files(tree, block.statements, evaluation)

    def is_stock(block: _Block) -> bool:
        if block.form not in stock or block.is_below_mark or block.is_recipe:
            return False
        # The example's other conditionals and includes have to be read again with the user's settings.
        return bool(block.assignment or (block.assigned and block.assigned <= set(settings)))

    intricate = _intricate_settings(tree, [block for block in blocks if not is_stock(block)], settings)
    kept: list[_Block] = []
    rewritten: list[_Block] = []
    assigned: set[str] = set()
    for block in blocks:
        if is_stock(block):
            # The generated folder lists are expanded late, and so follow the user's variables anyway.
            follows = block.read & assigned and not block.assigned <= folder_lists(tree)
            is_kept = bool(follows or block.assigned & assigned)
        else:
            name = block.assignment.name if block.assignment else None
            is_kept = name not in settings or name in intricate
        (kept if is_kept else rewritten).append(block)
        if is_kept:
            assigned |= block.assigned

    in_place = {block.form for block in rewritten}
    missing = [block for form, block in stock.items() if form not in in_place]
    left_out = {
        normal_form(each.line)
        for block in missing
        for each in block.statements
        if isinstance(each, Assignment) and each.name not in settings
    }
    head = config.text.partition(OWN_LINES_MARK)[0].splitlines()
    left_out |= {line.removeprefix(LEFT_OUT) for line in head if line.startswith(LEFT_OUT)}
    assignments = [each for block in kept for file in block.files for each in file.assignments]
    return OwnLines(
        list(_lines_to_keep(tree, config, baseline, blocks, kept)),
        Makefile(CONFIG, "\n".join(line.raw for block in rewritten for line in block.lines)),
        frozenset(assigned),
        frozenset().union(*(block.read for block in kept)),
        frozenset(each.name for each in assignments if each.operator == "?="),
        frozenset(left_out - in_place),
        [line for block in kept for file in block.included for line in file.lines],
    )


def folder_lists(tree: Tree) -> frozenset[str]:
    """Returns the variables, such as INCLUDE_DIRS, to which `init` adds the folders that it has found."""
    return frozenset(name for name in tree.family.vocabulary.accumulators if name.endswith("_DIRS"))


def _blocks(file: Makefile) -> Iterator[_Block]:
    """Cuts a makefile into its top-level statements. Comments at its end make a block with none."""
    starts = {statement.line: statement for statement in file.statements}
    block = _Block([], [], [], False, False)
    conditionals = defines = 0
    in_rule = is_below_mark = False
    for line in file.lines:
        statement = starts.get(line)
        if statement is None and not block.lines:
            block.comments.append(line)
            if line.raw.strip() == OWN_LINES_MARK and not is_below_mark:
                yield block
                is_below_mark = True
                block = _Block([], [], [], True, False)
            continue
        if not block.lines:
            block.is_recipe = in_rule and line.tabbed
        block.lines.append(line)
        if statement:
            block.statements.append(statement)
        if defines:
            keyword = "" if line.tabbed else "".join(words(line.code)[:1])
            defines += {"define": 1, "endef": -1}.get(keyword, 0)
        elif statement is None or (in_rule and line.tabbed):
            pass
        elif isinstance(statement, Conditional):
            conditionals += not statement.after_else
        elif isinstance(statement, Endif):
            conditionals = max(conditionals - 1, 0)
        else:
            in_rule = isinstance(statement, RuleHeader)
            defines = int(isinstance(statement, Assignment) and "define" in statement.modifiers)
        if not (conditionals or defines):
            yield block
            block = _Block([], [], [], is_below_mark, False)
    yield block


def _includes(statements: Sequence[Statement]) -> list[Directive]:
    return [each for each in statements if isinstance(each, Directive) and each.keyword.endswith("include")]


def _included_files(tree: Tree, statements: Sequence[Statement], evaluation: Evaluation) -> list[Makefile]:
    """Reads the files that the statements include in any branch, and those that these include."""
    found: dict[str, Makefile] = {}
    pending = _includes(statements)
    while pending:
        for name in words(evaluation.expand(pending.pop().operand)):
            if name not in found and UNKNOWN not in name and (file := read_makefile(tree.root, name)):
                found[name] = file
                pending += _includes(file.statements)
    return list(found.values())


def _intricate_settings(tree: Tree, edited: Sequence[_Block], settings: Collection[str]) -> set[str]:
    """Finds the settings that cannot be reduced to one value at the top of the file."""
    intricate: set[str] = set()
    read: set[str] = set()
    has_included = False
    for block in edited:
        assignment = block.assignment
        if not (assignment and _is_plain(tree, assignment)) or assignment.name in read or has_included:
            intricate |= block.assigned
        read |= block.read
        # An included file may change, or come to exist, after this run.
        has_included = has_included or bool(_includes(block.statements))
    # Detection is given one program of each kind, so of CPP and CXX neither can stand for both.
    tools = tree.family.vocabulary.tools
    named = {name for block in edited for name in block.assigned if name in tools}
    intricate |= {name for name in named if any(tools[other] == tools[name] for other in named - {name})}
    return intricate.intersection(settings)


def _is_plain(tree: Tree, assignment: Assignment) -> bool:
    """Tells whether the line says no more than `buildcfg init NAME=VALUE` would."""
    vocabulary, parts = tree.family.vocabulary, words(assignment.value)
    if assignment.operator not in ("=", ":=") or assignment.modifiers or "$" in assignment.value:
        return False
    if assignment.name == vocabulary.arch_variable:
        return bool(parts) and all(map(_TARGET_OPTION.fullmatch, parts))
    return assignment.name not in vocabulary.tools or len(parts) == 1


def _lines_to_keep(
    tree: Tree, config: Makefile, baseline: Makefile, blocks: Sequence[_Block], kept: Sequence[_Block]
) -> Iterator[Line]:
    stock_text = {line.raw.strip() for line in baseline.lines} | {OWN_LINES_MARK}
    kept_ids = set(map(id, kept))
    for block in blocks:
        is_kept = id(block) in kept_ids
        if block.is_below_mark:
            yield from block.comments
        elif is_kept:
            comments = (line for line in block.comments if line.raw.strip() not in stock_text)
            yield from (line for line in comments if line.raw.strip() and not line.raw.startswith(LEFT_OUT))
        if is_kept:
            extended: Mapping[Line, Line] = {} if config.is_generated else _with_found_folders(tree, block)
            yield from (extended.get(line, line) for line in block.lines)


def _with_found_folders(tree: Tree, block: _Block) -> dict[Line, Line]:
    """Puts the detected folders at the head of each folder list that is assigned anew."""
    changed = {}
    for each in block.statements:
        if not (isinstance(each, Assignment) and each.name in folder_lists(tree)):
            continue
        is_anew = each.operator in ("=", ":=", "?=") and f"({each.name})" not in each.value
        if is_anew and "define" not in each.modifiers:
            start, _, folders = each.line.raw.partition("=")
            raw = f"{start}= $(BUILDCFG_{each.name}) {folders.lstrip()}"
            changed[each.line] = replace(each.line, raw=raw)
    return changed
