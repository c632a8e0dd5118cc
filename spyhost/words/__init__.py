"""Word lists: reading them, the bundled bank, and the deck that never repeats."""
