"""Word alignment of segment pairs."""
