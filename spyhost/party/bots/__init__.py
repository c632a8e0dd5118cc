"""Computer players. The interface calls one a `stand_in`."""
