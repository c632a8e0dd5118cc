"""The model of who sits at a table, on which phone, and the notices about that."""

NOTICES_KEPT = 20
MOST_PEOPLE = 20


class Seating:
    def __init__(self):
        self.holder, self.names = {}, {}  # by player, in seat order
        self.phones = []  # those with a seat
        self.claimant = self.claimed = None  # a phone, and the player whose seat it asks for
        self.notices = ()
        self.seats = 12
        self.sitting_out = set()
        self.returning = []  # those of them who wait for a place, in order

    @property
    def playing(self):
        return [player for player in self.holder if player not in self.sitting_out]

    @property
    def has_room(self):
        return len(self.playing) < self.seats and len(self.holder) < MOST_PEOPLE

    def resize(self, seats):
        self.seats = seats
        self._give_out_places()

    def sit_out(self, player, *, out):
        if out:
            self.sitting_out.add(player)
            self.returning = [each for each in self.returning if each != player]
        elif player in self.sitting_out and player not in self.returning:
            self.returning.append(player)
        self._give_out_places()

    def seat(self, player, name, phone):
        self.names[player] = name
        self._give(player, phone)

    def unseat(self, player):
        self._take(player)
        self.sit_out(player, out=True)
        self.sitting_out.remove(player)
        del self.holder[player], self.names[player]

    def hand_over(self, player, phone):
        self._take(player)
        self._give(player, phone)
        self.notice("reclaimed", player)

    def notice(self, kind, player):
        self.notices = (*self.notices, (kind, player))[-NOTICES_KEPT:]

    def note_change(self, kind, player, game, *, was, now):
        if was not in (None, now) and is_shared(self.holder[player], game):
            self.notice(kind, player)

    def would_repeat(self, kind, player):
        """Whether a repeat is told again depends on the time between, so guests make none."""
        return self.notices[-1:] == ((kind, player),)

    def forget_the_game(self):
        self.notices = ()
        for phone in self.phones:
            phone.has_lost_a_seat = False

    def _give_out_places(self):
        while self.returning and len(self.playing) < self.seats:
            self.sitting_out.remove(self.returning.pop(0))

    def _give(self, player, phone):
        if not phone.seats:
            self.phones.append(phone)
        self.holder[player] = phone
        phone.seats += (player,)

    def _take(self, player):
        phone = self.holder[player]
        phone.seats = tuple(each for each in phone.seats if each != player)
        phone.has_lost_a_seat = bool(phone.seats)
        if not phone.seats:
            self.phones.remove(phone)


def is_shared(phone, game):
    return len(phone.seats) > 1 or (phone.has_lost_a_seat and game is not None)


def may_look(phone, player, game):
    """Not while someone on that phone is about to guess, who could read the answer."""
    if not is_shared(phone, game) or game.winner or player not in game.deal.words:
        return False
    return not any(each in game.guessers for each in phone.seats)
