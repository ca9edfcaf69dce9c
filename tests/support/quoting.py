"""Awkward text for the quoting filters, and a way to read it back from a real tool."""

import random
import subprocess

from buildcfg.core.diagnostics import BuildcfgError

PIECES = [
    *" \t$#'\"\\`;:,%=()[]{}<>|&*?!~@^-/aé日\u00a0\u2028",
    *["$(A)", "${A}", "$ENV{A}", "@A@", "$$", "\\#", "\\\\", "...", "7.10", "on", "null", "\n", "\r"],
]


def accepted(quote, count=600):
    """Text -> quoted. A filter may refuse only a line break, or a backslash at the end."""
    chance, found = random.Random(7), {}
    for text in [*PIECES, *("".join(chance.choices(PIECES, k=chance.randint(2, 6))) for _ in range(count))]:
        try:
            found[text] = quote(text)
        except BuildcfgError as refusal:
            assert refusal.finding.id == "unusable-value"
            assert {"\n", "\r"} & set(text) or text.endswith("\\")
    return found


def output(folder, name, script, *command):
    (folder / name).write_bytes(script.encode())
    result = subprocess.run(command, cwd=folder, capture_output=True)
    assert result.returncode == 0, result.stderr
    return (folder / "out").read_bytes().decode().split("\x01")[:-1]
