from tests.pages.screen.steps import from_the_menu, win_as_civilians


def test_the_button_downloads_tonights_results(room, host):
    win_as_civilians(room.seat(3).deal())
    host.is_at("over")
    from_the_menu(host, "The season")
    with host.page.expect_download() as download:
        host.tap("Download tonight’s results")
    assert download.value.suggested_filename.endswith(".csv")
    saved = download.value.path().read_bytes()
    assert saved.startswith(b"\xef\xbb\xbfgame,table,name")
    assert len(saved.splitlines()) == 4
