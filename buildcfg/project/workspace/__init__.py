"""Changes to a tree: planning, writing and undoing them."""
