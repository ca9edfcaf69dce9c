"""A user's project as buildcfg reads it: its components, their switches, and safe writes into them."""
