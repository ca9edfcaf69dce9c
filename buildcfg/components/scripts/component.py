"""The component that stands for all of a project's Python code."""

from __future__ import annotations

import io
import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from packaging.version import Version

from buildcfg.components.component import BuiltContext, Component, ComponentPlan, PlanContext, Verification
from buildcfg.components.extensions.extension import Extension
from buildcfg.components.files import ProjectFiles
from buildcfg.components.scripts.imports import ThirdParty, Use, third_party_imports
from buildcfg.components.scripts.obstacles import (
    display_findings,
    matlab_findings,
    notebook_findings,
    unbuilt_cython_findings,
)
from buildcfg.configuration.rules.binding import reason_against_binding
from buildcfg.core.diagnostics import Finding, note, warning
from buildcfg.core.files import clean_blocks
from buildcfg.core.text import count, first_few, listing
from buildcfg.parsers.python import imports_in
from buildcfg.project.needs import Needs
from buildcfg.project.switches.model import OptionAssignment
from buildcfg.project.tree import Tree
from buildcfg.toolchain.model import Python
from buildcfg.toolchain.packages.install import install_advice
from buildcfg.toolchain.packages.table import package

_PORTED = ("*.py", "*.pyx", "*.pxd", "*.pxi")
_STRICT_NUMPY = Version("1.12")
_TIMEOUT_SECONDS = 120
_PIP_FIX = "If you need that script: buildcfg run -- python -m pip install PACKAGE"
# #!/usr/bin/python2.7 -u  or  #!/usr/bin/env python2
_OTHER_INTERPRETER = re.compile(rb"\A#![ \t]*(?:\S*/env[ \t]+python2[\d.]*|\S*/python[\d.]*)(?=[ \t]*\r?\n)")
# It runs in the project's Python, which may be Python 2. The scripts are only compiled: they may train.
_CHECK = """\
import json, sys, warnings
warnings.simplefilter("ignore")
request, faults = json.load(sys.stdin), []
for name in request["files"]:
    try:
        with open(name, "rb") as source:
            compile(source.read() + b"\\n", "script", "exec", dont_inherit=True)
    except Exception as cause:
        faults.append(["file", name, getattr(cause, "lineno", None), str(getattr(cause, "msg", cause))])
for name in request["modules"]:
    try:
        __import__(name)
    except Exception as cause:
        faults.append(["module", name, None, str(cause)])
print("\\nfaults " + json.dumps(faults))
"""


