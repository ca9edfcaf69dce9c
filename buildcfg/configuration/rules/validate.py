"""Runs the rules over a whole build. `init` and `check` both report what this returns, so they agree."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from buildcfg.configuration.rules.conflicts import conflict_findings
from buildcfg.configuration.rules.context import BuildOption, RuleContext, Values
from buildcfg.configuration.rules.essential_libraries import missing_library_findings
from buildcfg.configuration.rules.included_libraries import missing_header_findings
from buildcfg.configuration.rules.requirements import (
    Kind,
    UnmetRequirement,
    blocking_requirements,
    missing_tools,
    no_effect,
    unmet_requirements,
)
from buildcfg.core.diagnostics import Finding, Severity, error, warning
from buildcfg.core.text import capitalised
from buildcfg.project.switches.model import Switch
from buildcfg.toolchain.model import Toolchain


@dataclass(frozen=True)
class Verdict:
    """What the rules say about one thing that the build turns on."""

    switch: Switch | None
    """None for a feature that the tree always builds."""
    option: BuildOption
    unmet: Sequence[UnmetRequirement]
    """Why it cannot be built, the root cause first."""
    conflicts: Sequence[Finding]
    """Why the result may not run."""


def validate(
    context: RuleContext, values: Values, enabled: Sequence[Switch], already_met: Collection[str] = ()
) -> list[Verdict]:
    """Judges each enabled switch, and each feature that the tree builds with no switch.

    `already_met` names the switches that were turned on because their requirements are met.
    """
    judged: list[tuple[Switch | None, BuildOption, list[UnmetRequirement]]] = []
    for switch in enabled:
        choice = values.get(switch.name, "") if switch.choices else None
        unmet: list[UnmetRequirement] = []
        if switch.name not in already_met:
            unmet += blocking_requirements(context, switch, values, choice)
            if masked := no_effect(context, switch, values):
                unmet.append(masked)
        judged.append((switch, context.option(switch, values, choice), unmet))
    for option in _fixed_options(context, values):
        judged.append((None, option, [each for each in unmet_requirements(context, option) if each.blocks]))

    with_cudnn = any(option.feature == "CUDNN" for _, option, _ in judged)
    verdicts = []
    for owner, option, unmet in judged:
        conflicts: list[Finding] = []
        if option.uses_cuda:
            conflicts += conflict_findings(context.toolchain, "GPU", with_cudnn)
        elif option.feature == "CUDNN":
            conflicts += conflict_findings(context.toolchain, "CUDNN", with_cudnn)
        verdicts.append(Verdict(owner, option, unmet, conflicts))
    return verdicts


def _fixed_options(context: RuleContext, values: Values) -> Iterator[BuildOption]:
    if context.tree is None or context.makefile is None:
        return
    # With no switch to turn off, only the flags that stand for a feature can be put down to it.
    flags = context.makefile.command_flags(values) & {"-lcudart", "-fopenmp"}
    for feature in sorted(context.tree.fixed_features):
        yield BuildOption(feature, flags, values, context.library_dirs(values))


def fixed_feature_error(verdict: Verdict, unmet: UnmetRequirement) -> Finding:
    feature = verdict.option.feature
    message = f"This tree always builds with {feature}, and that cannot work here: {unmet.reason}."
    return error("cannot-honour", message, f"{unmet.fix}.")


def missing_tool_findings(toolchain: Toolchain, severity: Severity = "error") -> Iterator[Finding]:
    for unmet in missing_tools(toolchain):
        yield Finding(severity, "missing-tool", f"{capitalised(unmet.reason)}.", f"{unmet.fix}.")


def build_warnings(context: RuleContext, values: Values, verdicts: Sequence[Verdict]) -> Iterator[Finding]:
    """Reports what may stop the build though no switch is to blame. Worth saying only if none is."""
    if context.tree is None or context.makefile is None:
        return
    yield from missing_library_findings(context, values)
    if context.tree.family.builds_whole_tree:
        yield from missing_header_findings(context, values)
        return  # A missing API is an error there.
    for verdict in verdicts:
        for unmet in unmet_requirements(context, verdict.option):
            if unmet.kind is Kind.API_MISSING:
                yield warning("api-gap", f"{unmet.reason}, so that file will not compile.", f"{unmet.fix}.")
