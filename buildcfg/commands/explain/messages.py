"""Fills in a signature's templates, and evaluates its conditions."""

from __future__ import annotations

import re
import shlex
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from packaging.specifiers import SpecifierSet
from packaging.version import Version

from buildcfg.commands.explain.context import TreeContext
from buildcfg.commands.explain.diagnosis import Diagnosis
from buildcfg.commands.explain.signatures import REMARK, Cause, trace_of
from buildcfg.core.diagnostics import Finding, Severity
from buildcfg.core.text import first_few, listing
from buildcfg.core.versions import from_cuda_number, parse_version
from buildcfg.project.family import all_families
from buildcfg.toolchain.cuda.archs import card_named
from buildcfg.toolchain.cuda.releases import (
    archs_of_release,
    compiler_limits,
    cuda_releases,
    cuda_table,
    oldest_driver,
    releases_for,
)
from buildcfg.toolchain.packages.gpu_stack import GPU_PARTS
from buildcfg.toolchain.packages.install import install_advice
from buildcfg.toolchain.packages.table import package

if TYPE_CHECKING:
    import jinja2

_MOST_NAMES = 6
_PARTS = {"cuda": "CUDA", "cudnn": "cuDNN", "opencv": "OpenCV", "gpu": "GPU", "driver": "NVIDIA driver"}


class MessageBuilder:
    def __init__(self, logged: Mapping[str, str], circumstances: TreeContext | None) -> None:
        self._logged, self._at = {**implied_facts(dict(logged)), **logged}, circumstances

    def applies(self, diagnosis: Diagnosis) -> bool:
        return _holds(diagnosis.signature.when, self._context(diagnosis), default=True)

    def finding(self, diagnosis: Diagnosis, severity: Severity) -> Finding:
        signature = diagnosis.signature
        context = self._context(diagnosis)
        context |= self._package_context(diagnosis, context)
        message = [_render(signature.message, context), "The build is not to blame." * signature.blameless]
        fix = [
            self._patch_advice(signature.patch) if signature.patch else "",
            _render(signature.fix, context),
        ]
        causes = [cause for cause in signature.causes if _holds(cause.when, context, default=True)]
        causes.sort(key=lambda cause: not _holds(cause.likely, context, default=False))
        ranked, remedies = _ranked(causes, context)
        return Finding(
            "note" if signature.rank == REMARK else severity,
            signature.id,
            _joined(message) + ranked,
            _joined([*fix, remedies]),
            *diagnosis.place,
            diagnosis.sighting.evidence,
        )

    @cached_property
    def _facts(self) -> dict[str, str]:
        """The log's word about versions outranks the machine's, which may have changed since."""
        own = self._at.facts if self._at else {}
        return {**own, **self._logged, **{name: own[name] for name in ("family",) if name in own}}

    def _context(self, diagnosis: Diagnosis) -> dict[str, Any]:
        names, at = diagnosis.names, self._at
        family = next((f for f in all_families() if f.name.lower() == self._facts.get("family")), None)
        return {
            **self._facts,
            **diagnosis.sighting.values,
            "evidence": diagnosis.sighting.evidence,
            "package": diagnosis.package,
            "names": first_few(names, _MOST_NAMES) if names else "",
            "several": len(names) > 1,
            "root": at and at.tree.root,
            "arch_variable": family.vocabulary.arch_variable if family else "ARCH (Caffe: CUDA_ARCH)",
            "run": self._run,
            "rebuild": lambda *words: f"`{self._rebuild(*words)}`",
            "afresh": lambda *words: f"`{self._clean()} && {self._rebuild(*words)}`",
            "switch": lambda feature, on: _setting(family, feature, on),
            "install": self._install,
            "here": self._here,
            "mention": lambda text: at and at.mention(text),
            "source_of": lambda function: at and at.source_of(function),
        }

    def _package_context(self, diagnosis: Diagnosis, context: Mapping[str, Any]) -> dict[str, Any]:
        kind, trace = context.get("kind"), trace_of(diagnosis.package)
        found = self._at.find(kind, context["name"]) if self._at and kind else None
        off = trace.get("off", "")
        return {
            "title": diagnosis.package and package(diagnosis.package).title,
            "hint": _render(trace.get(f"{kind}_hint", ""), context),
            "off": off if "=" in off or not off else context["switch"](off, False),
            "found": found,
            "located": f"This machine has it: {found}." if found else "",
        }

    @cached_property
    def _path(self) -> list[str]:
        """What a command needs in order to reach the tree from here."""
        return [shlex.quote(str(self._at.root))] if self._at and self._at.tree.root != Path.cwd() else []

    def _command(self, command: str, *words: object) -> str:
        return " ".join(["buildcfg", command, *self._path, *map(str, words)])

    def _run(self, command: str, *words: object) -> str:
        return f"`{self._command(command, *words)}`"

    def _rebuild(self, *words: object) -> str:
        return f"{self._command('init', *words)} && {self._command('build')}"

    def _clean(self) -> str:
        return " ".join(["make", *(f"-C {path}" for path in self._path), "clean"])

    def _install(self, id: str) -> str:
        if self._at is None and (id in GPU_PARTS or self._facts.get("system") in ("windows", "macos")):
            # The right package depends on a machine that we have not seen.
            override = {"cuda": ["GPU=1"], "cudnn": ["CUDNN=1"], "opencv": ["OPENCV=1"]}.get(id, [])
            return f"run the install command that {self._run('deps', *override)} prints"
        advice = install_advice([id], self._at.toolchain if self._at else None)
        return advice[0].lower() + advice[1:]

    def _here(self, *parts: str) -> str:
        """A sentence with the versions that matter."""
        if stated := [f"{_PARTS.get(p, p)} {self._logged[p]}" for p in parts if p in self._logged]:
            return f"The log shows {listing(stated)}."
        found = [f"{_PARTS.get(p, p)} {self._facts[p]}" for p in parts if p in self._facts]
        return f"This machine has {listing(found)}." if found else ""

    def _patch_advice(self, id: str) -> str:
        command = self._run("patch", "--only", id)
        if self._at is None:
            return f"Run {command}, then build again."
        if files := self._at.files_to_patch(id):
            return f"Run {command}, which mends {first_few(files, 3)}, then build again."
        return (
            f"The cure is {command}, but it finds nothing to change here. It is applied already, "
            "or the log came from other libraries than this machine's first choice: name them with --prefix."
        )


