"""MatConvNet and its forks: MEX files that vl_compilenn builds inside MATLAB."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from pathlib import Path

from buildcfg.families.matconvnet.handover import cannot_verify
from buildcfg.families.matconvnet.options import COMPILER, FLAG_OPTIONS, compiler_options
from buildcfg.make.project import MakeProject
from buildcfg.make.syntax import Makefile
from buildcfg.rendering.templating import render
from buildcfg.sources.collection import Sources
from buildcfg.sources.file import UNITS
from buildcfg.switches.vocabulary import Vocabulary
from buildcfg.toolchain.host import Host
from buildcfg.toolchain.model import Toolchain
from buildcfg.trees.reading import find_makefile
from buildcfg.trees.settings import Setting, Settings
from buildcfg.trees.tree import BuildFiles, Tree
from buildcfg.trees.trial import Trial


class MatConvNet:
    name = "MatConvNet"
    vocabulary = Vocabulary.load(Path(__file__).with_name("vocabulary.yaml"))
    generators: tuple[str, ...] = ("matlab",)
    whole_builds = False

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

    def built_objects(self, tree: Tree) -> tuple[list[Path], list[Path]]:
        """vl_compilenn compiles everything anew, so none can be stale."""
        return [], []

    def derived_settings(
        self, tree: Tree, toolchain: Toolchain, values: Mapping[str, str]
    ) -> Iterator[Setting]:
        if values.get("ENABLE_GPU"):
            yield Setting("CUDAMETHOD", "nvcc", "mex accepts only the CUDA release that came with MATLAB")

    def program(self, tree: Tree, generator: str | None) -> Path | None:
        raise cannot_verify(tree.root)

    def trial(self, tree: Tree, program: Path, host: Host, half: bool) -> Trial | None:
        return None

    def render(self, tree: Tree, toolchain: Toolchain, settings: Settings) -> dict[str, str]:
        from buildcfg.families.matconvnet.rendering import render_files

        return render_files(tree, toolchain, settings)


def _described(root: Path) -> Makefile | None:
    """For a copy that was shipped without its Makefile."""
    offered = compiler_options(root)
    defaults = {name: offered[option] == "true" for name, option in FLAG_OPTIONS.items() if option in offered}
    return Makefile("Makefile", render("matconvnet/switches.mk.j2", defaults=defaults)) if defaults else None


FAMILY = MatConvNet()
