"""What the public part of a view must say, given the model."""

from tests.soak.finding import require_all
from tests.soak.model.scores import points, winners

POLLS_KEPT = 60


def compare(view, table, phones):
    """`phones` are the connected ones that have this view."""
    game = table.game
    require_all(_table(view, game, table.seating, phones))
    require_all(_timer(view, table.timers))
    if game:
        require_all(_play(view, game))
        require_all(_talk(view, game, table.seating))
        require_all(_twists(view, game))
        require_all(_end(view, game))
    require_all(_scores(view, game, table.scoreboard))


def _column(view, field):
    return {player["id"]: player[field] for player in view["players"] if player.get(field)}


def _table(view, game, seating, phones):
    yield "phase", view["phase"], game.phase if game else "lobby"
    yield "winner", view["winner"], game and game.winner
    statuses = dict.fromkeys(seating.holder, "waiting")
    for id in game.deal.words if game else ():
        is_in = id in game.still_in and (id in seating.holder or id in game.leavers)
        statuses[id] = "in" if is_in else "out"
    yield "statuses", _column(view, "status"), statuses
    yield "those who sit out", set(_column(view, "sitting_out")), seating.sitting_out
    yield "those who wait for a place", set(_column(view, "returning")), set(seating.returning)
    online = _column(view, "online")
    yield "absentees", [id for phone in phones for id in phone.seats if id not in online], []
    notices = [(notice["kind"], notice["player"]) for notice in view.get("notices", ())]
    yield "notices", tuple(notices), seating.notices
    if not game:
        yield "roles and words", (_column(view, "role"), _column(view, "word")), ({}, {})


def _timer(view, timers):
    """The guests move only while it is paused, and let it run only to its end."""
    timer = view.get("timer")
    shown = timer and (timer["seconds"], timer["left"], timer["paused"])
    yield (
        "timer",
        shown,
        (timers.seconds, timers.seconds, timers.paused) if timers.seconds else None,
    )


def _play(view, game):
    deal = game.deal
    yield "set-up", (view["setup"], view["voting"]), (deal.setup, deal.voting)
    yield "Imposter", "imposter" in view, deal.imposter
    yield "a theme outside Imposter", "theme" in view and not deal.imposter, False
    yield "turns that ran out", tuple(view.get("timed_out", ())), game.timed_out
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
        yield (
            "ready players",
            set(_column(view, "ready")) & set(game.still_in),
            game.ready & set(game.still_in),
        )
    if game.order:
        yield "order", tuple(view["order"]), game.order
    can_name = game.phase in ("clues", "vote", "choice")
    yield "candidates", sorted(view["candidates"]), sorted(game.candidates) if can_name else []
    yield "voters", set(_column(view, "voted")), set(game.ballots)
    if game.phase == "reveal":
        result = {"heartbroken": [], **view["result"], "tied": sorted(view["result"]["tied"])}
        yield "result", {field: result.get(field) for field in game.result}, game.result


def _talk(view, game, seating):
    remarks = [
        {field: value for field, value in remark.items() if field != "text" or "line" not in remark}
        for remark in view.get("remarks", ())
    ]
    yield "pointing", view.get("pointing", {}), dict(game.talk.pointing)
    yield "remarks", tuple(remarks), game.talk.remarks
    yield "calls", set(_column(view, "calls_vote")), game.talk.calls
    if game.phase not in ("reveal", "over"):  # where it depends on the time
        yield "calls needed", view.get("needed", 0), game.calls_needed if game.talkers else 0
    yield "hunches", view.get("hunches", {}), game.last_hunches if game.winner else {}


def _twists(view, game):
    yield "twists", set(view.get("twists", ())), game.deal.twists
    yield "Judge", view.get("judge"), game.deal.judge
    if game.phase in ("clues", "vote") or "mime" in view:
        yield "mime", view.get("mime"), game.mime
    is_announced = game.phase == "choice" or game.choice == "judge"
    yield "choice", view.get("choice"), game.choice if is_announced else None


def _end(view, game):
    if not game.winner:
        return
    deal = game.deal
    yield "lovers", sorted(view.get("lovers", ())), sorted(deal.lover_of)
    yield "Avenger", view.get("avenger"), deal.avenger
    yield "winners", set(_column(view, "won")), winners(game)
    yield "points", _column(view, "gained"), dict(points(game))
    shown = [
        (poll["round"], poll.get("runoff", False), poll.get("ballots", {}), poll.get("hunches", {}))
        for poll in view.get("polls", ())
    ]
    held = [(poll.round, poll.runoff, poll.ballots, poll.hunches) for poll in game.polls]
    yield "polls", shown, held[-POLLS_KEPT:] if deal.in_match else []


def _scores(view, game, scoreboard):
    scores = {player["id"]: player.get("score", 0) for player in view["players"]}
    expected = scoreboard.on_show(game)
    yield "scores", scores, {id: expected.get(id, 0) for id in scores}
    shown = view.get("match", {})
    progress = (scoreboard.games, scoreboard.played) if scoreboard.games else (0, 0)
    if game or scoreboard.next_games == scoreboard.games:  # a lobby may show the next match
        yield "match", (shown.get("games", 0), shown.get("played", 0)), progress
    podium = {row["player"]: (row["place"], row.get("score", 0)) for row in shown.get("podium", ())}
    yield "podium", podium, scoreboard.podium(set(scores)) if scoreboard.has_podium else {}
    awards = {row["kind"]: (set(row["players"]), row["count"]) for row in shown.get("awards", ())}
    yield "awards", awards, scoreboard.awards(set(scores)) if scoreboard.has_podium else {}
