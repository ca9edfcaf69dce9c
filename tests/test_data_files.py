"""Every data file against its schema."""

from pathlib import Path

import jsonschema
import pytest
import yaml
from packaging.specifiers import SpecifierSet

from buildcfg.toolchain.gpus import parse_archs
from buildcfg.toolchain.releases import cuda_table
from buildcfg.yamlfile import load_table

PROJECT = Path(__file__).parents[1]
# JSON Schemas, by the name of a patch's rewrite, of a file, or of its folder. Every scalar is read as text.
SCHEMAS = {
    name: schema
    for path in sorted(Path(__file__).with_name("schemas").glob("*.yaml"))
    for name, schema in yaml.safe_load(path.read_text()).items()
}
DATA_FILES = sorted(
    p for folder in ("buildcfg", "patches", "presets") for p in (PROJECT / folder).rglob("*.yaml")
)


@pytest.mark.parametrize("path", DATA_FILES, ids=lambda path: str(path.relative_to(PROJECT)))
def test_data_file_matches_its_schema(path):
    table = load_table(path)
    name = f"rewrite:{table['rewrite']}" if path.stem == "patch" else path.stem
    jsonschema.validate(table, SCHEMAS.get(path.parent.name) or SCHEMAS[name])


def test_no_gpu_name_hides_another():
    for row in load_table(PROJECT / "buildcfg/tables/gpus.yaml"):
        assert parse_archs(row["names"]) == (int(row["capability"]),)


def test_version_ranges_parse():
    for row in cuda_table()["architectures"] + cuda_table()["cudnn"]:
        assert SpecifierSet(row["cuda"])
