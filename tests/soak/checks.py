"""What a view must say, given the model's game (None in the lobby) and scores."""

from itertools import chain

from tests.soak import match
from tests.soak.finding import Finding

POLLS_KEPT = 60
NAMING_MOVES = {"vote", "hunch", "choose"}


def compare(view, game, scoreboard, seated, phone):
    """`seated` are the ids of everyone who has a seat, whether dealt in or not."""
    facts = [_table(view, game, seated, phone)]
    if game:
        facts += [_play(view, game), _twists(view, game), _own_seat(view, game), _end(view, game)]
    for what, shown, expected in chain(*facts, _scores(view, game, scoreboard)):
        if shown != expected:
            raise Finding(f"wrong {what}: {shown!r}, where the rules give {expected!r}")


def _column(view, field):
    return {player["id"]: player[field] for player in view["players"] if player.get(field)}


def _table(view, game, seated, phone):
    seats = view["you"]["seats"]
    yield "phase", view["phase"], game.phase if game else "lobby"
    yield "winner", view["winner"], game and game.winner
    yield "seats", [seat["id"] for seat in seats], [phone.id] if phone.id in seated else []
    statuses = dict.fromkeys(seated, "waiting")
    for id in game.deal.words if game else ():
        statuses[id] = "in" if id in game.still_in and id in (*seated, *game.leavers) else "out"
    yield "statuses", _column(view, "status"), statuses
    for seat in seats:
        yield "own word", seat["word"], game and game.deal.words.get(phone.id)
        yield "presence", phone.id in _column(view, "online"), True
    if not game:
        yield "roles and words", (_column(view, "role"), _column(view, "word")), ({}, {})


def _play(view, game):
    deal = game.deal
    yield "set-up", (view["setup"], view["voting"]), (deal.setup, deal.voting)
    yield "Imposter and its theme", ("imposter" in view, "theme" in view), (deal.imposter,) * 2
    yield "round", view["round"], game.round
    yield "board", view.get("board", []), list(game.board)
    yield "speaker", view["speaker"], game.speaker
    yield "actor", view.get("actor"), game.actor
    yield "guessers", view.get("guessers", []), list(game.guessers)
    yield "awaited players", set(view.get("awaited", ())), game.awaited
    shown = {id: role for id, role in deal.roles.items() if game.winner or id not in game.still_in}
    yield "roles", _column(view, "role"), shown
    words = {id: word for id, word in deal.words.items() if word and game.winner}
    yield "words", _column(view, "word"), words
    if game.phase == "words":
        yield "ready players", set(_column(view, "ready")), game.ready
    if game.order:
        yield "order", tuple(view["order"]), game.order
    can_name = game.phase in ("clues", "vote", "choice")
    yield "candidates", sorted(view["candidates"]), sorted(game.candidates) if can_name else []
    yield "voters", set(_column(view, "voted")), set(game.ballots)
    if game.phase == "reveal":
        result = {"heartbroken": [], **view["result"], "tied": sorted(view["result"]["tied"])}
        yield "result", {field: result.get(field) for field in game.result}, game.result


def _twists(view, game):
    yield "twists", set(view.get("twists", ())), game.deal.twists
    yield "Judge", view.get("judge"), game.deal.judge
    if game.phase in ("clues", "vote") or "mime" in view:
        yield "mime", view.get("mime"), game.mime
    is_announced = game.phase == "choice" or game.choice == "judge"
    yield "choice", view.get("choice"), game.choice if is_announced else None


def _own_seat(view, game):
    for seat in view["you"]["seats"]:
        id, can = seat["id"], set(seat.get("can", ()))
        yield "own moves", can & NAMING_MOVES, {game.naming_move_of(id)} - {None}
        yield "own guess", "guess" in can, game.phase == "guess" and id == game.actor
        yield "own targets", sorted(seat.get("targets", ())), sorted(game.targets_of(id))
        yield "own clue", seat.get("clue"), game.unshown.get(id)
        yield "own ballot", seat["vote"], game.ballots.get(id)
        yield "own hunch", seat.get("hunch"), game.hunches.get(id)
        yield "own lover", seat.get("lover"), game.deal.lover_of.get(id)
        yield "own revenge", seat.get("avenger", False), id == game.deal.avenger


def _end(view, game):
    if not game.winner:
        return
    deal = game.deal
    yield "lovers", sorted(view.get("lovers", ())), sorted(deal.lover_of)
    yield "Avenger", view.get("avenger"), deal.avenger
    yield "winners", set(_column(view, "won")), match.winners(game)
    yield "points", _column(view, "gained"), dict(match.points(game))
    shown = [
        (poll["round"], poll.get("runoff", False), poll.get("ballots", {}), poll.get("hunches", {}))
        for poll in view.get("polls", ())
    ]
    held = [(poll.round, poll.runoff, poll.ballots, poll.hunches) for poll in game.polls]
    yield "polls", shown, held[-POLLS_KEPT:] if deal.in_match else []


def _scores(view, game, scoreboard):
    scores = {player["id"]: player.get("score", 0) for player in view["players"]}
    yield "scores", scores, {id: scoreboard.scores[id] for id in scores}
    shown = view.get("match", {})
    progress = (scoreboard.games, scoreboard.played) if scoreboard.games else (0, 0)
    if game or scoreboard.next_games == scoreboard.games:  # a lobby may show the next match
        yield "match", (shown.get("games", 0), shown.get("played", 0)), progress
    podium = {row["player"]: (row["place"], row.get("score", 0)) for row in shown.get("podium", ())}
    yield "podium", podium, scoreboard.podium(set(scores)) if scoreboard.has_podium else {}
    awards = {row["kind"]: (set(row["players"]), row["count"]) for row in shown.get("awards", ())}
    yield "awards", awards, scoreboard.awards(set(scores)) if scoreboard.has_podium else {}
