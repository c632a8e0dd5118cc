"""Lines of text to rows of cells."""
