"""Undoes what a bug tracker does to a log that was pasted outside a code block."""

from __future__ import annotations

import html
import re
from collections.abc import Iterable, Iterator

SEAM = "\x1f\n"
"""Stands between two messages of one line. To a pattern it is a line break, but it is not counted as one."""

# Each with a sign that is quicker to look for than the damage.
_REPAIRS = [
    (sign, re.compile(damage), repair)
    for sign, damage, repair in (
        ("\\*", r"(?<=\*)\\\*|\\\*(?=\\?\*)", "*"),
        ("\\_", r"(?<=[A-Z])\\_(?=[A-Z])|(?<=[a-z])\\_(?=[a-z]+\.[chs])", "_"),
        ("**", r"(?<![\w*)>])\*\*(?![\s*])([^\n*]{1,400})\*\*(?!\*)", r"\1"),
        ("\xa0", "\xa0", " "),
        # What is left of curly quotes where their other two bytes were dropped.
        ("\xe2", "\xe2([!-~][ -~]{0,200})\xe2", r"'\1'"),
    )
]
_ENTITY = re.compile(r"&(?:lt|gt|quot|amp|apos|#39|#x27);")
# Markdown takes the ` of two `quotations' for a code span, and drops the space before the second.
_LOST_BACKTICK = re.compile(
    r"(?:undefined reference to|to make target|definition of"
    r"|Assertion(?!Error|s\b)|version(?=[A-Z]{3}))(?=[\w./])"
)
_NEXT_MESSAGE = re.compile(
    r""" \ (?<=\S\ )(?<!ld:\ )(?=
      [\w./+-]+(?::\d+:\d+|\(\d+\)):\ (?:fatal\ error|error|warning|note)\b
    | g?make(?:\[\d+\])?:\ | Makefile[\w.]*:\d+:\ | /usr/bin/ld:\ | nvcc\ (?:fatal|warning)
    | [IWEF]\d{4}\ \d\d: | --\ [A-Z] | CMake\ (?:Error|Warning)
    )""",
    re.VERBOSE,
)


def without_markup(text: str) -> str:
    for sign, damage, repair in _REPAIRS:
        if sign in text:
            text = damage.sub(repair, text)
    text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
    return _LOST_BACKTICK.sub(r"\g<0> `", text)


def with_seams(text: str) -> str:
    """Parts the messages of a log that has lost its line ends."""
    return _NEXT_MESSAGE.sub(SEAM, text)


# MERGED: Takes off what terminals, CI services and copying add to a log. Every line keeps its number.


_ESCAPE = re.compile(r"\x1b(?:\[[0-?]*[@-~]|\]8;[^\a\x1b\n]*(?:\a|\x1b\\)|\(B)")
# Pasting spells out the escape character, or loses it.
_PASTED_COLOUR = re.compile(r"(?:\^\[|\\(?:033|x1b|u001b|e)|[\ufffd\u241b\u2190])?\[(?:[\d;]*m|K)")
_PASTED_COLOUR_SIGN = re.compile(r"\[\d\d?(?:;\d+)*m")
# gcc's curly quotes, after a trip through a Windows code page or a JSON string.
_GARBLED_QUOTES = {
    garbled: quote
    for quote in "\u2018\u2019"
    for garbled in (*map(quote.encode().decode, ("cp1252", "cp437", "latin-1")), f"\\u{ord(quote):x}")
}
_TIME = r"(?:\d{4}[-/]\d\d[-/]\d\d[T ])?\d\d:\d\d:\d\d(?:[.,]\d+)?(?:Z|[+-]\d\d:?\d\d)?"
_PREFIXES = re.compile(
    rf"""\n(?:
      \[{_TIME}\][ ]? | {_TIME}[ ]? | \[[ ]*\d+\.\d+s?\][ ]   # timestamps
    | \#\d+[ ](?:\d+\.\d+[ ]?)? | \d+\.\d{{1,3}}[ ]           # Docker BuildKit
    | [a-z][\w-]*[-_]\d+[ ]+\|[ ]?                            # Docker Compose
    | \d+>                                                    # MSBuild
    | >[ ]                                                    # quoted in a mail or an issue
    )+""",
    re.VERBOSE,
)
_TERMINAL_WIDTHS = (*range(40, 161, 10), 64, 72, 76, 78, 79, 119, 132)
_MOST_JOINED = 40
_NEW_MESSAGE = re.compile(
    r"$|(?:collect2|g?make(?:\[\d+\])?|\S*Makefile\S*:\d+|/\S*bin/\S*ld|\S+:\d+:\d+): "
    r"|compilation terminated|[IWEF]\d{4} |(?:gcc|g\+\+|nvcc|CXX|NVCC|LD|Error in) |clang: "
)
_SOURCE_ECHO = re.compile(r"\s*\d*\s+\|")
_CARET = re.compile(r"\n[ \t]*~*\^[~^ ]*$", re.MULTILINE)
_SEVERITY = re.compile(
    r"(?P<failure>\d[:)]+ (?:fatal )?error\b|(?:Warnung|warning): undefin|\bld: |: undefined ref"
    r"|nvcc (?:fatal|error)|Error using|Traceback \(|CUDA Error|\uff1a对)"
    r"|^(?:--|\u2013|\u2014) |CMake Warning|\+ CategoryInfo|警告|附注|предупреждение"
    r"|\b(?:warning|note|remark|Warnung|Anmerkung|attention|aviso|nota)\b(?: [#A-Z][\w-]+)? ?:"
)
_CMAKE_WARNING = re.compile(r"^CMake (?:Deprecation )?Warning.*\n(?: .*\n|\n)* .*\Z", re.MULTILINE)


