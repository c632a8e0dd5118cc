"""The view: all that one connection knows of its table. `party.views` decides what goes in.

A field with a default is left out while it has that value.
"""

from collections.abc import Mapping
from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from spyhost.game import settings
from spyhost.game.actions import Awaits, HostMoveName, MoveName, NextStep, Phase
from spyhost.game.outcomes import Chooser
from spyhost.game.settings import ClueStyle, Twist, Voting, Wish
from spyhost.game.setup import Problem, Role, Side
from spyhost.wire.collection import CollectionSummary, WatchesAs
from spyhost.wire.recap import AwardKind, PlayersEvening, Recap
from spyhost.wire.talk import Reaction, Remark, TalkName

Ids = tuple[str, ...]
Status = Literal["waiting", "in", "out"]
SeatCan = Literal[MoveName, TalkName, "look", "rename", "offer_words", "read_words", "deal"]
HostCan = Literal[
    HostMoveName,
    "deal",
    "deal_again",
    "abandon",
    "one_phone",
    "add_stand_in",
    "hand_over",
    "end_match",
    "strike_remark",
]
WordProblem = Literal["no_themes", "single_words", "unknown_words"]
MeaningLength = Literal["short", "long"]
Temper = Literal["bold", "careful", "playful"]
RemarkKind = Literal[
    "uncaught", "streak", "best_streak", "civilian_wins", "spy_wins", "white_wins", "matches_won",
    "every_evening", "games", "leads", "level", "close", "catches",
]  # fmt: skip
NoticeKind = Literal[
    "look", "reclaimed", "changed_vote", "changed_clue", "dealt_without", "handed_over"
]


class Part(Struct, omit_defaults=True):
    """The base class of every JSON object that the server sends."""


class Setup(Part):
    spies: int
    white: bool


class HeadCount(Part):
    civilians: int
    spies: int
    white: bool
    imposter: bool = False


class Player(Part):
    id: str
    name: str
    badge: int
    status: Status
    online: bool
    score: int = 0
    removed: bool = False
    voted: bool | UnsetType = UNSET
    ready: bool | UnsetType = UNSET
    role: Role | UnsetType = UNSET
    word: str | UnsetType | None = UNSET
    won: bool = False
    stand_in: bool = False
    temper: Temper | UnsetType = UNSET  # a computer player's
    gained: int = 0
    watches: bool = False  # knows this game's words, so was not dealt in
    calls_vote: bool = False
    moves_on: bool = False
    sitting_out: bool = False  # from the next deal
    absent: bool = False  # sits out for having stopped answering, and is not waited for
    returning: bool = False  # sits out only until a place is free


class BoardClue(Part):
    round: int
    player: str
    text: str


class _Result(Part, tag_field="kind"):
    round: int
    votes: Mapping[str, int]
    outs: Ids
    tied: Ids


class VotedOut(_Result, tag="voted_out"):
    heartbroken: Ids = ()


class Judged(_Result, tag="judged"):
    chooser: str
    heartbroken: Ids = ()


class Avenged(_Result, tag="avenged"):
    chooser: str
    heartbroken: Ids = ()


class Tie(_Result, tag="tie"):
    pass


class SecondTie(_Result, tag="second_tie"):
    pass


class NoVotes(_Result, tag="no_votes"):
    too_few: bool = False


class Removed(_Result, tag="removed"):
    ballots_void: bool = False


class Guessed(_Result, tag="guessed"):
    guesser: str
    guess: str


Result = VotedOut | Judged | Avenged | Tie | SecondTie | NoVotes | Removed | Guessed


class Timer(Part):
    seconds: int
    left: float
    paused: bool
    held: bool = False  # paused until somebody is there, and not by the host


class Words(Part):
    civilian: str
    spy: str
    civilian_picture: str = ""
    spy_picture: str = ""
    civilian_meaning: str = ""
    spy_meaning: str = ""


class Evening(Part):
    wins: Mapping[Side, int]
    median_seconds: int


class ShownBallots(Part):
    round: int
    ballots: Mapping[str, str]
    hunches: Mapping[str, str]
    runoff: bool = False


class Place(Part):
    player: str
    place: int
    score: int


class Award(Part):
    kind: AwardKind
    players: Ids
    count: int


class Match(Part):
    games: int
    played: int
    podium: tuple[Place, ...] | UnsetType = UNSET
    awards: tuple[Award, ...] = ()
    podium_pending: bool = False  # the big screen has yet to show it


class Notice(Part):
    number: int
    kind: NoticeKind
    player: str
    name: str = ""  # of the person whose seat was handed over


class ClubRemark(Part):
    kind: RemarkKind
    players: Ids
    count: int


class RefusedDraft(Part):
    round: int
    code: Literal["own_word", "repeated_clue", "rude"]


class OwnSeat(Part):
    id: str
    word: str | None
    vote: str | None
    can: tuple[SeatCan, ...] = ()
    targets: Ids = ()
    clue: str | UnsetType = UNSET
    hunch: str | UnsetType = UNSET
    lover: str | UnsetType = UNSET
    avenger: bool = False
    picture: str = ""
    pictures: tuple[str, ...] = ()  # the choices for a guess
    hint: str = ""  # only the imposter has one
    meaning: str = ""  # of the seat's own word
    refused_draft: RefusedDraft | UnsetType = UNSET
    rejoined: bool = False  # left this game and came back, so has no card
    name_fixed: bool = False  # the host gave the name, so the player cannot change it
    watches_as: WatchesAs | UnsetType = UNSET


