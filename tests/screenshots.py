"""Take a screenshot of every phase of both pages: `python -m tests.screenshots --help`."""

from pathlib import Path

import click

from spyhost.web.assets import locales
from tests.browser.layout.tour import Tour
from tests.browser.layout.tour_of_a_pupil import TourOfAPupil
from tests.browser.layout.tour_of_a_teacher import TourOfATeacher
from tests.browser.layout.tour_of_extras import TourOfExtras
from tests.browser.layout.tour_of_guest_words import TourOfGuestWords
from tests.browser.layout.tour_of_the_club import TourOfTheClub
from tests.browser.layout.tour_of_the_talk import TourOfTheTalk
from tests.browser.support.chromium import Devices, launch
from tests.support.servers import InProcess


def _size(text):
    width, height = map(int, text.split("x"))
    return {"width": width, "height": height}


@click.command(context_settings={"show_default": True})
@click.option("--out", type=click.Path(path_type=Path), default="screenshots")
@click.option("--lang", type=click.Choice(list(locales.languages())), default="en")
@click.option("--screen", default="1280x720")
@click.option("--phone", default="375x667")
@click.option("--text", default=100, help="The size of the phone's text, in percent.")
@click.option(
    "--longest", is_flag=True, help="A full table of names of 20 characters, and words of 60."
)
@click.option("--extras", is_flag=True, help="What a host can switch on.")
@click.option("--club", is_flag=True, help="The season and the remarks, after three evenings.")
@click.option("--guest-words", is_flag=True, help="A collection of the guests' words.")
@click.option("--talk", is_flag=True, help="Table talk on a phone.")
@click.option("--pupil", is_flag=True, help="A phone in a classroom.")
@click.option("--teacher", is_flag=True, help="The big screen in a classroom.")
def main(out, lang, screen, phone, text, longest, extras, club, guest_words, talk, pupil, teacher):
    """Take a screenshot of every phase of both pages."""
    out.mkdir(parents=True, exist_ok=True)
    with InProcess(insecure=True) as server, launch() as browser:
        devices = Devices(browser)
        kind = TourOfTheClub if club else TourOfExtras if extras else Tour
        kind = TourOfGuestWords if guest_words else TourOfTheTalk if talk else kind
        kind = TourOfAPupil if pupil else TourOfATeacher if teacher else kind
        tour = kind(server, devices, lang, longest=longest)
        tour.screen.set_viewport_size(_size(screen))
        tour.phone.set_viewport_size(_size(phone))
        tour.enlarge_text(text)
        for number, moment in enumerate(tour, 1):
            path = out / f"{number:02}-{moment.name}.png"
            moment.page.screenshot(path=path)
            click.echo(path)
        if errors := devices.page_errors:
            raise click.ClickException("\n".join(errors))


if __name__ == "__main__":
    main()
