"""The host's routes for word lists, which are too large for a message."""

import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import PurePosixPath

from flask import Blueprint, Response, request

from spyhost.party import lists
from spyhost.party.party import Party
from spyhost.party.text import checked_list_name
from spyhost.web.bodies import json_response, query_of
from spyhost.wire.answers import Refusal, RefusedInDetail
from spyhost.wire.bodies import ListQuery, ListReport, ListWords
from spyhost.words.apart import read_apart
from spyhost.words.entry import Entry
from spyhost.words.reader import ListError, Reading, WordList
from spyhost.words.themes import OwnList

PREVIEW_ROWS = 4
SWITCH_SECONDS = 0.0002

_long_work = threading.Lock()


def install(routes: Blueprint, party: Party) -> None:
    @routes.post("/lists")
    def add_list() -> Response:
        query = query_of(request, ListQuery)
        file_name = PurePosixPath(query.name)
        stem = checked_list_name(file_name.stem)
        name = stem if query.mode == "replace" else checked_list_name(file_name.name)
        # Reading takes a while, so it is done before the party's lock is taken.
        with _giving_way():
            word_list = _read(request.get_data(), query.reading)
            if query.mode == "preview":
                return json_response(_words_of(word_list.entries[:PREVIEW_ROWS]))
            own_list = OwnList.of(name, word_list.entries, default_theme=stem)
        with party.locked():
            table = party.table(query.table)
            outdated = name if query.mode == "replace" else query.replaces
            old_themes = party.words.themes.lists.get(outdated or "", ())
            name = party.words.themes.add_within_limits(own_list, in_place_of=outdated)
            themes = party.words.themes.of_list(name)
            if query.mode == "replace":
                table.change_settings(themes=frozenset(themes))
            else:
                lists.follow_replacement(party, old_themes, name)
            lists.switch_on(table, name)
            lists.note_changed(party)
        pairs = len(word_list.entries)
        return json_response(ListReport(pairs, themes, word_list.notes, name, word_list.readings))

    @routes.get("/lists")
    def show_list() -> Response:
        with party.locked():
            own, names = party.words.themes.own, dict.fromkeys(request.args.getlist("theme"))
            themes = [own.get(name, ()) for name in names]
        with _giving_way():
            return json_response(_words_of([each.entry for theme in themes for each in theme]))


def _read(data: bytes, reading: Reading | None) -> WordList:
    try:
        return read_apart(data, reading)
    except ListError as error:
        raise RefusedInDetail(Refusal("bad_list", cause=error.note, notes=error.notes)) from None


def _words_of(entries: Sequence[Entry]) -> ListWords:
    return ListWords([[word.text for word in entry.words] for entry in entries])


@contextmanager
def _giving_way() -> Iterator[None]:
    """For long work, one piece at a time, that must not hold up the tables.

    Each send of a view waits for the interpreter anew, by default for 5 ms. A shorter wait cannot
    be the rule, because hundreds of threads that wake together would then do little but wait.
    """
    with _long_work:
        usual = sys.getswitchinterval()
        sys.setswitchinterval(SWITCH_SECONDS)
        try:
            yield
        finally:
            sys.setswitchinterval(usual)
