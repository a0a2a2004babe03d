"""The review workbench: the table of terms, and the panes that explain the current one."""
