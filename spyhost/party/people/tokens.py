"""Which device each token belongs to, and why a token that once worked has stopped."""

import hashlib
import secrets
from collections.abc import Sequence

from spyhost.game.refusal import Refused
from spyhost.party.people.records import Device
from spyhost.wire.answers import Refusal, RefusedInDetail
from spyhost.wire.pushes import Bye, Farewell

FAREWELLS_KEPT = 2000
TOKENS_OF_A_DEVICE = 4  # it gets another if it joins again after a restart


class Tokens:
    def __init__(self) -> None:
        # All are indexed by digest, so the time that a lookup takes tells nothing of a secret.
        self._devices: dict[str, Device] = {}
        self._by_nonce: dict[str, Device] = {}
        self._farewells: dict[str, Farewell] = {}

    def issue(self, table_code: str, nonce_hash: str | None) -> Device:
        device = Device(table_code, nonce_hash)
        self.token_for(device)
        return device

    def token_for(self, device: Device) -> str:
        """Only the hash of a token outlasts a restart, so a device may need a second token."""
        if not device.token:
            device.token = secrets.token_urlsafe(16)
            self.register(device, (*device.token_hashes, digest(device.token)))
        return device.token

    def register(self, device: Device, token_hashes: Sequence[str]) -> None:
        """From now on, the latest of these tokens lead to the device, and so does its nonce."""
        self.forget(device)
        device.token_hashes = tuple(token_hashes[-TOKENS_OF_A_DEVICE:])
        self._devices.update(dict.fromkeys(device.token_hashes, device))
        if device.nonce_hash:
            self._by_nonce[device.nonce_hash] = device

    def device(self, token: str) -> Device:
        if device := self.with_token(digest(token)):
            return device
        if reason := self._farewells.get(digest(token)):
            raise RefusedInDetail(Refusal("bad_token", reason=reason))
        raise Refused("bad_token")

    def with_token(self, token_hash: str) -> Device | None:
        return self._devices.get(token_hash)

    def with_nonce(self, nonce_hash: str | None) -> Device | None:
        return self._by_nonce.get(nonce_hash) if nonce_hash else None

    def devices_at(self, table_code: str) -> list[Device]:
        devices = dict.fromkeys(self._devices.values())
        return [device for device in devices if device.table_code == table_code]

    def revoke(self, device: Device, reason: Farewell) -> None:
        """End its tokens. Pages that are open with one are told why, and go on as watchers."""
        self.forget(device)
        self._farewells.update(dict.fromkeys(device.token_hashes, reason))
        while len(self._farewells) > FAREWELLS_KEPT:
            del self._farewells[next(iter(self._farewells))]
        for viewer in device.viewers:
            viewer.device = None
            viewer.tell(Bye(reason))
        device.viewers.clear()

    def forget(self, device: Device) -> None:
        for token_hash in device.token_hashes:
            if self.with_token(token_hash) is device:
                del self._devices[token_hash]
        if device.nonce_hash and self.with_nonce(device.nonce_hash) is device:
            del self._by_nonce[device.nonce_hash]


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode("utf-8", "surrogatepass")).hexdigest()


def hash_of(nonce: str | None) -> str | None:
    return digest(nonce) if nonce else None
