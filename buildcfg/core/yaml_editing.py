"""Changes entries of a YAML file in place, so that its comments, order and spelling survive.

Round-trip YAML libraries drop the comments around a key that is removed. Here none is ever lost.
"""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import yaml

from buildcfg.core.documents import LOADER
from buildcfg.core.edits import Edit, apply_edits

# Between two tokens: "  # the lab's server"
_COMMENT = re.compile(r"[ \t]*#.*")


def as_yaml(document: Mapping[str, object]) -> str:
    return yaml.safe_dump(dict(document), sort_keys=False, allow_unicode=True, width=float("inf"))


def edited_yaml(text: str, old: Mapping[str, object], new: Mapping[str, object]) -> str:
    """Rewrites the entries in which `new` differs from `old`, which is what the text means now."""
    if not text.endswith("\n"):
        text += "\n"
    tokens = list(yaml.scan(text, Loader=LOADER))
    editor = _Editor(text, list(_comments(text, tokens)))
    top = yaml.compose(text, Loader=LOADER)
    has_aliases = any(isinstance(token, yaml.AliasToken) for token in tokens)
    if has_aliases or top is None or not _is_block_mapping(top):
        # Such a file has no lines that belong to one entry alone.
        return "".join(f"{comment[0].strip()}\n" for comment in editor.comments) + as_yaml(new)
    return apply_edits(text, editor.edits(top, old, new))


@dataclass(frozen=True)
class _Editor:
    text: str
    comments: list[re.Match[str]]

    def edits(self, node: yaml.Node, old: Mapping[str, object], new: Mapping[str, object]) -> Iterator[Edit]:
        indent = " " * node.value[0][0].start_mark.column
        changed = [name for name in {**old, **new} if old.get(name) != new.get(name)]
        for key, value in node.value:
            if key.value not in changed:
                continue
            changed.remove(key.value)
            before, after = old.get(key.value), new.get(key.value)
            if _is_block_mapping(value) and isinstance(before, dict) and isinstance(after, dict):
                yield from self.edits(value, before, after)
            else:
                entry = "" if after is None else as_yaml({key.value: after})
                yield self._replacement(key, value, textwrap.indent(entry, indent), indent)
        if added := {name: new[name] for name in changed if name in new}:
            end = self._end_of(node)
            yield Edit(end, end, textwrap.indent(as_yaml(added), indent))

    def _replacement(self, key: yaml.Node, value: yaml.Node, entry: str, indent: str) -> Edit:
        """Replaces an entry's lines. A comment beside the key stays there, and others move above it."""
        start, end = self.text.rfind("\n", 0, key.start_mark.index) + 1, self._end_of(value)
        comments = [comment for comment in self.comments if start <= comment.start() < end]
        if entry and comments and "\n" not in self.text[start : comments[0].start()]:
            entry = entry.replace("\n", f"{comments.pop(0)[0]}\n", 1)
        above = "".join(f"{indent}{comment[0].strip()}\n" for comment in comments)
        return Edit(start, end, above + entry)

    def _end_of(self, node: yaml.Node) -> int:
        """Finds the end of the node's last line. A block's own mark lies beyond the comments after it."""
        while isinstance(node, yaml.CollectionNode) and not node.flow_style:
            node = node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1]
        return self.text.index("\n", node.end_mark.index - 1) + 1


def _is_block_mapping(node: yaml.Node) -> bool:
    return isinstance(node, yaml.MappingNode) and not node.flow_style


def _comments(text: str, tokens: list[yaml.Token]) -> Iterator[re.Match[str]]:
    position = 0
    for token in tokens:
        start, end = token.start_mark.index, token.end_mark.index
        yield from _COMMENT.finditer(text, position, start)
        position = max(position, end)
