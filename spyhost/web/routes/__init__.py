"""The HTTP routes: the pages, and those that take the host's key."""
