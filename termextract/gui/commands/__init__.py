"""Menu commands: functions of a `CommandContext`, one module per subject.

To add a command, write such a function and add one line for it to `gui/menus.py`. Import a large dialog
inside the function, so that start-up does not load it.
"""
