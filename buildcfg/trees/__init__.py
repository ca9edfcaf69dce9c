"""A user's tree as buildcfg reads it, and what the family that it belongs to must provide."""
