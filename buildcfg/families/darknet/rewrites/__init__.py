"""The rewrites of the patches that correct how darknet forks train."""
