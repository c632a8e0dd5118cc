"""How any part of the soak complains."""


class Finding(Exception):
    """The server did something that it should not."""


def require(condition, complaint):
    if not condition:
        raise Finding(complaint)
