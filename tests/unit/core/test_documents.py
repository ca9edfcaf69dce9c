"""Dataclasses to JSON and back."""

from dataclasses import dataclass
from pathlib import Path

import pytest
import yaml
from packaging.version import Version
from support.paths import REPOSITORY

from buildcfg.core.documents import LOADER, ShapeError, from_data, load_table, to_data


@dataclass(frozen=True)
class Part:
    name: str
    version: Version | None = None
    folders: frozenset[Path] = frozenset()
    archs: tuple[int, ...] = ()


def test_a_dataclass_survives_the_round_trip():
    part = Part("caf\udce9", Version("7.10"), frozenset({Path("a/b"), Path("a-b")}), (86, 70))
    data = to_data(part)
    assert data == {"name": part.name, "version": "7.10", "folders": ["a-b", "a/b"], "archs": [86, 70]}
    assert from_data(Part, data, "part") == part


def test_every_table_is_read_as_pyyaml_reads_it():
    paths = [path for folder in ("buildcfg", "patches") for path in (REPOSITORY / folder).rglob("*.yaml")]
    assert paths
    for path in paths:
        assert load_table(path) == yaml.load(path.read_bytes(), Loader=LOADER), path


def test_unknown_keys_are_ignored_and_numbers_may_be_text():
    assert from_data(Part, {"name": "a", "archs": ["70"], "novelty": 1}, "part") == Part("a", archs=(70,))


@pytest.mark.parametrize(
    ("data", "says"),
    [
        ({}, "`name`"),
        ({"name": []}, "parts[0].name"),
        ({"name": "a", "version": "eight"}, "parts[0].version"),
        ({"name": "a", "version": 8}, "parts[0].version"),
        ({"name": "a", "folders": [1]}, "parts[0].folders[0]"),
        ({"name": "a", "archs": "70"}, "parts[0].archs"),
    ],
)
def test_bad_data_is_refused_with_its_place(data, says):
    with pytest.raises(ShapeError) as refusal:
        from_data(list[Part], [data], "parts")
    assert says in str(refusal.value)
