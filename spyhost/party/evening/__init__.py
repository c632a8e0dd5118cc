"""The evening: the tables, people and points that a restart brings back."""
