"""The pages that are open on one table, and sending each of them its view."""

from collections.abc import Callable
from dataclasses import dataclass

from msgspec.structs import replace

from spyhost.party.people.records import Device, Viewer
from spyhost.party.views.encoding import Own, Public
from spyhost.party.views.padding import Cards
from spyhost.wire.view import PublicView, You


@dataclass(slots=True)
class _Sent:
    """The last view that one viewer was sent."""

    public: Public
    own: Own
    reported: int | None = None  # an older version, which its last ping said it has


class Audience:
    def __init__(self) -> None:
        self.viewers: list[Viewer] = []
        self.version = 0
        self.changes = 0  # counts the calls of `note_change`, which a ballot does not make
        self.is_owed_views = False
        self.movers: set[Device] | None = None  # None if anything else may have changed
        self.public: PublicView | None = None  # as last sent
        self._may_have_changed = False
        self._admitted = 0
        self._sent: dict[Viewer, _Sent] = {}

    @property
    def has_a_big_screen(self) -> bool:
        return any(viewer.is_big_screen for viewer in self.viewers)

    def note_change(self) -> None:
        """Anything may have changed. `publish` finds out."""
        self._may_have_changed = self.is_owed_views = True
        self.movers = None
        self.changes += 1

    def note_move(self, device: Device) -> None:
        """The step goes on after this move, and no other device's own part has changed."""
        self._may_have_changed = self.is_owed_views = True
        if self.movers is not None:
            self.movers.add(device)

    def admit(self, viewer: Viewer, table_code: str, device: Device | None) -> None:
        viewer.table_code, viewer.device = table_code, device
        self._admitted += 1
        viewer.serial = self._admitted
        if viewer.is_big_screen and not self.has_a_big_screen:  # no phone is asked to rule now
            self.note_change()
        self.viewers.append(viewer)
        self.is_owed_views = True
        if device:
            if not device.viewers or device.language != viewer.language:
                self.note_change()
            device.viewers.append(viewer)
            device.address, device.came_by = viewer.address, viewer.came_by
            device.language, device.is_expected = viewer.language, False

    def dismiss(self, viewer: Viewer) -> None:
        device = viewer.device
        viewer.table_code = viewer.device = None
        self.viewers.remove(viewer)
        self._sent.pop(viewer, None)
        if viewer.is_big_screen and not self.has_a_big_screen:
            self.note_change()
        if device:
            device.viewers.remove(viewer)
            if not device.viewers:
                self.note_change()

    def raise_version_to(self, other: "Audience") -> None:
        """A page that comes from there must never take this table's view for an older one."""
        self.version = max(self.version, other.version)

    def count_on_from(self, version: int) -> None:
        self.version = max(self.version, version)
        self.note_change()

    def note_version_of(self, viewer: Viewer, version: int) -> None:
        """A viewer that reports the same old version twice has missed a view, and is sent one."""
        sent = self._sent.get(viewer)
        if not sent or version == sent.public.view.version:
            return
        if version == sent.reported:
            del self._sent[viewer]
            self.is_owed_views = True
        sent.reported = version

    def forget_what_was_sent(self) -> None:
        """After a fault, everyone is sent a whole view at the next change, and not before."""
        self.note_change()
        self._sent.clear()
        self.is_owed_views = False

    def publish(self, view: PublicView, own: Callable[[Viewer], You], cards: Cards | None) -> None:
        """Everyone is sent a view if anyone's has changed. Otherwise only newcomers are."""
        parts = self._changed_parts(own, cards)
        has_changed = self._may_have_changed and (bool(parts) or _differ(view, self.public))
        self.version += has_changed
        public = Public(replace(view, version=self.version))
        if self._may_have_changed:
            self.public = public.view
        self._may_have_changed = self.is_owed_views = False
        self.movers = set()

        # All are encoded before the first is sent, because a send leaves the CPU's caches cold.
        texts = []
        for viewer in self.viewers:
            sent = self._sent.get(viewer)
            if not sent:
                part = Own(own(viewer), cards)
                self._sent[viewer] = _Sent(public, part)
                texts.append((viewer.transport, public.prefix() + part.suffix()))
            elif has_changed:
                part = parts.get(viewer, sent.own)
                texts.append((viewer.transport, _next_text(viewer, sent, public, part)))
                sent.public, sent.own = public, part
        for transport, text in texts:
            transport.send(text)

    def _changed_parts(
        self, own: Callable[[Viewer], You], cards: Cards | None
    ) -> dict[Viewer, Own]:
        movers, changed = self.movers, {}
        for viewer, sent in self._sent.items():
            if movers is None or viewer.device in movers:
                you = own(viewer)
                if you != sent.own.you or cards != sent.own.cards:
                    changed[viewer] = Own(you, cards)
        return changed


def _next_text(viewer: Viewer, sent: _Sent, public: Public, own: Own) -> bytes:
    is_next = public.view.version == sent.public.view.version + 1
    if viewer.takes_changes and is_next and not viewer.transport.is_behind:
        return public.prefix_since(sent.public) + own.suffix_since(sent.own)
    return public.prefix() + own.suffix()


def _differ(view: PublicView, last: PublicView | None) -> bool:
    return last is None or _without_times(view) != _without_times(last)


def _without_times(view: PublicView) -> PublicView:
    """It leaves out what changes merely because time passes."""
    timer = replace(view.timer, left=0) if view.timer else view.timer
    return replace(view, version=0, timer=timer, shown_for=0)
