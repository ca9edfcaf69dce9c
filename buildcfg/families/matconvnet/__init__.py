"""MatConvNet and its forks: MEX files that vl_compilenn builds inside MATLAB.

buildcfg does not start MATLAB, so `build` and `verify` say what to type there.
"""

from __future__ import annotations

import logging
import shlex
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path

from buildcfg.configuration.generators.templates import render
from buildcfg.core.diagnostics import BuildcfgError
from buildcfg.families.matconvnet.matlab import COMPILER, FLAG_OPTIONS, SCRIPT, compiler_options
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.c.file import UNITS
from buildcfg.parsers.make.project import MakeProject
from buildcfg.parsers.make.syntax import Makefile
from buildcfg.project.discovery import find_makefile
from buildcfg.project.family import Family
from buildcfg.project.settings import Setting, Settings
from buildcfg.project.switches.model import Vocabulary
from buildcfg.project.tree import BuildFiles, Tree
from buildcfg.toolchain.host import Host
from buildcfg.toolchain.model import Toolchain

_log = logging.getLogger(__name__)


class MatConvNet(Family):
    name = "MatConvNet"
    vocabulary = Vocabulary.load(Path(__file__).with_name("vocabulary.yaml"))
    generators: tuple[str, ...] = ("matlab",)
    builds_whole_tree = False

    # Reading a tree

    def recognises(self, root: Path) -> bool:
        return any((root / name).is_file() for name in (COMPILER, "matlab/vl_nnloss.m"))

    def read(self, sources: Sources) -> BuildFiles | None:
        makefile = find_makefile(sources.root) or _options_as_makefile(sources.root)
        if makefile is None:
            return None
        project = MakeProject(makefile, sources.root)
        return BuildFiles(project, project)

    def compiled_units(self, tree: Tree, values: Mapping[str, str]) -> list[str]:
        names = [
            name for name in tree.sources.files if name.startswith("matlab/src/") and name.endswith(UNITS)
        ]
        if not values.get("ENABLE_GPU"):
            # A CPU build reaches the .cu files through the .cpp files that include them.
            names = [name for name in names if not name.endswith(".cu")]
        if not values.get("ENABLE_CUDNN"):
            names = [name for name in names if "cudnn" not in name]
        return names

    # init

    def derived_settings(
        self, tree: Tree, toolchain: Toolchain, values: Mapping[str, str]
    ) -> Iterator[Setting]:
        if values.get("ENABLE_GPU"):
            yield Setting("CUDAMETHOD", "nvcc", "mex accepts only the CUDA release that came with MATLAB")

    def render(self, tree: Tree, toolchain: Toolchain, settings: Settings) -> dict[str, str]:
        from buildcfg.families.matconvnet.compile_script import render_script

        return render_script(tree, toolchain, settings)

    def links(self, toolchain: Toolchain) -> dict[str, Path]:
        from buildcfg.families.matconvnet.compile_script import cuda_links

        return cuda_links(toolchain)

    def manual_steps(self, root: Path) -> str:
        cd = "" if root.resolve() == Path.cwd() else f"cd {shlex.quote(str(root))} && "
        return f"{cd}matlab -batch {SCRIPT}   (or {SCRIPT} at MATLAB's prompt, in the tree)"

    # deps

    def missing_programs(self, host: Host, requested: Collection[str]) -> list[str]:
        if host.which("matlab") or "MATLABROOT" in requested:
            return []
        return ["matlab"]

    # build and verify

    def build_refusal(self, root: Path) -> BuildcfgError:
        message = "MatConvNet is compiled by MATLAB, which buildcfg does not start."
        return BuildcfgError("needs-matlab", message, self._how_to_build(root))

    def program(self, tree: Tree, generator: str | None) -> Path | None:
        """Always raises, since there is no program that runs outside MATLAB."""
        if not any(tree.root.glob("matlab/mex/vl_nnconv.mex*")):
            raise BuildcfgError("not-built", "This tree has no MEX files yet.", self._how_to_build(tree.root))
        message = "MEX files load only inside MATLAB, so buildcfg cannot run this build."
        fix = "In MATLAB, run vl_setupnn and vl_testnn; for a GPU build, vl_testnn('gpu', true)."
        raise BuildcfgError("needs-matlab", message, fix)

    def _how_to_build(self, root: Path) -> str:
        if (root / f"{SCRIPT}.m").is_file():
            return f"Run {self.manual_steps(root)}"
        return f"Run buildcfg init, then {self.manual_steps(root)}"


def _options_as_makefile(root: Path) -> Makefile | None:
    """Describes vl_compilenn's options in make's terms, for a copy that was shipped without its Makefile."""
    offered = compiler_options(root)
    defaults = {name: offered[option] == "true" for name, option in FLAG_OPTIONS.items() if option in offered}
    if not defaults:
        return None
    _log.debug("there is no Makefile, so the switches come from %s", COMPILER)
    return Makefile("Makefile", render("matconvnet/switches.mk.j2", defaults=defaults))


FAMILY = MatConvNet()
