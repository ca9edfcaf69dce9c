"""Reads ELF and PE files, and works out what the loader would do with them, without running them."""
