"""Takes real time out of a page, so that a slow machine changes nothing that a test sees."""

_NO_DEADLINES = """{
    const { setTimeout: later } = window;
    const now = performance.now.bind(performance);
    window.setTimeout = (run, ms) => later(run, ms > 2000 ? ms * 100 : ms);
    performance.now = () => now() / 100;
}"""


def without_deadlines(page):
    """From its next load, it gives nothing up, and no card or toast goes by itself."""
    page.add_init_script(_NO_DEADLINES)
    return page
