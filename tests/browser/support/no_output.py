"""Spares a page its pixels and its sound, which take half of the CPU in a test that needs neither.

The page is still styled, laid out and hit-tested, and still believes that it plays its music.
"""

_NO_OUTPUT = """(() => {
    const transparent = new CSSStyleSheet();
    transparent.replaceSync("html, dialog, ::backdrop { opacity: 0 !important }");
    document.adoptedStyleSheets = [transparent];
    const { connect } = AudioNode.prototype;
    AudioNode.prototype.connect = function (next, ...rest) {
        return next instanceof AudioDestinationNode ? next : connect.call(this, next, ...rest);
    };
})()"""


def without_output(page):
    """From now on, and after each load. It is of no use to axe, or for a screenshot."""
    page.add_init_script(_NO_OUTPUT)
    page.evaluate(_NO_OUTPUT)
