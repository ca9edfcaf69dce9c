"""The layer types that a tree's sources define, whichever of them a build compiles."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.c.file import SourceFile
from buildcfg.parsers.c.scopes import DERIVED_CLASS, defined_functions
from buildcfg.project.variant import Place

_REGISTRATION = re.compile(r"REGISTER_LAYER_(CLASS|CREATOR)\w*\s*\(\s*(\w+)\s*(?:,\s*(\w+)\s*)?\)")
# Before there was a registry, one switch statement made every layer.
_FACTORY_CASE = re.compile(r"case\s+LayerParameter_LayerType_(\w+)\s*:\s*return\s+(new\s+)?(\w+)\s*<")
_SCOPE = re.compile(r"<[\w, ]+>\s*::")


@dataclass(frozen=True)
class Function:
    file: SourceFile
    start: int
    end: int
    _searches: dict[str, list[tuple[re.Match[str], Place]]] = field(default_factory=dict, compare=False)

    @property
    def place(self) -> Place:
        return Place(self.file, self.start)

    def search(self, pattern: str) -> list[tuple[re.Match[str], Place]]:
        """In its code, strings included, but not in its comments."""
        if pattern not in self._searches:
            matches = re.compile(pattern).finditer(self.file.text, self.start, self.end)
            in_code = (match for match in matches if self.file.statements[match.start()] != " ")
            self._searches[pattern] = [(match, Place(self.file, match.start())) for match in in_code]
        return self._searches[pattern]


@dataclass(frozen=True)
class LayerType:
    name: str
    place: Place
    class_name: str | None
    creator: Function | None
    """The function that chooses among engines, if there is one."""


class Registry:
    def __init__(self, sources: Sources) -> None:
        self._sources = sources
        self._functions: dict[str, dict[tuple[str | None, str], list[Function]]] = {}
        self._methods: dict[tuple[str, str | None], list[Function]] = {}

    @staticmethod
    @lru_cache(maxsize=1)
    def of(sources: Sources) -> Registry:
        """One for all the models of a run."""
        return Registry(sources)

    @cached_property
    def types(self) -> dict[str, list[LayerType]]:
        found: dict[str, list[LayerType]] = {}
        for file in self._sources.mentioning("REGISTER_LAYER_", "LayerParameter_LayerType_"):
            if "/test/" not in file.name:
                for layer_type in self._registered_in(file):
                    found.setdefault(layer_type.name, []).append(layer_type)
        return found

    def methods(self, class_name: str | None, name: str) -> list[Function]:
        """The definitions of the class's own method, or else of the one that it inherits."""
        owners = (self._own_methods(owner, name) for owner in self._lineage(class_name))
        return next(filter(None, owners), [])

    def all_methods(self, class_name: str | None) -> list[Function]:
        return [method for owner in self._lineage(class_name) for method in self._own_methods(owner, None)]

    def modern_name(self, old: str) -> str:
        """What Caffe makes of a type in the `layers` syntax: `conv`, then CONVOLUTION, then Convolution."""
        return self._upgrades.get(self._upgrades.get(old, old)) or self._upgrades.get(old, old)

    def places(self, word: str, pattern: str) -> list[Place]:
        files = self._sources.mentioning(word)
        return [Place(f, match.start()) for f in files for match in re.finditer(pattern, f.statements)]

    def _registered_in(self, file: SourceFile) -> Iterator[LayerType]:
        entries = [(m, m[2], m[1] == "CLASS", m[3]) for m in _REGISTRATION.finditer(file.statements)]
        entries += [(m, m[1], bool(m[2]), m[3]) for m in _FACTORY_CASE.finditer(file.statements)]
        for match, name, is_class, maker in entries:
            creator = None if is_class else next(iter(self._defined_in(file).get((None, maker), ())), None)
            made = (m[1] for m, _ in creator.search(r"\bnew\s+(\w+)\s*<")) if creator else ()
            plain = min(made, key=len, default=None)  # The engines' classes have a prefix.
            class_name = (maker or f"{name}Layer") if is_class else plain
            yield LayerType(name, Place(file, match.start()), class_name, creator)

    def _lineage(self, class_name: str | None) -> list[str]:
        """Up to Layer itself, whose GPU methods only call the CPU's."""
        chain: list[str] = []
        while class_name and class_name not in ("Layer", *chain):
            chain.append(class_name)
            class_name = self._bases.get(class_name)
        return chain

    def _own_methods(self, owner: str, name: str | None) -> list[Function]:
        """All of them, if no name is given."""
        if (owner, name) not in self._methods:
            # Most files that name a method only declare it, and need not be read closely.
            body = re.compile(rf"{name or ''}\s*\([^;{{]*\{{")
            files = [file for file in self._homes.get(owner, ()) if not name or body.search(file.text)]
            self._methods[owner, name] = [
                function
                for file in files
                for (its_owner, its_name), functions in self._defined_in(file).items()
                if its_owner == owner and name in (None, its_name)
                for function in functions
            ]
        return self._methods[owner, name]

    def _defined_in(self, file: SourceFile) -> dict[tuple[str | None, str], list[Function]]:
        if file.name not in self._functions:
            found = self._functions[file.name] = {}
            for owner, name, body in defined_functions(file, file.statements):
                found.setdefault((owner, name), []).append(Function(file, body.start + 1, body.end))
        return self._functions[file.name]

    @cached_property
    def _bases(self) -> dict[str, str]:
        return {
            name: base
            for file in self._sources.mentioning("public")
            for name, base in DERIVED_CLASS.findall(file.text)
        }

    @cached_property
    def _homes(self) -> dict[str, list[SourceFile]]:
        """A class -> the files that may define its methods."""
        index: dict[str, list[SourceFile]] = {}
        for file in self._sources.mentioning("Layer"):
            if "/test/" not in file.name:
                before = (file.text[max(0, m.start() - 99) : m.start()] for m in _SCOPE.finditer(file.text))
                names = {name for text in before for name in text.split()[-1:]}
                for name in names.union(name for name, _ in DERIVED_CLASS.findall(file.text)):
                    index.setdefault(name, []).append(file)
        return index

    @cached_property
    def _upgrades(self) -> dict[str, str]:
        text = "\n".join(
            file.text for file in self._sources.mentioning("UpgradeV0LayerType", "UpgradeV1LayerType")
        )
        oldest = re.findall(r'type\s*==\s*"(\w+)"\s*\)\s*\{?\s*return\s+\w*LayerType_(\w+)', text)
        return dict(
            oldest + re.findall(r'case\s+V1LayerParameter_LayerType_(\w+)\s*:\s*return\s*"(\w+)"', text)
        )
