"""What only one device is sent. `own_seat` is the one place where a secret leaves the server."""

from collections import Counter
from typing import Any

from msgspec import UNSET
from msgspec.structs import asdict

from spyhost.game.outcomes import Removed
from spyhost.game.state import Game
from spyhost.party.classroom import powers
from spyhost.party.people.records import Seat, Viewer
from spyhost.party.people.waiting_lists import Claim
from spyhost.party.table import allowed_moves, estimates, rulings
from spyhost.party.table.play import Play
from spyhost.party.table.table import Table
from spyhost.party.views.public_view import or_absent, words_of
from spyhost.wire import view as wire
from spyhost.wire.requests import NAMING_MOVES
from spyhost.words import bank, pictures


def own(table: Table, viewer: Viewer) -> wire.You:
    is_host = table.controls.are_with(viewer)
    seats = viewer.device.seats if viewer.device else []
    claim, queued = table.claims.of(viewer.device), table.queue.names_on(viewer.device)
    second = viewer.second_language
    return wire.You(
        host=is_host,
        seats=tuple(own_seat(seat, table, viewer.language) for seat in seats),
        shared=viewer.device is not None and allowed_moves.is_shared(viewer.device, table.play),
        claim=_claim(claim) if claim else UNSET,
        queued_as=queued[0] if queued and not seats else UNSET,
        queued=queued,
        rulings=UNSET if is_host else or_absent(_rulings(table, viewer)),
        controls=_controls(table, viewer) if is_host else UNSET,
        words=or_absent(_final_words(table.play.game, viewer.language)),
        second_words=or_absent(_final_words(table.play.game, second)) if second else UNSET,
        phone_languages=() if viewer.device else _phone_languages(table),
        may_pick_again=bool(seats) and table.play.classroom.is_on and powers.may_leave(viewer),
        places=tuple(
            it for it in table.recap.private_places if any(seat.id == it.player for seat in seats)
        ),
    )


def _phone_languages(table: Table) -> tuple[str, ...]:
    """The most used comes first."""
    used = Counter(device.language for device in table.seating.devices if device.seats)
    return tuple(language for language, _ in used.most_common() if language)


def _rulings(table: Table, viewer: Viewer) -> wire.Rulings | None:
    accept_guess = rulings.may_accept_the_guess(table, viewer)
    claims = tuple(map(_claim, rulings.claims_for(table, viewer)))
    return wire.Rulings(accept_guess, claims) if accept_guess or claims else None


def _final_words(game: Game | None, language: str | None) -> wire.Words | None:
    if not (game and game.winner and game.civilian_word.translates):
        return None
    return words_of(
        *(pictures.in_language(w, language) for w in (game.civilian_word, game.spy_word))
    )


def own_seat(seat: Seat, table: Table, language: str | None) -> wire.OwnSeat:
    play, game, can = table.play, table.play.game, allowed_moves.of_seat(seat, table)
    name_fixed = seat.person.name_is_fixed
    # Anyone can join under the name of someone who has left, so that seat is told no secret.
    rejoined = game is not None and seat.id in game.cast.gone and not game.winner
    if not game or rejoined:
        return wire.OwnSeat(seat.id, None, None, can, rejoined=rejoined, name_fixed=name_fixed)
    dealt, step = game.dealt_to(seat.id), game.step
    may_pick = "guess" in can and play.traits.offers_every_picture
    names_someone = "point" in can or not NAMING_MOVES.isdisjoint(can)
    return wire.OwnSeat(
        seat.id,
        word=pictures.in_language(dealt, language).text if dealt else None,
        vote=step.secret_move("vote", seat.id),
        can=can,
        targets=tuple(each for each in step.candidates if each != seat.id) if names_someone else (),
        clue=or_absent(step.secret_move("clue", seat.id)),
        hunch=or_absent(step.secret_move("hunch", seat.id)),
        lover=or_absent(_lover_of(seat.id, game)),
        avenger=seat.id in game.holders("avenger"),
        picture=dealt.picture if dealt else "",
        pictures=pictures.in_grid_order() if may_pick else (),
        hint=play.hints.hint if game.cast.roles.get(seat.id) == "white" else "",
        meaning=play.meanings.get(dealt.text, "") if dealt else "",
        refused_draft=play.refused_drafts.get(seat.id, UNSET),
        name_fixed=name_fixed,
        watches_as=play.watchers.get(seat.id, UNSET),
    )


def _lover_of(player: str, game: Game) -> str | None:
    lovers = game.holders("lovers")
    return next(other for other in lovers if other != player) if player in lovers else None


def _controls(table: Table, viewer: Viewer) -> wire.Controls:
    settings, words = table.settings, table.play.words
    game, holder = table.play.game, table.controls.first_online
    voting = table.play.settings.voting if table.nobody_counts_hands else settings.voting
    shown: dict[str, Any] = {
        **asdict(settings),
        "voting": voting,
        "themes": words.switched_on(settings),
    }
    return wire.Controls(
        settings=wire.Settings(**shown),
        languages=bank.languages(),
        themes=words.counts(settings.language, singles=settings.preset == "imposter"),
        claims=tuple(map(_claim, rulings.claims_for(table, viewer))),
        one_phone=len(table.seating.expected_names),
        can=allowed_moves.of_host(table, viewer),
        next=game.step.next_is if game else UNSET,
        one_phone_holder=holder.id if holder and not game else UNSET,
        lists=words.lists(),
        queued=tuple(table.queue.names),
        starts_a_match=table.scoring.starts_a_match,
        quicker=estimates.quicker_ways(table),
        kept_out=len(table.roster.kept_out_from(None if viewer.is_big_screen else table.code)),
        phones=tuple(
            tuple(seat.id for seat in device.seats)
            for device in table.seating.devices
            if len(device.seats) > 1
        ),
        new_words_asked=_shows_request_for_new_words(table.play),
    )


def _shows_request_for_new_words(play: Play) -> bool:
    """It is hidden while people look at their words, because its timing would tell who asked."""
    game = play.game
    return (
        play.new_words_asked
        and game is not None
        and game.step.phase == "clues"
        and all(isinstance(outcome, Removed) for outcome in game.history)
    )


def _claim(claim: Claim) -> wire.Claim:
    return wire.Claim(claim.number, claim.seat.id)
