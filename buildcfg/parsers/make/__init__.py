"""Reads makefiles as GNU make does, without running anything."""
