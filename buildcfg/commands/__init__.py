"""One function for each command, from a typed request to a typed result. Nothing here prints or exits."""
