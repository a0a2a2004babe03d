"""Set-up from a checkout, and the installers."""
