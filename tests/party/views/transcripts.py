"""All that a viewer was sent, for comparing games that differ only in their secrets."""

import re


def refresh_every_view(server):
    """As when any phone wakes. A move within a step refreshes only the mover's own part."""
    with server.party.locked():
        server.table.audience.note_change()


def transcript(client, server):
    client.sync()
    # The overview goes out on the server's tick, so its place among the others may vary.
    text = "\n".join(sorted(client.texts, key=lambda text: '"type":"overview"' in text))
    text = re.sub(r'"token":"[^"]+"|"number":\d+', "RANDOM", text)
    return text.replace(server.code, "CODE").replace(server.url, "URL").split("\n")


def who_can_tell(first, second):
    return {name for name in first if first[name] != second[name]}


def sizes_of(transcripts):
    return {name: [len(text.encode()) for text in texts] for name, texts in transcripts.items()}
