"""Who plays which role, who is out, and who has left."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from spyhost.game.setup import Role

Players = tuple[str, ...]


class Cast(Struct, frozen=True):
    roles: Mapping[str, Role]  # in seat order, which says nothing of the roles
    out: frozenset[str] = frozenset()
    gone: frozenset[str] = frozenset()  # from the table. During a verdict they may still be in.

    @property
    def everyone(self) -> Players:
        return tuple(self.roles)

    @property
    def still_in(self) -> Players:
        return tuple(player for player in self.roles if player not in self.out)

    @property
    def roles_in(self) -> list[Role]:
        return [role for player, role in self.roles.items() if player not in self.out]

    def is_in(self, player: str) -> bool:
        return player in self.roles and player not in self.out

    def is_here(self, player: str) -> bool:
        return player in self.roles and player not in self.gone

    def count_in(self, role: Role) -> int:
        return self.roles_in.count(role)

    def without(self, players: Players) -> "Cast":
        return replace(self, out=self.out.union(players))

    def left_by(self, players: Players) -> "Cast":
        return replace(self, gone=self.gone.union(players))
