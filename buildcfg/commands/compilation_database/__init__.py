"""Writes compile_commands.json, from which an editor learns how each source is compiled."""
