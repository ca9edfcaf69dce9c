"""Renders the files under `templates/`, with quoting for make, the shell behind it, CMake and MATLAB."""

from __future__ import annotations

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


def render(template: str, **context: object) -> str:
    return _environment().get_template(template).render(context)


def is_plain(name: str) -> bool:
    """Whether a file's name can stand unquoted in a makefile and a script."""
    return bool(re.fullmatch(r"[\w./+-]+", name))


def is_plain_ascii(name: str) -> bool:
    """Whether it can also stand in a source file, whose encoding is not known."""
    return name.isascii() and is_plain(name)


def make_text(text: object) -> str:
    """Text that make must pass on unchanged."""
    value = make_value(str(text).replace("$", "$$"))
    return f"$(){value}" if value.startswith((" ", "\t")) else value  # make drops blanks at the start.


def make_value(value: object) -> str:
    """A value as it would be given to make, so references in it stay references."""
    text = str(value)
    if "\n" in text or "\r" in text or text.endswith("\\"):
        raise BuildcfgError(
            "unusable-value",
            f"make cannot hold {text!r}: it has a line break in it, or a backslash at its end.",
            "Use a value or path without one.",
        )
    return re.sub(r"(\\*)#", lambda match: match[1] * 2 + "\\#", text)


def shell_words(words: Iterable[object]) -> str:
    """Words that pass through make and then through the shell."""
    return make_text(" ".join(shlex.quote(str(word)) for word in words))


def cmake_word(text: object) -> str:
    """One argument of a CMake command."""
    word = str(text)
    return word if re.fullmatch(r"[\w./=+-]+", word) else '"' + re.sub(r'([\\"$;])', r"\\\1", word) + '"'


def matlab_text(text: object) -> str:
    """A character vector, with its quotes. Nothing but the quote itself is special in one."""
    value = str(text)
    if "\n" in value or "\r" in value:
        raise BuildcfgError(
            "unusable-value",
            f"MATLAB cannot hold {value!r}: it has a line break in it.",
            "Use a value or path without one.",
        )
    return "'" + value.replace("'", "''") + "'"


def comment(text: object) -> str:
    return " ".join(str(text).split()).rstrip("\\")


def wrapped(words: Iterable[object]) -> str:
    """A long list of plain words, over continuation lines."""
    text = " ".join(map(str, words))
    return " \\\n    ".join(textwrap.wrap(text, 96, break_long_words=False, break_on_hyphens=False))


@cache
def _environment() -> jinja2.Environment:
    import jinja2

    # "caffe/GNUmakefile.j2" is families/caffe/templates/GNUmakefile.j2.
    by_family = {folder.parent.name: jinja2.FileSystemLoader(folder) for folder in family_files("templates")}
    shared = jinja2.FileSystemLoader(bundled_folder("templates"))
    environment = jinja2.Environment(
        loader=jinja2.ChoiceLoader([shared, jinja2.PrefixLoader(by_family)]),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    for function in (make_text, make_value, shell_words, cmake_word, matlab_text, comment, wrapped):
        environment.filters[function.__name__] = function
    return environment
