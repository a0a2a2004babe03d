"""String files of software and games. Their values are text, and their keys are not."""
