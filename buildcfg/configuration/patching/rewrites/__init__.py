"""One module for each `rewrite:` that a patch.yaml can name, with a function `rewrite` in it."""
