"""darknet and its forks: switches at the top of a hand-written Makefile."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from pathlib import Path

from buildcfg.configuration.generators.cmake_presets import BUILD_FOLDER
from buildcfg.core.diagnostics import BuildcfgError as BuildcfgError
from buildcfg.core.diagnostics import Finding as Finding
from buildcfg.core.diagnostics import note, warning
from buildcfg.core.files import matching, read_text
from buildcfg.families.darknet.makefile import generate, mismatch, replaces_cmake
from buildcfg.families.darknet.objects import object_sources, program_name
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.cmake import LISTS, CMakeProject
from buildcfg.parsers.make.project import MakeProject
from buildcfg.parsers.make.syntax import Makefile
from buildcfg.project.benchmark import Contest, Session
from buildcfg.project.discovery import find_makefile
from buildcfg.project.family import Family
from buildcfg.project.products import Binding as Binding
from buildcfg.project.products import Packager, SmokeTest
from buildcfg.project.settings import Setting, Settings
from buildcfg.project.switches.catalogue import Catalogue
from buildcfg.project.switches.effects import has_debug_symbols
from buildcfg.project.switches.model import Vocabulary
from buildcfg.project.tree import BuildFiles, Tree
from buildcfg.project.variant import ModelReport, Variant
from buildcfg.toolchain.host import Host
from buildcfg.toolchain.model import Toolchain

_REPLACEMENT = "Makefile.buildcfg"
_SIGNS = ("src*/darknet.[ch]*", "include/darknet.h", "examples/darknet.c*", "src/convolutional_layer.c*")


class Darknet(Family):
    """What only some commands need is imported where it is used, so that `check` starts quickly."""

    name = "darknet"
    vocabulary = Vocabulary.load(Path(__file__).with_name("vocabulary.yaml"))
    generators: tuple[str, ...] = ("make", "cmake")
    library_names = ("dark", "yolo")

    def recognises(self, root: Path) -> bool:
        if any(any(root.glob(sign)) for sign in _SIGNS):
            return True
        # Forks rename files and programs, but keep the switches and the way that they are used.
        if not (root / "Makefile").is_file() or not any(root.glob("src*/*.c*")):
            return False
        text = read_text(root / "Makefile")
        tested = self.vocabulary.switches.keys() & Makefile("Makefile", text).referenced - {"DEBUG"}
        return "darknet" in text.lower() or (len(tested) > 1 and "OBJ" in text)

    def read(self, sources: Sources) -> BuildFiles | None:
        makefile = find_makefile(sources.root)
        if makefile is None:
            text = generate(sources)
            if text is None or not replaces_cmake(text, sources.root):
                from buildcfg.families.darknet.cmake import as_makefile

                project = MakeProject(as_makefile(sources.root), sources.root)
                return (
                    BuildFiles(project, project, cmake_only=True)
                    if (sources.root / LISTS).is_file()
                    else None
                )
            project = MakeProject(Makefile("Makefile", text), sources.root)
            message = "There is no Makefile, so buildcfg init generates one from the sources."
            return BuildFiles(
                project, project, findings=(note("makefile-generated", message, "Run buildcfg init."),)
            )
        own = MakeProject(makefile, sources.root)
        reason = mismatch(own, Catalogue.read(own, self.vocabulary), sources)
        if reason is None:
            return BuildFiles(own, own)
        text = generate(sources)
        finding = warning(
            "makefile-mismatch",
            f"{makefile.name} does not match the sources: {reason}. On its own it cannot link.",
            "Restore the Makefile of this revision."
            + (f" Until then, buildcfg init generates {_REPLACEMENT} and builds with that." if text else ""),
            file=makefile.name,
        )
        project = MakeProject(Makefile(_REPLACEMENT, text), sources.root) if text else own
        return BuildFiles(project, own, findings=(finding,))

    def compiled_units(self, tree: Tree, values: Mapping[str, str]) -> list[str]:
        return [source for source in object_sources(tree.project, values).values() if source]

    def built_objects(self, tree: Tree) -> tuple[list[Path], list[Path]]:
        sources = object_sources(tree.project, tree.catalogue.all_flags(True))
        built = {
            tree.root / name: source or "" for name, source in sources.items() if (tree.root / name).exists()
        }
        return (
            [path for path, source in built.items() if not source.endswith(".cu")],
            [path for path, source in built.items() if source.endswith(".cu")],
        )

    def derived_settings(
        self, tree: Tree, toolchain: Toolchain, values: Mapping[str, str]
    ) -> Iterator[Setting]:
        from buildcfg.families.darknet.speedups.settings import speedup_settings

        lacks_symbols = not has_debug_symbols(tree.project.command_flags(values))
        if values.get("DEBUG") == "1" and lacks_symbols and "OPTS" in tree.catalogue.variables:
            yield Setting(
                "OPTS", "-O0 -g", "this Makefile's DEBUG=1 would still optimise, and add no symbols"
            )
        yield from speedup_settings(tree, toolchain, values)

    def program(self, tree: Tree, generator: str | None) -> Path | None:
        folder = BUILD_FOLDER if generator == "cmake" else "build*"
        # A fork may have renamed its program.
        names = ["darknet", *(CMakeProject.read(tree.root).programs if generator == "cmake" else ())]
        patterns = [
            f"{folder}/{sub}{name}{end}" for name in names for sub in ("", "*/") for end in ("", ".exe")
        ]
        made = [] if generator == "cmake" else [tree.root / (program_name(tree.project) or "darknet")]
        return next((path for path in (*made, *matching(tree.root, *patterns)) if path.is_file()), None)

    def smoke_test(self, tree: Tree, program: Path, host: Host, half: bool) -> SmokeTest | None:
        from buildcfg.families.darknet.smoke_test import run_smoke_test

        return run_smoke_test(tree.sources, program, host, half)

    def check_model(self, variant: Variant, path: Path) -> ModelReport:
        from buildcfg.families.darknet.models import check_model

        return check_model(variant, path)

    def prepare_benchmark(self, session: Session) -> Contest:
        from buildcfg.families.darknet.bench import prepare

        return prepare(session)

    def packager(self) -> Packager:

        from buildcfg.families.darknet import wheel

        return wheel

    def optional_packages(
        self, tree: Tree, toolchain: Toolchain, values: Mapping[str, str]
    ) -> dict[str, tuple[str, ...]]:
        if values.get("SPEEDUPS") == "1" and toolchain.blas is None:
            return {"the fastest CPU code": ("openblas",)}
        return {}

    def render(self, tree: Tree, toolchain: Toolchain, settings: Settings) -> dict[str, str]:
        from buildcfg.families.darknet.cmake import render_cmake
        from buildcfg.families.darknet.rendering import render_files

        files = render_cmake(tree, toolchain, settings) if settings.generator == "cmake" else {}
        if tree.files.cmake_only:
            return files
        # With CMake too, so that a plain `make` does not build something else.
        entry = tree.project.entry
        generated = entry.name == _REPLACEMENT or not (tree.root / entry.name).exists()
        return (
            files | render_files(tree, toolchain, settings) | ({entry.name: entry.text} if generated else {})
        )


FAMILY = Darknet()
