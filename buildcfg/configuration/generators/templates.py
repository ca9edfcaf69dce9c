"""Renders the files under `templates/`, with quoting for make, its shell, CMake, MATLAB and Docker."""

from __future__ import annotations

import json
import re
import shlex
import textwrap
from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING

from buildcfg.core.diagnostics import BuildcfgError
from buildcfg.core.paths import bundled_folder, family_files

if TYPE_CHECKING:
    import jinja2

# Sample: src/image-opencv_2.cpp
_PLAIN_NAME = re.compile(r"[\w./+-]+")
# Sample: -DGPU=1
_PLAIN_CMAKE_ARGUMENT = re.compile(r"[\w./=+-]+")
# Sample: /opt/a;b/$HOME
_CMAKE_SPECIAL = re.compile(r'([\\"$;])')
# Sample: /opt/c\#/lib
_HASH = re.compile(r"(\\*)#")


def render(template: str, **context: object) -> str:
    """Renders a shared template, or a family's own, which is named as "FAMILY/NAME.j2"."""
    return _environment().get_template(template).render(context)


def is_plain(name: str) -> bool:
    """Returns whether a file's name can stand unquoted in a makefile and a script."""
    return bool(_PLAIN_NAME.fullmatch(name))


def is_plain_ascii(name: str) -> bool:
    """Returns whether a name can also stand in a source file, whose encoding is not known."""
    return name.isascii() and is_plain(name)


def make_text(text: object) -> str:
    """Escapes text that make must pass on unchanged."""
    value = make_value(str(text).replace("$", "$$"))
    return f"$(){value}" if value.startswith((" ", "\t")) else value  # make drops blanks at the start.


def make_value(value: object) -> str:
    """Escapes a value as it would be given to make, so that references in it stay references."""
    text = str(value)
    if "\n" in text or "\r" in text or text.endswith("\\"):
        raise BuildcfgError(
            "unusable-value",
            f"make cannot hold {text!r}: it has a line break in it, or a backslash at its end.",
            "Use a value or path without one.",
        )
    # A hash would start a comment, and make halves the backslashes before it.
    return _HASH.sub(lambda match: match[1] * 2 + "\\#", text)


def shell_words(arguments: Iterable[object]) -> str:
    """Quotes arguments that pass through make and then through the shell."""
    return make_text(shlex.join(map(str, arguments)))


def cmake_word(text: object) -> str:
    """Quotes text as one argument of a CMake command."""
    argument = str(text)
    if _PLAIN_CMAKE_ARGUMENT.fullmatch(argument):
        return argument
    return '"' + _CMAKE_SPECIAL.sub(r"\\\1", argument) + '"'


def matlab_text(text: object) -> str:
    """Quotes text as a MATLAB character vector, in which only the quote itself is special."""
    value = str(text)
    if "\n" in value or "\r" in value:
        raise BuildcfgError(
            "unusable-value",
            f"MATLAB cannot hold {value!r}: it has a line break in it.",
            "Use a value or path without one.",
        )
    return "'" + value.replace("'", "''") + "'"


def json_words(arguments: Iterable[str]) -> str:
    """Quotes a command in a Dockerfile's exec form, in which no shell reads it."""
    return json.dumps(list(arguments))


def comment(text: object) -> str:
    """Puts text on one line that cannot continue into the next."""
    return " ".join(str(text).split()).rstrip("\\")


def wrapped(words: Iterable[object]) -> str:
    """Wraps a long list of plain words over make's continuation lines."""
    text = " ".join(map(str, words))
    return " \\\n    ".join(textwrap.wrap(text, 96, break_long_words=False, break_on_hyphens=False))


@cache
def _environment() -> jinja2.Environment:
    import jinja2

    # "FAMILY/GNUmakefile.j2" is families/FAMILY/templates/GNUmakefile.j2.
    by_family = {folder.parent.name: jinja2.FileSystemLoader(folder) for folder in family_files("templates")}
    shared = jinja2.FileSystemLoader(bundled_folder("templates"))
    environment = jinja2.Environment(
        loader=jinja2.ChoiceLoader([shared, jinja2.PrefixLoader(by_family)]),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        optimized=False,  # A template is rendered once or twice, so that would cost more than it saves.
    )
    for function in (
        make_text,
        make_value,
        shell_words,
        cmake_word,
        matlab_text,
        json_words,
        comment,
        wrapped,
    ):
        environment.filters[function.__name__] = function
    return environment
