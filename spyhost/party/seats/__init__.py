"""The ways to and from a seat: joining, claiming, sharing one phone, and leaving."""
