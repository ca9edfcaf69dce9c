"""Taking one change out of a file that was edited since."""

import hashlib

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.fuzzing import seeded

from buildcfg.project.workspace.merge import reconstruct, without_change

EDITS = ("replace", "delete", "insert")


def text(words):
    return b"".join(word.encode() + b"\n" for word in words.split())


def edited(plan, sides):
    """Makes the edits of those sides. Each has a line of its own, between two that stay."""
    words = []
    for number, (side, edit) in enumerate(plan):
        words.append(f"fixed{number}")
        if side in sides and edit != "delete":
            words.append(f"{side}{number}")
        if side not in sides or edit == "insert":
            words.append(f"old{number}")
    return text(" ".join(words))


plans = st.lists(st.tuples(st.sampled_from(["ours", "theirs"]), st.sampled_from(EDITS)), max_size=10)


@seeded
@given(plans)
def test_separate_edits_all_stay(plan):
    before, after, current = edited(plan, []), edited(plan, ["ours"]), edited(plan, ["ours", "theirs"])
    assert without_change(before, after, current) == edited(plan, ["theirs"])
    assert reconstruct(before, current, hashlib.sha256(after).hexdigest()) == after


@seeded
@given(plans)
def test_a_file_that_has_lost_the_change_is_left_alone(plan):
    theirs = edited(plan, ["theirs"])
    assert without_change(edited(plan, []), edited(plan, ["ours"]), theirs) == theirs


@pytest.mark.parametrize(
    ("current", "expected"),
    [
        ("A new(x) c d", "A old(x) c d"),
        ("a new(x) c d e", "a old(x) c d e"),
        ("a other(x) c d", "a other(x) c d"),
        ("a c d", "a c d"),
        ("a new(y) c d", None),
        ("a c d new(x)", None),
    ],
    ids=["next line", "appended", "rewritten", "deleted", "edited", "moved"],
)
def test_an_edit_at_the_change(current, expected):
    result = without_change(text("a old(x) c d"), text("a new(x) c d"), text(current))
    assert result == (expected and text(expected))


def test_a_version_that_is_not_among_the_differences_is_not_guessed():
    assert reconstruct(text("a b"), text("a c"), hashlib.sha256(text("a d")).hexdigest()) is None
