"""What has been said at a table during one step. The next step starts with a new `Talk`.

None of it is part of the game, so it cannot change `step`, and nothing of it is ever stored.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from typing import Literal, NamedTuple

from spyhost.game.cast import Players
from spyhost.game.refusal import Refused
from spyhost.party.rate_limit import RateLimit
from spyhost.wire.talk import Reaction, Remark, TalkName

REMARKS_KEPT = 100
REMARKS_PER_SECOND, REMARK_BURST = 0.5, 8
TAPS_PER_SECOND, TAP_BURST = 5, 20

Purpose = Literal["next", "skip", "show_podium", "deal"]


class Proposal(NamedTuple):
    """Something that the table does once enough people ask for it."""

    message: Literal["call_vote", "move_on"]
    purpose: Purpose
    askers: Players  # who may ask
    needed: int


class Offer(NamedTuple):
    """Who may do what just now. `offers.py` works it out."""

    pointers: Players = ()
    speakers: Players = ()
    reactors: Players = ()
    proposal: Proposal | None = None
    computers: Players = ()  # they point, speak and call the vote, but are no part of a proposal

    def to(self, player: str) -> list[TalkName]:
        if player in self.computers:
            return ["point", "say", "call_vote"]
        senders: dict[TalkName, Players] = {
            "point": self.pointers,
            "say": self.speakers,
            "react": self.reactors,
        }
        if self.proposal:
            senders[self.proposal.message] = self.proposal.askers
        return [name for name, players in senders.items() if player in players]


class Talk:
    """Views hold on to the mappings, so each change makes a new one."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self.offer = Offer()
        self.pointing: Mapping[str, str] = {}
        self.remarks: tuple[Remark, ...] = ()
        self.reactions: Mapping[str, Reaction] = {}
        self.asking: frozenset[str] = frozenset()  # for the offer's proposal
        self.done_talking: frozenset[str] = frozenset()  # computer players who call the vote
        self._clock = clock
        self._began_at = self._scene_began_at = clock()
        self._seen_at: dict[str, float] = {}
        self._remark_limits = self._limits(REMARKS_PER_SECOND, REMARK_BURST)
        self._tap_limits = self._limits(TAPS_PER_SECOND, TAP_BURST)
        self._podium_was_pending = False

    # Time

    @property
    def scene_seconds(self) -> float:
        """Since this step began, or since its podium was shown."""
        return self._clock() - self._scene_began_at

    def note_podium(self, *, is_pending: bool) -> None:
        if self._podium_was_pending and not is_pending:
            self._scene_began_at = self._clock()
        self._podium_was_pending = is_pending

    def note_online(self, players: Iterable[str]) -> None:
        self._seen_at.update(dict.fromkeys(players, self._clock()))

    def seconds_offline(self, player: str) -> float:
        """During this step."""
        return self._clock() - self._seen_at.get(player, self._began_at)

    # Floods. The limits are by seat, so a new connection does not lift them.

    def count_a_remark(self, player: str) -> None:
        if not self._remark_limits[player].allows_one_more():
            raise Refused("slow_down")

    def count_a_tap(self, player: str) -> None:
        if not self._tap_limits[player].allows_one_more():
            raise Refused("slow_down")

    # Changes

    def use_offer(self, offer: Offer) -> None:
        """A request lapses when its sender may no longer ask, or when its purpose changes."""
        before, now, self.offer = self.offer.proposal, offer.proposal, offer
        is_the_same = before and now and before.purpose == now.purpose
        self.asking = self.asking.intersection(now.askers if now and is_the_same else ())
        self.done_talking = self.done_talking.intersection(offer.computers)
        self.reactions = {id: each for id, each in self.reactions.items() if id in offer.reactors}

    def point(self, player: str, target: str | None) -> None:
        pointing = {**self.pointing, player: target}
        self.pointing = {pointer: at for pointer, at in pointing.items() if at}

    def add_remark(self, remark: Remark) -> None:
        self.remarks = (*self.remarks, remark)[-REMARKS_KEPT:]

    def strike(self, player: str, text: str) -> None:
        """Every repeat of it goes too."""
        kept = tuple(each for each in self.remarks if (each.player, each.text) != (player, text))
        if len(kept) == len(self.remarks):
            raise Refused("bad_target")
        self.remarks = kept

    def strike_quotes(self, author: str, clue: str) -> None:
        """A clue that the host strikes must not stay on show in a remark."""
        self.remarks = tuple(
            each
            for each in self.remarks
            if (each.target or each.player, each.clue) != (author, clue)
        )

    def react(self, player: str, reaction: Reaction) -> None:
        self.reactions = {**self.reactions, player: reaction}

    def ask(self, player: str, *, on: bool) -> None:
        self.asking = self.asking | {player} if on else self.asking - {player}

    def note_done_talking(self, player: str) -> None:
        self.done_talking |= {player}

    def _limits(self, per_second: float, burst: int) -> defaultdict[str, RateLimit]:
        clock = self._clock
        return defaultdict(lambda: RateLimit(clock, per_second=per_second, burst=burst))
