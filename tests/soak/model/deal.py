"""The model of a deal: what the settings ask for, and who may hold what.

The model never draws lots. It works out the roles from the words that the phones were dealt, reads
the twists' holders from the views, and checks that all are ones that the rules allow.
"""

from collections import Counter

from tests.soak.finding import require

TWISTS = ("ghosts", "judge", "lovers", "avenger", "mime", "last_word")


def set_up(players, settings):
    """The number of spies and whether Mister White plays. A setting of None follows the preset."""
    if settings["preset"] == "imposter":
        return 0, True
    if settings["preset"] == "classic":
        spies_up_to, usual_white = {6: 1, 12: 2, 16: 3, 20: 4}, False
    else:
        spies_up_to, usual_white = {5: 1, 8: 2, 12: 3, 16: 4, 20: 5}, players >= 4
    usual_spies = next(count for most, count in spies_up_to.items() if players <= most)
    spies, white = settings["spies"], settings["white"]
    return usual_spies if spies is None else spies, usual_white if white is None else white


def is_legal(players, spies, white, *, imposter=False):
    civilians = players - spies - white
    has_room = (4 if white and not imposter else 3) <= players <= 20
    return has_room and spies + white >= 1 and civilians > spies


def twists_that_fit(players, settings):
    spies, _ = set_up(players, settings)
    fits = {
        "lovers": players >= 5,
        "avenger": players >= 5,
        "mime": settings["clue_style"] == "spoken",
        "last_word": spies >= 1,
    }
    return {each for each in TWISTS if fits.get(each, True) and settings["preset"] != "imposter"}


class Deal:
    """`seats` is each phone's own seat, in seat order, and `view` is the big screen's."""

    def __init__(self, settings, seats, view):
        self.voting, self.clue_style = settings["voting"], settings["clue_style"]
        self.imposter, self.in_match = settings["preset"] == "imposter", settings["match"] > 0
        self._learn_roles(seats, *set_up(len(seats), settings))
        self.white_never_opens = self.setup["white"] and not self.imposter
        self._learn_twists(view.get("twists", []), settings)
        self._learn_holders(seats, view.get("judge"))

    def __repr__(self):
        return repr(vars(self))

    def _learn_roles(self, seats, spies, white):
        self.words = words = {seat["id"]: seat["word"] for seat in seats}
        self.setup = {"spies": spies, "white": white}
        # Civilians outnumber spies, so theirs is the commoner word.
        dealt = Counter(word for word in words.values() if word is not None).most_common()
        shares = [len(words) - spies - white] + [spies] * bool(spies)
        require([share for _, share in dealt] == shares, f"dealt {words} for {self.setup}")
        self.pair = frozenset(word for word, _ in dealt)
        self.civilian_word = dealt[0][0]
        role_of = {None: "white", self.civilian_word: "civilian"}
        self.roles = {player: role_of.get(word, "spy") for player, word in words.items()}

    def _learn_twists(self, drawn, settings):
        self.twists = frozenset(drawn)
        asked, fitting = settings["twists"], twists_that_fit(len(self.words), settings)
        if asked == ["surprise"] and fitting:
            is_allowed = len(drawn) == 1 and self.twists <= fitting
        else:
            is_allowed = sorted(drawn) == sorted(fitting.intersection(asked))
        require(is_allowed, f"twists {drawn} for {asked}, where {sorted(fitting)} fit")

    def _learn_holders(self, seats, judge):
        self.judge = judge
        require(judge in (self.words if "judge" in self.twists else [None]), f"{judge} is Judge")

        self.lover_of = lovers = {seat["id"]: seat["lover"] for seat in seats if "lover" in seat}
        are_mutual = all(lovers.get(other) == one != other for one, other in lovers.items())
        require(are_mutual and len(lovers) == 2 * ("lovers" in self.twists), f"lovers {lovers}")

        avengers = [seat["id"] for seat in seats if seat.get("avenger")]
        require(len(avengers) == ("avenger" in self.twists), f"Avengers {avengers}")
        self.avenger = next(iter(avengers), None)
