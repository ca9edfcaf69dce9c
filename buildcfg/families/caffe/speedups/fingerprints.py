"""Finds the definitions of Caffe's functions, and tells by a hash of their tokens whether they are BVLC's."""

from __future__ import annotations

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from buildcfg.core.documents import load_table
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.c.file import SourceFile
from buildcfg.parsers.c.lexer import calls
from buildcfg.parsers.c.scopes import DERIVED_CLASS, blocks, enclosing

_LIBRARY_FOLDERS = ("src/caffe/", "include/caffe/")
# Example: caffe_set  or  +=  or  ->
_TOKEN = re.compile(r"\w+|\+\+|--|&&|\|\||<<|::|->|[-+*/%&|^<>=!]=|\S")
# Example: void ReLULayer<Dtype>::Forward_cpu(  or  void caffe_scal<float>(
_HEAD = re.compile(
    r"(?:void|bool|float|Dtype)\s+((?:(\w+)\s*<[\w\s,]*>\s*::\s*)?(\w+))\s*(?:<[\w\s,]*>\s*)?\("
)
# Example: const int N, float* X) {
_UP_TO_BODY = re.compile(r"[^;{}]*\{")
# Example: template <> void caffe_scal<double>(const int N, const double alpha, double *X)
_ONLY_FOR_DOUBLE = re.compile(r"template\s*<\s*>(?!.*\bfloat\b).*\bdouble\b", re.DOTALL)
# Without MKL, these macros define vsAdd and its like.
_VECTOR_MACROS = ("DEFINE_VSL_UNARY_FUNC", "DEFINE_VSL_UNARY_FUNC_WITH_PARAM", "DEFINE_VSL_BINARY_FUNC")


@dataclass(frozen=True)
class Definition:
    file: SourceFile
    code: str
    """From the name to the closing brace. Comments and the insides of strings are masked."""
    brace: int
    """The offset of the opening brace in the file."""

    @cached_property
    def tokens(self) -> tuple[str, ...]:
        return tuple(_TOKEN.findall(self.code))

    @property
    def fingerprint(self) -> str:
        return hashlib.sha256(" ".join(self.tokens).encode("latin-1")).hexdigest()[:12]


@cache
def known_fingerprints() -> Mapping[str, Mapping[str, str]]:
    """Maps `function` or `Class::method` to the hashes of its known versions, each with its commit."""
    return dict(load_table(Path(__file__).with_name("fingerprints.yaml"))["functions"])


class Library:
    """The functions that a tree's src/caffe and include/caffe define."""

    def __init__(self, sources: Sources) -> None:
        self.sources = sources
        self.files = [
            file
            for name, file in sources.files.items()
            if name.startswith(_LIBRARY_FOLDERS) and "/test/" not in name
        ]
        self._definitions: dict[str, list[Definition]] = {}

    def definitions(self, name: str) -> list[Definition]:
        """Finds each definition of `function` or `Class::method`, in any #if branch, that float can reach."""
        if name not in self._definitions:
            self._definitions[name] = [*self._functions(name), *self._vector_functions(name)]
        return self._definitions[name]

    @cached_property
    def _heads(self) -> dict[tuple[str, str], list[SourceFile]]:
        """Maps a class, as far as it is written there, and a function to the files that may define it."""
        index = defaultdict(list)
        for file in self.files:
            for head in {(owner, function) for _, owner, function in _HEAD.findall(file.text)}:
                index[head].append(file)
        return index

    def _functions(self, name: str) -> Iterator[Definition]:
        owner, _, function = name.rpartition("::")
        inline = [file for file in self._heads.get(("", function), ()) if f"class {owner}" in file.text]
        for file in dict.fromkeys([*self._heads.get((owner, function), ()), *inline]):
            for head in _HEAD.finditer(file.code):
                opening = _UP_TO_BODY.match(file.code, head.end()) if head[3] == function else None
                if opening is None or (head[2] or _class_around(file, head.start())) != owner:
                    continue
                for block in blocks(file, file.statements):
                    if block.start == opening.end() - 1 and not _ONLY_FOR_DOUBLE.search(block.header):
                        yield Definition(file, file.code[head.start(1) : block.end + 1], block.start)

    def _vector_functions(self, name: str) -> Iterator[Definition]:
        """Yields the use of a macro that defines the function, followed by that macro's body."""
        if not name.startswith("vs"):
            return
        for macro in _VECTOR_MACROS:
            for file in self.sources.mentioning(macro):
                bodies = [each.body for each in file.definitions.get(macro, ())]
                for call in calls(file.statements, macro):
                    if call.arguments and f"vs{file.code[slice(*call.arguments[0])].strip()}" == name:
                        use = file.code[call.start : call.close + 1]
                        yield Definition(file, " ".join([use, *bodies]), call.start)


def _class_around(file: SourceFile, offset: int) -> str:
    classes = (DERIVED_CLASS.search(block.header) for block in enclosing(file, offset))
    return next((match[1] for match in classes if match), "")
