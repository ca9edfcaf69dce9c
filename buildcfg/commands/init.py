"""The `init` command: plans the patches, the settings and the build files, then writes them all at once."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from buildcfg.commands.request import ConfigureRequest
from buildcfg.commands.result import CommandResult, change_json
from buildcfg.components.component import PlanContext
from buildcfg.components.planning import ProjectPlan, plan_components
from buildcfg.components.project import Project, locate_project, read_project
from buildcfg.configuration.carry_over import CarryOver
from buildcfg.configuration.committed_slips import came_with_the_fork, with_makes_reading
from buildcfg.configuration.consequences import find_consequences
from buildcfg.configuration.environment_findings import install_offer, lock_changes
from buildcfg.configuration.generators.cmake_presets import remove_preset
from buildcfg.configuration.generators.flags import LINKS, link_farm
from buildcfg.configuration.generators.gitignore import ignore, still_tracked
from buildcfg.configuration.generators.installed_headers import header_links
from buildcfg.configuration.generators.make import private_files, watched_names
from buildcfg.configuration.inventory import plan_inventory
from buildcfg.configuration.options import MergedOptions, load_options
from buildcfg.configuration.overrides import AUTO, Rank
from buildcfg.configuration.patching.engine import not_applied, opted_in, patches_for, plan_patches
from buildcfg.configuration.resolve import resolve
from buildcfg.configuration.saved_options import PYTHON_VERSION, options_file_content
from buildcfg.configuration.state import BY_PROJECT, RECORD, Expected, InitRecord
from buildcfg.core.diagnostics import BuildcfgError, Finding, InputError, has_error, note
from buildcfg.core.files import encode
from buildcfg.core.paths import (
    COMPILE_COMMANDS,
    CONFIG,
    LOCAL,
    LOCK,
    OWN_LINES_MARK,
    PRESETS,
    PRIVATE,
    SAVED,
    WRAPPER,
)
from buildcfg.core.text import listing
from buildcfg.project.git import checkout_tops
from buildcfg.project.links import dead_products
from buildcfg.project.lint import lint_tree
from buildcfg.project.settings import Settings
from buildcfg.project.tree import Tree
from buildcfg.project.variant import Variant
from buildcfg.project.workspace import writer
from buildcfg.project.workspace.changes import Change, Content, is_private, propose
from buildcfg.project.workspace.journal import Step, read_journal
from buildcfg.project.workspace.pending import PENDING
from buildcfg.toolchain.conda import store
from buildcfg.toolchain.conda.lock import RENEW
from buildcfg.toolchain.cuda.archs import Targets
from buildcfg.toolchain.detect import detect
from buildcfg.toolchain.host import Host
from buildcfg.toolchain.library_aliases import project_python
from buildcfg.toolchain.model import Toolchain

if TYPE_CHECKING:
    from buildcfg.commands.install import Installation, InstallProgress

GENERATORS = ("make", "cmake")
# The generated files that depend on the sources alone, and so may be committed.
_FOR_ANY_MACHINE = ("Makefile", "Makefile.buildcfg", "CMakeLists.txt")
# The findings that say of a line that it will not do what it did.
_NOT_CARRIED_OVER = (
    "authors-machine",
    "default-turned-off",
    "edit-outranked",
    "line-changed",
    "line-overruled",
    "makefile-ignored",
    "untrusted-program",
    "wish-dropped",
)


@dataclass(frozen=True, kw_only=True)
class InitRequest(ConfigureRequest):
    generator: str | None = None
    patch: bool = True
    dry_run: bool = False
    this_machine: bool = False
    """Drops what was saved about another machine."""
    local: bool = False
    """Saves the options in buildcfg.local.yaml, and leaves buildcfg.yaml as it is."""
    python: str | None = None
    install: bool = False
    renew_lock: bool = False


@dataclass(frozen=True, kw_only=True)
class InitResult(CommandResult):
    path: Path
    """The project's top folder if it has components, or else the fork's, as the user would type it."""
    project: Project
    dry_run: bool
    settings: Settings | None = None
    """None if there is an error. Then there are no changes either."""
    patches: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """Patch id -> the files that it changes."""
    changes: Sequence[Change] = ()
    """To the fork."""
    project_plan: ProjectPlan = field(default_factory=ProjectPlan)
    other_machine: Sequence[str] = ()
    """The saved toolchain file and the assumptions, if the build is for another machine."""
    environment: Path | None = None
    installation: Installation | None = None
    """With --install. A dry run that would have to install something has this, and no settings."""

    @property
    def tree(self) -> Tree:
        return self.project.tree

    @property
    def visible_changes(self) -> list[Change]:
        """The changes outside buildcfg's own folder."""
        return [change for change in self.changes if not change.is_private]

    @property
    def targets(self) -> Targets | None:
        """The GPU targets, if the build uses CUDA."""
        if self.settings and self.tree.links_cuda(self.settings.values):
            return self.settings.targets
        return None

    def json_fields(self) -> dict[str, object]:
        install = {"install": self.installation.json_fields()} if self.installation else {}
        if self.settings is None:
            return {**install, "dry_run": self.dry_run} if install else {}
        targets = self.targets or Targets()
        return {
            "generator": self.settings.generator,
            "family": self.tree.family.name.lower(),
            "settings": {
                setting.name: {"value": setting.value, "reason": setting.reason, "asked": setting.asked}
                for setting in self.settings.chosen.values()
            },
            "archs": [str(arch) for arch in targets.native],
            "ptx": [str(arch) for arch in targets.ptx],
            "patches": self.patches,
            "changes": [change_json(change) for change in self.visible_changes],
            "dry_run": self.dry_run,
            "components": [asdict(component) for component in self.project_plan.components],
            "elsewhere": self.other_machine,
            **install,
        }


