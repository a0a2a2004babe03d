"""Termbases: lookup for jobs, editing, import, export, and the clients that they belong to."""