@dataclass
class Scripts(Component):
    files: ProjectFiles
    tree: Tree
    extensions: Sequence[Extension]
    kind = "scripts"
    path = "."
    builds = False

    @cached_property
    def _texts(self) -> dict[str, str]:
        """What a setup.py imports is a matter for its extensions."""
        names = [name for name in self.files.named("*.py") if name.rpartition("/")[2] != "setup.py"]
        return {name: "".join(clean_blocks(io.BytesIO(self.files.read(name)))) for name in names}

    @cached_property
    def _imports(self) -> ThirdParty:
        names = [self.tree.family.name.lower(), *(extension.name for extension in self.extensions)]
        modules = [f"{name.replace('.', '/')}.so" for name in names]
        return third_party_imports(
            self._texts, [*self.files.names, *self.tree.sources.listing.files, *modules]
        )

    @cached_property
    def _binding_use(self) -> Use | None:
        """The first import of the fork's own Python module."""
        module = self.tree.family.name.lower()
        for file, text in self._texts.items():
            for imported in imports_in(text):
                if module in imported.name.split("."):
                    return Use(module, file, imported.line)
        return None

    def owns(self, file: str) -> bool:
        return file in self._texts

    def needs(self) -> Needs:
        family, use = self.tree.family, self._binding_use
        libraries = tuple(f"lib{name}" for name in family.library_names)
        loaders = (file for file, text in self._texts.items() if any(name in text for name in libraries))
        user, settings = use.file if use else next(loaders, None), {}
        if user and family.library_switch in self.tree.catalogue.switches:
            settings[OptionAssignment(str(family.library_switch), "1")] = f"{user} loads the library"
        patches = {family.binding_patch: ""} if use and family.binding_patch else {}
        return Needs(settings, patches, {id: use.file for id, use in self._imports.known.items()})

    # init

    def plan(self, context: PlanContext) -> ComponentPlan:
        findings = [
            *self._lacking(context),
            *display_findings(self._texts),
            *unbuilt_cython_findings(self.files, self.extensions, self._texts),
            *matlab_findings(self.files, self.files.named("*.m"), self.tree.family.name),
        ]
        python, total = context.python, count(len(self.files.named(*_PORTED)), "Python file")
        sources = {name: context.files.read(name) for name in self.files.named(*_PORTED)}
        if python and python.version.major == 2:
            return _on_python_2(sources if context.patch else {}, python, total, findings)
        findings += notebook_findings(self.files, self.files.named("*.ipynb"))
        if not (python and context.patch):
            return _unported(sources, total, findings)

        from buildcfg.configuration.porting.port import port_project  # Slow to import.

        port = port_project(sources)
        contents = dict(port.files)
        for name in port.python_2:
            text = contents.get(name, sources[name])
            contents[name] = _OTHER_INTERPRETER.sub(b"#!/usr/bin/env python", text)
        changed = [name for name in sources if contents.get(name, sources[name]) != sources[name]]
        version = f"Python {python.version.major}.{python.version.minor}"
        outcome = f"{len(changed)} ported to {version}" if changed else f"none needs a change for {version}"
        return ComponentPlan(f"{total}; {outcome}", contents, [*findings, *port.findings])

    def _lacking(self, context: PlanContext) -> Iterator[Finding]:
        """Reports what the scripts import and will not find."""
        if not self._texts:
            return
        if context.python is None:
            message = "No Python was found to run the project's scripts."
            yield warning("missing-module", message, "Run the same buildcfg init with --install.")
            return
        yield from self._missing_binding(context)
        known = self._imports.known
        if ids := [id for id in known if package(id).module not in context.python.modules]:
            titles, first = listing(package(id).title for id in ids), known[ids[0]]
            message = f"The scripts import {titles}, which {context.python.executable} lacks."
            fix = f"{install_advice(ids, context.toolchain)}."
            yield warning("missing-module", message, fix, first.file, first.line)
        if uses := list(self._imports.unknown.values()):
            names = first_few([f"{use.module} ({use.file})" for use in uses], 6)
            message = f"buildcfg knows no package for these imports, so it installs none: {names}."
            yield note("missing-module", message, _PIP_FIX, uses[0].file, uses[0].line)

    def _missing_binding(self, context: PlanContext) -> Iterator[Finding]:
        family, use = self.tree.family, self._binding_use
        if use and family.binding_switch and not family.builds_binding(context.settings.values):
            reason = reason_against_binding(context.toolchain, family.binding_modules(self.tree))
            message = f"The scripts import {use.module}, which is not built: {reason or 'it is turned off'}."
            fix = f"Run buildcfg init --install {family.binding_switch}=1"
            yield warning("missing-module", message, fix, use.file, use.line)

    # verify

    def verify(self, context: BuiltContext) -> Verification:
        if context.python is None or not self._texts:
            return Verification()
        imports = self._imports
        uses = {str(package(id).module): use for id, use in imports.known.items()} | dict(imports.unknown)
        request = json.dumps({"files": list(self._texts), "modules": list(uses)})
        host = replace(context.host, timeout=_TIMEOUT_SECONDS)
        result = host.run([context.python, "-B", "-c", _CHECK], request, self.files.root)
        _, found, report = result.output.rpartition("\nfaults ")
        if not found:
            message = f"The scripts were not checked: {context.python} {result.problem or 'gave no answer'}."
            return Verification(findings=[warning("not-verified", message, "Run buildcfg init again.")])
        findings = []
        failures = {"file": 0, "module": 0}
        for what, name, line, cause in json.loads(report.partition("\n")[0]):
            failures[what] += 1
            if what == "file":
                findings.append(_syntax_finding(name, line, cause))
            else:
                findings.append(_import_finding(uses[name], cause))
        total = len(self._texts)
        outcomes = {
            "Python files": f"{total - failures['file']} of {total} compile; none was run",
            "other packages": f"{len(uses) - failures['module']} of {len(uses)} import",
        }
        return Verification(outcomes, findings)


def _on_python_2(
    sources: Mapping[str, bytes], python: Python, total: str, findings: list[Finding]
) -> ComponentPlan:
    from buildcfg.configuration.porting.staying import mend_for_python_2

    is_period_numpy = python.numpy_version is not None and python.numpy_version < _STRICT_NUMPY
    mended = {} if is_period_numpy else mend_for_python_2(sources)
    summary = f"{total}, not ported"
    if mended:
        summary += (
            f"; {len(mended)} mended for float indices or text_format, which this Python's packages refuse"
        )
    return ComponentPlan(summary, mended, findings)


def _unported(sources: Mapping[str, bytes], total: str, findings: list[Finding]) -> ComponentPlan:
    from buildcfg.configuration.porting.port import python_2_files

    if old := python_2_files(sources):
        message = f"Python 2 code is left as it is, in {count(len(old), 'file')}."
        fix = "Run buildcfg init --install, which ports it; add --python 2.7 to run it unported."
        findings = [*findings, warning("patch-not-applied", message, fix, old[0])]
    return ComponentPlan(f"{total}, left as they are", findings=findings)


def _syntax_finding(file: str, line: int | None, cause: str) -> Finding:
    message = f"The project's Python cannot compile this file: {cause}."
    fix = "Correct it. If it is Python 2 and came after init, run buildcfg init again."
    return warning("script-failed", message, fix, file, line)


def _import_finding(use: Use, cause: str) -> Finding:
    message = f"{use.module} cannot be imported: {cause}."
    return warning("missing-module", message, _PIP_FIX, use.file, use.line)
