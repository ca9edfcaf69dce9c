"""The kinds of component, in the order in which they are planned and built.

Most forks have none, so a kind's code is imported only when the files call for it.
"""

from __future__ import annotations

from buildcfg.components.component import Component
from buildcfg.components.extensions.surroundings import Surroundings
from buildcfg.components.extensions.survey import survey
from buildcfg.components.files import ProjectFiles
from buildcfg.components.models import find_models
from buildcfg.project.tree import Tree


def find_components(files: ProjectFiles, tree: Tree) -> list[Component]:
    around, own = Surroundings(files, tree), files.own_work(tree.family.inherited_files)
    described = survey(around)
    components = find_models(files, tree)
    if own.named("*.py", "*.ipynb") or (files.fork != "." and own.named("*.m")):
        from buildcfg.components.scripts.component import Scripts

        components.append(Scripts(own, tree, [each for found in described.values() for each in found]))
    if described:
        from buildcfg.components.extensions.component import Extensions

        components += [Extensions(path, around, extensions) for path, extensions in described.items()]
    if files.fork != ".":
        from buildcfg.components.cmake.component import find_cmake_builds

        components += find_cmake_builds(files, tree)
    return components
