"""Has the real loader load a build that cannot be run, with all that cuDNN would open only later.

A small library is preloaded into the program. It does the loading, and ends the process before `main`. So the
search order, the environment and the libraries' initialisers are those of a real run.
"""

from __future__ import annotations

import logging
import re
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from buildcfg.commands.verify.inspection import Inspection, is_fork_library
from buildcfg.core.diagnostics import Finding, InputError, error, note
from buildcfg.core.files import matching
from buildcfg.core.paths import bundled_folder
from buildcfg.project.products import Binding, RunFiles
from buildcfg.toolchain.binaries.loader import Reader, load
from buildcfg.toolchain.binaries.reader import Binary, read_binary
from buildcfg.toolchain.host import Host, RunResult

_log = logging.getLogger(__name__)

_DRIVER = "libcuda.so.1"
_TIMEOUT_SECONDS = 60  # cuDNN has a gigabyte, which may lie on a network drive.
# cuDNN's major version -> its sub-libraries, as named in the functions that load them. They come in the
# order of a real first layer. That in which cuDNN 8's need one another would hide a fault.
_CHECKS = {"8": ("OpsInfer", "CnnInfer", "CnnTrain", "OpsTrain"), "9": ("Graph", "Ops", "Cnn")}
_ADVANCED_CHECKS = {"8": ("AdvTrain", "AdvInfer"), "9": ("Adv",)}
# The sub-libraries that open further libraries, each after the one that opens it.
_OPENERS = {"8": ("ops_infer",), "9": ("graph", "engines_precompiled")}
# Sample: cudnnRNNForward
_ADVANCED_CALL = re.compile(r"cudnn\w*(RNN|CTC|Attn)")
# Sample: libcudnn_engines_precompiled.so
# Sample: libcublasLt.so.12
_OPENED = re.compile(rb"(lib(?:cudnn_(?:engines_\w+|heuristic)\.so|(?:cublas|cublasLt|nvrtc)\.so\.[\d.]+))\0")
# Sample: cuCtxGetCurrent
_DRIVER_CALL = re.compile(r"cu[A-Z]\w+", re.ASCII)
# Sample: failed libcudnn_heuristic.so.9: cannot open shared object file: No such file or directory
_FAILED = re.compile(r"^failed (.*)", re.MULTILINE)
# Sample: loaded /usr/lib/x86_64-linux-gnu/libm.so.6
_LOADED = re.compile(r"^loaded (.*)", re.MULTILINE)
# Sample: Error: libcudnn_ops_train.so.8: cannot open shared object file: No such file or directory
_NOT_FOUND = re.compile(r"([\w.+-]+): cannot open shared object")


@dataclass(frozen=True)
class Loading:
    """The outcome for one file. The field names are the public JSON keys under `loading`."""

    file: Path
    libraries: Sequence[str]
    """The files that were loaded with it."""
    driver_stood_in: bool
    """Whether a library that does nothing took the place of a missing libcuda."""
    problem: str | None


def load_build(
    inspection: Inspection, files: RunFiles, binding: Binding | None, host: Host
) -> tuple[list[Loading], list[Finding]]:
    """Loads the program, the fork's libraries and its Python module, each in a process of its own."""
    if host.system != "Linux":
        return [], []
    loadings, findings, reader = [], [], cache(read_binary)
    with tempfile.TemporaryDirectory(prefix="buildcfg-") as scratch:
        host = replace(host, folder=Path(scratch), timeout=_TIMEOUT_SECONDS)
        if problem := _compile(host, "load.so", (bundled_folder("templates") / "verify/load.c").read_text()):
            return [], [_not_tried(inspection.binary.path, problem, "Put gcc or clang on PATH.")]
        for file, process in _subjects(inspection, files, binding):
            try:
                loading, found = _load(reader(file.resolve()), process, host, reader)
            except InputError as cause:
                _log.debug("not loading %s: %s", file, cause)
                continue
            loadings += [loading] if loading else []
            findings += found
            if loading is None or loading.problem:
                break  # The others would fail alike.
    return loadings, list(dict.fromkeys(findings))


def _subjects(
    inspection: Inspection, files: RunFiles, binding: Binding | None
) -> Iterator[tuple[Path, Sequence[str | Path]]]:
    """Yields each file to load, with the command that starts a process for it."""
    # A family's tools are all linked alike. The shortest name is the main one's.
    program = min(files.programs, key=lambda path: len(path.name), default=None)
    if program:
        yield program, [program.absolute()]
    libraries = [path for path in files.libraries if is_fork_library(path.name)]
    for library in libraries or ([] if program else [inspection.binary.path]):
        yield library, ["/bin/sh", "-c", ":"]  # Any process may open it, so take one with no run-time path.
    if binding and (binding.lacks_driver or not binding.problem):
        for folder in files.modules:
            for module in matching(folder, "_*.so"):
                yield module, [binding.python, "-c", "pass"]


