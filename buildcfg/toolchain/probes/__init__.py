"""The probes, which find what is installed on a machine, and what they share."""
