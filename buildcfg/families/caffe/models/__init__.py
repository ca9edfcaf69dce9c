"""`check --model` for Caffe. The entry point is `check.check_model`."""
