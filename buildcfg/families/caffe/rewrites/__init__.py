"""The rewrites of the patches that apply to Caffe alone."""

DEFAULT_ENGINE_PATCH = "caffe-default-engine"
"""The id of the patch that uses default_engine.py, which findings recommend."""
