"""Reads the Dockerfile that `deps` prints."""

import json


def buildcfg_steps(text):
    """The arguments of each buildcfg command that it runs."""
    commands = [json.loads(line[4:]) for line in text.splitlines() if line.startswith("RUN [")]
    return [command[4:] for command in commands if command[2:4] == ["-m", "buildcfg"]]