def run_init(request: InitRequest, host: Host, progress: InstallProgress | None = None) -> InitResult:
    """Configures and patches a tree. A dry run is the same plan, left unwritten."""
    if request.python not in (None, AUTO) and not PYTHON_VERSION.fullmatch(request.python or ""):
        message = f"--python takes a version, which {request.python} is not."
        raise InputError("usage", message, "Give one such as 2.7 or 3.12.")
    if request.renew_lock and not request.install:
        raise InputError("usage", "--renew-lock goes with --install.", f"Run buildcfg init {RENEW}")
    top, root = locate_project(request.path)
    with contextlib.ExitStack() as locks:
        folders = dict.fromkeys([top.resolve(), root.resolve()])
        recovered = [each for folder in folders for each in locks.enter_context(writer.locked(folder))]
        project = read_project(top, root)
        tree = project.tree
        options = _options(tree, request, host)
        mistakes = [*tree.files.findings, *options.findings, *_mistakes_in_files(tree, options, host)]
        start = InitResult(
            findings=[*mistakes, *options.skipped],
            path=top if project.components else root,
            project=project,
            dry_run=request.dry_run,
        )
        if request.install:
            result = _install_and_configure(start, options, request, host, progress)
        else:
            result = _configure(start, options, request, host)
    return replace(result, findings=[*recovered, *result.findings])


def _install_and_configure(
    start: InitResult,
    options: MergedOptions,
    request: InitRequest,
    host: Host,
    progress: InstallProgress | None,
) -> InitResult:
    """Keeps a new environment only if the tree can be configured with it, and then removes the old one."""
    from buildcfg.commands.install import installed, plan_installation  # Slow to import.

    if not start.ok:  # No download is spent on a typo.
        return start
    root, previous = start.tree.root, options.search.environment
    installation = plan_installation(start.tree, options, host, renew=request.renew_lock)
    start = replace(start, findings=[*start.findings, *installation.findings], installation=installation)
    if request.dry_run and not installation.was_installed:
        return start
    options = replace(options, search=replace(options.search, environment=installation.prefix))
    with installed(installation, root, progress):
        result = _configure(start, options, request, host)
    if result.settings and not request.dry_run:
        for prefix in store.owned_by(root, previous):
            if prefix != installation.prefix:
                store.remove(prefix)
    elif not installation.was_installed:
        store.remove(installation.prefix)
    return result


def _configure(start: InitResult, options: MergedOptions, request: InitRequest, host: Host) -> InitResult:
    result = _plan(start, options, request, host)
    if result.settings is None or request.dry_run:
        return result
    if start.project.root == start.tree.root:
        writer.commit(start.tree.root, [*result.changes, *result.project_plan.changes])
    else:
        writer.commit(start.tree.root, result.changes)
        writer.commit(start.project.root, result.project_plan.changes)
    return replace(result, findings=[*result.findings, *options.trust.remember()])


