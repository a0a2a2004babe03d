"""Everything on disk, and the only SQL: projects, corpora, caches and settings."""
