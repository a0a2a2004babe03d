"""From words to scored terms."""
