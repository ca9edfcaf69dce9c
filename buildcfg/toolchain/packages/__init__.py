"""What a build needs installed, and the commands that install it."""