class Claim(Part):
    number: int
    player: str


class Settings(settings.Settings, frozen=True):
    """Every field is sent, even at its default, and the usual themes are spelled out."""

    themes: frozenset[str] = frozenset()


class Theme(Part):
    name: str
    own: bool
    pairs: int
    fresh: int
    singles: bool = False
    meanings: bool = False


class OwnList(Part):
    name: str
    themes: tuple[str, ...]
    pairs: int


class QuickerWay(Part):
    way: Literal["together", "imposter", "split"]
    minutes: int


class Controls(Part):
    settings: Settings
    languages: tuple[str, ...]
    themes: tuple[Theme, ...]
    claims: tuple[Claim, ...]
    one_phone: int
    can: tuple[HostCan, ...]
    next: NextStep | UnsetType = UNSET
    one_phone_holder: str | UnsetType = UNSET
    lists: tuple[OwnList, ...] = ()
    starts_a_match: bool = False
    quicker: tuple[QuickerWay, ...] = ()
    kept_out: int = 0
    queued: tuple[str, ...] = ()
    phones: tuple[Ids, ...] = ()  # the players of each phone that has several
    new_words_asked: bool = False


class Rulings(Part):
    """What this phone decides, because it concerns the phone that has the controls."""

    accept_guess: bool = False
    claims: tuple[Claim, ...] = ()


class You(Part):
    host: bool
    seats: tuple[OwnSeat, ...]
    shared: bool = False
    claim: Claim | UnsetType = UNSET
    queued_as: str | UnsetType = UNSET
    queued: tuple[str, ...] = ()  # the names on this phone that wait for a seat
    rulings: Rulings | UnsetType = UNSET
    controls: Controls | UnsetType = UNSET
    words: Words | UnsetType = UNSET  # in this reader's language
    second_words: Words | UnsetType = UNSET
    phone_languages: tuple[str, ...] = ()  # for a page with no seat
    may_pick_again: bool = False  # a pupil who has yet to play
    places: tuple[PlayersEvening, ...] = ()  # of this device's seats, in a lesson's recap


class PublicView(Part, tag_field="type", tag="view", kw_only=True):
    """What is the same for everyone at a table."""

    table: str
    version: int
    step: int
    game: int
    phase: Phase
    awaits: Awaits
    setup: Setup
    voting: Voting
    players: tuple[Player, ...]
    round: int
    order: Ids
    speaker: str | None
    candidates: Ids
    result: Result | None
    winner: Side | None

    awaited: Ids = ()
    actor: str | UnsetType = UNSET
    guessers: Ids = ()
    runoff: bool = False
    timer: Timer | UnsetType = UNSET
    paused: bool = False
    intermission: bool = False
    classroom: bool = False
    eyes_front: bool = False
    promoted: str | UnsetType = UNSET
    locked: bool = False
    notices: tuple[Notice, ...] = ()
    seats: int
    queue: int = 0
    clue_style: ClueStyle = "spoken"
    autoplay: bool = False
    imposter: bool = False
    match: Match | UnsetType = UNSET
    minutes: int = 0  # an estimate: of the rest of this game, or else of the next
    pictures: bool = False
    meanings: MeaningLength | UnsetType = UNSET  # if the themes have any, so that cards turn
    large_text: bool = False
    joke: int = 0  # how many were told on this step's occasion before
    offered: int = 0
    collection: CollectionSummary | UnsetType = UNSET  # while it is open

    # In a game
    theme: str | UnsetType = UNSET
    twists: tuple[Twist, ...] = ()
    judge: str | UnsetType = UNSET
    mime: str | UnsetType = UNSET
    choice: Chooser | UnsetType = UNSET
    board: tuple[BoardClue, ...] = ()
    timed_out: Ids = ()  # those of `order` whose turn ran out
    still_in: HeadCount | UnsetType = UNSET
    language: str | UnsetType = UNSET
    shown_for: float | UnsetType = UNSET

    # Table talk, which ends with its step
    pointing: Mapping[str, str] | UnsetType = UNSET
    remarks: tuple[Remark, ...] = ()
    reactions: Mapping[str, Reaction] | UnsetType = UNSET
    needed: int = 0  # how many must call the vote, or ask to move on

    # Between games
    next_deal: HeadCount | UnsetType = UNSET
    problem: Problem | WordProblem | UnsetType = UNSET
    next_twists: tuple[Wish, ...] = ()
    missing: int = 0
    left_out: int = 0  # the pairs of the themes that the computer players here do not know
    one_wrong_vote_loses: bool = False
    evening: Evening | UnsetType = UNSET
    recap: Recap | UnsetType = UNSET
    recap_waits: bool = False  # until this finished game is left
    club_remark: ClubRemark | UnsetType = UNSET
    interrupted: bool = False  # a restart has cost this table its game
    before_first_deal: bool = False  # although `game` is not 0, as after a restart

    # Once a game is over
    words: Words | UnsetType = UNSET
    clues: tuple[str, ...] | UnsetType = UNSET
    history: tuple[Result, ...] | UnsetType = UNSET
    author: str | UnsetType = UNSET
    authors: tuple[str, ...] = ()  # names, since they may have left or sit at another table
    lovers: Ids = ()
    avenger: str | UnsetType = UNSET
    polls: tuple[ShownBallots, ...] = ()
    hunches: Mapping[str, str] | UnsetType = UNSET  # each player's last
    guess_joke: int = 0  # as `joke`, for the right guess that ended it


class View(PublicView, tag="view", kw_only=True):
    you: You
