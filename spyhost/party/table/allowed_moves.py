"""What a seat and the host can do right now. A view lists it, so that no page works out a rule."""

from spyhost.game.setup import Problem
from spyhost.party.people.records import Device, Seat, Viewer
from spyhost.party.table import rulings
from spyhost.party.table.play import Play
from spyhost.party.table.table import Table
from spyhost.wire.view import HostCan, SeatCan, WordProblem


def of_seat(seat: Seat, table: Table) -> tuple[SeatCan, ...]:
    play, game = table.play, table.play.game
    can: list[SeatCan] = ["deal"] if may_deal(seat, table) else []
    can += play.talk.offer.to(seat.id)
    can += about_the_words(seat, table)
    if not game or not play.is_dealt_in(seat.id):
        return tuple(can) if seat.person.name_is_fixed else ("rename", *can)
    if not game.cast.is_here(seat.id):
        return tuple(can)
    can += game.moves_of(seat.id)
    if seat.device and is_shared(seat.device, play) and not game.winner:
        # Whoever is about to guess could read the answer under another's name.
        holds_a_guesser = any(each.id in game.owed_a_guess for each in seat.device.seats)
        if not holds_a_guesser:
            can.append("look")
    return tuple(can)


def about_the_words(seat: Seat, table: Table) -> list[SeatCan]:
    """The reader may not read while they have a card: it may be from the collection."""
    play = table.play
    if not play.in_force.guest_words or seat.is_computer:
        return []
    can: list[SeatCan] = ["offer_words"] if play.is_between_games else []
    if play.words.collection.is_the_reader(seat) and (can or not play.is_dealt_in(seat.id)):
        can.append("read_words")
    return can


def is_shared(device: Device, play: Play) -> bool:
    """It stays so until the game ends: a friend whose seat has gone may still be holding it."""
    return len(device.seats) > 1 or (play.game is not None and device.was_shared)


def may_deal(seat: Seat, table: Table) -> bool:
    """Under autoplay, the laptop is left alone from one game to the next too, restart or not.

    Those who are out of a game need not wait for ever for players who have all wandered off.
    """
    play = table.play
    if not play.in_force.autoplay or play.stage == "lobby" or seat.sits_out:
        return False
    if play.classroom.is_on:  # where the group deals by itself
        return False
    is_stuck = table.attendance.awaits_only_the_absent and table.attendance.is_deserted
    return (play.is_between_games or is_stuck) and not problem_with_dealing(table)


def may_deal_again(table: Table) -> bool:
    """Whether there is a game without those who have not seen their word."""
    if not (unready := table.unready):
        return False
    others = sum(seat not in unready for seat in table.seating.playing)
    return not (table.settings.setup(others).problem or table.word_problem)


def may_hand_over(table: Table) -> bool:
    """Whether a computer player may take over a seat. The word that was dealt must not matter."""
    play, game = table.play, table.play.game
    is_typed = game is not None and game.settings.clue_style != "spoken"
    return is_typed and not play.is_between_games and play.traits.are_bundled


def of_host(table: Table, viewer: Viewer) -> tuple[HostCan, ...]:
    game = table.play.game
    allowed: dict[HostCan, bool] = {
        "deal": not problem_with_dealing(table),
        "deal_again": may_deal_again(table),
        "abandon": game is not None,
        **dict.fromkeys(game.step.host_moves() if game else (), True),
        "accept_guess": rulings.may_accept_the_guess(table, viewer),
        "strike_remark": bool(table.play.talk.offer.speakers),
        "one_phone": game is None and not table.play.classroom.is_on,
        "add_stand_in": game is None and table.seating.room > 0,
        "hand_over": may_hand_over(table),
        "end_match": table.scoring.may_end_the_match,
    }
    return tuple(message for message in allowed if allowed[message])


def is_ready_for_a_deal(table: Table) -> bool:
    return table.play.is_between_games and not problem_with_dealing(table)


def problem_with_dealing(table: Table) -> Problem | WordProblem | None:
    return table.next_setup.problem or table.word_problem
