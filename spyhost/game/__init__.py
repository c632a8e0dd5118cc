"""The rules. Pure: frozen state in, frozen state out, with no clock, socket or Flask."""
