"""Which device each token belongs to, and why a token that once worked has stopped."""

import hashlib
import secrets

from spyhost.game.refusal import Refused
from spyhost.party.people.records import Device
from spyhost.wire.answers import Refusal, RefusedInDetail
from spyhost.wire.pushes import Bye, Farewell

FAREWELLS_KEPT = 2000


class Tokens:
    def __init__(self) -> None:
        # All are indexed by digest, so the time that a lookup takes tells nothing of a secret.
        self._devices: dict[bytes, Device] = {}
        self._by_nonce: dict[bytes, Device] = {}
        self._farewells: dict[bytes, Farewell] = {}

    def issue(self, table_code: str, nonce: str | None) -> Device:
        device = Device(secrets.token_urlsafe(16), table_code, nonce)
        self._devices[digest(device.token)] = device
        if nonce:
            self._by_nonce[digest(nonce)] = device
        return device

    def device(self, token: str) -> Device:
        if device := self._devices.get(digest(token)):
            return device
        if reason := self._farewells.get(digest(token)):
            raise RefusedInDetail(Refusal("bad_token", reason=reason))
        raise Refused("bad_token")

    def with_nonce(self, nonce: str | None) -> Device | None:
        return self._by_nonce.get(digest(nonce)) if nonce else None

    def devices_at(self, table_code: str) -> list[Device]:
        return [device for device in self._devices.values() if device.table_code == table_code]

    def revoke(self, device: Device, reason: Farewell) -> None:
        """End a token. Pages that are open with it are told why, and go on as watchers."""
        del self._devices[digest(device.token)]
        if device.nonce:
            del self._by_nonce[digest(device.nonce)]
        self._farewells[digest(device.token)] = reason
        if len(self._farewells) > FAREWELLS_KEPT:
            del self._farewells[next(iter(self._farewells))]
        for viewer in device.viewers:
            viewer.device = None
            viewer.tell(Bye(reason))
        device.viewers.clear()


def digest(secret: str) -> bytes:
    return hashlib.sha256(secret.encode("utf-8", "surrogatepass")).digest()
