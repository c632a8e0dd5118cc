"""What each viewer may see. Secrets stay secret by never being listed here.

`public` is the same for everyone at a table, the host included. `_own_seat` is the only place where
a hidden word, clue or ballot leaves the server.
"""

from typing import TypeVar

from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from spyhost.game.awaiting import LastGuess, Readiness, Reveal
from spyhost.game.setup import MIN_PLAYERS, Setup
from spyhost.game.state import Game
from spyhost.game.word import fold
from spyhost.party import rights
from spyhost.party.claims import Claim
from spyhost.party.people import Seat, Viewer
from spyhost.party.phases import result_of, stage_of
from spyhost.party.play import Play
from spyhost.party.table import Table
from spyhost.wire import view as wire
from spyhost.words import bank, practice

Value = TypeVar("Value")


def public(table: Table) -> wire.PublicView:
    play, seating, game = table.play, table.seating, table.play.game
    stage, setup = stage_of(game), game.setup if game else table.next_setup
    rules = game.rules if game else table.settings.rules()
    view = wire.PublicView(
        table=table.code,
        version=table.audience.version,
        step=play.step,
        game=play.deals,
        phase=stage.phase,
        awaits=stage.awaits,
        setup=wire.Setup(setup.spies, setup.white),
        voting=rules.voting,
        players=tuple(_player(seat, table.scores.of(seat.name), game) for seat in seating.listed),
        round=0,
        order=(),
        speaker=None,
        candidates=(),
        result=None,
        winner=None,
        timer=_timer(table),
        promoted=seating.promoted.id if seating.promoted else UNSET,
        locked=seating.locked,
        reclaimed=seating.reclaimed,
        notices=table.notices.latest,
        seats=seating.capacity,
        queue=len(table.queue),
        clue_style=rules.clue_style,
        autoplay=play.settings.autoplay,
    )
    if game:
        view = _with_the_game(view, game, play)
    if game and game.winner:
        view = _with_the_secrets(view, game, play)
    if not game or game.winner:
        view = _with_the_next_deal(view, table)
    return view


def own(table: Table, viewer: Viewer) -> wire.You:
    is_host = table.seating.gives_controls_to(viewer)
    seats = viewer.device.seats if viewer.device else []
    claim, queued = table.claims.of(viewer.device), table.queue.of(viewer.device)
    return wire.You(
        host=is_host,
        seats=tuple(_own_seat(seat, table.play) for seat in seats),
        shared=viewer.device is not None and rights.is_shared(viewer.device, table.play),
        claim=_claim(claim) if claim else UNSET,
        queued_as=queued.name if queued else UNSET,
        controls=_controls(table) if is_host else UNSET,
    )


def head_count(setup: Setup) -> wire.HeadCount:
    return wire.HeadCount(max(0, setup.civilians), setup.spies, setup.white)


# For everyone


def _with_the_game(view: wire.PublicView, game: Game, play: Play) -> wire.PublicView:
    poll, awaiting, count = game.poll, game.awaiting, game.cast.count_in
    return replace(
        view,
        round=game.round,
        order=game.order,
        speaker=game.speaker,
        board=tuple(wire.BoardClue(clue.round, clue.player, clue.text) for clue in game.board),
        candidates=poll.candidates if poll else (),
        runoff=poll is not None and poll.runoff,
        awaited=game.awaited,
        actor=awaiting.guesser if isinstance(awaiting, LastGuess) else UNSET,
        guessers=game.owed_a_guess,
        result=result_of(awaiting.outcome) if isinstance(awaiting, Reveal) else None,
        shown_for=round(play.step_seconds, 1) if isinstance(awaiting, Reveal) else 0.0,
        # No secret: it is the set-up, less the roles that have been shown.
        still_in=wire.HeadCount(count("civilian"), count("spy"), count("white") > 0),
        language=_or_absent(play.language),
    )


def _with_the_secrets(view: wire.PublicView, game: Game, play: Play) -> wire.PublicView:
    return replace(
        view,
        winner=game.winner,
        words=wire.Words(game.civilian_word.text, game.spy_word.text),
        clues=play.shared_clues,
        history=tuple(map(result_of, game.history)),
    )


