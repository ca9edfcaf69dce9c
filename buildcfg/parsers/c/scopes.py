"""Pairs the braces of a source file, to find its functions, classes and methods."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

from buildcfg.core.spans import SpanIndex
from buildcfg.parsers.c.file import SourceFile

_BRACE = re.compile(r"[{}]")
_BRACE_OR_SEMICOLON = re.compile(r"[{};]")
# The header of a block whose contents are still at file scope. Strings are masked.
# Example: extern " "
# Example: namespace cv::dnn
_TRANSPARENT = re.compile(r'(?:extern\s*"\s*"|(?:inline\s+)?namespace\b[\w\s:]*)\s*$')
# Example: static void forward_layer(layer l, network net)
_FUNCTION = re.compile(r"\b(\w+)\s*\(")
_NOT_NAMES = ("__attribute__", "__declspec", "__launch_bounds__")
# Example: namespace cv::dnn
_NAMESPACE = re.compile(r"\bnamespace\s+([\w:]+)\s*$")
# Example: class ReLULayer : public NeuronLayer<Dtype>
DERIVED_CLASS = re.compile(r"class\s+(\w+)\s*(?:final\s*)?:\s*(?:virtual\s+)?public\s+(\w+)")
# Example: void ReLULayer<Dtype>::Forward_cpu(
_METHOD = re.compile(r"(?:(\w+)\s*(?:<[^()<>]*>\s*)?::\s*)?(\w+)\s*\(")
# Example: class DLL_EXPORT ReLULayer : public NeuronLayer<Dtype>
_CLASS_NAME = re.compile(r"\b(?:class|struct)\s+(?:\w+\s+)?(\w+)\s*(?::|$)")
# Example: virtual void Forward_gpu(const Blobs& bottom, const Blobs& top) override;
_DECLARATION = re.compile(r"(\bvirtual\s+)?(?:inline\s+)?\bvoid\s+(\w+)\s*(\([^;{}]*\)(?:\s*const)?)[\w\s]*;")


@dataclass(frozen=True)
class Block:
    """A pair of braces, with the code that introduces it."""

    header: str
    """The code between the previous statement and the opening brace."""
    header_start: int
    start: int
    end: int
    outermost: bool
    """Only namespaces and `extern "C"` enclose it."""

    @cached_property
    def function(self) -> str | None:
        """The name of the function whose body this is, if it is one."""
        if not self.outermost or "=" in self.header.partition("(")[0]:
            return None
        return next((name for name in _FUNCTION.findall(self.header) if name not in _NOT_NAMES), None)

    @property
    def is_static(self) -> bool:
        return "static" in self.header.partition("(")[0].split()

    @property
    def namespace(self) -> str | None:
        """The name of the namespace whose body this is, if it is one."""
        match = _NAMESPACE.search(self.header)
        return match[1] if match else None


@lru_cache(maxsize=256)
def blocks(file: SourceFile, statements: str) -> tuple[Block, ...]:
    """Returns every block of the file, outer ones first.

    `statements` is the file's code, perhaps with dead parts masked.
    """
    events = [(brace.start(), brace[0]) for brace in _BRACE.finditer(statements)]
    events += [(d.start, d.keyword) for d in file.directives if d.keyword.startswith(("if", "el", "endif"))]
    found: list[Block] = []
    # The header, offset and `outermost` of each open brace, and a copy of that stack for each open #if.
    stack: list[tuple[str, int, bool]] = []
    at_if: list[list[tuple[str, int, bool]]] = []
    previous = 0
    for offset, event in sorted(events):
        if event == "{":
            outermost = not stack or (stack[-1][2] and bool(_TRANSPARENT.search(stack[-1][0])))
            stack.append((statements[previous:offset].rpartition(";")[2].lstrip(), offset, outermost))
            previous = offset + 1
        elif event == "}":
            if stack:
                header, start, outermost = stack.pop()
                found.append(Block(header.strip(), start - len(header), start, offset, outermost))
            previous = offset + 1
        elif event.startswith("if"):
            at_if.append(stack.copy())
        elif event == "endif":
            del at_if[-1:]
        # Two undecided branches may each open the same brace. Count it once.
        elif (
            at_if
            and stack != at_if[-1]
            and _BRACE_OR_SEMICOLON.search(statements, offset, file.branch_end(offset + 1))
        ):
            stack = at_if[-1].copy()
    return tuple(sorted(found, key=lambda block: block.start))


def enclosing(file: SourceFile, offset: int, statements: str | None = None) -> list[Block]:
    """Returns the blocks around the offset, outermost first. `statements` is as for `blocks`."""
    return [block for block in covering(file, offset, statements) if block.start < offset < block.end]


def covering(file: SourceFile, offset: int, statements: str | None = None) -> tuple[Block, ...]:
    """Like `enclosing`, but a block's header and braces count as part of it."""
    return _block_index(file, file.statements if statements is None else statements).at(offset)


@lru_cache(maxsize=256)
def _block_index(file: SourceFile, statements: str) -> SpanIndex[Block]:
    return SpanIndex((block.header_start, block.end + 1, block) for block in blocks(file, statements))


@dataclass(frozen=True)
class Declaration:
    """The declaration of a method that returns void and has no body in its class."""

    name: str
    parameters: str
    is_virtual: bool


def declared_methods(file: SourceFile, statements: str, name: str) -> list[Declaration] | None:
    """Returns the void methods that the class `name` declares, or None if the file lacks the class."""
    body = _classes(file, statements).get(name)
    if body is None:
        return None
    found = _DECLARATION.finditer(statements, body.start, body.end)
    return [Declaration(match[2], " ".join(match[3].split()), bool(match[1])) for match in found]


@lru_cache(maxsize=256)
def _classes(file: SourceFile, statements: str) -> dict[str, Block]:
    """Maps each class to its first body."""
    backwards = reversed(blocks(file, statements))
    return {name: block for block in backwards for name in _CLASS_NAME.findall(block.header)}


def defined_functions(file: SourceFile, statements: str) -> Iterator[tuple[str | None, str, Block]]:
    """Yields the class, name and body of each function that the file defines.

    A method inside a class that has no base counts as of no class.
    """
    current_class, class_end, function_end = None, 0, 0
    for block in blocks(file, statements):
        if block.start < function_end:
            continue
        if declared := DERIVED_CLASS.search(block.header):
            current_class, class_end = declared[1], block.end
            continue
        names = _METHOD.findall(block.header)
        if not names or "namespace" in block.header.split():
            continue
        # A macro with no semicolon may precede the name, and initialisers may follow it.
        owner, name = next((pair for pair in names if not pair[1].isupper()), names[0])
        if not owner and block.start < class_end:
            owner = current_class
        function_end = block.end
        yield owner or None, name, block


def defined_methods(file: SourceFile, statements: str) -> Iterator[tuple[str, str, Block]]:
    """Yields the class, name and body of each method that is defined outside its class."""
    found = defined_functions(file, statements)
    return ((owner, name, body) for owner, name, body in found if owner and body.outermost)


def methods_of(file: SourceFile, statements: str, owner: str) -> list[tuple[str, Block]]:
    """Returns the name and body of each of one class's `defined_methods`."""
    return _methods_by_class(file, statements).get(owner, [])


@lru_cache(maxsize=256)
def _methods_by_class(file: SourceFile, statements: str) -> dict[str, list[tuple[str, Block]]]:
    found: dict[str, list[tuple[str, Block]]] = {}
    for owner, name, body in defined_methods(file, statements):
        found.setdefault(owner, []).append((name, body))
    return found
