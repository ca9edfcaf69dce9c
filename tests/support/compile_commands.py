"""Reads the compile_commands.json that `build` left in a tree."""

import json
from pathlib import Path

NAME = "compile_commands.json"


def commands(tree):
    """Each source's command, by its name in the tree."""
    entries = json.loads((tree / NAME).read_text())
    by_name = {Path(entry["file"]).relative_to(tree.root).as_posix(): entry["arguments"] for entry in entries}
    assert len(by_name) == len(entries)
    return by_name
