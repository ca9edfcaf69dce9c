"""Runs the generated networks through a built program, and words what they show."""

from __future__ import annotations

import logging
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from buildcfg.commands.verify.inspection import Inspection
from buildcfg.configuration.patching.engine import all_patches, plan_patches
from buildcfg.core.diagnostics import Finding, error, has_error, note
from buildcfg.core.text import in_tree, listing
from buildcfg.project.products import Device, LayerTest, SmokeTest, Untestable
from buildcfg.project.tree import PatchContext, Tree
from buildcfg.toolchain.host import Host
from buildcfg.toolchain.model import Cpu, Gpu, Toolchain

_log = logging.getLogger(__name__)

WRONG_RESULT = "wrong-result"
WRONG_GRADIENT = "wrong-gradient"

# The largest error allowed, as a share of an array's largest value. TF32 and half precision keep 10 bits,
# an error of 0.0005 in each factor, and Winograd's method, which cuDNN may choose, magnifies that.
_TOLERANCES = {"float32": 1e-3, "TF32": 2e-2, "half": 5e-2}
_FIRST_ARCH_WITH_TF32 = 80
_FIXES = {
    "CPU": "Build with --preset debug to see whether a switch is to blame.",
    "GPU": "Build with CUDNN=0, and then with GPU=0, to see which code is to blame.",
}


@dataclass(frozen=True)
class Networks:
    """The outcome of each test, or None for one that was not run."""

    smoke_test: SmokeTest | None = None
    layer_test: LayerTest | None = None
    findings: Sequence[Finding] = ()
    why_none_ran: str | None = None
    why_no_layers: str | None = None

    def omissions(self, binding_ran: bool) -> list[Finding]:
        """Says what was not checked, given whether the Python module has run a network of its own."""
        if self.why_none_ran and not binding_ran:
            return [no_network_ran(self.why_none_ran)]
        if self.why_no_layers:
            return [_unchecked("Layers and gradients", self.why_no_layers)]
        return []


def _choose_device(tree: Tree, inspection: Inspection, host: Host, gpus: Sequence[Gpu]) -> Device:
    """Works out where the program computes, and the coarsest arithmetic that it may use there."""
    features, precision = inspection.features, "float32"
    if features["gpu"] and features["cudnn"]:
        has_tf32 = any(gpu.arch is None or gpu.arch >= _FIRST_ARCH_WITH_TF32 for gpu in gpus)
        has_half = features["cudnn_half"]
        if has_half is None:
            has_half = tree.configured("CUDNN_HALF") != "0" and bool(tree.sources.mentioning("CUDNN_HALF"))
        if has_half:
            precision = "half"
        elif has_tf32 and host.environment.get("NVIDIA_TF32_OVERRIDE") != "0":
            precision = "TF32"
    return Device(bool(features["gpu"]), precision, _TOLERANCES[precision])


def run_networks(tree: Tree, inspection: Inspection, host: Host, gpus: Sequence[Gpu]) -> Networks:
    """Runs the smoke test and, unless that fails, the layer test."""
    if inspection.features["gpu"] and not gpus:
        return Networks(why_none_ran="this is a GPU build and there is no GPU here")
    device = _choose_device(tree, inspection, host, gpus)
    outcome = _run_smoke_test(tree, inspection, host, device)
    if has_error(outcome.findings):
        return outcome
    try:
        test = tree.family.layer_test(tree, inspection.binary.path, host, device)
    except Untestable as reason:
        _log.debug("no layer test: %s", reason)
        return replace(outcome, why_no_layers=str(reason))
    findings = [*outcome.findings, *_layer_findings(tree, inspection.binary.path.name, host, test)]
    return Networks(outcome.smoke_test, test, findings)


def _run_smoke_test(tree: Tree, inspection: Inspection, host: Host, device: Device) -> Networks:
    program = inspection.binary.path
    test = tree.family.smoke_test(tree, program, host, half=device.precision != "float32")
    if test is None:
        return Networks(why_none_ran="this program has no command that buildcfg knows how to drive")
    if not test.actual and not test.problem:
        reason = test.unchecked or "the program printed no scores in a form that buildcfg knows"
        return Networks(why_none_ran=reason)
    _log.debug("smoke test: expected %s, got %s", test.expected, test.actual)
    if test.passed and test.unchecked:
        message = f"The tiny network is correct, but {test.unchecked}."
        fix = "Try a model of your own on an image that you know."
        return Networks(test, findings=[note("not-verified", message, fix)])
    if test.passed:
        return Networks(test)
    outcome = test.problem or f"gave {_format_scores(test.actual)} instead of {_format_scores(test.expected)}"
    message = f"On a tiny generated network, {program.name} {outcome}."
    return Networks(test, findings=[error(WRONG_RESULT, message, _FIXES[device.name])])


def _format_scores(scores: Mapping[str, float]) -> str:
    return ", ".join(f"{score:.6f}" for score in scores.values())


def no_network_ran(reason: str) -> Finding:
    return note("not-verified", f"No network was run: {reason}.", "Try one of your own, where it can run.")


def _unchecked(what: str, reason: str) -> Finding:
    fix = "Before a long training run, see that the loss falls on a few images."
    return note("not-verified", f"{what} were not checked: {reason}.", fix)


def _layer_findings(tree: Tree, name: str, host: Host, test: LayerTest) -> list[Finding]:
    if test.passed and test.steps < 2:
        return [_unchecked("Gradients over several steps", "rounding left ties in the pooling layer")]
    if test.passed:
        return []
    if difference := test.first_difference:
        size = f"off by {difference.error:.2%} of its largest value" if difference.error < 100 else "far off"
        what = (
            f"the {difference.what} of {difference.layer} is {size} in {difference.when}; "
            f"{test.precision} allows {test.tolerance:.1%}"
        )
    else:
        what = f"{name} {test.problem}"
    message = f"On a generated network, on the {test.device}, {what}."
    if test.last_right:
        message += (
            f" The gradient is right at {test.last_right}, so the fault is in one of the two, or between."
        )
    fix = _FIXES[test.device]
    if not test.predicts_rightly:
        return [error(WRONG_RESULT, message, fix)]
    if patches := _pending_patches(tree, host, test.device == "GPU"):
        fix = f"This tree needs {listing(patches)}. Run {in_tree('patch', tree.root)}, and build again."
    return [error(WRONG_GRADIENT, f"{message} {name} predicts rightly, but does not train rightly.", fix)]


def _pending_patches(tree: Tree, host: Host, on_gpu: bool) -> list[str]:
    """Lists the family's corrections of training that the tree still lacks."""
    ids = (*tree.family.training_patches, *(tree.family.gpu_training_patches if on_gpu else ()))
    # The device stands for their `when`, so that no toolchain has to be detected.
    patches = [replace(each, rule={**each.rule, "when": None}) for each in all_patches() if each.id in ids]
    context = PatchContext(Toolchain(host.system, Cpu(host.machine, None, None)), ())
    return list(plan_patches(tree.sources, patches, context).applied)
