"""Tests of the built packages, used as a user would. Runs in the tools environment."""
