"""The phone edition in WebKit, which every iPhone runs."""

import json
import time
from urllib.parse import unquote

import pytest

from scripts.site.build import assets, site_files
from tests.browser import site, webkit
from tests.browser.engines import InWebKit
from tests.browser.offline import INSTALL_MS
from tests.games import EVERY_TIE

pytestmark = pytest.mark.long

# A driven WebKit forgets everything when it closes, so this page drives one that does not.
# It loads a game if there is none, and tells the host the totals by asking for an address.
PROBE = """<!doctype html><script type="module">
  const open = async (path, how) => {
    const answer = await fetch(path, how);
    return new DOMParser().parseFromString(await answer.text(), "text/html");
  };
  let found = (await open("../games")).querySelector(".game-list a")?.getAttribute("href");
  let result = found && await open(found);
  if (!found) {
    const form = (await open("../load")).querySelector("form[enctype]");
    const body = new FormData(form);
    body.set(form.querySelector("[type=file]").name, new File([JSON.stringify(GAME)], "game.json"));
    result = await open("../load", { method: "POST", body });
  }
  const totals = [...result.querySelectorAll(".total td")].map((cell) => cell.textContent.trim());
  fetch(`/told/${found ? "found" : "saved"} ${totals.join(" ")}`);
</script>""".replace("GAME", json.dumps(EVERY_TIE))


def asked_for(host, start):
    deadline = time.monotonic() + INSTALL_MS / 1000
    while not (names := [name for name in host.asked if name.startswith(start)]):
        assert time.monotonic() < deadline, host.asked[-5:]
        time.sleep(0.05)
    return names[0]


def told(host):
    return unquote(asked_for(host, "/told/").removeprefix("/told/"))


@pytest.mark.usefixtures("needs_webkit")
def test_a_game_is_there_after_the_browser_is_killed_and_started_offline(tmp_path):
    files = site_files(assets() | {"static/probe.html": PROBE.encode()}, site.python(), effort=1)
    with site.Host(files) as host:
        with webkit.undriven(tmp_path, f"{host.url}?open=static/probe.html"):
            assert told(host) == "saved 88 84 88 75"
        host.files, host.asked = {}, []
        with webkit.undriven(tmp_path, f"{host.url}static/probe.html"):
            assert told(host) == "found 88 84 88 75"


def test_a_whole_game_offline_and_then_an_update(webkit_driver):
    with site.Host(site.files()) as host:
        user = InWebKit(webkit_driver, host.url)
        user.patience = INSTALL_MS / 1000
        user.open("/new")
        user.sees("Start the game")
        user.patience = 90
        host.files = {}
        user.enter("Name in seat 1", "Ann")
        user.enter("Name in seat 2", "Ben")
        user.click("Oceania", "input")
        user.go("Start the game")
        for number in (1, 2, 3, 4):
            user.go(f"End round {number}")
            user.enter(f"Ann: round {number} count", 2)
            user.go(f"Score round {number}")
        user.go("Start with birds")
        user.enter("Ann: birds", 30)
        user.enter("Ben: birds", "20+12")
        for _ in ("birds", "bonus", "eggs", "cached"):
            user.go("Next")
        user.go("See the result")
        user.has_totals(30 + 4 + 5 + 6 + 7, 32)
        result = user.run("return location.href")
        user.load(EVERY_TIE)
        user.has_totals(88, 84, 88, 75)

        host.files, host.asked = site.next_version(), []
        user.open("/")
        asked_for(host, "sw.js")  # only the home page looks for a new version
        user.open("/this-phone")
        user.patience = INSTALL_MS / 1000
        user.sees("a copy of your data")
        user.open(result)
        user.has_totals(52, 32)
        user.open("about:blank")
