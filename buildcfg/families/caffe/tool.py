"""Finds and runs the `caffe` tool of a build."""

from __future__ import annotations

import os
import re
import tempfile
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from buildcfg.core.files import matching, read
from buildcfg.toolchain.binaries.reader import read_binary
from buildcfg.toolchain.host import Host

# F0101 12:00:00.000000  4242 layer_factory.hpp:81] Unknown layer type: Mystery
_FATAL_LINE = re.compile(r"^F\d{4}.*?\] (.*)", re.MULTILINE)


def dialect(proto: str) -> dict[str, object]:
    """Gives the template variables with which to write a network for this caffe.proto."""
    return {
        "old": "V1LayerParameter" not in proto,
        # A fork may default its engines to one that is not built.
        "engine": "engine: DEFAULT" if "Engine engine" in proto else "",
    }


def find_tool(library: Path) -> Path | None:
    """Finds the `caffe` tool in the build folder that has this libcaffe."""
    return next(iter(matching(library.parents[1], "tools/caffe", "tools/caffe.bin", "tools/caffe-d")), None)


def built_tools(library: Path) -> list[Path]:
    """Lists every tool in the build folder that has this libcaffe."""
    return [
        path
        for path in matching(library.parents[1], "tools/*")
        if path.is_file() and os.access(path, os.X_OK)
    ]


def is_gpu_build(library: Path) -> bool:
    return any(name.startswith("libcublas") for name in read_binary(library).needed)


def without_glog_settings(host: Host, **others: str) -> Host:
    """Drops the user's, which could hide the lines that buildcfg reads."""
    environment = {key: value for key, value in host.environment.items() if not key.startswith("GLOG_")}
    return replace(host, environment=environment | others)


def run_tool(tool: Path, arguments: Sequence[str], host: Host, cwd: Path) -> tuple[str, str | None]:
    """Runs the tool. Returns its log, and why it failed if it did."""
    # glog would otherwise leave its files in the system's temporary folder.
    with tempfile.TemporaryDirectory(prefix="buildcfg-") as logs:
        result = without_glog_settings(host, GLOG_log_dir=logs).run([tool, *arguments], cwd=cwd)
        log = "".join(map(read, Path(logs).glob("*.INFO")))
    if fatal := _FATAL_LINE.search(log):
        return log, f"stopped with: {fatal[1]}"
    return log, result.problem
