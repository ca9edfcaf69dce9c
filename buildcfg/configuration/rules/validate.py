"""Looks over the decided settings for what no single switch's obstacle accounts for."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from buildcfg.configuration.overrides import Override, Rank
from buildcfg.configuration.rules.api_gaps import api_obstacle
from buildcfg.configuration.rules.conflicts import stack_findings
from buildcfg.configuration.rules.context import RuleContext, Values
from buildcfg.configuration.rules.installation import dlls_off_path, toolkit_cautions
from buildcfg.configuration.rules.requirements import (
    UnmetRequirement,
    absent_libraries,
    libraries_fix,
    machine_obstacle,
)
from buildcfg.core.diagnostics import Finding, error, warning
from buildcfg.core.text import listing
from buildcfg.project.switches.effects import added_flags


def further_obstacles(
    site: RuleContext, overrides: Mapping[str, Override], values: Values
) -> Iterator[Finding]:
    """Of features that have no switch, and of switches that choose among several things."""
    words = site.project.command_flags(values)
    for feature in sorted(site.tree.fixed_features):
        if obstacle := site.feature_obstacle(feature, words & {"-lcudart", "-fopenmp"}, values):
            message = f"This tree always builds with {feature}, and that cannot work here: {obstacle.reason}."
            yield error("cannot-honour", message, f"{obstacle.fix}.")
    for name, override in overrides.items():
        if override.rank > Rank.SHIPPED and (obstacle := choice_obstacle(site, override, values)):
            yield override.refusal(obstacle.reason, f"{obstacle.fix}; or run buildcfg init {name}=auto")


def choice_obstacle(site: RuleContext, override: Override, values: Values) -> UnmetRequirement | None:
    switch = site.tree.catalogue.switches.get(override.name)
    if not (switch and switch.choices):
        return None
    gained = added_flags(site.project, switch, override.value, values)
    return machine_obstacle(site.toolchain, None, gained, site.search_dirs(values))


def advisories(site: RuleContext, values: Values) -> Iterator[Finding]:
    yield from site.advisor.for_any_build()
    for switch in site.tree.catalogue.flags:
        if site.is_on(switch, values):
            yield from site.advisor.about(switch)
    if "-lcudart" in site.project.command_flags(values):
        with_cudnn = site.tree.features(values).get("CUDNN", False)
        for feature in ("GPU", "CUDNN")[: 1 + with_cudnn]:
            yield from stack_findings(site.toolchain, feature, with_cudnn)


def cautions(site: RuleContext, values: Values) -> Iterator[Finding]:
    """They are worth saying only of a configuration that has no error."""
    tree, toolchain = site.tree, site.toolchain
    # Optional targets, such as pycaffe, name their libraries in other variables.
    linked = frozenset(site.project.evaluate(values).value("LDFLAGS").split())
    if absent := absent_libraries(toolchain, linked, site.search_dirs(values)):
        message = (
            f"The linker will not find {listing(f'lib{name}' for name in absent)}, which this tree needs."
        )
        yield warning("missing-library", message, f"{libraries_fix(toolchain, absent)}.")
    if "-lcudart" in site.project.command_flags(values):
        yield from (*site.targets.findings, *toolkit_cautions(toolchain))
    features = [feature for feature, on in tree.features(values).items() if on]
    yield from dlls_off_path(toolchain, features)
    for feature in () if tree.family.builds_whole_tree else features:
        if obstacle := api_obstacle(tree, site.patched, toolchain, feature, values):
            yield warning("api-gap", f"{obstacle.reason}, so that file will not compile.", f"{obstacle.fix}.")
