"""Who may point, speak, react or ask to move on. It follows from what the whole table can see."""

from collections.abc import Sequence

from spyhost.game import rules
from spyhost.game.cast import Players
from spyhost.game.state import Game
from spyhost.game.steps.clue import Clue
from spyhost.game.steps.discussion import Discussion
from spyhost.game.steps.reveal import Reveal
from spyhost.party.people.records import Seat
from spyhost.party.table import allowed_moves
from spyhost.party.table.table import Table
from spyhost.party.talk.talk import Offer, Proposal, Purpose

# Longer than any of the animations in `static/shared/frames.js`, and the same whatever they show.
PLAYED_OUT_SECONDS = 7
RESULT_SECONDS = 15  # for an ending or a podium to be read
OFFLINE_SECONDS = 15  # longer than a reload, or a hiccup of the Wi-Fi
HELD_UP_SECONDS = 90  # for a move from a phone that is online


def update(table: Table) -> None:
    talk, match = table.play.talk, table.scoring.match
    talk.note_podium(is_pending=bool(match and match.podium_pending))
    offer = _offer(table)
    if offer != talk.offer:
        talk.use_offer(offer)
        table.audience.note_change()


def _offer(table: Table) -> Offer:
    game = table.play.game
    if not game:
        return Offer(proposal=_playing_again(table))
    if game.winner:
        return Offer(reactors=_reactors(table, game), proposal=_playing_again(table))
    match game.step:
        case Discussion():
            return _in_a_discussion(table, game)
        case Reveal(outcome):
            is_settled = rules.is_seen_to_be_settled(game, outcome)
            reactors = _reactors(table, game) if is_settled else ()
            return Offer(reactors=reactors, proposal=_going_on(table, game))
        case _:
            return Offer(proposal=_going_on_without(table, game))


def _in_a_discussion(table: Table, game: Game) -> Offer:
    seats = _people_still_in(table, game)
    people = _ids(seats)
    computers = _ids([it for it in table.seating.computer_players if game.cast.is_in(it.id)])
    if not people:  # Those who are out need not hear the computer players to the end.
        return Offer(proposal=_going_on(table, game), computers=computers)
    counted = [seat for seat in seats if _takes_part(table, seat)] or seats
    return Offer(
        pointers=people,
        speakers=() if game.settings.clue_style == "spoken" else people,
        proposal=Proposal("call_vote", "next", people, _more_than_half(counted)),
        computers=computers,
    )


def _reactors(table: Table, game: Game) -> Players:
    if table.play.step_seconds < PLAYED_OUT_SECONDS:
        return ()
    out = game.cast.out - game.cast.gone
    return tuple(seat.id for seat in table.seating.people if seat.id in out)


def _going_on(table: Table, game: Game) -> Proposal | None:
    """Those who are out may have wandered off, so they are asked only when nobody else is there."""
    there, still_in = _people_there(table), _people_still_in(table, game)
    askers = still_in if any(seat in there for seat in still_in) else table.seating.people
    return _moving_on(table, "next", askers, there, PLAYED_OUT_SECONDS)


def _going_on_without(table: Table, game: Game) -> Proposal | None:
    """It costs somebody their move, so it takes more than half of those still in, online or not."""
    play, awaited = table.play, game.awaited
    if not awaited or table.controls.holder or (play.timer and not play.paused):
        return None
    there = _people_there(table)
    # A phone may well be asleep while its owner gives a clue aloud.
    is_aloud = isinstance(game.step, Clue) and game.settings.clue_style == "spoken"
    have_gone = not is_aloud and not any(seat.id in awaited for seat in there)
    if play.step_seconds < (OFFLINE_SECONDS if have_gone else HELD_UP_SECONDS):
        return None
    still_in = _people_still_in(table, game)
    askers = [seat for seat in still_in if seat.id not in awaited]
    needed = _more_than_half(still_in)
    return Proposal("move_on", "skip", _ids(askers), needed) if len(askers) >= needed else None


def _playing_again(table: Table) -> Proposal | None:
    """The first deal is the host's, and so is one after the evening has been ended."""
    play, match = table.play, table.scoring.match
    if play.stage == "lobby" or table.recap.is_due or table.recap.waits:
        return None
    # Under autoplay anyone may deal. In a classroom, asking only shortens the countdown.
    if play.in_force.autoplay and not (play.classroom.is_on and play.timer):
        return None
    # With nobody at the laptop, the big screen would never turn to the podium.
    purpose: Purpose = "show_podium" if match and match.podium_pending else "deal"
    people = [seat for seat in table.seating.people if not seat.sits_out]
    proposal = _moving_on(table, purpose, people, _people_there(table), RESULT_SECONDS)
    if proposal and purpose == "deal" and not allowed_moves.is_ready_for_a_deal(table):
        return None
    return proposal


def _moving_on(
    table: Table, purpose: Purpose, askers: Sequence[Seat], there: Sequence[Seat], after: float
) -> Proposal | None:
    if table.controls.holder or table.play.talk.scene_seconds < after or not askers:
        return None
    # Whoever has asked still counts once their phone has gone to sleep.
    counted = [seat for seat in askers if seat in there or seat.id in table.play.talk.asking]
    return Proposal("move_on", purpose, _ids(askers), _more_than_half(counted))


def _people_still_in(table: Table, game: Game) -> list[Seat]:
    cast = game.cast
    return [seat for seat in table.seating.people if cast.is_in(seat.id) and cast.is_here(seat.id)]


def _people_there(table: Table) -> list[Seat]:
    talk, people = table.play.talk, table.seating.people
    talk.note_online(seat.id for seat in people if seat.online)
    playing = (seat for seat in people if _takes_part(table, seat))
    return [seat for seat in playing if talk.seconds_offline(seat.id) < OFFLINE_SECONDS]


def _takes_part(table: Table, seat: Seat) -> bool:
    """Whoever asks to sit out during a game plays it out."""
    is_in_a_game = table.play.is_dealt_in(seat.id) and not table.play.is_between_games
    return not (seat.is_absent if is_in_a_game else seat.sits_out)


def _more_than_half(people: Sequence[object]) -> int:
    return len(people) // 2 + 1


def _ids(seats: Sequence[Seat]) -> Players:
    return tuple(seat.id for seat in seats)
