"""The forms of a term that its key does not cover: inflections and short forms."""
