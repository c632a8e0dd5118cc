"""What everyone at a table sees, the host included. Secrets stay secret by never being listed here.

What one device alone may see is in `own_view.py`.
"""

from collections.abc import Sequence
from typing import TypeVar

from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from spyhost.game import rules, twists
from spyhost.game.outcomes import Tie
from spyhost.game.settings import Twist
from spyhost.game.setup import MIN_PLAYERS, Setup
from spyhost.game.state import Game
from spyhost.game.steps.ballots import Ballots
from spyhost.game.steps.choice import Choice
from spyhost.game.steps.clue import Clue
from spyhost.game.steps.poll import PollStep
from spyhost.game.steps.readiness import Readiness
from spyhost.game.steps.reveal import HISTORY_KEPT, Reveal
from spyhost.game.word import Word
from spyhost.party.bots.characters import temper_of
from spyhost.party.collection.summary import summary_for
from spyhost.party.people.records import Seat
from spyhost.party.table import allowed_moves, estimates
from spyhost.party.table.match import Match
from spyhost.party.table.play import Play
from spyhost.party.table.table import Table
from spyhost.party.talk.talk import Talk
from spyhost.party.views.results import result_of
from spyhost.wire import view as wire

Value = TypeVar("Value")


def public(table: Table) -> wire.PublicView:
    play, seating, game = table.play, table.seating, table.play.game
    settings, setup = (game.settings, game.setup) if game else (table.settings, table.next_setup)
    view = wire.PublicView(
        table=table.code,
        version=table.audience.version,
        step=play.step,
        game=play.game_number,
        phase=game.step.phase if game else "lobby",
        awaits=game.step.awaits if game else "deal",
        setup=wire.Setup(setup.spies, setup.white),
        voting=settings.voting,
        players=_players(table, seating.listed),
        round=0,
        order=(),
        speaker=None,
        candidates=(),
        result=None,
        winner=None,
        timer=_timer(table),
        paused=play.paused,
        intermission=play.intermission,
        classroom=play.classroom.is_on,
        eyes_front=play.classroom.eyes_front,
        promoted=table.controls.holder.id if table.controls.holder else UNSET,
        locked=seating.locked,
        notices=table.notices.latest,
        seats=seating.capacity,
        queue=len(table.queue.names),
        clue_style=settings.clue_style,
        autoplay=play.in_force.autoplay,
        imposter=setup.imposter,
        match=or_absent(_match(table)),
        pictures=play.traits.has_pictures if game else play.words.has_pictures(settings),
        meanings=or_absent(play.traits.meanings if game else play.words.meanings(settings)),
        large_text=play.settings.large_text,
        joke=table.jokes.number,
        guess_joke=table.jokes.number_for_the_guess,
        club_remark=or_absent(table.remarks.current),
        offered=len(play.words.collection.offers),
        collection=summary_for(table) if play.in_force.guest_words else UNSET,
    )
    if game:
        view = _with_the_step(_with_the_game(view, game, play), game)
        view.awaited = table.attendance.awaited
    if game and game.winner:
        view = _with_the_authors(_with_the_secrets(view, game, play), table)
    if play.is_between_games:
        view = _with_the_next_deal(view, table)
    elif view.still_in:
        view = replace(view, minutes=estimates.of_the_rest(table, _setup_of(view.still_in)))
    return _with_the_talk(view, play.talk)


def current(table: Table) -> wire.PublicView:
    """The same as `public`. After a ballot or table talk, it rebuilds only what those change."""
    last, movers, game = table.audience.public, table.audience.movers, table.play.game
    if not (last and movers and game):
        return public(table)
    seats = [seat for device in movers for seat in device.seats]
    moved = {player.id: player for player in _players(table, seats)}
    return replace(
        _with_the_talk(last, table.play.talk),
        players=tuple([moved.get(player.id, player) for player in last.players]),
        awaited=table.attendance.awaited,
        timer=_timer(table),
        shown_for=_shown_for(game, table.play),
    )


def head_count(setup: Setup) -> wire.HeadCount:
    return wire.HeadCount(max(0, setup.civilians), setup.spies, setup.white, setup.imposter)


def _setup_of(count: wire.HeadCount) -> Setup:
    players = count.civilians + count.spies + count.white
    return Setup(players, count.spies, count.white, count.imposter)


