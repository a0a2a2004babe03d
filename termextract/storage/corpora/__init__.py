"""Reference corpora: a catalogue of names and directories, and one index file for each corpus."""
