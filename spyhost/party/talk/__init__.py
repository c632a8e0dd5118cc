"""Table talk: pointing, remarks, reactions, and moving on when more than half ask for it."""
