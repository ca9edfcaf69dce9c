"""Finding files, and keeping the bytes of one that is written back."""

import glob
import io
import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.fuzzing import seeded
from support.machines import put

from buildcfg.core.files import decode, encode, listing_folders_once, matching, names_in, read_stream


def test_matches_come_in_the_order_of_the_patterns_without_dangling_links(tmp_path):
    folder = tmp_path / "cuda [12]"
    files = [put(folder / name) for name in ("lib64/libz.so", "lib/liba.so", "lib/libb.so")]
    (folder / "lib/libc.so").symlink_to("gone")
    assert matching(folder, "lib64/libz.so", "lib/*.so", "lib/libc.so", "absent/*") == files


def test_a_recursive_pattern_finds_hidden_files_and_stays_out_of_linked_folders(tmp_path):
    hidden = put(tmp_path / "package/.data")
    (tmp_path / "package/loop").symlink_to(".")
    assert matching(tmp_path, "**/*data") == [hidden]


def test_patterns_match_as_in_the_standard_library(tmp_path):
    for name in ("a/a", "a/ab/b", "a/.a/b", "ab/b", ".a/a", "b", "[a]/b"):
        put(tmp_path / name)
    (tmp_path / "link").symlink_to("a")
    (tmp_path / "a/b").symlink_to("gone")
    parts = ["a", "b", "*", "a*", "?b", ".*", "[ab]", "[a", "..", ""]
    for pattern in ("/".join(each) for n in (1, 2, 3) for each in itertools.product(parts, repeat=n)):
        if not pattern.startswith(("/", "..")):
            expected = sorted(tmp_path / name for name in glob.glob(pattern, root_dir=tmp_path))  # noqa: PTH207
            assert matching(tmp_path, pattern) == [path for path in expected if path.exists()], pattern


def test_a_listing_is_remembered_only_within_its_block(tmp_path):
    with listing_folders_once():
        assert names_in(tmp_path) == []
        put(tmp_path / "new")
        assert names_in(tmp_path) == []
    assert names_in(tmp_path) == ["new"]
    with listing_folders_once():
        assert names_in(tmp_path) == ["new"]


@pytest.mark.parametrize("size", [0, 2**16 - 1, 2**16, 2**16 + 1, 2**23])
def test_a_stream_is_read_whole(size):
    assert len(read_stream(io.BytesIO(bytes(size)), "input")) == size


def test_names_are_listed_by_a_literal_start(tmp_path):
    for name in ("libb.so", "liba.so", "lib[a].so", "other"):
        put(tmp_path / name)
    assert names_in(tmp_path, "lib") == ["lib[a].so", "liba.so", "libb.so"]
    assert names_in(tmp_path, "lib[a]") == ["lib[a].so"]
    assert names_in(tmp_path / "absent") == names_in(tmp_path / "other") == []


@seeded
@given(st.binary().map(lambda data: b"#" + data.replace(b"\0", b"")))
def test_a_file_that_is_written_back_keeps_every_byte(data):
    assert encode(decode(data, "Makefile")) == data
