"""The words that the guests send in secret, and who must watch when they are played."""
