"""The whole of `init`, as a plan that has not been written yet."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from buildcfg.configuration.generators.cmake_presets import remove_preset
from buildcfg.configuration.generators.flags import LINKS, link_farm
from buildcfg.configuration.generators.make import OWN_LINES_MARK, private_files, watched_names
from buildcfg.configuration.options import MergedOptions, OptionRequest, load_options
from buildcfg.configuration.overrides import Rank
from buildcfg.configuration.patching.engine import patches_for, plan_patches
from buildcfg.configuration.resolve import resolve
from buildcfg.configuration.rules.installation import missing_basics, passed_over
from buildcfg.configuration.state import RECORD, Expected, InitRecord
from buildcfg.core.diagnostics import BuildcfgError, Finding, has_error, note, warning
from buildcfg.core.files import encode
from buildcfg.core.paths import CONFIG, PRESETS, PRIVATE, SAVED, WRAPPER
from buildcfg.core.text import listing
from buildcfg.project.lint import lint_tree
from buildcfg.project.settings import Settings
from buildcfg.project.tree import Tree
from buildcfg.project.variant import Variant
from buildcfg.project.workspace.changes import Change, Content, propose
from buildcfg.project.workspace.journal import Step, read_journal
from buildcfg.toolchain.detect import detect
from buildcfg.toolchain.host import Host
from buildcfg.toolchain.model import Toolchain


@dataclass(frozen=True)
class Plan:
    findings: Sequence[Finding]
    settings: Settings | None = None
    """None, with no changes, if there is an error."""
    patches: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    changes: Sequence[Change] = ()
    elsewhere: Sequence[str] = ()
    """What describes the other machine, if it is for one."""


def plan_init(tree: Tree, request: OptionRequest, host: Host) -> Plan:
    if tree.files.own.entry.name == WRAPPER:
        raise BuildcfgError(
            "own-gnumakefile",
            f"This tree has a {WRAPPER} of its own, and buildcfg needs that name.",
            "Rename it to Makefile, then run buildcfg init again.",
            WRAPPER,
        )
    options = load_options(tree, request, host)
    toolchain = detect(host, options.search)
    findings = [*tree.files.findings, *options.findings, *_mistakes_in_files(tree, options)]
    findings += [*_left_behind(options), *missing_basics(toolchain), *passed_over(toolchain)]
    context = tree.patch_context(toolchain)
    patched = plan_patches(tree.sources, patches_for(tree.root), context)
    if request.patch:
        findings += patched.findings
    else:
        findings += [_unpatched(id, files) for id, files in patched.applied.items()]
        patched = plan_patches(tree.sources, (), context)
    settings, resolved = resolve(tree, patched.sources, toolchain, options)
    findings += resolved
    if has_error(findings):
        return Plan(findings)
    patched_tree = replace(tree, sources=patched.sources)
    findings += tree.family.init_warnings(Variant(patched_tree, tree.project, settings.values))
    texts = tree.family.render(patched_tree, toolchain, settings)
    changes = [change for name, text in texts.items() for change in propose(tree.root, name, encode(text))]
    findings += _replaced_work(tree, changes)
    if settings.generator != "cmake":
        changes += remove_preset(tree.root)
    if not options.choices_are_saved:
        changes += propose(tree.root, SAVED, options.choices.serialise())
    seen = tree.own_values([*watched_names(tree, settings.chosen), *tree.family.vocabulary.tools])
    config = texts.get(CONFIG, "").partition(OWN_LINES_MARK)[0]
    record = InitRecord(
        seen, options.standing_edits, config, _expected(tree, toolchain, settings), settings.values
    )
    changes += _private(tree, toolchain, record)
    elsewhere = [*filter(None, [options.choices.toolchain]), *options.choices.assume]
    return Plan(findings, settings, patched.applied, [*patched.changes, *changes], elsewhere)


def _mistakes_in_files(tree: Tree, options: MergedOptions) -> Iterator[Finding]:
    """A mistake stops `init`, unless something of a higher rank settles what it is about."""
    settled = {name for name, override in options.overrides.items() if override.rank > Rank.EDIT}
    settled.add(tree.family.vocabulary.arch_variable)
    fatal_lines = {(stop.line.file, stop.line.number) for stop in tree.as_edited.evaluate().stops}
    for finding in lint_tree(tree).findings:
        stops_make = (finding.file, finding.line) in fatal_lines
        if finding.severity == "error" and finding.subject in settled and not stops_make:
            finding = replace(finding, severity="warning")
        if finding.id != "config-not-read":
            yield finding


def _left_behind(options: MergedOptions) -> Iterator[Finding]:
    if names := options.edits.left_behind:
        message = f"As committed, this file sets {listing(names)} for its author's machine; that is not used."
        fix = "To choose for yourself, give init --arch, --cuda-root or CXX=PROGRAM."
        yield note("authors-machine", message, fix, file=CONFIG)


def _expected(tree: Tree, toolchain: Toolchain, settings: Settings) -> Expected:
    features = tree.features(settings.values)
    if not tree.links_cuda(settings.values):
        features = {name: on for name, on in features.items() if name != "GPU" or not on}
    archs = [*settings.targets.native, *settings.targets.too_new] if settings.targets else []
    links = {target.name.partition(".")[0]: str(target) for target in link_farm(toolchain).values()}
    libraries = {name: path for name, path in links.items() if name.startswith("lib") and name != "libcuda"}
    switches = (
        tree.catalogue.switches.get(name) for name, setting in settings.chosen.items() if setting.asked
    )
    asked = [switch.info.feature for switch in switches if switch and switch.info.feature]
    return Expected(settings.generator, features, asked, archs, libraries)


def _private(tree: Tree, toolchain: Toolchain, record: InitRecord) -> list[Change]:
    stale = (path.relative_to(tree.root).as_posix() for path in (tree.root / LINKS).glob("*/*"))
    wanted: dict[str, bytes | Content | None] = dict.fromkeys(stale)
    wanted |= {name: Content.link(target) for name, target in link_farm(toolchain).items()}
    wanted |= {name: Content.link(target) for name, target in tree.family.links(toolchain).items()}
    wanted |= {**({} if tree.files.cmake_only else private_files(tree)), RECORD: record.serialise()}
    return [change for name, content in wanted.items() for change in propose(tree.root, name, content)]


def _replaced_work(tree: Tree, changes: Sequence[Change]) -> Iterator[Finding]:
    """Says where the user's version of a generated file has gone."""
    last_written = {step.path: step.after for step in read_journal(tree.root)}
    for step in map(Step.of, changes):
        if step.before and step.before != last_written.get(step.path) and not step.path.startswith(PRIVATE):
            carried = " Its settings are carried over." * (step.path in (CONFIG, PRESETS))
            message = f"Your {step.path} is kept as {step.original}.{carried}"
            yield note("file-replaced", message, "buildcfg undo puts it back.", file=step.path)


def _unpatched(id: str, files: tuple[str, ...]) -> Finding:
    message = f"The patch {id} is not applied, so this file may not compile."
    return warning("patch-not-applied", message, "Run buildcfg patch.", file=files[0])
