"""Caffe and its forks: a Makefile that includes the user's Makefile.config."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from buildcfg.configuration.generators.cmake_presets import BUILD_FOLDER
from buildcfg.core.diagnostics import BuildcfgError, Finding
from buildcfg.core.files import matching, read
from buildcfg.core.paths import CONFIG
from buildcfg.families.caffe.layout import PROTO
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.cmake import LISTS
from buildcfg.parsers.make.project import MakeProject, read_makefile
from buildcfg.parsers.make.syntax import Makefile
from buildcfg.project.benchmark import Contest, Session
from buildcfg.project.discovery import find_makefile
from buildcfg.project.family import Family
from buildcfg.project.products import Binding, Packager, SmokeTest
from buildcfg.project.settings import Setting, Settings
from buildcfg.project.switches.model import Vocabulary
from buildcfg.project.tree import BuildFiles, Tree
from buildcfg.project.variant import ModelReport, Variant
from buildcfg.toolchain.host import Host
from buildcfg.toolchain.library_aliases import binding_python
from buildcfg.toolchain.model import Toolchain

# On macOS, the Makefile takes "atlas" to mean Accelerate.
_BLAS_CHOICES = {"openblas": "open", "mkl": "mkl", "atlas": "atlas", "accelerate": "atlas"}


class Caffe(Family):
    name = "Caffe"
    vocabulary = Vocabulary.load(Path(__file__).with_name("vocabulary.yaml"))
    generators: tuple[str, ...] = ("make", "cmake")
    blas_switch = "BLAS"
    library_names = ("caffe",)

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
        from buildcfg.families.caffe.unity import makefile as unity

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

    def smoke_test(self, tree: Tree, program: Path, host: Host, half: bool) -> SmokeTest | None:
        from buildcfg.families.caffe.smoke_test import run_smoke_test

        return run_smoke_test(read(tree.root / PROTO), program, host)

    def check_model(self, variant: Variant, path: Path) -> ModelReport:
        from buildcfg.families.caffe.models import check_model

        return check_model(variant, path)

    def prepare_benchmark(self, session: Session) -> Contest:
        from buildcfg.families.caffe.bench import prepare

        return prepare(session)

    def packager(self) -> Packager:

        from buildcfg.families.caffe import wheel

        return wheel

    def links(self, toolchain: Toolchain) -> dict[str, Path]:
        from buildcfg.families.caffe.links import links

        return links(toolchain)

    def init_warnings(self, variant: Variant) -> Iterable[Finding]:
        from buildcfg.families.caffe.warnings import after_init

        return after_init(variant)

    def check_warnings(self, variant: Variant) -> Iterable[Finding]:
        from buildcfg.families.caffe.warnings import in_check

        return in_check(variant)

    def try_binding(self, tree: Tree, host: Host, can_run: bool) -> Binding | None:
        from buildcfg.families.caffe.binding import try_binding

        return try_binding(tree, host, can_run)

    def optional_libraries(self, tree: Tree, values: Mapping[str, str]) -> set[str]:
        # Only pycaffe links these, unless WITH_PYTHON_LAYER puts them into LDFLAGS too.
        evaluation = tree.project.evaluate(values)
        always = evaluation.value("LDFLAGS").split()
        return {name for name in evaluation.value("PYTHON_LIBRARIES").split() if f"-l{name}" not in always}

    def optional_packages(
        self, tree: Tree, toolchain: Toolchain, values: Mapping[str, str]
    ) -> dict[str, tuple[str, ...]]:
        if "PYTHON_LIBRARIES" in tree.catalogue.variables and binding_python(toolchain) is None:
            return {
                "the Python binding": ("python", "numpy", "boost-python", "python-protobuf", "scikit-image")
            }
        return {}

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
