"""The probability that a candidate is a whole term. docs/scoring.md explains the method."""
