import re
import shlex
import sys

import pytest

from buildcfg.cli.help import COMMANDS, GETTING_STARTED
from buildcfg.cli.main import main
from buildcfg.cli.parsing import parse

EXAMPLES = [*GETTING_STARTED, *(line for command in COMMANDS.values() for line in command.examples)]


@pytest.mark.parametrize("line", [line for line in EXAMPLES if "--help" not in line])
def test_every_example_parses(line):
    args = shlex.split(re.search(r"buildcfg ([^>|)]*)", line)[1])
    assert parse(args).command == args[0]


@pytest.mark.parametrize("command", COMMANDS)
def test_help_ends_with_the_commands_examples(command, capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["help", command])
    assert f"buildcfg {command}" in capsys.readouterr().out.partition("examples:")[2]


@pytest.mark.parametrize(
    ("terminal", "variables", "coloured"),
    [
        (True, {}, True),
        (False, {}, False),
        (True, {"NO_COLOR": "1"}, False),
        (True, {"NO_COLOR": ""}, True),
        (True, {"TERM": "dumb"}, False),
        (False, {"FORCE_COLOR": "1"}, True),
        (False, {"FORCE_COLOR": "1", "NO_COLOR": "1"}, False),
    ],
)
def test_colour_follows_the_terminal_and_the_environment(monkeypatch, capsys, terminal, variables, coloured):
    for name, value in {"NO_COLOR": "", "FORCE_COLOR": "", "TERM": "xterm", **variables}.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    main(["innit"])
    assert ("\033[" in capsys.readouterr().err) == coloured
