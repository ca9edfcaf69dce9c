"""Replaces a header that an earlier release added to a tree, and that has since been corrected."""

from __future__ import annotations

from hashlib import sha256

from buildcfg.configuration.patching.patch import Outcome, Patch
from buildcfg.core.diagnostics import warning
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.c.file import SourceFile


def is_earlier_release(patch: Patch, header: SourceFile) -> bool:
    """Whether the patch's `earlier_headers` has the header's SHA-256, line ends aside."""
    data = header.text.replace("\r\n", "\n").encode("latin-1")
    return sha256(data).hexdigest() in patch.rule.get("earlier_headers", ())


def updated_header(patch: Patch, sources: Sources) -> Outcome:
    """Replaces an earlier header. One that was edited, which lacks the name `current_has`, is reported."""
    name, text = patch.file("header")
    present = sources.files.get(name)
    if present is None:
        return Outcome()
    if is_earlier_release(patch, present):
        return Outcome({name: text.replace("\n", present.line_end)})
    if "current_has" not in patch.rule or patch.rule["current_has"] in present.words:
        return Outcome()
    message = (
        f"{patch.id} has a corrected version of this header. It was not replaced, because it has been edited."
    )
    fix = "Delete it, run buildcfg init, and make your edits again."
    return Outcome(findings=[warning("patch-declined", message, fix, file=name, line=1)])
