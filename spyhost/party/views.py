"""What each viewer may see. Secrets stay secret by never being listed here.

The public part of a view is the same for everyone at a table, the host included, and is encoded
once per change. `_own_seat` is the only place where a hidden word or a ballot leaves the server.
"""

from collections.abc import Iterable

from msgspec.json import encode

from spyhost.game.state import Game, Result
from spyhost.party.people import Seat, Viewer
from spyhost.party.table import Table
from spyhost.words import bank

Json = dict[str, object]

TURNED_AWAY_SHOWN_FOR = 15.0  # a waiting phone asks again well within this


def send_views(table: Table, viewers: Iterable[Viewer]) -> None:
    opening = encode(_public(table))[:-1] + b',"you":'
    # Encode everything first, so that the sends follow each other without a gap.
    views = [(viewer, opening + encode(_you(table, viewer)) + b"}") for viewer in viewers]
    for viewer, view in views:
        viewer.send(view)


def overview(tables: Iterable[Table]) -> list[Json]:
    """Every table at a glance, for the big screen."""
    return [
        {
            "code": table.code,
            "phase": table.phase,
            "round": table.game.round if table.game else 0,
            "players": [[seat.id, seat.name, seat.badge] for seat in table.players],
            "promoted": table.promoted.id if table.promoted else None,
            "claims": len(table.claims),
            "takes_guests": table.takes_guests,
            "turned_away": table.turned_away_at is not None
            and not table.room
            and table.clock() - table.turned_away_at < TURNED_AWAY_SHOWN_FOR,
        }
        for table in tables
    ]


def _public(table: Table) -> Json:
    game = table.game
    setup = game.setup if game else table.next_setup
    view: Json = {
        "type": "view",
        "table": table.code,
        "version": table.version,
        "step": table.step,
        "game": table.deals,
        "phase": table.phase,
        "round": game.round if game else 0,
        "setup": {"spies": setup.spies, "white": setup.white},
        "voting": game.voting if game else table.settings.voting,
        "players": [_player(seat, game) for seat in table.seats],
        "order": game.order if game else (),
        "speaker": game.speaker if game else None,
        "candidates": game.candidates if game else (),
        "result": _result(game.history[-1]) if game and game.phase == "reveal" else None,
        "winner": game.winner if game else None,
    }
    if game and game.runoff and game.candidates:
        view["runoff"] = True
    if timer := table.timer:
        left = round(timer.left, 1)
        view["timer"] = {"seconds": timer.seconds, "left": left, "paused": table.paused}
    if table.promoted:
        view["promoted"] = table.promoted.id
    if table.locked:
        view["locked"] = True
    if table.reclaimed:
        view["reclaimed"] = table.reclaimed
    if not game or game.winner:
        view |= _between_games(table)
    if game and game.winner:
        view["words"] = {"civilian": game.civilian_word.text, "spy": game.spy_word.text}
        view["clues"] = table.shared_clues
        view["history"] = [{"round": result.round, **_result(result)} for result in game.history]
    return view


def _player(seat: Seat, game: Game | None) -> Json:
    player: Json = {
        "id": seat.id,
        "name": seat.name,
        "badge": seat.badge,
        "status": "waiting",
        "online": bool(seat.device and seat.device.viewers),
    }
    if seat.score:
        player["score"] = seat.score
    if not seat.device:
        player["removed"] = True
    if not game or seat.id not in game.roles:
        return player
    is_in = seat.device and seat.id not in game.out
    player["status"] = "in" if is_in else "out"
    if is_in:
        player["voted"] = seat.id in game.ballots
    if game.phase == "words":
        player["ready"] = seat.id in game.ready
    if game.winner or seat.id in game.out:
        player["role"] = game.roles[seat.id]
    if game.winner:
        player["word"] = game.word_of(seat.id)
    return player


def _result(result: Result) -> Json:
    shown: Json = {"votes": result.votes, "out": result.out, "tied": result.tied}
    if result.second_tie:
        shown["second_tie"] = True
    if result.removed:
        shown["removed"] = True
    if result.guess is not None:
        shown["guess"] = result.guess
    return shown


def _between_games(table: Table) -> Json:
    shown: Json = {}
    setup = table.next_setup
    if problem := setup.problem or (None if table.shelf.kept(table.settings) else "no_themes"):
        shown["problem"] = problem
    elif setup.one_wrong_vote_loses:
        shown["one_wrong_vote_loses"] = True
    if table.evening.lengths:
        evening = table.evening
        shown["evening"] = {"wins": evening.wins, "median_seconds": evening.median_seconds}
    return shown


def _you(table: Table, viewer: Viewer) -> Json:
    device, has_controls = viewer.device, viewer.has_controls
    you: Json = {
        "host": has_controls,
        "seats": [_own_seat(seat, table.game) for seat in device.seats] if device else (),
    }
    for claim in table.claims:
        if claim.device is device:
            you["claim"] = {"number": claim.number, "player": claim.seat.id}
    if has_controls:
        you["controls"] = _controls(table)
    return you


def _own_seat(seat: Seat, game: Game | None) -> Json:
    return {
        "id": seat.id,
        "word": game.word_of(seat.id) if game else None,
        "vote": game.ballots.get(seat.id) if game else None,
    }


def _controls(table: Table) -> Json:
    settings = table.settings
    return {
        "settings": {
            "preset": settings.preset,
            "spies": settings.spies,
            "white": settings.white,
            "voting": settings.voting,
            "language": settings.language,
            "themes": sorted(table.shelf.kept(settings)),
            "level": settings.level,
            "clue_seconds": settings.clue_seconds,
            "vote_seconds": settings.vote_seconds,
        },
        "languages": bank.languages(),
        "themes": table.shelf.counts(settings.language),
        "claims": [{"number": claim.number, "player": claim.seat.id} for claim in table.claims],
        "one_phone": len(table.one_phone_names),
    }