def words_of(civilian: Word, spy: Word) -> wire.Words:
    return wire.Words(civilian.text, spy.text, civilian.picture, spy.picture)


def _with_the_game(view: wire.PublicView, game: Game, play: Play) -> wire.PublicView:
    step, count = game.step, game.cast.count_in
    return replace(
        view,
        round=game.round,
        order=game.order,
        board=tuple(wire.BoardClue(clue.round, clue.player, clue.text) for clue in game.board),
        timed_out=game.timed_out,
        candidates=step.candidates,
        runoff=isinstance(step, PollStep) and step.poll.runoff,
        actor=or_absent(step.actor),
        guessers=game.owed_a_guess,
        shown_for=_shown_for(game, play),
        # This is no secret: it is the set-up, less the roles that have been shown.
        still_in=wire.HeadCount(
            count("civilian"), count("spy"), count("white") > 0, game.setup.imposter
        ),
        language=or_absent(play.traits.language),
        theme=or_absent(play.hints.category),
        twists=tuple(twist.name for twist in game.twists),
        judge=_holder(game, "judge"),
        mime=or_absent(game.mime),
    )


def _with_the_step(view: wire.PublicView, game: Game) -> wire.PublicView:
    """The fields that only one kind of step has."""
    match game.step:
        case Clue(speaker=speaker):
            return replace(view, speaker=speaker, actor=UNSET)
        case Reveal(outcome):
            # The Judge's choice is announced with the tie. The Avenger is secret until their turn.
            pending = rules.choice_after(game, outcome) if isinstance(outcome, Tie) else None
            return replace(view, result=result_of(outcome), choice=pending.by if pending else UNSET)
        case Choice(pending=pending):
            return replace(view, choice=pending.by)
        case _:
            return view


def _with_the_talk(view: wire.PublicView, talk: Talk) -> wire.PublicView:
    return replace(
        view,
        pointing=talk.pointing or UNSET,
        remarks=talk.remarks,
        reactions=talk.reactions or UNSET,
        needed=talk.offer.proposal.needed if talk.offer.proposal else 0,
    )


def _shown_for(game: Game, play: Play) -> float:
    return round(play.step_seconds, 1) if game.step.is_paced else 0.0


def _holder(game: Game, twist: Twist) -> str | UnsetType:
    return next(iter(game.holders(twist)), UNSET)


def _match(table: Table) -> wire.Match | None:
    """The match of the current game, or else of the next deal. A podium stays until that deal."""
    match, games = table.scoring.match, table.play.settings.match
    if table.play.game or (match and match.is_over):
        return _match_progress(match, table) if match else None
    played = match.played if match and match.goes_on_with(games) else 0
    return wire.Match(games, played) if games else None


def _match_progress(match: Match, table: Table) -> wire.Match:
    if not match.is_over:
        return wire.Match(match.games, match.played)
    listed = {seat.id for seat in table.seating.listed}
    podium = tuple(place for place in match.podium if place.player in listed)
    awards = [
        replace(award, players=tuple(player for player in award.players if player in listed))
        for award in match.awards
        if not (award.kind == "scapegoat" and table.play.classroom.is_on)  # which shames a child
    ]
    given = tuple(each for each in awards if each.players)
    return wire.Match(match.games, match.played, podium, given, match.podium_pending)


def _with_the_secrets(view: wire.PublicView, game: Game, play: Play) -> wire.PublicView:
    return replace(
        view,
        winner=game.winner,
        words=replace(
            words_of(game.civilian_word, game.spy_word),
            civilian_meaning=play.meanings.get(game.civilian_word.text, ""),
            spy_meaning=play.meanings.get(game.spy_word.text, ""),
        ),
        clues=play.shared_clues,
        history=tuple(map(result_of, game.history)),
        lovers=game.holders("lovers"),
        avenger=_holder(game, "avenger"),
        polls=tuple(
            wire.ShownBallots(poll.round, poll.ballots, poll.hunches, poll.runoff)
            for poll in game.polls[-HISTORY_KEPT:]
        ),
        hunches=game.hunches or UNSET,
    )


