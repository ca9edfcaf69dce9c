"""Imports each module in the project's Python, and inspects the GPU code of those that have any."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from buildcfg.components.component import BuiltContext, Verification
from buildcfg.components.extensions.record import PlannedModule
from buildcfg.core.diagnostics import Finding, error, note, warning
from buildcfg.core.text import listing
from buildcfg.toolchain.binaries.fatbin import embedded_targets
from buildcfg.toolchain.binaries.reader import read_binary
from buildcfg.toolchain.probes.driver import find_driver

_TIMEOUT_SECONDS = 120
# It runs in the project's Python, which may be Python 2.
_SCRIPT = """\
import ctypes, importlib, sys
kind, sys.path[0], name, file = sys.argv[1:]
try:
    if kind == "module":
        file = importlib.import_module(name).__file__
    else:
        ctypes.CDLL(file)
    print("\\nloaded " + file)
except Exception as cause:
    print("\\nfailed %s: %s" % (type(cause).__name__, cause))
"""
# Sample: failed ModuleNotFoundError: No module named 'msgpack'
_OUTCOME = re.compile(r"^(loaded|failed) (.*)", re.MULTILINE)


def verify_modules(context: BuiltContext, path: str, modules: Sequence[PlannedModule]) -> Verification:
    outcomes, findings = {}, []
    for module in modules:
        if module.file:
            outcome, finding = _try_module(context, module)
            if module.is_built and module.is_gpu and (context.files.root / module.file).exists():
                gpu_code, problems = _gpu_code(context, module)
                outcome += gpu_code
                findings += problems
        else:
            outcome, finding = module.remark, None
        outcomes[module.name] = outcome
        findings += filter(None, [finding])
    if declined := [module.name for module in modules if module.is_declined]:
        message = f"init left out {listing(declined)}, so a script that needs that will fail."
        findings.append(warning("extension-declined", message, "Run buildcfg init to see why.", file=path))
    return Verification(outcomes, findings)


def _try_module(context: BuiltContext, module: PlannedModule) -> tuple[str, Finding | None]:
    root, python = context.files.root, context.python or Path("python3")
    file = root / module.file
    if not file.exists():
        return "not built", error(
            "not-built", f"{module.name} has not been built.", "Run buildcfg build.", file=module.file
        )
    kind = "module" if module.is_module else "library"
    command: list[str | Path] = [python, "-B", "-", kind, root / module.import_folder, module.name, file]
    result = replace(context.host, timeout=_TIMEOUT_SECONDS).run(command, _SCRIPT, root)
    status, detail = (_OUTCOME.findall(result.output) or [("", "")])[-1]
    if status == "loaded" and not result.problem:
        if Path(detail.removesuffix("c")).resolve() == file.resolve():
            return ", ".join(
                filter(None, ["imported" if module.is_module else "loaded", module.remark])
            ), None
        message = f"Python imports {module.name} from {detail}, and not from this file."
        return "hidden", error(
            "stale-extension", message, "Run buildcfg init again, or delete that file.", file=module.file
        )

    problem = f"raised {detail}" if status == "failed" else result.problem
    message = f"In {python}, importing {module.name} {problem}."
    if "libcuda.so" in detail:
        fix = "Run buildcfg verify on a machine that has NVIDIA's driver."
        return "only inspected, as there is no driver", note("not-verified", message, fix, file=module.file)
    if "No module named" in detail:
        # The build itself is sound.
        fix = "Install that module for this Python; see buildcfg deps."
        return "built, but needs another module", warning("extension-failed", message, fix, file=module.file)
    fix = "For the whole error, import it under buildcfg run."
    return "failed", error("extension-failed", message, fix, file=module.file)


def _gpu_code(context: BuiltContext, module: PlannedModule) -> tuple[str, list[Finding]]:
    """Describes the module's kernels, and checks them against the configuration and this machine's GPUs."""
    targets = embedded_targets(read_binary((context.files.root / module.file).resolve()))
    if not targets.native and not targets.ptx:
        return "", []
    wanted = set(context.record.expected.archs)
    here = {gpu.arch for gpu in find_driver(context.host)[1] if gpu.arch}
    if not any(map(targets.runs_on, here)):  # One GPU to run on is enough.
        wanted |= here
    findings = []
    if absent := [f"sm_{arch}" for arch in sorted(wanted) if not targets.runs_on(arch)]:
        message = f'{module.name} has no code for {listing(absent)}: "no kernel image is available".'
        fix = f"Run buildcfg init --arch {','.join(map(str, sorted(wanted)))} and build again."
        findings.append(error("no-kernel-image", message, fix, file=module.file))
    return f"; has code for {targets.description}, which was not run", findings
