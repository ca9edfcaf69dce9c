"""Readers of the languages in a fork: make, C and C++, CMake and Python. None of them runs what it reads."""
