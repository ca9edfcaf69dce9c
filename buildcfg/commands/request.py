"""The parts of a request that several commands share."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from buildcfg.configuration.options import OptionRequest
from buildcfg.core.diagnostics import InputError
from buildcfg.core.files import expanded
from buildcfg.project.switches.arguments import read_tokens
from buildcfg.project.tree import Tree
from buildcfg.toolchain.host import Host
from buildcfg.toolchain.model import Search
from buildcfg.toolchain.profiles.assumptions import parse_assumptions
from buildcfg.toolchain.profiles.snapshot import read_snapshot


@dataclass(frozen=True)
class MachineOptions:
    """Where to look for the toolchain, or which other machine to work for. All are as the user typed them."""

    prefixes: Sequence[str] = ()
    cuda_root: str | None = None
    cudnn_root: str | None = None
    assume: Sequence[str] = ()
    """KEY=VALUE pairs."""
    toolchain: str | None = None
    """A file with the output of `buildcfg doctor --json`."""

    def search(self, host: Host) -> Search:
        """Validates the options, and turns them into the input of detection."""
        prefixes = tuple(_folder("--prefix", prefix) for prefix in self.prefixes)
        cuda_root = _folder("--cuda-root", self.cuda_root) if self.cuda_root else None
        cudnn_root = _folder("--cudnn-root", self.cudnn_root) if self.cudnn_root else None
        if self.toolchain and (prefixes or cuda_root or cudnn_root):
            raise InputError(
                "usage",
                "--toolchain has that machine's libraries, so a folder named here would be ignored.",
                "Give --prefix, --cuda-root or --cudnn-root to buildcfg doctor --json on that machine.",
            )
        saved = read_snapshot(expanded(self.toolchain), host) if self.toolchain else None
        return Search(prefixes, cuda_root, cudnn_root, assumed=parse_assumptions(self.assume), saved=saved)


@dataclass(frozen=True, kw_only=True)
class ConfigureRequest:
    """A tree and the options wanted for it, as `init` and `deps` take them."""

    path: Path = Path()
    settings: Sequence[str] = ()
    """NAME=VALUE arguments, as for make."""
    preset: str | None = None
    archs: Sequence[str] = ()
    machine: MachineOptions = field(default_factory=MachineOptions)

    def options_for(self, tree: Tree, host: Host) -> OptionRequest:
        file = self.machine.toolchain
        return OptionRequest(
            read_tokens(self.settings, tree.catalogue),
            ",".join(self.archs) or None,
            self.preset,
            self.machine.search(host),
            toolchain_file=Path(os.path.realpath(expanded(file))) if file else None,
        )


def _folder(option: str, text: str) -> Path:
    path = Path(os.path.normpath(expanded(text).absolute()))
    if not path.is_dir():
        raise InputError("no-such-folder", f"{option} {text}: there is no such folder.", "Check the path.")
    return path
