"""A walk through table talk on a phone, at a table of eight or of twenty."""

from itertools import cycle

from tests.browser.layout.tour import CANDIDATE, LONGEST_NAMES, Tour
from tests.browser.layout.tour_of_extras import (
    EIGHT_MORE,
    LONG_CLUES,
    SHORT_CLUES,
    all_different,
)
from tests.browser.support.relay import Relay
from tests.party.talk.discussions import discussing, play_out, send
from tests.support.room import Room

SHORT_LINES = ("Why steam?", "Mine was obvious, surely", "Somebody is very quiet")
# Eighty characters each.
LONG_LINES = (
    "W" * 80,
    "描" * 80,
    "I really cannot see how that last clue fits anything at all " + "x" * 20,
)
BOX, LAST_LINE = "[name=line]", ".transcript li:last-child .badge"


class TourOfTheTalk(Tour):
    def __iter__(self):
        self.screen.close()
        if self.longest:
            self.names = (*LONGEST_NAMES, *EIGHT_MORE)
        with Room(self.server) as self.room, Relay(self.server) as self.relay:
            self.phone.goto(self.relay.join_url)
            self.room.host.do("settings", seats=20, language=self.language)
            for name in self.names:
                self.room.join(name)
            yield from self._aloud()
            yield from self._typed()

    def _aloud(self):
        room = self.room
        room.deal()
        (me, other, *_), spies = room.with_role("civilian"), room.with_role("spy")
        self._lend(room.phone(me))
        discussing(room)
        yield self._phone("nobody-points", CANDIDATE)
        self._all_point(me, other)
        yield self._phone("pointing", "button.calls")
        room.vote_out(me)
        play_out(room)
        send(room, me, "react", reaction="shock")
        send(room, other, "move_on")
        yield self._phone("reacting", ".react")
        room.advance_to("vote")
        yield self._phone("free-hunch", CANDIDATE)
        send(room, me, "hunch", target=spies[0])
        for spy in spies:
            self.server.skip(2)  # earns each connection more messages
            room.vote_out(spy)
        play_out(room.advance_to("over"))
        yield self._phone("asking-to-deal", "button.calls")
        self.phone.locator(".hunches").evaluate("it => it.scrollIntoView({block: 'center'})")
        yield self._phone("hunches")

    def _typed(self):
        room = self.room
        clues = all_different(LONG_CLUES if self.longest else SHORT_CLUES)
        room.host.do("settings", clue_style="together")
        me, other, *rest = room.deal().with_role("civilian")
        self._lend(room.phone(me))
        room.advance_to("clues")
        for is_last in (False, False, True):
            self.server.skip(2)
            if is_last:
                yield self._phone("third-clue")
            room.give_clues(lambda _: next(clues))
            if not is_last:
                room.host.move("more_clues")
        self._all_point(me, other)
        lines = cycle(LONG_LINES if self.longest else SHORT_LINES)
        for speaker in (*rest, me):
            send(room, speaker, "say", text=next(lines))
        send(room, rest[0], "say", line="explain", target=other)
        send(room, other, "say", line="not_me")
        yield self._phone("talking", BOX, LAST_LINE)
        self._press(self.phone, "every_clue")
        yield self._phone(
            "all-clues", BOX, ".suspects:not([data-compact]) .clue:not([data-latest])"
        )
        self._press(self.phone, "every_clue")
        yield from self._sheet(self.phone, "ready_lines")
        self.phone.locator(BOX).fill("x" * 82)
        yield self._phone("line-too-long", BOX, ".conversation .banner")
        self.phone.locator(BOX).fill("")
        room.host.do("promote", player=me)
        yield self._phone("hosting-the-talk", BOX)
        room.advance_to("vote")
        yield self._phone("typed-ballot", f"{CANDIDATE} .character")

    def _all_point(self, me, accused):
        """Half at one player, and the others at a neighbour. Three call the vote."""
        everyone = self.room.view["candidates"]
        for seat, player in enumerate(everyone):
            follows_the_crowd = player == me or (seat % 2 and player != accused)
            send(
                self.room,
                player,
                "point",
                target=accused if follows_the_crowd else everyone[seat - 1],
            )
        for player in [each for each in everyone if each != me][-3:]:
            send(self.room, player, "call_vote")
