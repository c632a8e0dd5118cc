"""The one way to say no."""

from typing import Literal

ErrorCode = Literal[
    "bad_message",
    "bad_key",
    "bad_token",
    "no_table",
    "table_full",
    "table_locked",
    "kept_out",
    "bad_name",
    "name_taken",
    "not_allowed",
    "not_now",
    "stale",
    "bad_setup",
    "no_pairs",
    "bad_target",
    "own_word",
    "repeated_clue",
    "rude",
    "filter_full",
    "would_drop",
    "slow_down",
    "too_fast",
    "too_many_tables",
    "too_many_lists",
    "too_many_connections",
    "club_full",
    "bad_list",
    "bad_words",
    "server_error",
]


class Refused(Exception):
    """Raised before anything has changed. Each device words the `code` in its own language."""

    def __init__(self, code: ErrorCode) -> None:
        super().__init__(code)
        self.code = code
