"""Makes dataclasses compile each generated method when it is first called.

Up to Python 3.12, a frozen dataclass compiles six methods one by one as it is defined. That is a quarter
of the time of `check`, which calls few of them. Later releases compile them together, and are left alone.

This changes `dataclasses` for the whole process, so it is for the command only, and not for the API.
"""

from __future__ import annotations

import dataclasses
import sys
from collections.abc import Callable
from functools import partial
from typing import Any


def defer_dataclass_methods() -> None:
    # The function is private, but these releases get only security fixes.
    if sys.version_info < (3, 13) and (create := vars(dataclasses).get("_create_fn")):
        vars(dataclasses)["_create_fn"] = partial(_deferred, create)


def _deferred(create: Callable[..., Any], name: str, *source: Any, **options: Any) -> Callable[..., Any]:
    method = None

    def stand_in(self: object, /, *arguments: Any, **keywords: Any) -> Any:
        nonlocal method
        if method is None:
            compiled = create(name, *source, **options)
            compiled.__qualname__ = stand_in.__qualname__
            method = compiled
            for owner in type(self).__mro__:
                if vars(owner).get(name) is stand_in:
                    setattr(owner, name, method)
        return method(self, *arguments, **keywords)

    stand_in.__name__ = name
    return stand_in
