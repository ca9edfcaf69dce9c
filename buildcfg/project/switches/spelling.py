"""Names that the makefile never reads, and what they were meant to be."""

from __future__ import annotations

import re
from dataclasses import dataclass

from buildcfg.core.diagnostics import Finding, Severity
from buildcfg.core.text import listing, nearest, skeleton
from buildcfg.project.switches.catalogue import Catalogue
from buildcfg.project.switches.model import OptionAssignment, as_boolean, common_names, undecorated

_PREFIX = re.compile(r"^(USE|WITH|ENABLE)(?=...)")


@dataclass(frozen=True)
class Guess:
    names: tuple[str, ...] = ()
    certain: bool = False
    """Safe for `--fix`."""


def _core(name: str) -> str:
    return _PREFIX.sub("", skeleton(name))


def guess_switch(name: str, catalogue: Catalogue) -> Guess:
    """The family's switches take part even if this tree lacks them, so that none is taken for another."""
    known = {*catalogue.switches, *catalogue.vocabulary.switches}
    same = [k for k in known if skeleton(k) == skeleton(name)] or [
        k for k in known if _core(k) == _core(name)
    ]
    if same:
        return Guess(tuple(sorted(same)), len(same) == 1)
    meaningful = common_names("meaningful")
    if _core(name) in map(skeleton, meaningful):
        return Guess()
    by_core = {_core(k): k for k in (*meaningful, *sorted(known))}
    close = [by_core[core] for core in nearest(_core(name), by_core)] or nearest(name, known)
    # Swapped, doubled or undoubled letters are the commonest slips, so they settle a tie.
    close = [k for k in close if set(_core(k)) == set(_core(name))] or close
    switches = tuple(k for k in close if k in known)
    if len(close) != 1 or not switches:
        return Guess(switches)
    wrong, right = _core(name), _core(switches[0])
    # A version number, an added ending or one letter in three is as likely another name as a slip.
    deliberate = (
        re.findall(r"\d", wrong.replace("0", "O")) != re.findall(r"\d", right.replace("0", "O"))
        or (wrong.startswith(right) and wrong[len(right) :] != right[-1])
        or (len(right) <= 3 and sorted(wrong) != sorted(right))
    )
    return Guess(switches, not deliberate)


def _guess_variable(name: str, catalogue: Catalogue, loosely: bool) -> Guess:
    same = [known for known in catalogue.variables if known.upper() == name.upper()]
    pool = catalogue.variables if loosely else catalogue.vocabulary.accumulators & catalogue.variables
    close = same or [
        k for k in nearest(name, pool) if not _is_extension(name, k) and abs(len(k) - len(name)) < 2
    ]
    return Guess(tuple(sorted(close)), len(same) == 1)


def _is_extension(name: str, known: str) -> bool:
    """CUFLAGS is a variable of its own, not a slip for CFLAGS."""
    return (name.endswith("FLAGS") and known.endswith("FLAGS")) or re.sub(r"\d", "", name) == known


def check_name(written: OptionAssignment, catalogue: Catalogue, *, user_written: bool) -> Finding | None:
    """`user_written` is false for a fork's own Makefile, where unused helper variables are common."""
    name = written.name
    if name in catalogue.variables or "$" in name or name.startswith("."):
        return None
    state = as_boolean(written.value)
    guess = guess_switch(name, catalogue)
    present = [n for n in guess.names if n in catalogue.switches]
    switch_like = state is not None or undecorated(written.value).isdigit()
    if present and (switch_like or (guess.certain and (user_written or name.upper() == present[0].upper()))):
        return _misspelt_switch(written, catalogue, Guess(tuple(present), guess.certain))
    inverse = catalogue.for_feature(_core(name).replace("CUDA", "GPU"))
    if inverse and state is not None:
        return written.finding(
            "error" if state or inverse.info.inverted else "warning",
            "unknown-switch",
            f"{name} is not a switch of this tree, so make ignores it. Here that is set through "
            f"{inverse.name}.",
            f"Write {inverse.setting(state)}.",
            subject=inverse.name,
        )
    variable = Guess() if switch_like else _guess_variable(name, catalogue, user_written)
    if variable.names:
        return written.finding(
            "error" if variable.certain or written.file is None else "warning",
            "unknown-variable",
            f"Nothing reads {name}, so this setting never reaches the build.",
            f"Write {listing(variable.names, 'or')}.",
            name=variable.names[0] if variable.certain else None,
        )
    return _absent(written, catalogue, guess, state)


def _misspelt_switch(written: OptionAssignment, catalogue: Catalogue, guess: Guess) -> Finding:
    right = guess.names[0]
    harmless = as_boolean(written.value) is False and written.file is not None
    return written.finding(
        "warning" if harmless and not guess.certain else "error",
        "unknown-switch",
        f"{written.name} is not a switch of {_owner(catalogue)}, so make ignores it"
        + (f" and {right} stays as it was." if guess.certain else "."),
        "Write "
        + listing((written.restated(n, written.value.strip()) for n in guess.names), "or")
        + ("." if guess.certain else ", if that is what you meant."),
        subject=right,
        name=right if guess.certain else None,
    )


def _absent(
    written: OptionAssignment, catalogue: Catalogue, guess: Guess, state: bool | None
) -> Finding | None:
    """A name with nothing in this tree to correct it to."""
    is_argument = written.file is None
    if not state and not is_argument:
        return None
    known = guess.certain or _core(written.name) in map(skeleton, common_names("meaningful"))
    severity: Severity = "error" if (is_argument or known) and catalogue.from_makefile else "warning"
    if state is False and known:
        severity = "note"
    message = f"{written.name} is not a switch of {_owner(catalogue)}, so it has no effect."
    if guess.names and written.name not in guess.names:
        message += f" It looks like {listing(guess.names, 'or')}, which this fork lacks."
    if catalogue.from_makefile:
        fix = f"Remove it. This tree's switches are {', '.join(catalogue.switches) or 'none'}."
    else:
        fix = "If your fork adds it, run buildcfg check in the tree to be sure. Otherwise remove it."
    return written.finding(severity, "missing-switch" if known else "unknown-switch", message, fix)


def _owner(catalogue: Catalogue) -> str:
    return "this tree" if catalogue.from_makefile else "the upstream Makefile"
