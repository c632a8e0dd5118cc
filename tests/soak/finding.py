"""How the soak reports a fault."""

from dataclasses import dataclass, field


@dataclass
class Outcome:
    findings: list[str] = field(default_factory=list)
    figures: dict[str, object] = field(default_factory=dict)


class Finding(Exception):
    """The server did something that it should not."""


def require(condition, complaint):
    if not condition:
        raise Finding(complaint)


def require_all(facts):
    """Each fact is what it is about, what was shown, and what the model has."""
    for what, shown, expected in facts:
        if shown != expected:
            raise Finding(f"wrong {what}: {shown!r}, where the rules give {expected!r}")