def tidy(block: str) -> str:
    text = block.replace("\0", "")
    if "\x1b" in text:
        text = _ESCAPE.sub("", text)
    if _PASTED_COLOUR_SIGN.search(text):
        text = _PASTED_COLOUR.sub("", text)
    for garbled, quote in _GARBLED_QUOTES.items():
        text = text.replace(garbled, quote)
    return without_markup(text)


def without_prefixes(text: str) -> str:
    return _PREFIXES.sub("\n", "\n" + text)[1:]


def unwrapped(text: str) -> str | None:
    """With the lines joined that a terminal may have cut at its width. None if there is no such line."""
    lines = text.split("\n")
    lengths = list(map(len, lines))
    width = max(lengths)
    if not 40 <= width <= 250 or (width not in _TERMINAL_WIDTHS and lengths.count(width) < 2):
        return None
    parts, joined = lines[:1], 0
    for previous, line in zip(lengths, without_prefixes(text).split("\n")[1:], strict=False):
        if previous == width and joined < _MOST_JOINED and not _NEW_MESSAGE.match(line):
            parts.append(line)
            joined += 1
        else:
            parts.append("\n" * (joined + 1) + line)
            joined = 0
    return without_prefixes("".join(parts))


def is_aside(text: str, position: int) -> bool:
    """Whether the place is in a warning, a status line or echoed source code, none of which is a failure."""
    near = max(0, position - 1500)
    start = max(text.rfind("\n", near, position) + 1, near)
    before, end = text[start:position], text.find("\n", position, position + 500)
    echoed = _SOURCE_ECHO.match(before) or (text[start] in " \t" and end >= 0 and _CARET.match(text, end))
    # A paste may have put a whole log on one line, so the nearest word of severity decides.
    marks = [m for m in _SEVERITY.finditer(text[start : position + 20]) if m.start() < len(before)]
    is_remark = marks and not marks[-1]["failure"]
    return bool(echoed or is_remark or _CMAKE_WARNING.search(text, near, position + 1))


# MERGED: Thins out a large log. Nearly all of one is the same few lines over again,
# with other numbers in them.


_READ_WHOLE = 100_000
"""A log of up to this many characters is not thinned."""
_CONTEXT = 8
_MOST_SHAPES = 200_000


def without_repeats(blocks: Iterable[str]) -> Iterator[str]:
    """Empties each line that differs from an earlier one only in digits, unless a new one is near."""
    known: set[int] = set()
    for number, block in enumerate(blocks):
        if number == 0 and len(block) <= _READ_WHOLE:
            yield block
            continue
        # A block without a line end is part of one huge line, whose clauses then stand for lines.
        end = "\n" if "\n" in block else ":"
        shapes = block.encode(errors="replace").translate(None, b"0123456789").split(end.encode())
        new = {shape for shape in set(shapes) if hash(shape) not in known}
        known = known if len(known) < _MOST_SHAPES else set()
        known.update(map(hash, new))
        if not new:
            yield "\n" * block.count("\n")
        else:
            yield block if len(new) * _CONTEXT > len(shapes) else _near(new, shapes, block, end)


def _near(new: set[bytes], shapes: list[bytes], block: str, end: str) -> str:
    lines = block.split(end)
    first = {shape: index for index, shape in reversed(list(enumerate(shapes)))}
    kept = [""] * len(lines)
    for shape in new:
        near = slice(max(0, first[shape] - _CONTEXT), first[shape] + _CONTEXT + 1)
        kept[near] = lines[near]
    return end.join(kept)
