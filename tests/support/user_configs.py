"""Seeded random lines for a Makefile.config, in the many ways that make allows.

Every flag that they add has MINE in it, so that it can be found in a command.
"""

import itertools
import random

ENVIRONMENT = {"SITE": "lab"}
CONDITIONS = [
    "ifeq ($(shell uname),Linux)",
    "ifneq ($(shell uname -s),Linux)",
    "ifeq ($(shell echo yes),yes)",
    'ifeq "$(shell echo no)" "yes"',
    "ifdef SITE",
    "ifndef SITE",
    "ifeq ($(ELSEWHERE),)",
    "ifneq ($(wildcard src),)",
    "ifeq ({switch},1)",
    "ifneq ({switch},0)",
    "ifdef {name}",
    "ifndef {name}",
]
SETTINGS = [
    "{name} := {bit}",
    "{name}={bit}",
    "{name} ?= {bit}",
    "override {name} := {bit}",
    "export {name} = {bit}",
    "{name} := $(shell echo {bit})",
    "{name} != echo {bit}",
    "{name} ?= $(shell echo {bit})",
    "{name} := $(if $(SITE),{bit},0)",
    "V{n} := {bit}\n{name} := $(V{n})",
    "define {name}\n{bit}\nendef",
    "$(eval {name} := {bit})",
]
FLAGS = [
    "{flags} += -DMINE{n}",
    "{flags} += -DMINE{n} # why",
    "{flags} += -DMINE{n} \\\n\t\t-DMINE{n}b",
    "{flags} := $({flags}) -DMINE{n}",
    "{flags} += -DMINE{n}=$(shell echo {n})",
    "{flags} += -DMINE{n}_$(SITE)",
    "V{n} += -DMINE{n}\n{flags} += $(V{n})",
    "V{n}_DIRS := a\nV{n}_DIRS := b\n{flags} += $(addprefix -DMINE{n},$(V{n}_DIRS))",
    "define V{n}\n-DMINE{n}\nendef\n{flags} += $(V{n})",
    "ifndef V{n}\nV{n} := once\n{flags} += -DMINE{n}\nendif",
    "{compiler} += -DMINE{n}",
    "override {compiler} += -DMINE{n}",
    "{compiler} := $(shell echo g++) -DMINE{n}",
    "export {flags} += -DMINE{n}",
    "{compiler} := g++ -std=c++14 -DMINE{n}",
]
TARGET_FLAGS = ["{flags} += -DMINE_HERE{n}"]


class ConfigWriter:
    def __init__(self, seed, switches, flags, compilers, targets):
        self.chance, self.numbers = random.Random(seed), itertools.count()
        self.switches, self.flags, self.compilers, self.targets = switches, flags, compilers, targets
        self.included = {}
        """The files that the lines include, by name."""

    def lines(self, depth=0):
        return "".join(self._piece(depth) for _ in range(self.chance.randint(1, 2 if depth else 4)))

    def _piece(self, depth):
        kind = self.chance.random()
        if kind < 0.3 and depth < 2:
            text = self._filled(CONDITIONS) + self.lines(depth + 1)
            if self.chance.random() < 0.2:
                text += f"else {self._filled(CONDITIONS)}{self.lines(depth + 1)}"
            if self.chance.random() < 0.5:
                text += f"else\n{self.lines(depth + 1)}"
            return f"{text}endif\n"
        if kind < 0.37 and depth < 2:
            name = f"local{next(self.numbers)}.mk"
            self.included[name] = self.lines(depth + 1)
            return f"{self.chance.choice(['include', '-include'])} {name}\n"
        if kind < 0.42:
            return f"{self.chance.choice(self.targets)}: {self._filled(TARGET_FLAGS)}"
        if kind < 0.45:
            return f"mine{next(self.numbers)}.txt:\n\techo DEBUG=1 > $@\nV{next(self.numbers)} := end\n"
        return self._filled(SETTINGS if kind < 0.72 else FLAGS)

    def _filled(self, patterns):
        pick = self.chance.choice
        name = pick(self.switches)
        words = {"flags": pick(self.flags), "compiler": pick(self.compilers), "bit": pick("01")}
        return pick(patterns).format(name=name, switch=f"$({name})", n=next(self.numbers), **words) + "\n"
