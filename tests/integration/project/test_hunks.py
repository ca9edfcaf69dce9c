"""git applies the diff of any two versions of a file."""

import random

from support.machines import put
from support.trees import SampleTree

from buildcfg.project.workspace.changes import Change, Content, unified_diff


def test_git_applies_the_diffs_of_random_edits(tmp_path):
    chance, changes = random.Random(0), []
    for number in range(200):
        old = [b"%d\n" % chance.randrange(chance.choice([3, 99])) for _ in range(chance.randrange(40))]
        new = old.copy()
        for _ in range(chance.randint(1, 5)):
            start = chance.randint(0, len(new))
            new[start : start + chance.randrange(3)] = chance.choices([b"new\n", *old], k=chance.randrange(3))
        before, after = (b"".join(lines).removesuffix(chance.choice([b"", b"\n"])) for lines in (old, new))
        if before != after:
            put(tmp_path / f"{number}.c").write_bytes(before)
            changes.append(Change(f"{number}.c", Content(before), Content(after)))
    (tmp_path / "all.diff").write_bytes(unified_diff(changes))
    SampleTree(tmp_path).run("git", "apply", "all.diff")
    assert [c.path for c in changes if (tmp_path / c.path).read_bytes() != c.after.data] == []
