"""What `--tree` adds to a log: the tree's settings and sources, and this machine."""

from __future__ import annotations

import glob
import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from buildcfg.configuration.options import OptionRequest, load_options
from buildcfg.configuration.patching.engine import all_patches, plan_patches, select_patches
from buildcfg.configuration.state import read_record
from buildcfg.core.diagnostics import BuildcfgError
from buildcfg.core.files import matching
from buildcfg.project.discovery import locate_tree, read_tree_if_buildable
from buildcfg.project.tree import Tree
from buildcfg.toolchain.detect import detect
from buildcfg.toolchain.host import Host
from buildcfg.toolchain.model import Search, Toolchain
from buildcfg.toolchain.probes import places


@dataclass(frozen=True)
class TreeContext:
    root: Path
    """As the user would type it."""
    tree: Tree
    host: Host

    @classmethod
    def of(cls, path: Path, host: Host) -> TreeContext | None:
        """None for a tree without build files, which has nothing to add."""
        root = locate_tree(path)
        tree = read_tree_if_buildable(root)
        return cls(root, tree, host) if tree else None

    @cached_property
    def toolchain(self) -> Toolchain:
        return detect(self.host, self._search)

    @cached_property
    def facts(self) -> dict[str, str]:
        """Under the names that wordings.yaml gives to the facts in a log."""
        machine, gpu = self.toolchain, next(iter(self.toolchain.gpus), None)
        parts = {name: getattr(machine, name) for name in ("cuda", "cudnn", "opencv", "protobuf", "driver")}
        facts = {
            **{name: part and part.version for name, part in parts.items()},
            **{fact: self._is_on(feature) for fact, feature in (("half", "CUDNN_HALF"), ("gpu_on", "GPU"))},
            "gcc": machine.version_of("gcc"),
            "gpu": gpu and gpu.name,
            "gpu_arch": gpu and gpu.arch,
            "cuda_root": machine.cuda and machine.cuda.root,
            "family": self.tree.family.name.lower(),
            "system": {"Windows": "windows", "Darwin": "macos"}.get(machine.system),
        }
        return {name: str(value) for name, value in facts.items() if value}

    def find(self, kind: str, name: str) -> Path | None:
        """Where this machine has a header, library or program that the log missed."""
        machine, name = self.toolchain, glob.escape(name.lstrip("/"))
        prefixes = [
            *(
                p.path
                for p in places.environments(self.host, self._search) + places.system_prefixes(self.host)
            ),
            *(part.root for part in (machine.cuda, machine.cudnn, machine.opencv) if part),
        ]
        for prefix in prefixes:
            libraries = places.library_dirs(self.host, prefix)
            folders, patterns = {
                "header": ([prefix / "include"], [name, f"*/{name}", f"*/serial/{name}"]),
                "library": (libraries, [f"{below}lib{name}.so" for below in ("", "stubs/", "*/serial/")]),
                "shared": (libraries, [name, f"*/serial/{name}"]),
                "program": ([prefix / "bin"], [name]),
            }.get(kind, ([], []))
            if found := [path for folder in folders for path in matching(folder, *patterns)]:
                return found[0]
        return None

    def mention(self, text: str) -> str | None:
        """The first line of the tree's makefiles that has the text outside a comment, as FILE:LINE."""
        for file in filter(None, [self.tree.config, *self.tree.files.own.files]):
            if match := re.search(rf"^[^#\n]*\b{re.escape(text)}\b", file.text, re.MULTILINE):
                line = file.text.count("\n", 0, match.start()) + 1
                return f"{file.name}:{line}"
        return None

    def source_of(self, function: str) -> str | None:
        sources = self.tree.sources
        files = (
            file for file in sources.mentioning(function) if sources.with_only([file]).supplies(function)
        )
        return next((file.name for file in files), None)

    def files_to_patch(self, id: str) -> tuple[str, ...]:
        """The tree's own files that the patch would change now."""
        patches, context = select_patches([id], all_patches()), self.tree.patch_context(self.toolchain)
        changed = plan_patches(self.tree.sources, patches, context).applied.get(id, ())
        return tuple(name for name in changed if (self.tree.root / name).exists())

    @cached_property
    def _search(self) -> Search:
        try:
            return load_options(self.tree, OptionRequest(), self.host).search
        except BuildcfgError:
            # Faulty settings may be the very thing that the log is about.
            return Search()

    def _is_on(self, feature: str) -> str | None:
        """Only what init configured is certain: any other build may have had switches on its command line."""
        record = read_record(self.tree.root)
        if record is None:
            return None if self.tree.catalogue.for_feature(feature) else "no"
        return "yes" if record.expected.features.get(feature) else "no"
