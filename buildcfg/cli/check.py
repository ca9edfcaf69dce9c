"""`buildcfg check`."""

from __future__ import annotations

import argparse
import os
import sys
from dataclasses import dataclass, replace
from pathlib import Path

from buildcfg.cli.options import add_arch, add_elsewhere, add_search, add_words, search_elsewhere, split_words
from buildcfg.cli.output import Report, place_of
from buildcfg.commands.check.autofix import mended, tree_changes, until_clean
from buildcfg.commands.check.project import check_cmake_options
from buildcfg.commands.check.run import Question, Verdict, check_text, check_tree
from buildcfg.commands.check.targets import sort_paths
from buildcfg.commands.result import finding_json
from buildcfg.configuration.options import OptionRequest, load_options
from buildcfg.core.diagnostics import Finding, InputError
from buildcfg.core.files import decode, encode, printable, read_bytes, read_stream, wide_encoding
from buildcfg.core.text import count
from buildcfg.parsers.make.syntax import Makefile
from buildcfg.project.discovery import read_tree
from buildcfg.project.switches.syntax_lint import encoding_finding
from buildcfg.project.tree import Tree
from buildcfg.project.workspace import writer
from buildcfg.project.workspace.changes import propose
from buildcfg.toolchain.cuda.archs import parse_archs
from buildcfg.toolchain.detect import detect
from buildcfg.toolchain.host import Host
from buildcfg.toolchain.model import Search

_STALE_HINT = (
    "If a binary ignores settings like these, make has reused old objects: run make clean, or buildcfg init."
)


def add_options(parser: argparse.ArgumentParser) -> None:
    add_words(parser, "trees (default: here), files, or - for lines on standard input; and switches")
    parser.add_argument("--fix", action="store_true", help="mend what is unambiguous")
    parser.add_argument(
        "--model",
        action="append",
        default=[],
        metavar="FILE",
        help="a net, a solver or a darknet .cfg that this build should run; repeatable",
    )
    parser.add_argument(
        "--no-machine", action="store_true", help="judge the files alone, as in CI or a commit hook"
    )
    parser.add_argument(
        "-D", action="append", default=[], dest="cmake", metavar="NAME=VALUE", help="a CMake option to check"
    )
    add_search(parser)
    add_arch(parser)
    add_elsewhere(parser)


def run(arguments: argparse.Namespace, host: Host) -> Report:
    paths, tokens = _paths_and_tokens(arguments.words)
    job = _Job(arguments, host, search_elsewhere(arguments, host), tokens)
    parse_archs(arguments.arch)
    if paths and (paths[0] == "-" or "\n" in paths[0]):
        if len(paths) > 1 or arguments.model:
            raise InputError("usage", "Pasted lines are checked alone.", "Check the files in another run.")
        return job.check_pasted(paths[0])
    models = [Path(name) for name in arguments.model]
    named = [Path(path) for path in paths or ["."] * (not models)]
    has_question = bool(tokens) or _is_elsewhere(job.search)
    subjects = sort_paths(named, models, may_be_empty=has_question and not models)
    several = len(subjects.trees) + len(subjects.files) > 1
    verdicts = [job.check_folder(root, own, several) for root, own in subjects.trees.items()]
    verdicts += map(job.check_file, subjects.files)
    return job.report(verdicts or [job.check_lines("<arguments>", b"")[0]])


def _is_elsewhere(search: Search) -> bool:
    return bool(search.assumed or search.saved)


def _paths_and_tokens(words: list[str]) -> tuple[list[str], list[str]]:
    """A commit hook passes the names of all changed files."""
    further = [word for word in words[1:] if os.path.lexists(word)]
    path, tokens = split_words([*words[:1], *(word for word in words[1:] if word not in further)])
    return [path] * (path in words) + further, tokens


