"""Which advisories hold for a tree and a machine."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from packaging.version import Version

from buildcfg.advisories.advisory import Advisory, Conditions, advisories_for
from buildcfg.advisories.fragments import find_fragment
from buildcfg.findings import Finding
from buildcfg.switches.switch import Switch
from buildcfg.toolchain.compatibility import Stack, gpu_names
from buildcfg.toolchain.gpus import has_tensor_cores
from buildcfg.toolchain.model import LIBRARIES, VENDORS, Gpu, Toolchain
from buildcfg.trees.tree import Family, Tree
from buildcfg.wording import listing


@dataclass(frozen=True)
class Advisor:
    """A condition on something that is not known does not hold."""

    family: Family
    tree: Tree | None
    toolchain: Toolchain | None
    """With the GPUs that the build is for."""

    def about(self, switch: Switch) -> list[Finding]:
        """What applies once the switch is on."""
        return self._findings(a for a in self._advisories if a.switch and a.switch in _names(switch))

    def dormant_faults(self, switch: Switch) -> list[Finding]:
        """For a switch that is off: notes of what is wrong with it in this tree on any machine."""
        own = (a for a in self._advisories if a.when.are_about_the_tree_alone)
        findings = self._findings(a for a in own if a.switch and a.switch in _names(switch))
        return [replace(finding, severity="note") for finding in findings]

    def whatever_the_switches(self) -> list[Finding]:
        always = self.tree.fixed_features if self.tree else ()
        return self._findings(a for a in self._advisories if a.switch is None or a.switch in always)

    def _findings(self, advisories: Iterable[Advisory]) -> list[Finding]:
        return list(filter(None, map(self._finding, advisories)))

    @cached_property
    def _advisories(self) -> list[Advisory]:
        return [a for a in advisories_for(self.tree) if a.family in (None, self.family.name)]

    @cached_property
    def _versions(self) -> dict[str, list[Version]]:
        if (toolchain := self.toolchain) is None:
            return {}
        known = LIBRARIES if "gcc" in toolchain.unknown else (*LIBRARIES, *VENDORS)
        single = {name: toolchain.version_of(name) for name in known} | {"driver": Stack.of(toolchain).driver}
        capabilities = [Version(f"{gpu.arch // 10}.{gpu.arch % 10}") for gpu in toolchain.gpus if gpu.arch]
        return {name: [version] for name, version in single.items() if version} | {"capability": capabilities}

    def _gpus(self, when: Conditions) -> list[Gpu]:
        gpus = self.toolchain.gpus if self.toolchain else ()
        return [gpu for gpu in gpus if gpu.arch and when.tensor_cores in (None, has_tensor_cores(gpu))]

    def _machine_fits(self, when: Conditions) -> bool:
        system = self.toolchain.system.lower().replace("darwin", "macos") if self.toolchain else None
        return (
            when.os in (None, system)
            and (when.tensor_cores is None or bool(self._gpus(when)))
            and all(
                any(version in range for version in self._versions.get(key, ()) for range in ranges)
                for key, ranges in when.versions.items()
            )
        )

    def _finding(self, advisory: Advisory) -> Finding | None:
        when, sources = advisory.when, self.tree.sources if self.tree else None
        if not self._machine_fits(when) or ((when.sources_have or when.sources_lack) and sources is None):
            return None
        places = [find_fragment(sources, fragment) for fragment in when.sources_have] if sources else []
        if not all(places) or (sources and any(find_fragment(sources, f) for f in when.sources_lack)):
            return None
        file, line = next(filter(None, reversed(places)), (None, None))
        facts = {key: listing(map(str, versions)) for key, versions in self._versions.items() if versions}
        facts |= {"gpu": gpu_names(gpus)} if (gpus := self._gpus(when)) else {}
        message, fix = (
            re.sub(r"\{(\w+)\}", lambda match: facts.get(match[1], match[0]), text)
            for text in (advisory.message, advisory.fix)
        )
        return Finding(
            advisory.severity,
            advisory.id,
            message,
            fix,
            file,
            line,
            source=advisory.source,
            confidence=advisory.confidence,
        )


def _names(switch: Switch) -> tuple[str, str | None]:
    return switch.name, switch.meaning.feature
