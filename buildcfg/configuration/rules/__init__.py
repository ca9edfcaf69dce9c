"""The one rule set that says whether an option can work here. init, check, deps and doctor all use it."""
