from urllib.parse import urlsplit

from playwright.sync_api import expect


def fonts_drawn_in(page, selector):
    """The browser's own account of the faces in which it drew that element's text."""
    tools = page.context.new_cdp_session(page)
    tools.send("DOM.enable")
    tools.send("CSS.enable")
    root = tools.send("DOM.getDocument")["root"]["nodeId"]
    node = tools.send("DOM.querySelector", {"nodeId": root, "selector": selector})
    fonts = tools.send("CSS.getPlatformFontsForNode", node)["fonts"]
    return {(font["familyName"].split()[0], font["isCustomFont"]) for font in fonts}


def test_the_display_face_comes_from_our_own_server(server, host, room):
    room.seat(3).deal()
    page = host.page
    expect(page.locator("main h1")).to_have_text("Look at your secret word")
    fetched = page.evaluate("""async () => {
        await document.fonts.ready;
        return performance.getEntriesByType("resource").map(({ name }) => name);
    }""")
    origins = {urlsplit(url).netloc for url in fetched if url.endswith(".woff2")}
    assert origins == {urlsplit(server.url).netloc}
    for selector in ("main h1", "footer .status", "header .small-join b"):
        assert fonts_drawn_in(page, selector) == {("Oswald", True)}, selector
