"""What each message does, by who sends it. Every check comes before the first change."""
