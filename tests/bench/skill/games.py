"""Whole games among computer players, each on a scripted phone of its own."""

import time
from random import Random
from typing import NamedTuple, get_args

import msgspec
from msgspec.structs import replace

from spyhost.party.bots.strategy import Character, move
from spyhost.wire.requests import CallVote, Clue
from spyhost.wire.view import Temper, View
from tests.support.direct import DirectRoom, DirectServer

TURNS_IN_A_STEP = 6
TEMPERS = get_args(Temper)


class Made(NamedTuple):
    view: View
    player: Character
    seed: int  # of its draws
    discussion: View | None
    move: object
    seconds: float  # of CPU


class Played(NamedTuple):
    end: dict  # the last view
    moves: list


def room_of(players, seed=0, **settings):
    return DirectRoom(DirectServer(seed)).seat(players, **{"clue_style": "typed", **settings})


def play(room, level="sharp", seed=0, person=None, rounds=None):
    """Any move that the server refuses is an error.

    With `person`, the first seat passes for one, and that function of its view gives its clues.
    With `rounds`, the game is given up after so many, and `end` has no roles.
    """
    rng, moves, discussions = Random(seed), [], {}
    room.deal()
    while not (public := room.view)["winner"]:
        if rounds and public["phase"] == "reveal" and public["round"] >= rounds:
            break
        for _ in range(TURNS_IN_A_STEP if public["awaits"] == "discussion" else 1):
            room.server.skip(1)
            made_before = len(moves)
            for number, phone in enumerate(room.phones):
                if phone.sync()["step"] != public["step"] or not phone.seat.get("can"):
                    continue
                view = _view_on(phone, people={room.phones[0].id} if person else ())
                player = Character(f"Bot {number}", TEMPERS[(number + seed) % 3], level, seed)
                draws, discussion = rng.getrandbits(32), discussions.get(number)
                began = time.process_time()
                made = move(view, view.you.seats[0], player, Random(draws), discussion)
                seconds = time.process_time() - began
                if view.awaits == "discussion":
                    discussions[number] = view
                if person and number == 0:  # who only gives clues and votes
                    made = (
                        replace(made, text=person(view) or made.text)
                        if isinstance(made, Clue)
                        else made
                    )
                    made = None if view.awaits == "discussion" else made
                if made and not isinstance(made, CallVote):  # which would cut the talk short
                    moves.append(Made(view, player, draws, discussion, made, seconds))
                    fields = {k: v for k, v in msgspec.to_builtins(made).items() if v is not None}
                    phone.do(fields.pop("type"), **fields)
            if len(moves) == made_before:
                break
        if room.view["step"] == public["step"]:
            room.host.move("next")
    room.host.move("next" if public["winner"] else "abandon")
    return Played(public, moves)


def _view_on(phone, people):
    view = msgspec.convert(phone.view, View)
    view.players = tuple(replace(each, stand_in=each.id not in people) for each in view.players)
    return view