def _load(
    binary: Binary, process: Sequence[str | Path], host: Host, reader: Reader
) -> tuple[Loading | None, list[Finding]]:
    needed = load(binary, host, reader).libraries
    if not needed:  # It is linked statically, so it would ignore the preloaded library, and run.
        return None, []
    parts = [binary, *filter(None, needed.values())]
    preloaded = ["./load.so"]
    stands_in = _DRIVER in needed and needed[_DRIVER] is None
    if stands_in:
        # 34 is CUDA_ERROR_STUB_LIBRARY.
        names = sorted({name for part in parts for name in part.imports if _DRIVER_CALL.fullmatch(name)})
        source = "".join(f"int {name}(void) {{ return 34; }}\n" for name in names)
        if problem := _compile(host, _DRIVER, source):
            return None, [_not_tried(binary.path, problem, "Put gcc or clang on PATH.")]
        preloaded.append(f"./{_DRIVER}")
    is_program = Path(process[0]).resolve() == binary.path
    steps = [*([] if is_program else [f"file {binary.path}"]), *_cudnn_steps(needed, parts, reader)]
    result = _take_steps(steps, process, preloaded, host)
    is_done = result.output.endswith("\ndone\n")
    if "LD_PRELOAD cannot be preloaded" in result.stderr:
        reason = "the loader refused a library in the temporary folder"
        return None, [_not_tried(binary.path, reason, "Set TMPDIR to a folder that allows programs to run.")]

    failures = _FAILED.findall(result.output)
    if not is_done:  # The loader gave up, or a library ended the process.
        said = (result.stderr or result.output.rpartition("\nstep\n")[2]).strip().splitlines()
        failures.append(" ".join(said[-2:]) or result.problem or "a library ended the process")
    # Without NVRTC, cuDNN only has fewer engines to choose from.
    problem = next((failure for failure in failures if not failure.startswith("libnvrtc")), None)
    findings = []
    if problem:
        message = f"{binary.path.name} cannot load all that it needs, and would stop: {problem.rstrip('.')}."
        findings.append(error("library-not-loaded", message, _fix(problem, needed)))
    elif failures:
        message = f"cuDNN will do without the kernels that it compiles as it runs: {failures[0]}."
        findings.append(note("library-not-loaded", message, "For those, install NVRTC beside cuDNN."))
    return Loading(binary.path, _LOADED.findall(result.output), stands_in, problem), findings


def _cudnn_steps(needed: dict[str, Binary | None], parts: Sequence[Binary], reader: Reader) -> Iterator[str]:
    """Yields the steps that load what cuDNN would. cuDNN 7 is all in one file."""
    users = [part for part in parts if not part.path.name.startswith("libcudnn")]
    is_advanced = any(_ADVANCED_CALL.match(name) for part in users for name in part.imports)
    for major, checks in _CHECKS.items():
        cudnn = needed.get(f"libcudnn.so.{major}")
        if cudnn is None:
            continue
        for part in (*checks, *(_ADVANCED_CHECKS[major] if is_advanced else ())):
            if f"cudnn{part}VersionCheck" in cudnn.exports:
                yield f"call cudnn{part}VersionCheck"
        yield from _opening_steps(cudnn.path.resolve(), major, reader)


def _opening_steps(cudnn: Path, major: str, reader: Reader) -> Iterator[str]:
    """Yields the steps for what cuDNN opens only when it has a GPU. Each release's files name their own."""
    release = cudnn.name.partition(".so")[2]
    for opener in (f"libcudnn_{part}.so.{major}" for part in _OPENERS[major]):
        for path in matching(cudnn.parent, opener):
            for name in sorted(map(bytes.decode, set(_OPENED.findall(reader(path).section(".rodata"))))):
                if name.endswith(".so"):  # It tries the whole version first.
                    name += release if cudnn.with_name(name + release).exists() else f".{major}"
                yield f"open {name} {opener}"


def _take_steps(
    steps: Sequence[str], process: Sequence[str | Path], preloaded: Sequence[str], host: Host
) -> RunResult:
    """The preloaded files have relative names, since LD_PRELOAD cannot hold a space."""
    _log.debug("loading in %s: %s", process[0], "; ".join(steps))
    variables = dict(host.environment)
    variables["BUILDCFG_STEPS"] = "\n".join(steps)
    variables["LD_PRELOAD"] = " ".join([*preloaded, variables.get("LD_PRELOAD", "")])
    variables["ASAN_OPTIONS"] = "verify_asan_link_order=0"
    return replace(host, environment=variables).run(process)


def _compile(host: Host, name: str, source: str) -> str | None:
    """Makes a shared library in the host's folder. Returns why it could not."""
    compiler = next(filter(None, map(host.which, ("gcc", "cc", "clang"))), None)
    if compiler is None:
        return "that takes a C compiler"
    flags = ["-shared", "-fPIC", f"-Wl,-soname,{name}", "-o", name, "-x", "c", "-", "-ldl"]
    problem = host.run([compiler, *flags], source).problem
    return f"{compiler} {problem}" if problem else None


def _fix(problem: str, needed: dict[str, Binary | None]) -> str:
    cudnn = next((found for name, found in needed.items() if name.startswith("libcudnn.so") and found), None)
    absent = _NOT_FOUND.search(problem)
    if cudnn and absent and (beside := cudnn.path.resolve().with_name(absent[1])).exists():
        return (
            f"Run buildcfg init and build again. If that does not help, add {beside.parent} "
            "to LD_LIBRARY_PATH."
        )
    if cudnn and ("libcudnn" in problem or "VersionCheck" in problem):
        return f"Install the whole of one cuDNN in {cudnn.path.parent}, and keep others off LD_LIBRARY_PATH."
    if absent:
        return f"Install {absent[1]} and add its folder to LD_LIBRARY_PATH, or run buildcfg deps."
    return "Give that message to buildcfg explain, or run buildcfg init and build again."


def _not_tried(file: Path, reason: str, fix: str) -> Finding:
    return note("not-verified", f"The libraries of {file.name} were not loaded: {reason}.", fix)
