"""Rows to entries: which rows and columns hold words, and what kind of list they make."""
