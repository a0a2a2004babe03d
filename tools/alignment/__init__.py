"""The parts of `tools.train_alignment`."""