@dataclass(frozen=True)
class _Job:
    arguments: argparse.Namespace
    host: Host
    search: Search
    tokens: list[str]

    def check_folder(self, root: Path, models: list[Path], is_one_of_several: bool) -> Verdict:
        with writer.locked(root) as recovered:
            verdict = self._check_tree(root, models)
        verdict.findings.extend(recovered)
        return verdict.seen_from_outside(root) if is_one_of_several else verdict

    def _check_tree(self, root: Path, models: list[Path]) -> Verdict:
        arguments, tree = self.arguments, read_tree(root)
        options = load_options(tree, OptionRequest(search=self.search), self.host)
        question = self._question(options.search)

        def judge(tree: Tree) -> Verdict:
            return check_tree(tree, question, models, self.host.environment)

        def mend(tree: Tree, findings: list[Finding]) -> Tree:
            writer.commit(tree.root, tree_changes(tree.root, findings))
            return read_tree(root)

        verdict, _ = until_clean(tree, judge, mend if arguments.fix else None)
        findings = verdict.findings + [
            f for f in options.findings if f.severity == "error" and str(f.file).endswith((".yaml", ".yml"))
        ]
        findings += check_cmake_options(root, arguments.cmake) if arguments.cmake else ()
        return replace(verdict, findings=findings)

    def check_file(self, path: Path) -> Verdict:
        original = read_bytes(path)
        verdict, data = self.check_lines(str(path), original, is_file=True)
        if data != original:
            real = path.resolve()
            with writer.locked(real.parent) as recovered:
                writer.commit(real.parent, propose(real.parent, real.name, data))
            verdict.findings.extend(recovered)
        return verdict

    def check_pasted(self, text: str) -> Report:
        name = "<stdin>" if text == "-" else "<lines>"
        original = read_stream(sys.stdin.buffer, name) if text == "-" else encode(text)
        verdict, data = self.check_lines(name, original)
        report = self.report([verdict])
        if self.arguments.fix and original:
            report.payload, report.data["text"] = data, printable(decode(data, name))
        return report

    def check_lines(self, name: str, original: bytes, *, is_file: bool = False) -> tuple[Verdict, bytes]:
        """Also gives the lines as they are after `--fix`."""
        question = self._question(self.search)

        def judge(data: bytes) -> Verdict:
            text = decode(data, name)
            # A pipe's encoding is the shell's choice, and make will never see it.
            unreadable = encoding_finding(name, text, wide_encoding(data) if is_file else None)
            readable = text if "\n" in text else text.replace("\r", "\n")
            verdict = check_text(Makefile(name, readable), question, self.search != Search())
            return replace(verdict, findings=[*filter(None, [unreadable]), *verdict.findings])

        def mend(data: bytes, findings: list[Finding]) -> bytes:
            return encode(mended(decode(data, name), findings))

        return until_clean(original, judge, mend if self.arguments.fix else None)

    def report(self, verdicts: list[Verdict]) -> Report:
        findings = list(dict.fromkeys(finding for verdict in verdicts for finding in verdict.findings))
        fixed = [finding for verdict in verdicts for finding in verdict.fixed]
        mendable = sum(bool(finding.edits) for finding in findings)
        if findings:
            closing = f"{count(len(findings), 'finding')}."
            closing += (
                f" buildcfg check --fix mends {mendable}." if mendable and not self.arguments.fix else ""
            )
        else:
            closing = "No problems found." + f" {_STALE_HINT}" * any(v.is_fragment for v in verdicts)
        lines = [f"{place_of(finding)}fixed: {finding.fix}  [{finding.id}]" for finding in fixed]
        lines += [line for verdict in verdicts for line in verdict.models]
        return Report(findings, lines, {"fixed": [finding_json(finding) for finding in fixed]}, closing)

    def _question(self, search: Search) -> Question:
        # A machine that is described is still judged: --no-machine only leaves out this one.
        has_machine = _is_elsewhere(search) or not self.arguments.no_machine
        return Question(self.tokens, self.arguments.arch, detect(self.host, search) if has_machine else None)