def _with_the_authors(view: wire.PublicView, table: Table) -> wire.PublicView:
    authors = [offer.author for offer in table.play.offers]
    here = (seat.id for id in authors for seat in table.seating.listed if seat.person.id == id)
    names = table.play.words.collection.guests.names_of(authors)
    return replace(view, author=next(here, UNSET), authors=names)


def _with_the_next_deal(view: wire.PublicView, table: Table) -> wire.PublicView:
    settings, setup, stats = table.settings, table.next_setup, table.play.stats
    problem = allowed_moves.problem_with_dealing(table)
    fitting, has_computers = twists.that_fit(settings, setup), table.seating.computer_players
    return replace(
        view,
        next_deal=head_count(setup),
        problem=or_absent(problem),
        next_twists=fitting,
        minutes=0 if problem else estimates.of_the_next_game(table),
        interrupted=table.play.lost == "game",
        before_first_deal=table.play.game_number > 0 and not table.play.deals,
        missing=max(0, MIN_PLAYERS - setup.players),
        left_out=table.play.words.known_of(settings).left_out if has_computers else 0,
        one_wrong_vote_loses=not problem and setup.one_wrong_vote_loses(twists.most_outs(fitting)),
        evening=wire.Evening(dict(stats.wins), stats.median_seconds) if stats.lengths else UNSET,
        recap=or_absent(table.recap.content),
        recap_waits=table.recap.waits,
    )


def _players(table: Table, seats: Sequence[Seat]) -> tuple[wire.Player, ...]:
    game, match = table.play.game, table.scoring.match_on_show
    players = [
        wire.Player(
            seat.id,
            seat.name,
            seat.badge,
            "waiting",
            seat.online,
            seat.person.score(match),
            removed=seat.is_vacated,
            stand_in=seat.is_computer,
            temper=temper_of(seat) if seat.is_computer else UNSET,
            sitting_out=seat.sits_out and not seat.is_vacated,
            absent=seat.is_missed and not seat.is_vacated,
            returning=seat.person.sitting_out == "returning" and not seat.is_vacated,
            watches=seat.id in table.play.watchers,
        )
        for seat in seats
    ]
    if game:
        dealt_in = [player for player in players if player.id in game.cast.roles]
        _fill_in_the_game(dealt_in, game)
        if game.winner:
            _fill_in_the_end(dealt_in, game)
            for player in players:
                if player.watches and (tally := table.scoring.tally_of(player.id, game)):
                    player.gained = tally.points
    _fill_in_who_asks(players, table.play.talk)
    return tuple(players)


def _fill_in_who_asks(players: list[wire.Player], talk: Talk) -> None:
    proposal = talk.offer.proposal
    for player in players:
        if player.id in talk.done_talking:
            player.calls_vote = True
        elif proposal and player.id in talk.asking:
            player.calls_vote = proposal.message == "call_vote"
            player.moves_on = proposal.message == "move_on"


def _fill_in_the_game(players: list[wire.Player], game: Game) -> None:
    """It changes them in place, for speed, because every view is built with it."""
    cast, step = game.cast, game.step
    voters = step.poll.voters if isinstance(step, PollStep) else ()
    have_voted = step.votes.keys() if isinstance(step, Ballots) else ()
    unready = game.unready if isinstance(step, Readiness) else None
    for player in players:
        is_out = player.id in cast.out
        is_in = not is_out and (not player.removed or player.id in game.leavers)
        player.status = "in" if is_in else "out"
        if is_in or player.id in voters:
            player.voted = player.id in have_voted
        if unready is not None:
            player.ready = player.id not in unready
        if is_out:
            player.role = cast.roles[player.id]


def _fill_in_the_end(players: list[wire.Player], game: Game) -> None:
    for player in players:
        player.role, player.word = game.cast.roles[player.id], game.word_of(player.id)
        player.won, player.gained = game.has_won(player.id), game.tally_of(player.id).points


def _timer(table: Table) -> wire.Timer | UnsetType:
    timer, paused = table.play.timer, table.play.paused
    if not timer:
        return UNSET
    held = table.is_held and not paused
    return wire.Timer(timer.seconds, round(timer.left, 1), paused or held, held)


def or_absent(value: Value | None) -> Value | UnsetType:
    return UNSET if value is None else value
