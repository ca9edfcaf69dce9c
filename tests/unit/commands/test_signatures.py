"""The data of `explain` against itself, and against the rest of buildcfg."""

import io
import re
import shlex

import pytest
from jinja2 import meta

from buildcfg.cli.parsing import parse
from buildcfg.commands.explain import signatures as tracing
from buildcfg.commands.explain.messages import environment
from buildcfg.commands.explain.run import explain_stream
from buildcfg.commands.explain.signatures import all_patterns, all_signatures, wordings
from buildcfg.configuration.patching.engine import all_patches
from buildcfg.toolchain.host import Host
from buildcfg.toolchain.packages.table import all_packages

GIVEN = """evidence package names several root arch_variable run rebuild afresh switch install here mention
source_of title hint off found located kind name scope failed gpu_on gcc driver cuda_root"""


@pytest.mark.parametrize("signature", all_signatures(), ids=lambda signature: signature.id)
def test_examples_lead_to_their_signature_and_to_real_commands(signature):
    for example in signature.examples:
        explanation = explain_stream(io.BytesIO(example.encode()), "log", Host(), None, "error")
        assert [diagnosis.signature for diagnosis in explanation.diagnoses] == [signature]
        (finding,) = explanation.findings
        assert finding.fix
        assert "None" not in finding.message + finding.fix
        for command in re.findall(
            r"(?<=[` ])buildcfg ([^`&]+?)(?=`| &&)", f"{finding.message} {finding.fix}"
        ):
            if (
                command.split()[0] in ("init", "build", "patch", "check", "deps", "verify")
                and "." not in command
            ):
                only = getattr(parse(shlex.split(command)), "only", [])
                assert set(only) <= {patch.id for patch in all_patches()}


def test_templates_use_only_names_that_exist():
    facts = {name for p, values in wordings().facts.items() for name in (*values, *p.regex.groupindex)}
    for signature in all_signatures():
        regexes = [*(pattern.regex for pattern in signature.patterns), *signature.symptoms.values()]
        known = {*GIVEN.split(), *facts, *(name for regex in regexes for name in regex.groupindex)}
        texts = [signature.message, signature.fix, f"{{{{ {signature.when} }}}}"]
        for cause in signature.causes:
            texts += [cause.cause, cause.tell, cause.fix, f"{{{{ ({cause.when}) or ({cause.likely}) }}}}"]
        assert meta.find_undeclared_variables(environment().parse(" ".join(texts))) <= known, signature.id


def test_references_lead_somewhere():
    assert {id for signature in all_signatures() for id in signature.folds} <= {
        s.id for s in all_signatures()
    }
    assert {*tracing._traces(), *(s.package for s in all_signatures() if s.package)} <= set(all_packages())
    assert {s.patch for s in all_signatures() if s.patch} <= {patch.id for patch in all_patches()}


def test_every_pattern_has_plain_text_to_search_for():
    assert [p.source for p in all_patterns() if p.regex and min(len(key.phrase) for key in p.keys) < 2] == []
