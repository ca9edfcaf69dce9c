"""Fills the generated part of each reference page from the parsers and the data files.

usage: .venv/bin/python scripts/generate_reference.py
"""

from __future__ import annotations

import argparse
import re
import textwrap
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

from buildcfg.cli.help import COMMANDS
from buildcfg.cli.parsing import example_lines, make_parsers
from buildcfg.commands.explain.signatures import all_signatures
from buildcfg.configuration.overrides import ARCH
from buildcfg.configuration.patching.engine import all_patches
from buildcfg.configuration.presets import load_preset, preset_names
from buildcfg.configuration.rules.advisories import built_in_advisories
from buildcfg.core.documents import load_table
from buildcfg.project.family import all_families
from buildcfg.project.switches.model import Vocabulary
from buildcfg.toolchain.cuda.releases import cuda_table

DOCS = Path(__file__).parents[1] / "docs"
START = "<!-- From here on, written by scripts/generate_reference.py. -->"
_EXAMPLE_WIDTH = 170
_SHARED_BY = 3
"""An option that so many commands have in the same words is listed once."""


def table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    cells = [[" ".join(cell.split()).replace("|", "\\|") for cell in row] for row in rows]
    used = [index for index in range(len(heads)) if any(row[index] for row in cells)]
    lines = [heads, ["---"] * len(heads), *cells]
    return "\n".join(f"| {' | '.join(line[index] for index in used)} |" for line in lines)


def code(words: Iterable[str]) -> str:
    return ", ".join(f"`{word}`" for word in words)


def plain(text: str) -> str:
    """Text that was not written as Markdown, outside its backticks."""
    parts = text.split("`")
    parts[::2] = [re.sub(r"([*<]|(?<!\w)_|(?<=_)_)", r"\\\1", part) for part in parts[::2]]
    return "`".join(parts)


def option_row(action: argparse.Action) -> tuple[str, str]:
    value = "|".join(action.choices) if action.choices else action.metavar or action.dest.upper()
    words = ", ".join(action.option_strings) + f" {value}" * (action.nargs != 0)
    return code([words.strip()]), plain((action.help or "") % vars(action))


def commands() -> Iterator[str]:
    rows = {
        name: [option_row(a) for a in parser.actions if a.dest != "help" and a.help != argparse.SUPPRESS]
        for name, parser in make_parsers()[1].items()
    }
    users = {row: [name for name in rows if row in rows[name]] for own in rows.values() for row in own}
    shared = {row: names for row, names in users.items() if len(names) >= _SHARED_BY and row[0][1] == "-"}
    yield "## Shared options"
    yield table(
        ("option", "meaning", "commands"),
        ((*row, "all" if len(names) == len(rows) else ", ".join(names)) for row, names in shared.items()),
    )
    for name, command in COMMANDS.items():
        yield f"## {name}\n\n{command.description}"
        if own := [row for row in rows[name] if row not in shared]:
            yield table(("argument", "meaning"), own)
        yield "\n".join(["```sh", *example_lines(command.examples, ""), "```"])


def switches() -> Iterator[str]:
    for family in all_families():
        yield f"## {family.name}"
        yield table(
            ("switch", "what it is for", "values", "needs", "also set by"),
            (
                (
                    code([name]),
                    plain(info.description),
                    code(info.choices),
                    needed(family.vocabulary, info.needs),
                    code([info.feature + "=0" * info.inverted]) if info.feature not in (None, name) else "",
                )
                for name, info in family.vocabulary.switches.items()
            ),
        )


def needed(vocabulary: Vocabulary, name: str | None) -> str:
    return f"`{name}` {'off' if vocabulary.switches[name].inverted else 'on'}" if name else ""


def presets() -> Iterator[str]:
    rows = []
    for preset in (load_preset(name, DOCS) for name in preset_names()):
        values = {name: written.value for name, written in preset.settings.items()}
        archs = values.pop(ARCH, "").replace(",", ", ")
        settings = code(f"{name}={value}" for name, value in values.items())
        rows.append((code([preset.name]), plain(preset.description), settings, archs))
    yield table(("preset", "what it is for", "switches", "GPU targets"), rows)


def patches() -> Iterator[str]:
    yield table(("id", "what it does"), ((code([patch.id]), plain(patch.summary)) for patch in all_patches()))


def advisories() -> Iterator[str]:
    def general(text: str) -> str:
        return re.sub(r"\{\w+\}", "*X*", plain(text))

    yield "## Advisories"
    yield table(
        ("id", "switch", "what happens", "what to do", "source"),
        (
            (code([a.id]), a.switch or "", general(a.message), general(a.fix), f"{a.source} ({a.confidence})")
            for a in built_in_advisories()
        ),
    )
    yield "## CUDA releases"
    yield table(
        ("CUDA", "newest gcc", "newest clang", "oldest Linux driver"),
        (
            [row.get(key, "") for key in ("cuda", "gcc", "clang", "driver")]
            for row in cuda_table()["releases"]
        ),
    )
    yield "## cuDNN releases"
    yield table(
        ("cuDNN", "published for CUDA"),
        ((code([row["cudnn"]]), code([row["cuda"]])) for row in cuda_table()["cudnn"]),
    )


def findings() -> Iterator[str]:
    for area in map(load_table, sorted(DOCS.glob("findings/*.yaml"))):
        yield f"## {area['title']}"
        yield from filter(None, [area.get("intro")])
        yield table(
            ("id", "example or meaning", "`--fix`"),
            ((code(row["ids"]), row["meaning"], row.get("mended", "")) for row in area["findings"]),
        )


def causes() -> Iterator[str]:
    examples: dict[str, str] = {}
    patches: dict[str, list[str]] = {}
    for signature in all_signatures():
        examples.setdefault(signature.id, signature.examples[0])
        patches.setdefault(signature.id, []).extend(filter(None, [signature.patch]))
    yield table(
        ("id", "a message that it recognises", "patch"),
        ((code([id]), quoted(examples[id]), code(dict.fromkeys(patches[id]))) for id in sorted(examples)),
    )


def quoted(log: str) -> str:
    return code([textwrap.shorten(log.replace("`", "'"), _EXAMPLE_WIDTH, placeholder=" ...")])


PAGES: dict[str, Callable[[], Iterator[str]]] = {
    "advisory-list.md": advisories,
    "cause-list.md": causes,
    "commands.md": commands,
    "findings.md": findings,
    "patch-list.md": patches,
    "presets.md": presets,
    "switches.md": switches,
}


def page(name: str) -> str:
    introduction = (DOCS / name).read_text("utf-8").partition(START)[0]
    return "\n\n".join([introduction.rstrip(), START, *PAGES[name]()]) + "\n"


if __name__ == "__main__":
    for name in PAGES:
        (DOCS / name).write_text(page(name), "utf-8")