def _setting(family: Any, feature: str, on: bool) -> str:
    """In the family's own words, such as CPU_ONLY=1 for the GPU off."""
    switches = family.vocabulary.switches.items() if family else ()
    name, info = next(((n, m) for n, m in switches if m.feature == feature), (feature, None))
    return f"{name}={int(on != bool(info and info.inverted))}"


def _ranked(causes: list[Cause], context: Mapping[str, Any]) -> tuple[str, str]:
    """What to append to the message and to the fix."""
    rows = [[_render(text, context) for text in (cause.cause, cause.tell, cause.fix)] for cause in causes]
    if len(rows) < 2:
        return "".join(f" {cause}." for cause, _, _ in rows), "".join(fix for _, _, fix in rows)
    ranked = "".join(f"\n    {n}. {cause}. Sign: {tell}." for n, (cause, tell, _) in enumerate(rows, 1))
    remedies = "".join(f"\n    {n}. {fix}" for n, (_, _, fix) in enumerate(rows, 1))
    return f" Causes, the likeliest first:{ranked}", f"By cause:{remedies}"


def _joined(sentences: list[str]) -> str:
    return " ".join(filter(None, sentences))


def _render(template: str, context: Mapping[str, Any]) -> str:
    return " ".join(_template(template).render(context).split())


def _holds(condition: str | None, context: Mapping[str, Any], *, default: bool) -> bool:
    return bool(_render(f"{{{{ 'yes' if ({condition}) }}}}", context)) if condition else default


@cache
def _template(source: str) -> jinja2.Template:
    return environment().from_string(source)


@cache
def environment() -> jinja2.Environment:
    """A fact that nothing has given is undefined, which counts as false and prints as nothing."""
    import jinja2

    def capture(text: str, pattern: str) -> str:
        return match[1] if (match := re.search(pattern, text)) else ""

    created = jinja2.Environment()
    created.tests["like"] = lambda text, pattern: bool(text and re.search(pattern, str(text)))
    created.filters["capture"] = capture
    for function in (arch_verdict, predates, driver_for, cuda_for_gcc):
        created.globals[function.__name__] = function
    return created


# MERGED: What the tables of CUDA releases say about the numbers in a log.


@dataclass(frozen=True)
class ArchVerdict:
    kind: Literal["unknown", "removed", "new", "either"]
    added: str | None = None
    removed: str | None = None


def arch_verdict(arch: str, cuda: str | None) -> ArchVerdict:
    """Why an nvcc refused the architecture. Its release, if known, settles the direction."""
    # The table starts at 20. All up to 21 were gone when that was.
    number = 20 if int(arch) <= 21 else int(arch)
    releases = releases_for(number)
    if releases is None:
        newest = max(int(row["arch"]) for row in cuda_table()["architectures"])
        return ArchVerdict("new") if number > newest else ArchVerdict("unknown")
    bounds = {bound.operator: bound.version for bound in SpecifierSet(releases)}
    added, removed = bounds.get(">="), bounds.get("<")
    version = parse_version(cuda or "")
    if added and (not removed or (version and version < Version(added))):
        return ArchVerdict("new", added, removed)
    is_past = not added or (version and removed and version >= Version(removed))
    return ArchVerdict("removed" if is_past else "either", added, removed)


def predates(cuda: str | None, arch: str | None) -> bool:
    """Whether the release knows no GPU of that generation or a later one."""
    version = parse_version(cuda or "")
    return bool(version and arch and max(archs_of_release(version), default=0) // 10 < int(arch) // 10)


def driver_for(cuda: str | None) -> str | None:
    version = parse_version(cuda or "")
    return oldest_driver(version) if version else None


def cuda_for_gcc(gcc: str | None) -> Version | None:
    """The first release that accepts that gcc."""
    version = parse_version(gcc or "")
    limits = ((release, compiler_limits(release).get("gcc", 0)) for release in cuda_releases())
    return next((release for release, limit in limits if version and limit >= version.major), None)


def implied_facts(facts: dict[str, str]) -> dict[str, str]:
    implied = {}
    if code := facts.get("cuda_code"):
        implied["cuda"] = str(from_cuda_number(int(code)))
    if card := card_named(facts.get("gpu", "")):
        implied["gpu_arch"] = str(card.arch)
    return implied
