"""The one way to say no."""


class Refused(Exception):
    """Raised before anything has changed. Each device words the `code` in its own language."""

    def __init__(self, code: str, **details: object) -> None:
        super().__init__(code)
        self.code = code
        self.details = details
