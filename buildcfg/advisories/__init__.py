"""What is known to go wrong with a toolchain or a combination, and the findings that say so."""
