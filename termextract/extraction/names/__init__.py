"""Names and defined terms as rows."""
