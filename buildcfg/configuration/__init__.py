"""From the user's options and the toolchain to settings, and from settings to build files and patches."""
