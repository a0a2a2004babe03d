"""Resources for one pair of languages, such as a dictionary."""
