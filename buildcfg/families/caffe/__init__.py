"""Caffe and its forks: a Makefile that includes the user's Makefile.config."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from pathlib import Path

from buildcfg.cmake.presets import BUILD_FOLDER
from buildcfg.cmake.project import LISTS
from buildcfg.errors import BuildcfgError
from buildcfg.families.caffe.layout import PROTO
from buildcfg.filenames import CONFIG
from buildcfg.filesystem import matching, read
from buildcfg.make.project import MakeProject, read_makefile
from buildcfg.make.syntax import Makefile
from buildcfg.sources.collection import Sources
from buildcfg.switches.vocabulary import Vocabulary
from buildcfg.toolchain.host import Host
from buildcfg.toolchain.model import Toolchain
from buildcfg.trees.reading import find_makefile
from buildcfg.trees.settings import Setting, Settings
from buildcfg.trees.tree import BuildFiles, Tree
from buildcfg.trees.trial import Trial

# On macOS, the Makefile takes "atlas" to mean Accelerate.
_BLAS_CHOICES = {"openblas": "open", "mkl": "mkl", "atlas": "atlas", "accelerate": "atlas"}


class Caffe:
    name = "Caffe"
    vocabulary = Vocabulary.load(Path(__file__).with_name("vocabulary.yaml"))
    generators: tuple[str, ...] = ("make", "cmake")
    whole_builds = True

    def recognises(self, root: Path) -> bool:
        if (root / "src/caffe").is_dir() or (root / "include/caffe").is_dir():
            return True
        makefile = read_makefile(root, "Makefile")
        return bool(makefile and CONFIG in makefile.text and {"CPU_ONLY", "USE_CUDNN"} & makefile.referenced)

    def read(self, sources: Sources) -> BuildFiles | None:
        makefile = find_makefile(sources.root)
        if makefile is None:
            if not (sources.root / LISTS).is_file():
                return None
            from buildcfg.families.caffe.cmake import as_makefile

            project = MakeProject(as_makefile(sources.root, self.vocabulary.switches), sources.root)
            return BuildFiles(project, project, cmake_only=True)
        example = _example(sources.root)
        own = MakeProject(makefile, sources.root, {CONFIG: Makefile(CONFIG, "")})
        return BuildFiles(own.with_file(Makefile(CONFIG, example.text)) if example else own, own, example)

    def compiled_units(self, tree: Tree, values: Mapping[str, str]) -> list[str]:
        suffixes = (".cpp",) if values.get("CPU_ONLY") == "1" else (".cpp", ".cu")
        folders = ("src/caffe/", "tools/", "examples/")
        return [
            n
            for n in tree.sources.files
            if n.startswith(folders) and n.endswith(suffixes) and "/test_" not in n
        ]

    def built_objects(self, tree: Tree) -> tuple[list[Path], list[Path]]:
        return sorted(tree.root.glob(".*_release/src/caffe/**/*.o")), sorted(
            tree.root.glob(".*_release/cuda/**/*.o")
        )

    def derived_settings(
        self, tree: Tree, toolchain: Toolchain, values: Mapping[str, str]
    ) -> Iterator[Setting]:
        from buildcfg.families.caffe import unity

        switches, blas, opencv = tree.catalogue.switches, toolchain.blas, toolchain.opencv
        if unity.SWITCH in switches and (reason := unity.obstacle(tree, values)):
            yield Setting(unity.SWITCH, "0", reason)
        if blas and "BLAS" in switches and _BLAS_CHOICES.get(blas.name) in switches["BLAS"].choices:
            yield Setting(
                "BLAS", _BLAS_CHOICES[blas.name], f"{blas.name} {blas.version or ''} at {blas.root}"
            )
        if opencv and opencv.version and "OPENCV_VERSION" in switches:
            known = [
                c
                for c in switches["OPENCV_VERSION"].choices
                if c.isdigit() and int(c) <= opencv.version.major
            ]
            reason = f"the value with which this Makefile links OpenCV {opencv.version}"
            yield Setting("OPENCV_VERSION", max(known, default=""), reason)

    def program(self, tree: Tree, generator: str | None) -> Path | None:
        folders = [BUILD_FOLDER] if generator == "cmake" else ["build", ".*_release", ".*_debug", "build*"]
        patterns = [f"{folder}/lib/libcaffe*.{end}" for folder in folders for end in ("so", "dylib")]
        return next(iter(matching(tree.root, *patterns)), None)

    def trial(self, tree: Tree, program: Path, host: Host, half: bool) -> Trial | None:
        from buildcfg.families.caffe.trial import run_trial

        return run_trial(read(tree.root / PROTO), program, host)

    def render(self, tree: Tree, toolchain: Toolchain, settings: Settings) -> dict[str, str]:
        from buildcfg.families.caffe.binding import binding_files
        from buildcfg.families.caffe.cmake import render_cmake
        from buildcfg.families.caffe.rendering import render_files

        if toolchain.uses_msvc:
            raise BuildcfgError(
                "cannot-honour", "buildcfg cannot configure Caffe for Visual Studio.", "Build it in WSL."
            )
        # With CMake too, so that a plain `make` does not build something else.
        files = {} if tree.files.cmake_only else render_files(tree, toolchain, settings)
        files |= render_cmake(tree, toolchain, settings) if settings.generator == "cmake" else {}
        return files | binding_files(toolchain)


def _example(root: Path) -> Makefile | None:
    """Where there is one for each platform, the last by name is taken for the newest."""
    names = (
        path.name
        for path in [*matching(root, f"{CONFIG}.example"), *matching(root, f"{CONFIG}*.example")[::-1]]
    )
    return next((read_makefile(root, name) for name in names), None)


FAMILY = Caffe()
