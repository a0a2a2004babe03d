"""File formats: readers of documents, bilingual files and glossaries, and writers."""
