"""The networks that `verify` runs through a built darknet."""
