"""Parses the command line. Only the chosen command's module is imported."""

from __future__ import annotations

import argparse
import importlib
import textwrap
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from types import ModuleType
from typing import Any, NoReturn

from buildcfg import __version__
from buildcfg.cli.help import COMMANDS, GETTING_STARTED
from buildcfg.cli.output import table
from buildcfg.core.diagnostics import InputError
from buildcfg.core.text import capitalised, nearest, suggesting

# What other build tools call a command.
_SYNONYMS = {"configure": "init", "make": "build", "lint": "check", "revert": "undo", "version": "--version"}


class Parser(argparse.ArgumentParser):
    """Raises InputError where argparse would exit, and keeps a list of its arguments."""

    def __init__(self, **options: Any) -> None:
        self.actions: list[argparse.Action] = []
        super().__init__(formatter_class=argparse.RawDescriptionHelpFormatter, allow_abbrev=False, **options)

    def add_argument(self, *names: str, **options: Any) -> argparse.Action:
        if "choices" in options:
            options["type"] = partial(self._choice, options["choices"])
        self.actions.append(super().add_argument(*names, **options))
        return self.actions[-1]

    def error(self, message: str) -> NoReturn:
        self.refuse(f"{capitalised(message)}.")

    def refuse(self, message: str) -> NoReturn:
        raise InputError("usage", message, f"See {self.prog} --help.")

    def _choice(self, choices: Sequence[str], value: str) -> str:
        if value not in choices:
            self.refuse(f"{value} is not one of {', '.join(choices)}.{_suggestion(value, choices)}")
        return value


def module_of(command: str) -> ModuleType:
    return importlib.import_module(f"buildcfg.cli.{command}")


def make_parsers(complete: Iterable[str] = COMMANDS) -> tuple[Parser, dict[str, Parser]]:
    """Makes the top parser and each command's. Only those in `complete` get their options."""
    top = Parser(
        prog="buildcfg",
        description="Configure and build forks of darknet, Caffe and MatConvNet.",
        epilog=_examples(GETTING_STARTED),
    )
    top.add_argument("-V", "--version", action="version", version=f"buildcfg {__version__}")
    subparsers = top.add_subparsers(title="commands", dest="command", metavar="COMMAND", required=True)
    parsers = {
        name: subparsers.add_parser(
            name,
            help=command.summary,
            description=textwrap.fill(command.description, 78),
            epilog=_examples(command.examples),
        )
        for name, command in COMMANDS.items()
    }
    for name in complete:
        module_of(name).add_options(parsers[name])
        parsers[name].add_argument("--json", action="store_true", help="print one JSON object")
        parsers[name].add_argument(
            "--verbose", action="store_true", help="log each probe and decision on stderr"
        )
    return top, parsers


def parse(argv: Sequence[str]) -> argparse.Namespace:
    # These two may also come before the command.
    name = next((word for word in argv if word not in ("--json", "--verbose")), "")
    rest = list(argv)
    if name in rest:
        rest.remove(name)
    if name == "help":
        return parse([*rest, "--help"])
    top, parsers = make_parsers(COMMANDS.keys() & {name})
    if name not in parsers:
        _without_command(top, name)
    parser = parsers[name]
    # Settings and options may come in any order, which subparsers alone do not allow. But what follows
    # the command of `run` is that command's own.
    parse_known = parser.parse_known_args if name == "run" else parser.parse_known_intermixed_args
    arguments, extra = parse_known(rest, argparse.Namespace(command=name))
    if unknown := [word.partition("=")[0] for word in extra if word.startswith("-") and word != "-"]:
        known = [option for action in parser.actions for option in action.option_strings]
        parser.refuse(f"buildcfg {name} has no option {unknown[0]}.{_suggestion(unknown[0], known)}")
    if extra:
        parser.refuse(f"buildcfg {name} does not take {' '.join(extra)}.")
    return arguments


def _without_command(top: Parser, word: str) -> NoReturn:
    if word in ("-h", "--help", "-V", "--version"):
        top.parse_args([word])
    if word.startswith("-"):
        hint = _suggestion(word, ["--help", "--version"]) or " A command's options come after it."
        top.refuse(f"buildcfg itself has no option {word}.{hint}")
    if not word:
        top.refuse(f"Give a command: {', '.join(COMMANDS)}.")
    meant = "init " + word if "=" in word else _SYNONYMS.get(word)
    hint = suggesting([f"buildcfg {meant}"]) if meant else _suggestion(word, list(COMMANDS))
    top.refuse(f"There is no command {word}.{hint}")


def _suggestion(word: str, known: Sequence[str]) -> str:
    """Suggests the known name for a typo, or for a name that was cut short or drawn out."""
    stem = word.lstrip("-")
    longer = [name for name in known if len(stem) > 1 and name.lstrip("-").startswith(stem)]
    shorter = [name for name in known if len(name) > 2 and word.startswith(name)]
    return suggesting(nearest(word, known) or longer or shorter)


def _examples(examples: Mapping[str, str]) -> str:
    return "\n".join(["examples:", *example_lines(examples, "  ")])


def example_lines(examples: Mapping[str, str], indent: str) -> list[str]:
    return table(((line, f"# {use}") for line, use in examples.items()), indent)
