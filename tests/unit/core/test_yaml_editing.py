"""Editing a YAML file in place keeps its meaning and every comment."""

import random
import re

import pytest
import yaml

from buildcfg.core.yaml_editing import edited_yaml

VALUES = ["a", "zwölf 十二", "with # inside", "86", "x: y", "/opt/my env"]


def test_only_the_changed_entries_are_touched():
    text = (
        "# The lab's settings\nswitches:\n    GPU: 1   # all our servers have one\n"
        "    # Slower, but exact\n    CUDNN_HALF: 0\n    OPENCV: 'on'\n\n# Ampere\narch: [86]\n"
    )
    old = {"switches": {"GPU": 1, "CUDNN_HALF": 0, "OPENCV": "on"}, "arch": ["86"]}
    new = {"switches": {"GPU": 0, "OPENCV": "on", "AVX": 1}, "arch": ["86"], "preset": "debug"}
    assert edited_yaml(text, old, new) == (
        "# The lab's settings\nswitches:\n    GPU: 0   # all our servers have one\n"
        "    # Slower, but exact\n    OPENCV: 'on'\n    AVX: 1\n\n# Ampere\narch: [86]\npreset: debug\n"
    )


@pytest.mark.parametrize("text", ["# one\n# two", "{a: x}  # one\n# two\n", "a: &x x # one\nb: *x\n# two\n"])
def test_a_file_without_plain_entries_keeps_its_comments(text):
    edited = edited_yaml(text, yaml.safe_load(text) or {}, {"b": "x"})
    assert edited == "# one\n# two\nb: x\n"


def random_document(choice):
    def value(depth):
        kind = choice.randrange(3 if depth == 0 else 2)
        if kind == 0:
            return choice.choice(VALUES)
        if kind == 1:
            return choice.sample(VALUES, choice.randint(1, 3))
        return {name: value(1) for name in choice.sample("pqrs", choice.randint(1, 3))}

    return {name: value(0) for name in choice.sample("abcd", choice.randint(1, 4))}


@pytest.mark.parametrize("seed", range(4))
def test_any_change_gives_the_new_meaning_with_the_old_comments(seed):
    choice = random.Random(seed)
    for _ in range(50):
        old, new = random_document(choice), random_document(choice)
        style = {"default_flow_style": choice.choice([False, None]), "indent": choice.choice([2, 4])}
        lines = yaml.safe_dump(old, allow_unicode=True, width=1000, **style).splitlines()
        forms = ["{line}", "{line}  # nöte {n}", "# nöte {n}\n{line}", "{line}\n\n   # nöte {n}"]
        text = "\n".join(choice.choice(forms).format(line=line, n=n) for n, line in enumerate(lines))
        edited = edited_yaml(text, old, new)
        assert yaml.safe_load(edited) == new, text
        assert sorted(re.findall(r"# nöte \d+", edited)) == sorted(re.findall(r"# nöte \d+", text)), text
