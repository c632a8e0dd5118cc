"""What the screens say beside the game: jokes, and true remarks about the people at a table."""
