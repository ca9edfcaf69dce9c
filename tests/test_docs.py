"""The manual against the product."""

import re
from pathlib import Path

import generate_reference
import pytest

from buildcfg.cli.parsing import make_parsers
from buildcfg.configuration.patching.engine import all_patches
from buildcfg.core.documents import load_table

PROJECT = Path(__file__).parents[1]
PAGES = [PROJECT / "README.md", *sorted(PROJECT.glob("docs/*.md"))]
ID = re.compile(
    r'(?:error|warning|note|Error|[fF]inding)\(\s*(?:[^()]*?"(?:error|warning)",\s*|severity,\s*)?"([a-z-]+)"'
)
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


def links(page):
    return re.findall(r"\]\((?!https?:)([^)\s]+)\)", re.sub(r"`[^`\n]*`", "", prose(page)))


def anchors(page):
    headings = re.findall(r"^#+ (.+)$", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("name", generate_reference.PAGES)
def test_generated_pages_are_current(name):
    current = (PROJECT / "docs" / name).read_text("utf-8") == generate_reference.page(name)
    assert current, "run: .venv/bin/python scripts/generate_reference.py"


@each_page
def test_links_resolve(page):
    for link in links(page):
        file, _, anchor = link.partition("#")
        target = page.parent / file if file else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_readme_leads_to_every_page():
    assert {f"docs/{page.name}" for page in PAGES[1:]} - set(links(PAGES[0])) == set()


def test_options_named_in_the_manual_exist():
    parsers = make_parsers()[1]
    text = "\n".join(page.read_text("utf-8") for page in PAGES)
    calls = re.findall(rf"(?:buildcfg |`)({'|'.join(parsers)}) ((?:(?!&&)[^`\n|#;(])*)", text)
    named = {(name, option) for name, rest in calls for option in re.findall(r"(?<!\S)--[a-z-]+", rest)}
    known = {(name, o) for name in parsers for action in parsers[name].actions for o in action.option_strings}
    assert len(named) > 10
    assert named - known == set()


def test_every_finding_id_is_documented():
    source = "\n".join(path.read_text("utf-8") for path in (PROJECT / "buildcfg").rglob("*.py"))
    used = set(ID.findall(source)) - {"error", "warning", "note"}
    areas = [load_table(path) for path in (PROJECT / "docs/findings").glob("*.yaml")]
    documented = {id for area in areas for row in area["findings"] for id in row["ids"]}
    assert len(used) > 40
    assert used - documented == set()
    assert {id for id in documented if f'"{id}"' not in source} == set()


def test_every_patch_is_explained():
    text = "\n".join(page.read_text("utf-8") for page in PAGES if page.name not in generate_reference.PAGES)
    assert [patch.id for patch in all_patches() if patch.id not in text] == []
