"""The `bench` command: times the built program and its baselines."""
