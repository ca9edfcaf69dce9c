"""The rewrites of the patches that apply to MatConvNet alone."""
