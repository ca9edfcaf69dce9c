"""The `deps` command: what a tree lacks on a machine, and how to install it."""
