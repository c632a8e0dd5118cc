"""Tables, seats and devices, scores, and what each viewer may see."""
