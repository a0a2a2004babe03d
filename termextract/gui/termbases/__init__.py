"""The termbase window, its dialogs, and the choice of a client."""
