"""MatConvNet and its forks: MEX files that vl_compilenn builds inside MATLAB."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from pathlib import Path

from buildcfg.configuration.generators.templates import render
from buildcfg.core.diagnostics import BuildcfgError
from buildcfg.core.diagnostics import Finding as Finding
from buildcfg.families.matconvnet.manual_steps import cannot_build, cannot_verify, instruction
from buildcfg.families.matconvnet.options import COMPILER, FLAG_OPTIONS, compiler_options
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.c.file import UNITS
from buildcfg.parsers.make.project import MakeProject
from buildcfg.parsers.make.syntax import Makefile
from buildcfg.project.benchmark import Contest as Contest
from buildcfg.project.benchmark import Session as Session
from buildcfg.project.discovery import find_makefile
from buildcfg.project.family import Family
from buildcfg.project.products import Binding as Binding
from buildcfg.project.products import Packager as Packager
from buildcfg.project.products import SmokeTest as SmokeTest
from buildcfg.project.settings import Setting, Settings
from buildcfg.project.switches.model import Vocabulary
from buildcfg.project.tree import BuildFiles, Tree
from buildcfg.project.variant import ModelReport as ModelReport
from buildcfg.project.variant import Variant as Variant
from buildcfg.toolchain.host import Host
from buildcfg.toolchain.model import Toolchain


class MatConvNet(Family):
    name = "MatConvNet"
    vocabulary = Vocabulary.load(Path(__file__).with_name("vocabulary.yaml"))
    generators: tuple[str, ...] = ("matlab",)
    builds_whole_tree = False

    def recognises(self, root: Path) -> bool:
        return any((root / name).is_file() for name in (COMPILER, "matlab/vl_nnloss.m"))

    def read(self, sources: Sources) -> BuildFiles | None:
        makefile = find_makefile(sources.root) or _described(sources.root)
        if makefile is None:
            return None
        project = MakeProject(makefile, sources.root)
        return BuildFiles(project, project)

    def compiled_units(self, tree: Tree, values: Mapping[str, str]) -> list[str]:
        # A CPU build reaches the .cu files through the .cpp files that include them.
        suffixes = UNITS if values.get("ENABLE_GPU") else UNITS[:-1]
        names = [n for n in tree.sources.files if n.startswith("matlab/src/") and n.endswith(suffixes)]
        return [name for name in names if values.get("ENABLE_CUDNN") or "cudnn" not in name]

    def derived_settings(
        self, tree: Tree, toolchain: Toolchain, values: Mapping[str, str]
    ) -> Iterator[Setting]:
        if values.get("ENABLE_GPU"):
            yield Setting("CUDAMETHOD", "nvcc", "mex accepts only the CUDA release that came with MATLAB")

    def program(self, tree: Tree, generator: str | None) -> Path | None:
        raise cannot_verify(tree.root)

    def links(self, toolchain: Toolchain) -> dict[str, Path]:
        from buildcfg.families.matconvnet.links import links

        return links(toolchain)

    def manual_steps(self, root: Path) -> str:
        return instruction(root)

    def build_refusal(self, root: Path) -> BuildcfgError:
        return cannot_build(root)

    def missing_programs(self, host: Host, requested: Collection[str]) -> list[str]:
        if host.which("matlab") or "MATLABROOT" in requested:
            return []
        return ["matlab"]

    def render(self, tree: Tree, toolchain: Toolchain, settings: Settings) -> dict[str, str]:
        from buildcfg.families.matconvnet.rendering import render_files

        return render_files(tree, toolchain, settings)


def _described(root: Path) -> Makefile | None:
    """For a copy that was shipped without its Makefile."""
    offered = compiler_options(root)
    defaults = {name: offered[option] == "true" for name, option in FLAG_OPTIONS.items() if option in offered}
    return Makefile("Makefile", render("matconvnet/switches.mk.j2", defaults=defaults)) if defaults else None


FAMILY = MatConvNet()
