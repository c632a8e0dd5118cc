"""Judging what players type against a secret word: a guess, or a clue that gives it away."""