def _with_the_next_deal(view: wire.PublicView, table: Table) -> wire.PublicView:
    setup, evening = table.next_setup, table.play.evening
    problem = rights.problem_with_dealing(table)
    return replace(
        view,
        next_deal=head_count(setup),
        problem=_or_absent(problem),
        missing=max(0, MIN_PLAYERS - setup.players),
        one_wrong_vote_loses=not problem and setup.one_wrong_vote_loses,
        evening=(
            wire.Evening(dict(evening.wins), evening.median_seconds) if evening.lengths else UNSET
        ),
    )


def _player(seat: Seat, score: int, game: Game | None) -> wire.Player:
    player = wire.Player(
        seat.id,
        seat.name,
        seat.badge,
        "waiting",
        seat.online,
        score,
        removed=not seat.device,
        stand_in=seat.is_stand_in,
    )
    if not game or seat.id not in game.cast.roles:
        return player
    is_in = (bool(seat.device) or seat.id in game.leavers) and game.cast.is_in(seat.id)
    is_over = game.winner is not None
    has_ballot = is_in or (game.poll is not None and seat.id in game.poll.voters)
    return replace(
        player,
        status="in" if is_in else "out",
        voted=game.ballot_of(seat.id) is not None if has_ballot else UNSET,
        ready=seat.id not in game.awaited if isinstance(game.awaiting, Readiness) else UNSET,
        role=game.cast.roles[seat.id] if is_over or seat.id in game.cast.out else UNSET,
        word=game.word_of(seat.id) if is_over else UNSET,
        won=game.has_won(seat.id),
    )


def _timer(table: Table) -> wire.Timer | UnsetType:
    timer, paused = table.play.timer, table.play.paused
    if not timer:
        return UNSET
    held = table.is_held and not paused
    return wire.Timer(timer.seconds, round(timer.left, 1), paused or held, held)


# For one device


def _own_seat(seat: Seat, play: Play) -> wire.OwnSeat:
    game, can = play.game, rights.of_seat(seat, play)
    return wire.OwnSeat(
        seat.id,
        word=game.word_of(seat.id) if game else None,
        vote=game.ballot_of(seat.id) if game else None,
        can=can,
        targets=game.poll.targets(seat.id) if game and game.poll and "vote" in can else (),
        clue=_or_absent(game.unshown_clue_of(seat.id)) if game else UNSET,
        suggestions=_suggestions(seat, play) if "clue" in can and play.is_practice else (),
    )


def _suggestions(seat: Seat, play: Play) -> tuple[str, ...]:
    game = play.require_game()
    given = {fold(clue.text) for clue in game.board}
    known = practice.clues(str(play.language)).get(game.word_of(seat.id) or "", ())
    return tuple(clue for clue in known if fold(clue) not in given)


def _controls(table: Table) -> wire.Controls:
    settings, words = table.settings, table.play.words
    holder = table.seating.first_awake
    return wire.Controls(
        settings=wire.Settings(
            preset=settings.preset,
            spies=settings.spies,
            white=settings.white,
            voting=settings.voting,
            language=settings.language,
            themes=tuple(sorted(words.kept(settings))),
            level=settings.level,
            clue_seconds=settings.clue_seconds,
            vote_seconds=settings.vote_seconds,
            plurals=settings.plurals,
            seats=settings.seats,
            clue_style=settings.clue_style,
            talk_seconds=settings.talk_seconds,
            autoplay=settings.autoplay,
        ),
        languages=bank.languages(),
        themes=words.counts(settings.language),
        claims=tuple(map(_claim, table.claims)),
        one_phone=len(table.seating.expected),
        can=rights.of_host(table),
        next=_or_absent(stage_of(table.play.game).next),
        one_phone_holder=holder.id if holder and not table.play.game else UNSET,
        lists=words.lists(),
        kept_out=len(table.seating.kept_out),
        phones=tuple(
            tuple(seat.id for seat in device.seats)
            for device in table.seating.devices
            if len(device.seats) > 1
        ),
    )


def _claim(claim: Claim) -> wire.Claim:
    return wire.Claim(claim.number, claim.seat.id)


def _or_absent(value: Value | None) -> Value | UnsetType:
    return UNSET if value is None else value
