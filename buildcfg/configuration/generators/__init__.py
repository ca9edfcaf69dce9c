"""Turns settings into the files that make and CMake read."""
