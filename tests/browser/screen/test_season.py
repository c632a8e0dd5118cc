import pytest

from tests.pages.screen.steps import from_the_menu, win_as_civilians


@pytest.mark.parametrize("sheet", ["The season", "New evening"])
def test_the_button_downloads_tonights_results(room, host, sheet):
    win_as_civilians(room.seat(3).deal())
    host.is_at("over")
    from_the_menu(host, sheet)
    with host.page.expect_download() as download:
        host.tap("Download tonight’s results")
    assert download.value.suggested_filename.endswith(".csv")
    saved = download.value.path().read_bytes()
    assert saved.startswith(b"\xef\xbb\xbfgame,table,name")
    assert len(saved.splitlines()) == 4
