"""Readers of monolingual documents. `formats.registry` maps file extensions to them."""
