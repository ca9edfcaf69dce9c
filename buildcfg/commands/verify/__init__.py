"""The `verify` command: inspects a built program and runs a smoke test."""
