"""The `check` command: mistakes in switches, build files and models."""
