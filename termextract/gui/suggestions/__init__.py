"""The suggestion panel, and the dialog that manages cached translation memories."""
