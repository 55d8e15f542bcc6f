"""Plays the rules: answerers, the journal, undo, and the two views."""
