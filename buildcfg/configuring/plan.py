"""The whole of `init`, as a plan that has not been written yet."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from buildcfg.advisories.diagnosis import missing_basics, passed_over
from buildcfg.cmake.presets import withdrawn
from buildcfg.configuring.record import RECORD, Expected, Record
from buildcfg.configuring.request import Intent, Request, gather
from buildcfg.configuring.resolve import resolve
from buildcfg.configuring.wishes import Rank
from buildcfg.errors import BuildcfgError
from buildcfg.filenames import CONFIG, PRESETS, PRIVATE, SAVED, WRAPPER
from buildcfg.findings import Finding, has_error, note, warning
from buildcfg.patching.engine import patches_for, plan_patches
from buildcfg.rendering.gpu_wiring import link_farm
from buildcfg.rendering.wiring import LINKS
from buildcfg.rendering.wrapper import OWN_LINES_MARK, private_files, watched_names
from buildcfg.textfile import encode
from buildcfg.toolchain.detect import detect
from buildcfg.toolchain.host import Host
from buildcfg.toolchain.model import Toolchain
from buildcfg.trees.lint import lint_tree
from buildcfg.trees.registry import part_of
from buildcfg.trees.settings import Settings
from buildcfg.trees.tree import Tree
from buildcfg.wording import listing
from buildcfg.workspace.changes import Change, Content, propose
from buildcfg.workspace.journal import Step, read_journal


@dataclass(frozen=True)
class Plan:
    findings: Sequence[Finding]
    settings: Settings | None = None
    """None, with no changes, if there is an error."""
    patches: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    changes: Sequence[Change] = ()
    elsewhere: Sequence[str] = ()
    """What describes the other machine, if it is for one."""


def plan_init(tree: Tree, request: Request, host: Host) -> Plan:
    if tree.files.own.entry.name == WRAPPER:
        raise BuildcfgError(
            "own-gnumakefile",
            f"This tree has a {WRAPPER} of its own, and buildcfg needs that name.",
            "Rename it to Makefile, then run buildcfg init again.",
            WRAPPER,
        )
    intent = gather(tree, request, host)
    toolchain = detect(host, intent.search)
    findings = [*tree.files.findings, *intent.findings, *_mistakes_in_files(tree, intent)]
    findings += [*_left_behind(intent), *missing_basics(toolchain), *passed_over(toolchain)]
    situation = tree.situation(toolchain)
    patched = plan_patches(tree.sources, patches_for(tree.root), situation)
    if request.patch:
        findings += patched.findings
    else:
        findings += [_unpatched(id, files) for id, files in patched.applied.items()]
        patched = plan_patches(tree.sources, (), situation)
    settings, resolved = resolve(tree, patched.sources, toolchain, intent)
    findings += resolved
    if has_error(findings):
        return Plan(findings)
    patched_tree = replace(tree, sources=patched.sources)
    if cautions := part_of(tree.family, "cautions"):
        findings += cautions.after_init(patched_tree, settings.values)
    texts = tree.family.render(patched_tree, toolchain, settings)
    changes = [change for name, text in texts.items() for change in propose(tree.root, name, encode(text))]
    findings += _replaced_work(tree, changes)
    if settings.generator != "cmake":
        changes += withdrawn(tree.root)
    if not intent.choices_are_saved:
        changes += propose(tree.root, SAVED, intent.choices.serialise())
    seen = tree.own_values([*watched_names(tree, settings.chosen), *tree.family.vocabulary.tools])
    config = texts.get(CONFIG, "").partition(OWN_LINES_MARK)[0]
    record = Record(
        seen, intent.standing_edits, config, _expected(tree, toolchain, settings), settings.values
    )
    changes += _private(tree, toolchain, record)
    elsewhere = [*filter(None, [intent.choices.toolchain]), *intent.choices.assume]
    return Plan(findings, settings, patched.applied, [*patched.changes, *changes], elsewhere)


def _mistakes_in_files(tree: Tree, intent: Intent) -> Iterator[Finding]:
    """A mistake stops `init`, unless something of a higher rank settles what it is about."""
    settled = {name for name, wish in intent.wishes.items() if wish.rank > Rank.EDIT}
    settled.add(tree.family.vocabulary.arch_variable)
    fatal_lines = {(stop.line.file, stop.line.number) for stop in tree.as_edited.evaluate().stops}
    for finding in lint_tree(tree).findings:
        stops_make = (finding.file, finding.line) in fatal_lines
        if finding.severity == "error" and finding.subject in settled and not stops_make:
            finding = replace(finding, severity="warning")
        if finding.id != "config-not-read":
            yield finding


def _left_behind(intent: Intent) -> Iterator[Finding]:
    if names := intent.edits.left_behind:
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
    asked = [switch.meaning.feature for switch in switches if switch and switch.meaning.feature]
    return Expected(settings.generator, features, asked, archs, libraries)


def _private(tree: Tree, toolchain: Toolchain, record: Record) -> list[Change]:
    stale = (path.relative_to(tree.root).as_posix() for path in (tree.root / LINKS).glob("*/*"))
    wanted: dict[str, bytes | Content | None] = dict.fromkeys(stale)
    wanted |= {name: Content.link(target) for name, target in link_farm(toolchain).items()}
    if part := part_of(tree.family, "links"):
        wanted |= {name: Content.link(target) for name, target in part.links(toolchain).items()}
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
