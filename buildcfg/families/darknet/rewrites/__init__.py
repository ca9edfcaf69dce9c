"""The rewrites of the patches that apply to darknet alone."""
