"""One module a command. Its `configure_parser` adds the arguments and sets the default `handler`.

A handler takes the parsed arguments, and returns an exit code or `None` for 0.
"""
