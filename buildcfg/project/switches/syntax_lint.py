"""Slips of make's own syntax: lines that stop it, and lines that it reads in a surprising way."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path

from buildcfg.core.diagnostics import Finding, error
from buildcfg.core.edits import Edit
from buildcfg.parsers.make.evaluation import Stop
from buildcfg.parsers.make.lines import Line
from buildcfg.parsers.make.syntax import Assignment, Makefile, split_assignment
from buildcfg.project.switches.model import OptionAssignment

_DOLLAR = re.compile(r"\$\$|\$(/|[A-Za-z_]\w+)")
_PATH_VARIABLE = re.compile(r"(INCLUDE|LIB|DIRS?|HOME|ROOT|PATH)$")
_ROOTLESS = re.compile(r"(?<!\S)(?:home|usr|opt|mnt|media|Users|Library|Applications)/\S+")
_SPACED_NAME = re.compile(r"[ \t\u00a0]*([\w-]+(?:[ \t\u00a0]+[\w-]+)+)[ \t]*([:+?]?=)[ \t]*([^#\r\n]*)")


def spaced_name(line: Line) -> OptionAssignment | None:
    """`OPEN CV=1`, which to make is no assignment at all."""
    match = _SPACED_NAME.match(line.raw)
    if not match:
        return None
    name, value = ((line.offset + match.start(n), line.offset + match.end(n)) for n in (1, 3))
    return OptionAssignment(match[1], match[3], line.file, line.number, name, value, match[2])


def stop_finding(stop: Stop) -> Finding:
    fix = "Correct the line."
    if stop.reason == "missing separator":
        fix = (
            "Start a recipe line with a tab. Otherwise join it to the assignment above with a backslash, "
            "or delete it."
        )
    return error(
        "make-syntax",
        f'make stops at this line with "{stop.reason}", so nothing is built.',
        fix,
        file=stop.line.file,
        line=stop.line.number,
        evidence=stop.line.raw.strip()[:200],
    )


def swallowed_lines(makefile: Makefile) -> Iterator[Finding]:
    """A comment that ends in a backslash takes the next line with it."""
    for line in makefile.lines:
        physical = line.raw.split("\n")
        first = next((n for n, text in enumerate(physical) if re.search(r"(?<!\\)#", text)), None)
        assigned = split_assignment(line.code)
        if first is None or "#" in line.code or (line.tabbed and not assigned):
            continue
        for index, text in enumerate(physical[first + 1 :], first + 1):
            hidden = split_assignment(text)
            is_setting = hidden and re.fullmatch(r"[A-Z]\w*", hidden[0]) and not text[:1].isspace()
            if text.strip(" \t\r\\") and not text.lstrip().startswith("#") and (assigned or is_setting):
                name = hidden[0] if is_setting and hidden else assigned[0] if assigned else ""
                yield error(
                    "comment-swallows-line",
                    f"This comment ends in a backslash, so it runs on and make never sees line "
                    f"{line.number + index}. {name} loses what stands there.",
                    "Delete the unwanted text instead of commenting it out.",
                    file=line.file,
                    line=line.number + first,
                    subject=name,
                )
                break


def stray_dollars(assignment: Assignment, defined: frozenset[str]) -> Iterator[Finding]:
    line = assignment.line
    if "define" in assignment.modifiers:
        return
    for match in _DOLLAR.finditer(line.raw.partition("#")[0]):
        word = match[1]
        if not word or word[0] in defined:
            continue
        right = "/" if word == "/" else "$$ORIGIN" if word == "ORIGIN" else f"$({word})"
        yield error(
            "stray-dollar",
            f"make reads ${word[0]} as a variable, and it is empty, so {assignment.name} loses that text.",
            "Remove the $ before the path." if word == "/" else f"Write {right}.",
            file=line.file,
            line=line.number,
            subject=assignment.name,
            edits=(Edit(line.offset + match.start(), line.offset + match.end(), right),) * (word != "ORIGIN"),
        )


def rootless_paths(assignment: Assignment, folder: Path | None) -> Iterator[Finding]:
    line = assignment.line
    if not _PATH_VARIABLE.search(assignment.name):
        return
    for match in _ROOTLESS.finditer(line.raw.partition("#")[0].replace("=", " ")):
        if not (folder and (folder / match[0].partition("/")[0]).exists()):
            start = line.offset + match.start()
            yield error(
                "relative-path",
                f"{match[0]} lacks its leading slash, so it is looked for inside the tree and not found.",
                f"Write /{match[0]}.",
                file=line.file,
                line=line.number,
                subject=assignment.name,
                edits=(Edit(start, start, "/"),),
            )


def encoding_finding(name: str, text: str, wide: str | None) -> Finding | None:
    """Forms of a whole file that make cannot read. `--fix` saves it as UTF-8 with line feeds."""
    if wide:
        message = f"The file is saved as {wide.upper()}, which make cannot read."
        return error(
            "file-encoding", message, "Save it as UTF-8.", file=name, line=1, edits=(Edit(0, 0, ""),)
        )
    if "\r" in text and "\n" not in text:
        message = "The lines end in a bare carriage return, so make sees one long line."
        edits = tuple(Edit(match.start(), match.end(), "\n") for match in re.finditer("\r", text))
        return error("file-encoding", message, "Save it with Unix line ends.", file=name, line=1, edits=edits)
    return None
