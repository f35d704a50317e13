"""The viewer and the playing page in Firefox, by coordinates."""

import shutil

import pytest

from cardsim.replay.pages.viewer import replay_page
from support.firefox import firefox
from support.pointing import SIZES
from support.served import CHOSEN, QUICK, write_game
from support.stories import sample_match


@pytest.fixture(scope="module")
def tab(tmp_path_factory):
    program = shutil.which("firefox-esr")
    if program is None:
        pytest.skip("there is no firefox-esr on the PATH")
    with firefox(program, tmp_path_factory.mktemp("profile")) as tab:
        yield tab


@pytest.mark.parametrize("size", SIZES)
def test_the_buttons_and_the_timeline_of_the_viewer_take_their_clicks(tab, tmp_path, size):
    (tmp_path / "page.html").write_bytes(replay_page(sample_match()))
    tab.open((tmp_path / "page.html").as_uri(), SIZES[size])
    for button in ("#next", "#next", "#previous"):
        tab.click(button)
    assert tab.evaluate("shown") == 1
    tab.click("#scrub")
    assert abs(tab.evaluate("shown - last / 2")) <= 1


def test_a_whole_match_is_played(tab, serve, tmp_path):
    write_game(tmp_path, CHOSEN)
    served = serve(*QUICK, "--against", "random")
    tab.open(served.address, SIZES["phone"])
    tab.click("#lobby:not([hidden]) #start")
    while True:
        tab.middle("body:not([aria-busy=true]) :is(#table.asking, #ending:not([hidden]))")
        if not (turn := served.state["match"]["turn"]):
            break
        for click in turn["moves"][-1]["clicks"] if turn["moves"] else ():
            is_button = click.startswith("say:")
            tab.click("#prompt button" if is_button else f'[data-lit][data-click="{click}"]')
        if not turn["moves"]:
            tab.click("#pass")
        tab.evaluate("(hurry(), 0)")
    assert tab.evaluate("byId('prompt').innerText").startswith("You win.")
