"""Every data file matches its schema, and every patch has samples."""

import jsonschema
import pytest
import yaml
from support.patch_samples import PATCHES, samples_of
from support.paths import REPOSITORY

from buildcfg.core.documents import load_table

# JSON Schemas, by the name of a patch's rewrite, of a file, or of its folder. Every scalar is read as text.
SCHEMAS = {
    name: schema
    for path in sorted((REPOSITORY / "tests/schemas").glob("*.yaml"))
    for name, schema in yaml.safe_load(path.read_text()).items()
}
DATA_FILES = sorted(
    p for folder in ("buildcfg", "patches", "presets") for p in (REPOSITORY / folder).rglob("*.yaml")
)
MANUAL_FILES = sorted((REPOSITORY / "docs").rglob("*.yaml"))


@pytest.mark.parametrize("path", DATA_FILES, ids=lambda path: str(path.relative_to(REPOSITORY)))
def test_data_file_matches_its_schema(path):
    table = load_table(path)
    name = f"rewrite:{table['rewrite']}" if path.stem == "patch" else path.stem
    folder = path.parent.stem
    jsonschema.validate(table, SCHEMAS[folder if folder in ("signatures", "advisories", "presets") else name])


@pytest.mark.parametrize("path", DATA_FILES + MANUAL_FILES, ids=lambda p: str(p.relative_to(REPOSITORY)))
def test_no_text_is_cut_short_by_a_comment(path):
    """In unquoted text, YAML takes ` #include` for a comment. Real ones follow two spaces and precede one."""
    text = path.read_text()
    # The parser in Python is stricter than that in C, and is the one in use where PyYAML has no libyaml.
    for event in yaml.parse(text, Loader=yaml.BaseLoader):
        if isinstance(event, yaml.ScalarEvent) and not event.style:
            rest = text[event.end_mark.index :].partition("\n")[0]
            assert not rest.lstrip().startswith("#") or rest.startswith("  # "), event.value


def test_every_patch_has_a_sample_that_it_must_change():
    """The patch tests apply each patch to its samples, so a patch without one would go untested."""

    def has_changed_sample(id):
        before, after = ([path.read_bytes() for path in samples_of(id, kind)] for kind in ("before", "after"))
        return len(before) == len(after) and before != after

    assert [path.name for path in PATCHES.iterdir() if not has_changed_sample(path.name)] == []
