"""Telling whether a text is rude, through simple disguises. It knows nothing of any game."""
