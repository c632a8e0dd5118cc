"""Makes the recordings again from a checkout of release 1.0, with that checkout's own Python:

    CHECKOUT/.venv-test/bin/python tests/compat/record.py CHECKOUT

Only a new scene calls for this. The recordings that are there come out the same.
"""

import json
import subprocess
import sys
from contextlib import closing
from pathlib import Path

RELEASE = "92dccf3"


def use_release(checkout):
    """From here on `spyhost` and the tests' helpers are 1.0's, and only this folder is today's."""
    describe = ["git", "-C", str(checkout), "describe", "--always", "--dirty", "--exclude=*"]
    found = subprocess.run(describe, capture_output=True, encoding="utf-8").stdout.strip()
    if not found.startswith(RELEASE) or found.endswith("dirty"):
        sys.exit(f"{checkout} is not a clean checkout of release 1.0, which is commit {RELEASE}.")
    if not Path(sys.prefix).resolve().is_relative_to(checkout):
        sys.exit(f"Run this with the Python in {checkout / '.venv-test'}.")
    sys.dont_write_bytecode = True
    sys.path[:1] = [str(checkout), str(Path(__file__).resolve().parents[2])]


def record_wire():
    from tests.compat import recordings
    from tests.compat.director import Director
    from tests.compat.draws import scripted_server
    from tests.compat.scenes import SCENES
    from tests.compat.stage import Stage

    for scene in SCENES:
        with scripted_server() as server, closing(Stage(server)) as stage:
            director = Director(stage)
            scene(director)
        recordings.save(scene.__name__, director.history)
        kept = [state for _, state in recordings.load(scene.__name__)]
        assert kept == [state for _, state in director.history]
        print(f"{scene.__name__}: {len(kept)} steps")


def record_storage():
    from tests.browser.chromium import Devices, launch
    from tests.browser.players import Guest, Host
    from tests.compat import recordings
    from tests.support.servers import InProcess

    with InProcess(insecure=True) as server, launch() as browser:
        devices = Devices(browser)
        host = Host.opens(devices, server)
        host.tap("Mute (M)")
        guest = Guest(devices.phone(f"{server.public_url}/{server.code}"))
        guest.page.get_by_label("Language").select_option(label="Français")
        guest.page.get_by_label("Ton nom").fill("Zoé")
        guest.page.keyboard.press("Enter")
        guest.is_at("lobby")
        phone, screen = (person.page.evaluate("({...localStorage})") for person in (guest, host))
        device = server.party.device(phone["spyhost.token"])
        aliases = {
            server.key: "<key>",
            server.code: "<table>",
            device.token: "<token>",
            device.nonce: "<nonce>",
        }
    storage = {
        name: {key: aliases.get(value, value) for key, value in sorted(stored.items())}
        for name, stored in {"phone": phone, "screen": screen}.items()
    }
    text = json.dumps(storage, ensure_ascii=False, indent=2) + "\n"
    recordings.STORAGE.write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    use_release(Path(sys.argv[1]).resolve())
    record_wire()
    record_storage()
