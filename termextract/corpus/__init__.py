"""The index shards of a reference corpus, and document similarity."""
