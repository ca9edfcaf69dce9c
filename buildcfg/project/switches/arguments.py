"""Parses NAME=VALUE arguments, also where stray spaces have split them."""

from __future__ import annotations

import re
from collections.abc import Sequence

from buildcfg.project.switches.catalogue import Catalogue
from buildcfg.project.switches.model import OptionAssignment
from buildcfg.project.switches.spelling import guess_switch

# Example: GPU=1
# Example: CFLAGS+=-g
_ARGUMENT = re.compile(r"([^=]*?)(:?:?=|[+?]=)(.*)", re.DOTALL)


def parse_arguments(tokens: Sequence[str]) -> tuple[list[OptionAssignment], list[str]]:
    """Separates the assignments from the other arguments.

    `A = 1`, `A =1` and `A= 1` each come back as one assignment, marked as split.
    """
    options: list[OptionAssignment] = []
    others: list[str] = []
    pending, follows_other = list(tokens), False
    while pending:
        token = pending.pop(0)
        match = _ARGUMENT.fullmatch(token)
        if not match:
            others.append(token)
            follows_other = True
            continue
        name, operator, value = match.groups()
        split = False
        if not name and follows_other:
            name, split = others.pop(), True
        # `A= all` may be an empty value and a target, so after a whole `A=` only 0 or 1 counts as its value.
        value_may_follow = not value and pending and "=" not in pending[0]
        if value_may_follow and (split or pending[0] in ("0", "1")):
            value, split = pending.pop(0), True
        options.append(OptionAssignment(name.strip(), value.lstrip(), operator=operator, split=split))
        follows_other = False
    return options, others


def read_tokens(tokens: Sequence[str], catalogue: Catalogue) -> list[OptionAssignment]:
    """Returns the assignments among the arguments, rejoining a switch name that a space has split."""
    return parse_arguments(_join_split_names(tokens, catalogue))[0]


def _join_split_names(tokens: Sequence[str], catalogue: Catalogue) -> list[str]:
    """Puts `OPEN CV=1` back into one token, so that it is reported as a typo."""
    joined: list[str] = []
    for token in tokens:
        name = token.partition("=")[0]
        if joined and name and "=" not in joined[-1] and name not in catalogue.variables:
            guess = guess_switch(f"{joined[-1]} {name}", catalogue)
            if guess.certain and not guess_switch(name, catalogue).certain and joined[-1].isalpha():
                token = f"{joined.pop()} {token}"
        joined.append(token)
    return joined
