"""The `explain` command: the cause of a failure, from its log."""
