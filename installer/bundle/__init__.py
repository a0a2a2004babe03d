"""Builds each system's package around a Python of its own. Runs in the tools environment."""
