"""Who Is the Spy for one room. Every module is internal, apart from `spyhost.cli.main`."""

__version__ = "3.0.0"
