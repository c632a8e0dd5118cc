"""The records of who is at the party: people, their seats and phones, and those who wait."""
