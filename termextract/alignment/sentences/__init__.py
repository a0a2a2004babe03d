"""Sentence alignment. A bead is a run of source sentences with the run that translates it."""
