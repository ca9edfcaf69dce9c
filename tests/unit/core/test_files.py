"""Finding files, and keeping the bytes of one that is written back."""

from hypothesis import given
from hypothesis import strategies as st
from support.fuzzing import seeded
from support.machines import put

from buildcfg.core.files import decode, encode, matching, names_in


def test_matches_come_in_the_order_of_the_patterns_without_dangling_links(tmp_path):
    folder = tmp_path / "cuda [12]"
    files = [put(folder / name) for name in ("lib64/libz.so", "lib/liba.so", "lib/libb.so")]
    (folder / "lib/libc.so").symlink_to("gone")
    assert matching(folder, "lib64/libz.so", "lib/*.so", "lib/libc.so", "absent/*") == files


def test_a_recursive_pattern_finds_hidden_files_and_stays_out_of_linked_folders(tmp_path):
    hidden = put(tmp_path / "package/.data")
    (tmp_path / "package/loop").symlink_to(".")
    assert matching(tmp_path, "**/*data") == [hidden]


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