def _options(tree: Tree, request: InitRequest, host: Host) -> MergedOptions:
    wanted = request.options_for(tree, host)
    wanted = replace(
        wanted,
        generator=request.generator,
        this_machine=request.this_machine,
        local=request.local,
        python=request.python,
        install=request.install,
    )
    if tree.files.own.entry.name == WRAPPER:
        message = f"This tree has a {WRAPPER} of its own, and buildcfg needs that name."
        fix = "Rename it to Makefile, then run buildcfg init again."
        raise BuildcfgError("own-gnumakefile", message, fix, WRAPPER)
    return load_options(tree, wanted, host)


def _plan(start: InitResult, options: MergedOptions, request: InitRequest, host: Host) -> InitResult:
    tree, findings, installation = start.tree, list(start.findings), start.installation
    toolchain = detect(host, options.search)

    patch_context = tree.patch_context(toolchain)
    patches = patches_for(tree.root)
    patched = plan_patches(tree.sources, patches, patch_context)
    sources = patched.sources if request.patch else tree.sources
    settings, from_rules = resolve(tree, sources, toolchain, with_makes_reading(tree, options, host))
    features = tree.features(settings.values)
    if needed := [id for id, feature in tree.needs.patches.items() if not features.get(feature)]:
        patched = plan_patches(tree.sources, opted_in(patches, needed), patch_context)
    if request.patch:
        findings += patched.findings
    else:
        findings += not_applied(patched, patches, "Run buildcfg patch.")
        patched = plan_patches(tree.sources, (), patch_context)

    carry_over = CarryOver(tree, options, settings)
    findings += [*from_rules, *carry_over.overruled_lines()]
    if installation is None:
        findings += install_offer(tree, toolchain, options, settings.generator)
        findings += lock_changes(tree.root, toolchain.environment)
    if has_error(findings):
        return replace(start, findings=findings)

    patched_tree = replace(tree, sources=patched.sources)
    findings += tree.family.init_warnings(Variant(patched_tree, tree.project, settings.values))
    settings = carry_over.settings
    settings = replace(settings, consequences=list(find_consequences(patched_tree, toolchain, settings)))
    python = project_python(toolchain, bool(tree.family.binding_switch))
    context = PlanContext(
        start.project.files, patched_tree, toolchain, settings, options, python, request.patch, host
    )
    project_plan = plan_components(start.project, context)
    findings += project_plan.findings
    if has_error(findings):
        return replace(start, findings=findings)

    if project_plan.compiles_fork:
        settings, texts = replace(settings, generator=BY_PROJECT), {}
    else:
        texts = tree.family.render(patched_tree, toolchain, settings)
    if CONFIG in texts:
        texts[CONFIG] = carry_over.finish(texts[CONFIG])
        own_lines = [*options.edits.own.lines, *options.edits.own.included]
        findings += tree.family.changed_lines(patched_tree, toolchain, settings, own_lines)
    findings += carry_over.findings(texts.get(CONFIG))
    generated = [change for name, text in texts.items() for change in propose(tree.root, name, encode(text))]
    findings += _replaced_files(tree, generated, findings)
    generated += [change for name in dead_products(tree) for change in propose(tree.root, name, None)]
    if settings.generator != "cmake":
        generated += remove_preset(tree.root)
    for name, saved in options.files_to_save.items():
        if content := options_file_content(tree.root, name, saved):
            generated += propose(tree.root, name, content)
    if installation and installation.is_new_lock:
        generated += propose(tree.root, LOCK, installation.lock.serialise())
    if any(change.path == SAVED for change in generated):
        findings += _personal_paths(tree, options)
    for_this_machine = [name for name in texts if not is_private(name) and name not in _FOR_ANY_MACHINE]
    generated += ignore(tree.root, [*for_this_machine, LOCAL, PENDING, COMPILE_COMMANDS])
    findings += still_tracked(tree.root, [*for_this_machine, LOCAL], host)
    record = _record(tree, toolchain, settings, options, texts.get(CONFIG, ""))
    changes = [*patched.changes, *generated, *_private_changes(tree, toolchain, record)]
    return replace(
        start,
        findings=findings,
        settings=settings,
        patches=patched.applied,
        changes=[*changes, *plan_inventory(tree.root, texts, changes)],
        project_plan=project_plan,
        environment=toolchain.environment,
        other_machine=[*filter(None, [options.in_effect.toolchain]), *options.in_effect.assume],
    )


