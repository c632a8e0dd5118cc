"""Who plays which role, and who is out."""

from collections.abc import Mapping
from dataclasses import dataclass

from spyhost.game.setup import Role

Players = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Cast:
    roles: Mapping[str, Role]  # in seat order, which says nothing of the roles
    out: frozenset[str] = frozenset()

    @property
    def everyone(self) -> Players:
        return tuple(self.roles)

    @property
    def still_in(self) -> Players:
        return tuple(player for player in self.roles if player not in self.out)

    def is_in(self, player: str) -> bool:
        return player in self.roles and player not in self.out

    def count_in(self, role: Role) -> int:
        return sum(self.roles[player] == role for player in self.still_in)

    def without(self, players: Players) -> "Cast":
        return Cast(self.roles, self.out.union(players))
