"""Imports pycaffe where it was built, and runs the tiny network through it."""

from __future__ import annotations

import re
import tempfile
from dataclasses import replace
from pathlib import Path

from buildcfg.core.files import read
from buildcfg.core.paths import PRIVATE
from buildcfg.families.caffe.layout import BINDING_TARGET, PROTO
from buildcfg.families.caffe.smoke_test import expected_losses, network
from buildcfg.project.products import Binding
from buildcfg.project.tree import Tree
from buildcfg.toolchain.host import Host
from buildcfg.toolchain.library_aliases import binding_python
from buildcfg.toolchain.model import Toolchain

_INTERPRETER = f"{PRIVATE}/python.path"
_SCRIPT = """\
import sys
sys.path.insert(0, sys.argv[1])
try:
    import caffe
    if sys.argv[2] == "run":
        net = caffe.Net("net.prototxt", caffe.TEST) if hasattr(caffe, "TEST") else caffe.Net("net.prototxt")
        print("loss %f" % float(net.forward()["loss"].sum()))
except Exception as cause:
    print("failed %s: %s" % (type(cause).__name__, cause))
"""


def binding_files(toolchain: Toolchain) -> dict[str, str]:
    """The note of which Python the module is built for."""
    python = binding_python(toolchain)
    return {_INTERPRETER: str(python.executable) if python else ""}


def try_binding(tree: Tree, host: Host, can_run: bool) -> Binding | None:
    """None if it was not built. Unless `can_run`, it is only imported."""
    if not (tree.root / "python/caffe/_caffe.so").exists():
        return None
    configured = read(tree.root / _INTERPRETER)
    python = Path(configured) if configured else host.which("python3") or Path("python3")
    with tempfile.TemporaryDirectory(prefix="buildcfg-") as scratch:
        (Path(scratch) / "net.prototxt").write_text(network(read(tree.root / PROTO)))
        result = replace(host, timeout=120).run(
            [python, "-B", "-", tree.root / "python", "run" if can_run else "import"], _SCRIPT, Path(scratch)
        )
    failed, loss = (re.search(rf"^{word} (.*)", result.output, re.MULTILINE) for word in ("failed", "loss"))
    problem = f"raised {failed[1]}" if failed else result.problem
    if can_run and not problem and not (loss and abs(float(loss[1]) - expected_losses()[0]) < 1e-4):
        problem = f"gave a loss of {loss[1] if loss else 'nothing'} instead of {expected_losses()[0]:.6f}"
    return Binding(BINDING_TARGET, python, can_run, problem)
