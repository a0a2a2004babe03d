"""Text as arrays: characters, tokens, hashes and matching. It depends on no language."""
