"""The `wheel` command: packages what a tree has built."""
