"""Finds and runs the `caffe` tool of a build."""

from __future__ import annotations

import re
import tempfile
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from buildcfg.core.files import matching, read
from buildcfg.toolchain.binaries.reader import read_binary
from buildcfg.toolchain.host import Host


def dialect(proto: str) -> dict[str, object]:
    """How to write a net for this caffe.proto. A fork may default its engines to one that is not built."""
    return {"old": "V1LayerParameter" not in proto, "engine": "engine: DEFAULT" * ("Engine engine" in proto)}


def find_tool(library: Path) -> Path | None:
    return next(iter(matching(library.parents[1], "tools/caffe", "tools/caffe.bin", "tools/caffe-d")), None)


def is_gpu_build(library: Path) -> bool:
    return any(name.startswith("libcublas") for name in read_binary(library).needed)


def run_tool(tool: Path, arguments: Sequence[str], host: Host, cwd: Path) -> tuple[str, str | None]:
    """Its log, and why it failed. glog would otherwise leave its files in the temporary folder."""
    with tempfile.TemporaryDirectory(prefix="buildcfg-") as logs:
        kept = {name: value for name, value in host.environment.items() if not name.startswith("GLOG_")}
        result = replace(host, environment=kept | {"GLOG_log_dir": logs}).run([tool, *arguments], cwd=cwd)
        log = "".join(map(read, Path(logs).glob("*.INFO")))
    fatal = re.search(r"^F\d{4}.*?\] (.*)", log, re.MULTILINE)
    return log, f"stopped with: {fatal[1]}" if fatal else result.problem
