"""Turns the words of a command line into arguments. Only the chosen command's module is imported."""

from __future__ import annotations

import argparse
import importlib
import textwrap
from collections.abc import Iterable, Mapping, Sequence
from types import ModuleType
from typing import NoReturn

from buildcfg import __version__
from buildcfg.cli.help import COMMANDS, GETTING_STARTED
from buildcfg.cli.output import table
from buildcfg.core.diagnostics import InputError
from buildcfg.core.text import capitalised, nearest, suggesting

# What other build tools call a command.
_SYNONYMS = {"configure": "init", "make": "build", "lint": "check", "revert": "undo", "version": "--version"}


class _Formatter(argparse.HelpFormatter):
    def _fill_text(self, text: str, width: int, indent: str) -> str:
        """Examples keep their lines."""
        return text if "\n" in text else textwrap.fill(text, width)


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.refuse(f"{capitalised(message)}.")

    def refuse(self, message: str) -> NoReturn:
        raise InputError("usage", message, f"See {self.prog} --help.")

    @property
    def actions(self) -> list[argparse.Action]:
        return self._actions

    def _check_value(self, action: argparse.Action, value: object) -> None:
        choices = [str(choice) for choice in action.choices or ()]
        if choices and str(value) not in choices:
            self.refuse(f"{value} is not one of {', '.join(choices)}.{_suggestion(str(value), choices)}")


def module_of(command: str) -> ModuleType:
    return importlib.import_module(f"buildcfg.cli.{command}")


def make_parsers(complete: Iterable[str] = COMMANDS) -> tuple[Parser, dict[str, Parser]]:
    """The top parser, and each command's. Only those in `complete` get their options."""
    top = Parser(
        prog="buildcfg",
        description="Configure and build forks of darknet, Caffe and MatConvNet.",
        epilog=_examples(GETTING_STARTED),
        formatter_class=_Formatter,
        allow_abbrev=False,
    )
    top.add_argument("-V", "--version", action="version", version=f"buildcfg {__version__}")
    subparsers = top.add_subparsers(title="commands", dest="command", metavar="COMMAND", required=True)
    parsers = {
        name: subparsers.add_parser(
            name,
            help=command.summary,
            description=command.description,
            epilog=_examples(command.examples),
            formatter_class=_Formatter,
            allow_abbrev=False,
        )
        for name, command in COMMANDS.items()
    }
    for name in complete:
        module_of(name).add_options(parsers[name])
        parsers[name].add_argument("--json", action="store_true", help="print one JSON object")
    return top, parsers


def parse(words: Sequence[str]) -> argparse.Namespace:
    index = next((i for i, word in enumerate(words) if word != "--json"), None)
    name, rest = ("", []) if index is None else (words[index], [*words[:index], *words[index + 1 :]])
    if name == "help":
        return parse([*rest, "--help"])
    top, parsers = make_parsers(COMMANDS.keys() & {name})
    if name not in parsers:
        _without_command(top, name)
    parser = parsers[name]
    # Settings and options may come in any order, which subparsers alone do not allow.
    arguments, extra = parser.parse_known_intermixed_args(rest, argparse.Namespace(command=name))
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
    """For a slip, or for a name that was cut short or drawn out."""
    stem = word.lstrip("-")
    longer = [name for name in known if len(stem) > 1 and name.lstrip("-").startswith(stem)]
    shorter = [name for name in known if len(name) > 2 and word.startswith(name)]
    return suggesting(nearest(word, known) or longer or shorter)


def _examples(examples: Mapping[str, str]) -> str:
    return "\n".join(["examples:", *example_lines(examples, "  ")])


def example_lines(examples: Mapping[str, str], indent: str) -> list[str]:
    return table(((line, f"# {use}") for line, use in examples.items()), indent)
