"""Reference corpora in the window: the picker, the manager, and the panels that look into one."""
