"""What is written twice about the wire cannot drift."""

from typing import get_args

from spyhost.wire import requests
from tests.wire import typescript


def test_the_pages_types_are_up_to_date():
    """`python -m tests.wire.typescript` writes them again."""
    assert typescript.TARGET.read_text(encoding="utf-8") == typescript.declarations()


def test_every_message_is_in_a_group_that_says_who_may_send_it():
    def leaves(kind):
        return [leaf for below in kind.__subclasses__() for leaf in leaves(below)] or [kind]

    assert set(leaves(requests.Message)) == set(get_args(requests.Request))
