"""The compilers, libraries and GPUs of a machine, and which of them go together."""
