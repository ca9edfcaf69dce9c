"""What the Forward and Backward methods of Caffe's layers do. Each function takes the code of one body."""

from __future__ import annotations

import re

from buildcfg.parsers.c.lexer import calls, without_brackets
from buildcfg.parsers.masking import blank

CPU_ONLY = {"CPU_ONLY": 1, "USE_CUDNN": None, "USE_NCCL": None}
"""The macros of a build without a GPU."""

_FATAL = re.compile(r"NOT_IMPLEMENTED|NO_GPU|LOG\s*\(\s*FATAL|(assert|CHECK)\s*\(\s*(0|false)\b")
_TO_THE_GPU = re.compile(r"(this\s*->\s*)?(Forward|Backward)_gpu\s*\(")
_TO_THE_CPU = re.compile(r"(return\s+)?(this\s*->\s*)?(Forward|Backward)_cpu\s*\(")
_IDLE = re.compile(r"$|return(\s+(Dtype\s*)?[(\d.)]+)?$|[DV]?LOG\w*\s*\(|f?printf\s*\(|(std::)?c(out|err)\b")


def is_empty(code: str) -> bool:
    return not code.replace("return", "").replace(";", "").strip()


def is_idle(code: str) -> bool:
    """At most it logs."""
    return not _work(code)


def aborts(code: str, *, has_gpu: bool) -> bool:
    """Whatever else it does, or instead of all work. Without a GPU, handing over to the GPU aborts too."""
    stoppers, work = [_FATAL] if has_gpu else [_FATAL, _TO_THE_GPU], _work(code)
    only_stops = all(any(pattern.match(statement) for pattern in stoppers) for statement in work)
    return bool(work) and (only_stops or any(map(_FATAL.match, _unconditional(code))))


def computes(code: str) -> bool:
    """Whether a GPU method does work of its own."""
    return any(not (_FATAL.match(statement) or _TO_THE_CPU.match(statement)) for statement in _work(code))


def _work(code: str) -> list[str]:
    """The statements that do something, without the loops and tests around them."""
    for call in [call for keyword in ("if", "for", "while") for call in calls(code, keyword)]:
        code = code[: call.start] + blank(code[call.start : call.close + 1]) + code[call.close + 1 :]
    statements = (statement.strip() for statement in re.split(r"[;{}]|\belse\b", code))
    return [statement for statement in statements if _FATAL.match(statement) or not _IDLE.match(statement)]


def _unconditional(code: str) -> list[str]:
    """The statements that every call reaches."""
    code = without_brackets(re.split(r"\breturn\b", code)[0], "{}", ";")
    return [statement.strip() for statement in code.partition("{")[0].split(";")]
