"""The regulars and their results, from one evening to the next."""
