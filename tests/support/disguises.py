"""The ways in which logs arrive."""

import re
import textwrap


def _each_line(change):
    return lambda log: "".join(change(line) + "\n" for line in log.splitlines()).encode()


def _cut(line, width):
    return "\n".join(line[start : start + width] for start in range(0, len(line), width))


def _wrap(line):
    return textwrap.fill(line, 57, break_long_words=False, break_on_hyphens=False)


def _coloured(line):
    line = re.sub(r"'([^']+)'", "'\x1b[01m\x1b[K\\1\x1b[m\x1b[K'", line)
    return re.sub(r"(?:fatal )?error: ", "\x1b[01;31m\x1b[K\\g<0>\x1b[m\x1b[K", line)


def _curly(log):
    return re.sub(r"['`]([^'\n]+)'", "\u2018\\1\u2019", log)


def _rendered(log):
    """As Markdown shows it outside a code block."""
    log = re.sub(r" `([^`]*)`", r"\1", log).replace("***", "**\\*")
    return re.sub(r"\berror:", "**error:**", log).replace("<", "&lt;").replace(">", "&gt;").encode()


DISGUISES = {
    "colours": _each_line(_coloured),
    "pasted colours": _each_line(lambda line: _coloured(line).replace("\x1b", "^[")),
    "curly quotes": lambda log: _curly(log).encode(),
    "garbled quotes": lambda log: _curly(log).encode().decode("cp437").encode("utf-16"),
    "timestamps": _each_line(lambda line: f"2024-05-06T07:08:09.1234567Z {line}"),
    "docker": _each_line(lambda line: f"#12 34.56 {line}"),
    "cut at 80": _each_line(lambda line: _cut(line, 80)),
    "cut at 80 and stamped": lambda log: _each_line(lambda line: f"[10:11:12] {line}")(
        _each_line(lambda line: _cut(line, 69))(log).decode()
    ),
    "wrapped": _each_line(_wrap),
    "wrapped in docker": _each_line(lambda line: textwrap.indent(_wrap(line), "#7 1.234 ")),
    "interleaved": _each_line(
        lambda line: f"{line}\na.c:1:2: warning: unused variable 'x'\ngcc -c b.c -o b.o"
    ),
    "one line": lambda log: " ".join(log.split()).encode(),
    "markdown": _rendered,
    "crlf": lambda log: log.replace("\n", "\r\n").encode(),
    "powershell": lambda log: log.replace("\n", "\r\n").encode("utf-16"),
}
