"""The bundled word bank, installed as `spyhost.pairs`."""
