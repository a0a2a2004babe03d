"""The parts of `tools.build_languages`."""
