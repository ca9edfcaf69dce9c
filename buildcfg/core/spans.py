"""Finds the spans of a text that hold an offset, without going through them all."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable
from typing import Generic, TypeVar

T = TypeVar("T")


class SpanIndex(Generic[T]):
    """Items that each cover the offsets `start <= offset < end`. They may nest or overlap."""

    def __init__(self, spans: Iterable[tuple[int, int, T]]) -> None:
        events = []
        for number, (start, end, item) in enumerate(spans):
            if start < end:
                events += [(start, number, item), (end, number, item)]
        self._offsets: list[int] = []
        self._covering: list[tuple[T, ...]] = [()]
        open_items: dict[int, T] = {}
        for offset, number, item in sorted(events, key=lambda event: event[:2]):
            if number in open_items:
                del open_items[number]
            else:
                open_items[number] = item
            self._offsets.append(offset)
            self._covering.append(tuple(open_items.values()))

    def at(self, offset: int) -> tuple[T, ...]:
        """Returns the items that cover the offset, in the order in which they start."""
        return self._covering[bisect_right(self._offsets, offset)]
