"""Drafts: weak translations that are composed from known terms and a general dictionary."""
