"""Reads C, C++ and CUDA sources."""
