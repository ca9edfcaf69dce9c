"""One module for each thing that is looked for on a machine, and what they share."""