def _mistakes_in_files(tree: Tree, options: MergedOptions, host: Host) -> Iterator[Finding]:
    """Lints the makefiles. A mistake makes `init` fail, unless it is overridden or came with the fork."""
    overridden = {name for name, override in options.overrides.items() if override.rank > Rank.EDIT}
    overridden.add(tree.family.vocabulary.arch_variable)
    fatal_lines = {(stop.line.file, stop.line.number) for stop in tree.as_edited.evaluate().stops}
    for finding in lint_tree(tree).findings:
        stops_make = (finding.file, finding.line) in fatal_lines
        is_mild_error = finding.severity == "error" and not stops_make
        if is_mild_error and (finding.subject in overridden or came_with_the_fork(tree, finding, host)):
            finding = replace(finding, severity="warning")
        if finding.id != "config-not-read":  # init is the cure for that.
            yield finding
    if names := options.edits.authors_machine:
        message = f"As committed, this file sets {listing(names)} for its author's machine; that is not used."
        fix = "To choose for yourself, give init --arch, --cuda-root or CXX=PROGRAM."
        yield note("authors-machine", message, fix, file=CONFIG)


def _personal_paths(tree: Tree, options: MergedOptions) -> Iterator[Finding]:
    """Points out the paths in the team's file that another person's machine may not have."""
    paths = [text for text in options.files_to_save[SAVED].texts if Path(text).is_absolute()]
    if paths and checkout_tops(tree.root):
        message = (
            f"This file is meant to be committed, and names {listing(paths)}, which others may not have."
        )
        fix = f"To keep a path to yourself, take it out and give it again with --local; it goes to {LOCAL}."
        yield note("personal-path", message, fix, file=SAVED)


def _replaced_files(tree: Tree, changes: Sequence[Change], findings: Sequence[Finding]) -> Iterator[Finding]:
    """Says where the user's version of a generated file has gone."""
    with_losses = {finding.file for finding in findings if finding.id in _NOT_CARRIED_OVER}
    last_written = {step.path: step.after for step in read_journal(tree.root)}
    for step in map(Step.of, changes):
        if step.before and step.before != last_written.get(step.path) and not step.path.startswith(PRIVATE):
            message = f"Your {step.path} is kept as {step.original}."
            if step.path in with_losses:
                message += " It is carried over, except for what is reported here."
            elif step.path in (CONFIG, PRESETS):
                message += " Its settings are carried over."
            yield note("file-replaced", message, "buildcfg undo puts it back.", file=step.path)


def _record(
    tree: Tree, toolchain: Toolchain, settings: Settings, options: MergedOptions, config: str
) -> InitRecord:
    """Collects what the next `init`, `check` and `verify` need to know about this run."""
    features = tree.features(settings.values)
    if features.get("GPU") and not tree.links_cuda(settings.values):
        del features["GPU"]  # It means OpenCL, which verify does not look for.
    requested = []
    for name, setting in settings.chosen.items():
        switch = tree.catalogue.switches.get(name)
        if setting.asked and switch and switch.info.feature:
            requested.append(switch.info.feature)
    archs = [*settings.targets.native, *settings.targets.too_new] if settings.targets else []
    links = {target.name.partition(".")[0]: str(target) for target in link_farm(toolchain).values()}
    libraries = {name: path for name, path in links.items() if name.startswith("lib") and name != "libcuda"}
    return InitRecord(
        seen=tree.own_values([*watched_names(tree, settings.chosen), *tree.family.vocabulary.tools]),
        # What the user's own lines set is read from them each time.
        edits={name: edit for name, edit in options.kept_edits.items() if name not in options.edits.computed},
        config=config.partition(OWN_LINES_MARK)[0],
        expected=Expected(settings.generator, features, requested, archs, libraries),
        values=settings.values,
        environment=str(toolchain.environment or ""),
    )


def _private_changes(tree: Tree, toolchain: Toolchain, record: InitRecord) -> list[Change]:
    """Plans buildcfg's own folder: the links to libraries, the GNUmakefile's helpers, and the record."""
    old_links = (path.relative_to(tree.root).as_posix() for path in (tree.root / LINKS).glob("*/*"))
    wanted: dict[str, bytes | Content | None] = dict.fromkeys(old_links)
    links = link_farm(toolchain) | header_links(tree.sources, toolchain) | tree.family.links(toolchain)
    for name, target in links.items():
        wanted[name] = Content.link(target)
    if not (tree.files.cmake_only or record.expected.generator == BY_PROJECT):
        wanted |= private_files(tree)
    wanted[RECORD] = record.serialise()
    return [change for name, content in wanted.items() for change in propose(tree.root, name, content)]
