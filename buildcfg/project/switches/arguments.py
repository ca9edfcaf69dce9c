"""Reads NAME=VALUE arguments as they were meant, whatever stray spaces did to them."""

from __future__ import annotations

import re
from collections.abc import Sequence

from buildcfg.project.switches.catalogue import Catalogue
from buildcfg.project.switches.model import OptionAssignment
from buildcfg.project.switches.spelling import guess_switch

_ARGUMENT = re.compile(r"([^=]*?)(:?:?=|[+?]=)(.*)", re.DOTALL)


def parse_arguments(tokens: Sequence[str]) -> tuple[list[OptionAssignment], list[str]]:
    """The settings and the other words. `A = 1`, `A =1` and `A= 1` come back whole, marked as split."""
    settings: list[OptionAssignment] = []
    others: list[str] = []
    pending, follows_word = list(tokens), False
    while pending:
        token = pending.pop(0)
        match = _ARGUMENT.fullmatch(token)
        if not match:
            others.append(token)
        else:
            name, operator, value = match.groups()
            split = False
            if not name and follows_word:
                name, split = others.pop(), True
            if not value and pending and "=" not in pending[0] and (split or pending[0] in ("0", "1")):
                value, split = pending.pop(0), True
            settings.append(OptionAssignment(name.strip(), value.lstrip(), operator=operator, split=split))
        follows_word = not match
    return settings, others


def _join_split_names(tokens: Sequence[str], catalogue: Catalogue) -> list[str]:
    """Puts `OPEN CV=1` back into one token, so that it is reported as the misspelling that it is."""
    joined: list[str] = []
    for token in tokens:
        name = token.partition("=")[0]
        if joined and name and "=" not in joined[-1] and name not in catalogue.variables:
            guess = guess_switch(f"{joined[-1]} {name}", catalogue)
            if guess.certain and not guess_switch(name, catalogue).certain and joined[-1].isalpha():
                token = f"{joined.pop()} {token}"
        joined.append(token)
    return joined


def read_tokens(tokens: Sequence[str], catalogue: Catalogue) -> list[OptionAssignment]:
    return parse_arguments(_join_split_names(tokens, catalogue))[0]
