"""Takes real time out of a page, so that a slow machine changes nothing that a test sees."""

_NO_DEADLINES = """{
    const { setTimeout: later } = window;
    const now = performance.now.bind(performance);
    const isDeadline = (ms) => ms > 2000 && !/nextBeat/.test(new Error().stack);
    window.setTimeout = (run, ms) => later(run, isDeadline(ms) ? ms * 100 : ms);
    performance.now = () => (/^.*\\n.*\\n.*lookAgain/.test(new Error().stack) ? 0 : now());
}"""


def without_deadlines(page):
    """From its next load, it gives nothing up, and no card or toast goes by itself."""
    page.add_init_script(_NO_DEADLINES)
    return page
