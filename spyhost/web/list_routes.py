"""The host's routes for word lists, which are too large for a message."""

from collections.abc import Sequence
from pathlib import PurePosixPath

from flask import Blueprint, Response, request

from spyhost.party import lists
from spyhost.party.party import Party
from spyhost.party.text import checked_list_name, code_as_typed
from spyhost.web.bodies import json_response, query_of
from spyhost.web.long_work import long_work
from spyhost.wire.answers import Refusal, RefusedInDetail
from spyhost.wire.bodies import ListQuery, ListReport, ListWords
from spyhost.words.apart import read_apart
from spyhost.words.entry import Entry
from spyhost.words.reader import ListError, Reading, WordList, single_words_instead
from spyhost.words.themes import OwnList

PREVIEW_ROWS = 4
MAY_BE_SINGLES = ("spaces", "one_word", "group")  # notes, of which "Harry Potter" gets the first


def install(routes: Blueprint, party: Party) -> None:
    @routes.post("/lists")
    def add_list() -> Response:
        query = query_of(request, ListQuery)
        file_name = PurePosixPath(query.name)
        stem = checked_list_name(file_name.stem)
        name = stem if query.mode == "replace" else checked_list_name(file_name.name)
        with party.locked():
            here = party.tables.get(code_as_typed(query.table))
            takes_singles = here is not None and here.play.settings.preset == "imposter"
        # Reading takes a while, so it is done before the party's lock is taken.
        with long_work:
            word_list = _read(request.get_data(), query.reading, takes_singles=takes_singles)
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
        pairs, notes, readings = len(word_list.entries), word_list.notes, word_list.readings
        if takes_singles and any(note.code in MAY_BE_SINGLES for note in notes):
            readings = (*readings, "singles")
        singles = word_list.reading == "singles"
        return json_response(ListReport(pairs, themes, notes, name, readings, singles))

    @routes.get("/lists")
    def show_list() -> Response:
        with party.locked():
            own, names = party.words.themes.own, dict.fromkeys(request.args.getlist("theme"))
            themes = [own.get(name, ()) for name in names]
        with long_work:
            return json_response(_words_of([each.entry for theme in themes for each in theme]))


def _read(data: bytes, reading: Reading | None, *, takes_singles: bool) -> WordList:
    try:
        return read_apart(data, reading)
    except ListError as error:
        singles = single_words_instead(error, lambda: read_apart(data, "singles"))
        if singles and takes_singles:
            return singles
        count = len(singles.entries) if singles else 0
        refusal = Refusal("bad_list", cause=error.note, notes=error.notes, single_words=count)
        raise RefusedInDetail(refusal) from None


def _words_of(entries: Sequence[Entry]) -> ListWords:
    return ListWords([[word.text for word in entry.words] for entry in entries])
