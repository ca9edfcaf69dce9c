"""The manual agrees with the product, and its links work."""

import re
from pathlib import Path

import generate_reference
import pytest

from buildcfg.cli.parsing import make_parsers
from buildcfg.core.documents import load_table

PROJECT = Path(__file__).parents[3]
README = PROJECT / "README.md"
PAGES = [README, PROJECT / "CONTRIBUTING.md", *sorted(PROJECT.glob("docs/**/*.md"))]
# error("unknown-switch", ...), BuildcfgError("usage", ...) or Finding("warning", "api-gap", ...)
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
    current = (generate_reference.REFERENCE / name).read_text("utf-8") == generate_reference.page(name)
    assert current, "run: .venv/bin/python scripts/generate_reference.py"


@each_page
def test_links_resolve(page):
    for link in links(page):
        file, _, anchor = link.partition("#")
        target = page.parent / file if file else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_readme_leads_to_every_page():
    linked = {PROJECT / link for link in links(README)}
    assert set(PAGES) - linked == {README}


def test_options_named_in_the_manual_exist():
    parsers = make_parsers()[1]
    text = "\n".join(page.read_text("utf-8") for page in PAGES)
    # "buildcfg init CUDNN=1 --arch 86", or "`check --fix`" in a sentence
    calls = re.findall(rf"(?:buildcfg |`)({'|'.join(parsers)}) ((?:(?!&&|-- )[^`\n|#;(])*)", text)
    named = {(name, option) for name, rest in calls for option in re.findall(r"(?<!\S)--[a-z-]+", rest)}
    known = {(name, o) for name in parsers for action in parsers[name].actions for o in action.option_strings}
    assert len(named) > 10
    assert named - known == set()


def test_every_finding_id_is_documented():
    source = "\n".join(path.read_text("utf-8") for path in (PROJECT / "buildcfg").rglob("*.py"))
    used = set(ID.findall(source)) - {"error", "warning", "note"}
    areas = [load_table(path) for path in generate_reference.REFERENCE.glob("findings/*.yaml")]
    documented = {id for area in areas for row in area["findings"] for id in row["ids"]}
    assert len(used) > 40
    assert used - documented == set()
    assert {id for id in documented if f'"{id}"' not in source} == set()
