"""One device of the soak, which outlives its connections."""

from msgspec.json import decode

from tests.soak.client.parsing import CHANGE, VIEW

MESSAGES_PER_SECOND, BURST = 90, 100  # within the server's 100 and 200
_OK = '{"type":"ok","ref":'


class Phone:
    """The big screen is one too, with no `seats`. Messages wait in `unchecked` to be searched."""

    def __init__(self, name):
        self.name = name
        self.token = self.link = self.received = self.farewell = None
        self.version = -1
        self.seats, self.has_lost_a_seat = (), False
        self.seats_when_settled = ()
        self.answers, self.unchecked = {}, []
        self._ref, self._reserved_until = 0, 0.0

    @property
    def view(self):
        return self.received.public.data

    @property
    def you(self):
        return self.received.you.data

    def connect(self, link):
        self.link, self.received, self.version = link, None, -1

    def detach(self):
        """Forget the connection without closing it, and return it."""
        link, self.link = self.link, None
        return link

    def reserve(self, now):
        """Count a message against this phone's rate. Returns when it may be sent."""
        self._reserved_until = max(self._reserved_until, now) + 1 / MESSAGES_PER_SECOND
        return self._reserved_until - BURST / MESSAGES_PER_SECOND

    def with_ref(self, message):
        self._ref += 1
        return {**message, "ref": self._ref}

    def take(self, text, parser):
        if text.startswith(CHANGE):
            self._take_view(parser.change(text, self.received))
        elif text.startswith(VIEW):
            self._take_view(parser.view(text, self.received))
        elif text.startswith(_OK) and (ref := text[len(_OK) : -1]).isdigit():
            self.answers.setdefault(int(ref), []).append("ok")  # which has no room for a secret
        else:
            self._take_other(text)

    def _take_view(self, received):
        self.received, self.version = received, received.public.data["version"]
        self.unchecked.append(received)

    def _take_other(self, text):
        message = decode(text)
        match message["type"]:
            case "welcome":
                self.token = message["token"]
                text = text.replace(self.token, "", 1)
            case "bye":
                self.farewell = message["reason"]
            case "ok" | "error":
                self.answers.setdefault(message.get("ref"), []).append(message.get("code", "ok"))
        self.unchecked.append(text)
