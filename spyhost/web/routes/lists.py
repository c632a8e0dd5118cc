"""The host's routes for word lists, which are too large for a message."""

from collections.abc import Sequence
from pathlib import PurePosixPath

from flask import Blueprint, Response, request

from spyhost.game.refusal import Refused
from spyhost.party import lists
from spyhost.party.party import Party
from spyhost.party.tables.codes import code_as_typed
from spyhost.party.typed_text import checked_list_name
from spyhost.web.limits import slow_work_lock
from spyhost.web.routes.bodies import json_body, json_response, query_of
from spyhost.wire.answers import Ok, Refusal, RefusedInDetail
from spyhost.wire.bodies import (
    ListPairs,
    ListQuery,
    ListQuestion,
    ListReport,
    ListWords,
    NewPair,
    PairsQuery,
    PairsReview,
    TaughtWord,
)
from spyhost.words.entry import Entry
from spyhost.words.reader import ListError, Note, Options, WordList
from spyhost.words.reader_process import read_in_a_process
from spyhost.words.themes import OwnList
from spyhost.words.vocabulary.pairing import with_the_pair

PREVIEW_ROWS = 4


def install(routes: Blueprint, party: Party) -> None:
    @routes.post("/lists")
    def add_list() -> Response:
        query = query_of(ListQuery)
        file_name = PurePosixPath(query.name)
        stem = checked_list_name(file_name.stem)
        name = stem if query.mode == "replace" else checked_list_name(file_name.name)
        with party.locked():
            here = party.tables.get(code_as_typed(query.table))
            for_imposter = here is not None and here.play.settings.preset == "imposter"
            for_a_class = party.classroom.is_on
        # Reading takes a while, so it is done before the party's lock is taken.
        with slow_work_lock:
            word_list = _read(request.get_data(), query, for_imposter, for_a_class)
            if query.mode == "preview":
                return json_response(_words_of(word_list.entries[:PREVIEW_ROWS]))
            # The answer about a header can leave the kind in doubt.
            is_in_doubt = word_list.choices or (word_list.skippable and query.skip is None)
            is_for_a_lesson = for_a_class and word_list.kind == "meanings"
            if query.ask == "1" and query.reading is None and is_in_doubt and not is_for_a_lesson:
                return json_response(ListQuestion(word_list.choices, word_list.skippable))
            # A script may store single words for later, by naming their reading.
            is_named = query.reading == word_list.kind and query.ask == "0"
            if word_list.kind != "similar" and not (for_imposter or is_named or is_for_a_lesson):
                raise _refusal(Note("no_pairs"), word_list.notes, len(word_list.entries))
            own_list = OwnList.of(name, word_list.entries, default_theme=stem)
            pairs = len(word_list.counted_entries())
        with party.locked():
            table = party.table(query.table)
            had_meanings = party.words.meanings(table.play.settings)
            outdated = name if query.mode == "replace" else query.replaces
            old = party.words.themes.lists.get(outdated or "")
            name = party.words.themes.add_within_limits(own_list, in_place_of=outdated)
            themes = party.words.themes.of_list(name)
            if query.mode == "replace":
                table.change_settings(themes=frozenset(themes))
            else:
                lists.follow_replacement(party, tuple(old.themes if old else ()), name)
            lists.switch_on(table, name)
            # A teacher who has chosen to play words with meanings as pairs goes on doing so.
            if is_for_a_lesson and (not had_meanings or party.words.problem(table.play.settings)):
                table.change_settings(preset="imposter")
            lists.note_changed(party)
        party.prepare_the_filter()
        notes, readings, kind = word_list.notes, word_list.readings, word_list.kind
        return json_response(
            ListReport(pairs, themes, notes, name, readings, kind != "similar", kind)
        )

    @routes.get("/lists")
    def show_list() -> Response:
        with party.locked():
            names = dict.fromkeys(request.args.getlist("theme"))
            themes = [party.words.without_secrets(name) for name in names]
        with slow_work_lock:
            return json_response(_words_of([each.entry for theme in themes for each in theme]))

    @routes.get("/pairs")
    def review_pairs() -> Response:
        with party.locked():
            chosen = party.words.switched_on(party.table(query_of(PairsQuery).table).settings)
            own_lists = list(party.words.themes.lists.values())
        with slow_work_lock:
            reviews = (_pairs_of(each, chosen) for each in own_lists)
            return json_response(PairsReview([each for each in reviews if each.pairs]))

    @routes.post("/pairs")
    def change_a_pair() -> Response:
        wanted, themes = json_body(NewPair), party.words.themes
        with slow_work_lock:
            if not ((old := themes.lists.get(wanted.name)) and old.paired):
                raise Refused("bad_target")
            new = old.with_entries(with_the_pair(old.entries, *wanted.words))
            with party.locked():
                if themes.lists.get(wanted.name) is not old:
                    raise Refused("stale")
                themes.pair_anew(new)
                lists.note_changed(party)
        return json_response(Ok())


def _pairs_of(own_list: OwnList, chosen: frozenset[str]) -> ListPairs:
    themes = zip(own_list.themes, own_list.paired.pairs if own_list.paired else (), strict=False)
    pairs = {each.key: each for name, theme in themes if name in chosen for each in theme}
    rows = (zip(each.entry.words, each.meanings, strict=True) for each in pairs.values())
    return ListPairs(own_list.name, [[TaughtWord(it.text, its) for it, its in row] for row in rows])


def _read(data: bytes, query: ListQuery, for_imposter: bool, for_a_class: bool) -> WordList:
    lines = None if query.skip is None else frozenset(map(int, filter(None, query.skip.split(","))))
    try:
        return read_in_a_process(data, Options(query.reading, lines, for_imposter, for_a_class))
    except ListError as error:
        raise _refusal(error.note, error.notes) from None


def _refusal(cause: Note, notes: tuple[Note, ...], single_words: int = 0) -> RefusedInDetail:
    return RefusedInDetail(Refusal("bad_list", cause=cause, notes=notes, single_words=single_words))


def _words_of(entries: Sequence[Entry]) -> ListWords:
    return ListWords([[word.text for word in entry.words] for entry in entries])
