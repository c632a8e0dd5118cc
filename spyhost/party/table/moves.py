"""A seat's moves, whether a phone or a computer player makes them, and those that a timer makes."""

from spyhost.game.actions import Move, StrikeGuess
from spyhost.game.refusal import Refused
from spyhost.game.word import fold
from spyhost.party.people.records import Seat
from spyhost.party.table import allowed_moves, moving_on
from spyhost.party.table.table import Table
from spyhost.party.typed_text import checked_clue, checked_guess
from spyhost.wire import requests as r
from spyhost.wire.view import NoticeKind, RefusedDraft
from spyhost.words import pictures
from spyhost.words.guessing import guesses


def make(table: Table, seat: Seat, message: r.FromSeat, serial: int) -> None:
    """`serial` is that of the viewer which sent the move."""
    play = table.play
    play.require_step(message.step)
    could_deal_again = allowed_moves.may_deal_again(table)
    match message:
        case r.Draft():
            _keep_draft(table, seat, message)
            if seat.id in play.drafts:  # A page withdraws its draft by itself when it connects.
                table.note_act(seat)
            return
        case r.AskForNewWords():
            # It counts as ready, or the one who is still missing would be known to have asked.
            table.apply(Move("ready", seat.id))
            play.ask_for_new_words()
        case r.Clue():
            _give_clue(table, seat, message.text)
        case r.Vote():
            _vote(table, seat, message.target, serial)
        case r.Guess():
            _guess(table, seat, message.text)
        case _:
            table.apply(message.as_move(seat.id))
    play.set_draft(seat.id, None)
    table.note_act(seat)
    moving_on.pass_over_the_absent(table)
    if allowed_moves.may_deal_again(table) != could_deal_again:
        table.audience.note_change()  # which the host's part shows


def prepare_to_judge(table: Table, text: str) -> None:
    """Read the files that judging a text will need. It is called before the lock is taken."""
    game, grammar = table.play.game, table.play.traits.grammar
    prepare_the_filter(table)
    for word in (game.civilian_word, game.spy_word) if game else ():
        for language, named in [(grammar, word), *pictures.in_every_language(word).items()]:
            guesses.prepare(language, text, named.text, *named.also)


def prepare_the_filter(table: Table) -> None:
    play, game = table.play, table.play.game
    if game and play.classroom.is_on:
        play.classroom.filter.prepare(game.settings.language, play.words.themes)


def run_timer(table: Table) -> None:
    """When the time is up, whatever is half typed or ticked is sent, and the game moves on."""
    play = table.play
    if play.is_between_games or not play.run_timer(held=table.is_held):
        return
    game, step, drafts = play.require_game(), play.step, play.take_drafts()
    # Those who are changing a move go first, because the last new one ends the step.
    for seat in sorted(table.seating.players, key=lambda seat: seat.id in game.awaited):
        if seat.id in drafts and play.step == step:
            _send_draft(table, seat, drafts[seat.id])
    if play.step == step:
        moving_on.when_the_time_is_up(table)
    table.note_activity()


def _keep_draft(table: Table, seat: Seat, draft: r.Draft) -> None:
    can = allowed_moves.of_seat(seat, table)
    typed, naming = r.TYPED_MOVES, r.NAMING_MOVES
    if (typed if draft.text else naming if draft.target else typed | naming).isdisjoint(can):
        raise Refused("not_now")
    candidates = table.play.require_game().step.candidates
    if draft.target and (draft.target == seat.id or draft.target not in candidates):
        raise Refused("bad_target")
    table.play.set_draft(seat.id, draft if draft.text or draft.target else None)


def _send_draft(table: Table, seat: Seat, draft: r.Draft) -> None:
    can, round = allowed_moves.of_seat(seat, table), table.play.require_game().round
    try:
        move = r.seat_move(can, draft.step, draft.text, draft.target)
        make(table, seat, move, serial=seat.ballot_sent[1])
    except Refused as refused:
        if refused.code == "own_word" or refused.code == "repeated_clue" or refused.code == "rude":
            table.play.note_refused_draft(seat.id, RefusedDraft(round, refused.code))


def _give_clue(table: Table, seat: Seat, text: str) -> None:
    """The other word is never looked for, or the refusal would give it away."""
    play, text = table.play, checked_clue(text)
    game, language = play.require_game(), seat.device.language if seat.device else None
    if "clue" in allowed_moves.of_seat(seat, table):
        if play.is_rude(text, seat):
            raise Refused("rude")
        if play.gives_away(text, seat.id, language):
            raise Refused("own_word")
        may_repeat = seat.is_computer and text == r.AT_A_LOSS
        if not may_repeat and _clue_key(text) in {_clue_key(c.text) for c in game.board}:
            raise Refused("repeated_clue")
    table.apply(Move("clue", seat.id, text))
    if game.step.secret_move("clue", seat.id) not in (None, text):
        _announce_on_a_shared_phone(table, seat, "changed_clue")


def _clue_key(text: str) -> str:
    return fold(text).strip('.,!?¡¿…。、！？؟"“”«»') or text


def _vote(table: Table, seat: Seat, target: str, serial: int) -> None:
    """A ballot that was stuck in an old connection never undoes one sent on a newer."""
    earlier = table.play.require_game().step.secret_move("vote", seat.id)
    sent = (table.play.step, serial)
    if sent < seat.ballot_sent:
        raise Refused("stale")
    table.apply(Move("vote", seat.id, target))
    seat.ballot_sent = sent
    if earlier not in (None, target):
        _announce_on_a_shared_phone(table, seat, "changed_vote")


def _guess(table: Table, seat: Seat, text: str) -> None:
    play, text = table.play, checked_guess(text)
    # Only a guess that counts is judged: the time that it takes could tell how close it is.
    counts = "guess" in allowed_moves.of_seat(seat, table)
    if counts and play.is_rude(text, seat, is_a_guess=True):
        raise Refused("rude")
    is_right = counts and play.is_the_word(text)
    table.apply(Move("guess", seat.id, text, is_right))
    if not is_right and play.is_rude(text, seat):  # It passed only because it could be dealt.
        table.apply(StrikeGuess(seat.id))
    seat.guessed_on = seat.device


def _announce_on_a_shared_phone(table: Table, seat: Seat, kind: NoticeKind) -> None:
    """Whoever holds it could have changed a friend's move."""
    if seat.device and allowed_moves.is_shared(seat.device, table.play):
        table.notices.post(kind, seat.id, table.clock())
        table.audience.note_change()
