"""Machines that cannot be probed: those of --assume and --toolchain."""
