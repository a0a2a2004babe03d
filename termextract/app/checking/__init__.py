"""Checking a translation: running a check, the choices on its issues, and its report."""
