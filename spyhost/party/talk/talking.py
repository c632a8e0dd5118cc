"""A seat's table talk, and what the table does once enough people have asked for it."""

import re
from collections.abc import Callable
from contextlib import suppress
from itertools import takewhile
from typing import assert_never

from msgspec import UNSET

from spyhost.game.actions import Next
from spyhost.game.refusal import Refused
from spyhost.party.people.records import Seat
from spyhost.party.table import allowed_moves, moving_on
from spyhost.party.table.table import Table
from spyhost.party.talk import offers
from spyhost.party.typed_text import checked_remark
from spyhost.wire import requests as r
from spyhost.wire.talk import LINES_ABOUT_SOMEBODY, QUOTING_LINES, Remark

LONGEST_PIECE, MOST_PIECES = 3, 10  # of a word that is sent in several remarks

Wording = Callable[[str, str], str]  # from a language and a key to the sentence


def make(table: Table, seat: Seat, message: r.TableTalk, wording: Wording) -> None:
    play, talk = table.play, table.play.talk
    play.require_step(message.step)
    _require_offered(table, seat, message)
    match message:
        case r.Say():
            talk.add_remark(_remark(table, seat, message, wording))
        case r.Point(target=target):
            _require_another(seat, target, among=play.require_game().step.candidates)
            talk.count_a_tap(seat.id)
            talk.point(seat.id, target)
        case r.React():
            talk.count_a_tap(seat.id)
            talk.react(seat.id, message.reaction)
        case r.CallVote() if seat.is_computer:
            talk.note_done_talking(seat.id)
        case r.CallVote() | r.MoveOn():
            talk.count_a_tap(seat.id)
            table.note_act(seat)
            offers.update(table)  # which counts them again, if they had been absent
            if message.on and _act_if_enough(table, talk.asking | {seat.id}):
                return
            talk.ask(seat.id, on=message.on)
        case _:
            assert_never(message)
    table.note_act(seat)
    table.note_talk(seat.require_device())


def count_again(table: Table) -> None:
    """Time has passed, or somebody may have gone, or an intermission may be over."""
    offers.update(table)
    _open_the_vote_for_computer_players(table)
    with suppress(Refused):  # Other tables may be playing every pair.
        _act_if_enough(table, table.play.talk.asking)


def _open_the_vote_for_computer_players(table: Table) -> None:
    """Their calls count only when no person is still in, and then it takes them all."""
    talk, offer = table.play.talk, table.play.talk.offer
    are_done = offer.computers and talk.done_talking.issuperset(offer.computers)
    if are_done and not (offer.pointers or table.play.intermission):
        table.apply(Next())
        table.note_activity()


def _act_if_enough(table: Table, asking: frozenset[str]) -> bool:
    proposal = table.play.talk.offer.proposal
    if not proposal or len(asking) < proposal.needed or table.play.intermission:
        return False
    match proposal.purpose:
        case "next":
            table.apply(Next())
        case "skip" if allowed_moves.may_deal_again(table):
            table.deal(without=table.unready)
        case "skip":
            moving_on.end_the_step(table)
        case "show_podium":
            table.scoring.show_the_podium()
        case "deal":
            table.deal()
    table.note_activity()
    return True


def _require_offered(table: Table, seat: Seat, message: r.TableTalk) -> None:
    name, offer = message.__struct_config__.tag, table.play.talk.offer
    if name not in offer.to(seat.id):
        is_for_others = any(name in offer.to(other.id) for other in table.seating.people)
        raise Refused("not_allowed" if is_for_others else "not_now")


def _require_another(seat: Seat, target: str | None, *, among: tuple[str, ...]) -> None:
    if target is not None and (target == seat.id or target not in among):
        raise Refused("bad_target")


def _remark(table: Table, seat: Seat, message: r.Say, wording: Wording) -> Remark:
    line, target, game = message.line, message.target, table.play.require_game()
    if line in QUOTING_LINES:
        return _quoting_remark(table, seat, message, wording)
    if message.clue is not None or message.wording:
        raise Refused("bad_message")
    if (line and message.text) or (target is not None and line not in LINES_ABOUT_SOMEBODY):
        raise Refused("bad_message")
    if not line:
        return _typed_remark(table, seat, message.text)
    _require_another(seat, target, among=game.cast.still_in)
    table.play.talk.count_a_remark(seat.id)
    if target is None:
        return Remark(seat.id, wording(game.settings.language, f"line.{line}"), line)
    sentence = wording(game.settings.language, f"line.{line}.to")
    text = sentence.replace("{name}", table.seating.player(target).name)
    return Remark(seat.id, text, line, target)


def _quoting_remark(table: Table, seat: Seat, message: r.Say, wording: Wording) -> Remark:
    """The clue is on the board already, so it is not checked for the speaker's word."""
    line, target, clue, game = message.line, message.target, message.clue, table.play.require_game()
    if not (line and clue) or message.text or (target is None) != (line == "defend"):
        raise Refused("bad_message")
    _require_another(seat, target, among=game.cast.still_in)
    author = target or seat.id
    if not any((each.player, each.text) == (author, clue) for each in game.board):
        raise Refused("bad_target")
    table.play.talk.count_a_remark(seat.id)
    if table.play.is_rude(clue, seat):  # The teacher may have added a word since.
        raise Refused("rude")
    chosen = message.wording or "careful_1"
    values = {"name": table.seating.player(author).name, "clue": clue}
    sentence = wording(game.settings.language, f"line.{line}.{chosen}")
    text = re.sub(r"{(name|clue)}", lambda found: values[found[1]], sentence)
    return Remark(seat.id, text, line, target or UNSET, clue, chosen)


def _typed_remark(table: Table, seat: Seat, text: str) -> Remark:
    """The other word is never looked for, or the refusal would give it away."""
    text = checked_remark(text)
    table.play.talk.count_a_remark(seat.id)  # first, because looking for the word takes time
    if table.play.is_rude(text, seat) or _completes_a_rude_word(table, seat, text):
        raise Refused("rude")
    if table.play.gives_away(text, seat.id, seat.require_device().language):
        raise Refused("own_word")
    return Remark(seat.id, text)


def _completes_a_rude_word(table: Table, seat: Seat, text: str) -> bool:
    """With the seat's last remark, and those before it as far back as they are very short."""
    play = table.play
    typed = (each for each in reversed(play.talk.remarks) if not each.line)
    own = [each.text for each in typed if each.player == seat.id][:MOST_PIECES]
    pieces = [*own[:1], *takewhile(lambda each: len(each) <= LONGEST_PIECE, own[1:])]
    before = " ".join(reversed(pieces))
    return (
        bool(pieces) and play.is_rude(f"{before} {text}", seat) and not play.is_rude(before, seat)
    )
