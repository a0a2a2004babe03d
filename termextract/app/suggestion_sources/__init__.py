"""The suggestion sources that read files or storage. `app.suggestions.list_sources` lists them all."""
