"""Imports pycaffe where it was built, and runs the tests' networks through it."""

from __future__ import annotations

import logging
import re
import tempfile
from dataclasses import replace
from pathlib import Path

from buildcfg.core.files import read
from buildcfg.families.caffe.binding import INTERPRETER_FILE, configured_python
from buildcfg.families.caffe.layout import BINDING_PACKAGE, BINDING_TARGET, PROTO
from buildcfg.families.caffe.tool import without_glog_settings
from buildcfg.families.caffe.verify.smoke_test import TIMEOUT_SECONDS, expected_losses, render_network
from buildcfg.project.products import Binding
from buildcfg.project.tree import Tree
from buildcfg.toolchain.host import Host

_log = logging.getLogger(__name__)

_MODULE = f"{BINDING_PACKAGE}/_caffe.so"
_TOLERANCE = 1e-4
# It runs in the binding's Python, which may be Python 2. That has no ModuleNotFoundError.
_SCRIPT = """\
import sys
sys.path.insert(0, sys.argv[1])
try:
    import caffe
    if sys.argv[2] == "run":
        print("running the network")
        sys.stdout.flush()
        net = caffe.Net("net.prototxt", caffe.TEST) if hasattr(caffe, "TEST") else caffe.Net("net.prototxt")
        print("loss %f" % float(net.forward()["loss"].sum()))
except Exception as cause:
    print("failed %s: %s" % (type(cause).__name__, cause))
"""
_SOLVING_SCRIPT = """\
import sys
sys.path.insert(0, sys.argv[1])
import caffe
if sys.argv[2] == "gpu":
    caffe.set_mode_gpu()
caffe.SGDSolver("solver.prototxt").solve()
"""
_RUNNING = "running the network"
# loss 1.098612
_LOSS = re.compile(r"^loss (.*)", re.MULTILINE)
# failed ModuleNotFoundError: No module named 'skimage'
_EXCEPTION = re.compile(r"^failed (.*)", re.MULTILINE)
# ImportError: libcuda.so.1: cannot open shared object file: No such file or directory
_NO_DRIVER = re.compile(r"lib(cuda|nvidia-ml)\.so\S*: cannot open")
# Python's own words, in versions 2 and 3.
_MODULE_NOT_FOUND = "No module named"


def try_binding(tree: Tree, host: Host, can_run: bool) -> Binding | None:
    """Imports pycaffe, and runs a forward pass if `can_run`. Returns None if it was not built."""
    module, record = tree.root / _MODULE, tree.root / INTERPRETER_FILE
    if not module.exists():
        _log.debug("not trying pycaffe: it has not been built")
        return None
    predates_init = record.exists() and module.stat().st_mtime < record.stat().st_mtime
    return replace(_run_binding(tree, host, can_run), predates_init=predates_init)


def solve_in_binding(tree: Tree, host: Host, folder: Path, on_gpu: bool) -> tuple[str, str | None]:
    """Runs the folder's solver.prototxt. Returns Caffe's log, and why it failed if it did."""
    if not (tree.root / _MODULE).exists():
        return "", "has neither the caffe tool nor pycaffe built"
    command: list[str | Path] = [
        _python(tree, host),
        "-B",
        "-",
        tree.root / "python",
        "gpu" if on_gpu else "cpu",
    ]
    result = without_glog_settings(host).run(command, _SOLVING_SCRIPT, folder)
    return result.stderr, result.problem


def _python(tree: Tree, host: Host) -> Path:
    return configured_python(tree.root) or host.which("python3") or Path("python3")


def _run_binding(tree: Tree, host: Host, can_run: bool) -> Binding:
    python = _python(tree, host)
    mode = "run" if can_run else "import"
    with tempfile.TemporaryDirectory(prefix="buildcfg-") as scratch:
        folder = Path(scratch)
        (folder / "net.prototxt").write_text(render_network(read(tree.root / PROTO)))
        command: list[str | Path] = [python, "-B", "-", tree.root / "python", mode]
        result = replace(host, timeout=TIMEOUT_SECONDS).run(command, _SCRIPT, folder)

    ran = _RUNNING in result.output
    if exception := _EXCEPTION.search(result.output):
        module_not_found = _MODULE_NOT_FOUND in exception[1]
        lacks_driver = bool(_NO_DRIVER.search(exception[1]))
        return Binding(BINDING_TARGET, python, ran, f"raised {exception[1]}", module_not_found, lacks_driver)
    problem = result.problem
    if can_run and not problem:
        problem = _check_loss(result.output)
    return Binding(BINDING_TARGET, python, ran, problem)


def _check_loss(output: str) -> str | None:
    """Says what is wrong with the loss that the script printed. Returns None if it is right."""
    expected = expected_losses()[0]
    loss = _LOSS.search(output)
    if loss and abs(float(loss[1]) - expected) < _TOLERANCE:
        return None
    return f"gave a loss of {loss[1] if loss else 'nothing'} instead of {expected:.6f}"
