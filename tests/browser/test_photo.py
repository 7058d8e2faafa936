"""From a photo to a mat, in both editions."""

import json
from pathlib import Path

from playwright.sync_api import expect

from scripts.site.build import assets, site_files
from scripts.site.recogniser_files import recogniser_files
from tests.browser import site
from tests.browser.offline import Installed
from tests.browser.screens import NARROW, check_screen
from tests.browser.table import PHONE
from tests.photos import as_file, drawn_bonus_card, drawn_card, photo_of

READ_MS = 240_000  # for a busy machine
ROWS = {
    "forest": ["Barn Owl", "Blue Jay", "Bushtit"],
    "grassland": ["Killdeer"],
    "wetland": ["Mallard", "Osprey"],
}
HEIC = Path(__file__).parents[1] / "scorer/photo/turned.heic"  # Chromium cannot open one
CAMERA_TAPS = 2  # the shutter, and keeping the photo


def take(hand, content):
    with hand.page.expect_file_chooser() as camera:
        hand.tap(hand.page.locator("label", has_text="Take a photo"))
    assert camera.value.element.get_attribute("capture") == "environment"
    camera.value.set_files({"name": "mat.jpg", "mimeType": "image/jpeg", "buffer": content})
    hand.count += CAMERA_TAPS


def birds(hand):
    stored = hand.download()["players"][0]["mat"]
    return {h: [b if isinstance(b, str) else b["bird"] for b in row] for h, row in stored.items()}


def enter_a_mat(hand):
    hand.page.goto(f"{hand.game}/seats/p1/mat")
    hand.count = 0
    hand.go("Take a photo")
    take(hand, photo_of(ROWS, quarters=1))
    hand.control("Accept").wait_for(timeout=READ_MS)
    hand.go("Accept")
    assert hand.count <= 5
    assert birds(hand) == ROWS


def test_a_whole_mat_takes_five_taps(phone):
    hand = phone()
    hand.start("Ann", "Ben")
    enter_a_mat(hand)


def test_the_review_keeps_its_crops_through_a_question_and_the_rest_through_a_reload(phone):
    hand = phone(viewport=NARROW)
    page = hand.page
    hand.load({"players": [{"name": "Ann", "mat": {"wetland": ["Osprey"]}}]})
    page.goto(f"{hand.game}/seats/p1/photo")
    take(hand, b"not a picture")
    expect(page.get_by_text("This is not a JPEG")).to_be_visible(timeout=READ_MS)
    take(hand, photo_of({"forest": ["Blue Jay", drawn_card("Bushtit", ""), "Barn Owl"]}))
    hand.control("Accept").wait_for(timeout=READ_MS)
    hand.enter("Blue Jay: eggs", 2)
    hand.tap(hand.control("Accept"))
    expect(page.get_by_text("Say which bird this is")).to_be_visible()
    check_screen(page)
    # The drawn cards are pale to the left of their picture, and the mat is dark.
    paper = "canvas => canvas.getContext('2d').getImageData(45, 140, 1, 1).data[0]"
    assert page.locator(".photo-card canvas").first.evaluate(paper) > 150
    page.locator('[aria-invalid="true"]').fill("Bushtit")
    page.reload()
    expect(page.get_by_text("review is back")).to_be_visible()
    expect(hand.cell("Blue Jay: eggs")).to_have_value("2")
    check_screen(page)
    page.goto(f"{hand.game}/seats/p1/mat")
    assert not birds(hand).get("forest")
    page.go_back()
    hand.go("Accept")
    assert birds(hand)["forest"] == ["Blue Jay", "Bushtit", "Barn Owl"]
    assert birds(hand)["wetland"] == ["Osprey"]
    assert hand.download()["players"][0]["mat"]["forest"][0]["eggs"] == 2
    page.goto(f"{hand.game}/seats/p1/photo")
    expect(page.locator("#photo .notice:visible, #photo form")).to_have_count(0)


def test_a_discarded_review_stays_away_and_bonus_cards_do_not_come_back(phone):
    hand = phone(viewport=NARROW)
    page = hand.page
    hand.start("Ann", "Ben")
    page.goto(f"{hand.game}/seats/p1/photo")
    take(hand, photo_of({"forest": ["Blue Jay"]}))
    hand.control("Accept").wait_for(timeout=READ_MS)
    page.reload()
    hand.tap(hand.control("Discard"))
    page.reload()
    expect(page.locator("#photo .notice:visible, #photo form")).to_have_count(0)

    page.goto(f"{hand.game}/seats/p1/bonus/photo")
    take(hand, as_file(drawn_bonus_card("Falconer")))
    hand.control("Accept").wait_for(timeout=READ_MS)
    assert "falconer" not in page.evaluate("JSON.stringify(sessionStorage)").lower()
    page.reload()
    expect(page.get_by_text("Nothing from the last photo was saved")).to_be_visible()


# The phone edition's script, on a page whose version the host no longer has.
AN_OLD_PAGE = """() => new Promise((onload) => {
  const script = Object.assign(document.createElement("script"), { src: "/static/offline/page.js", onload });
  Object.assign(script.dataset, { root: "/", version: "old" });
  document.head.append(script);
})"""  # noqa: E501


def test_counts_outlast_another_photo_a_new_version_and_a_question(phone):
    hand = phone(viewport=NARROW)
    page, photo = hand.page, photo_of({"forest": ["Blue Jay", "Bushtit"]})
    hand.load({"players": [{"name": "Ann", "mat": {"forest": ["Blue Jay", "Barn Owl"]}}]})
    page.goto(f"{hand.game}/seats/p1/photo")
    take(hand, photo)
    hand.control("Accept").wait_for(timeout=READ_MS)
    hand.enter("Bushtit: eggs", 2)
    hand.tap(hand.control("Another photo"))
    take(hand, photo)
    expect(hand.cell("Bushtit: eggs")).to_have_value("2", timeout=READ_MS)

    page.route("**/version", lambda route: route.fulfill(body="new"))
    page.evaluate(AN_OLD_PAGE)
    with page.expect_response("**/version"):
        page.evaluate("dispatchEvent(new Event('pageshow'))")
    hand.tap(hand.control("Accept"))
    expect(page.get_by_text("Say whether to keep it or remove it.")).to_be_in_viewport()
    hand.tap(page.locator("label", has_text="Remove it"))
    hand.go("Accept")
    assert birds(hand)["forest"] == ["Blue Jay", "Bushtit"]
    assert hand.download()["players"][0]["mat"]["forest"][1]["eggs"] == 2


WATCH_THE_PROGRESS = """
  window.toldOfADownload = false;
  new MutationObserver(() => {
    toldOfADownload ||= /Fetching/.test(document.getElementById("photo-progress")?.textContent);
  }).observe(document, { childList: true, subtree: true });
"""


def test_a_phone_fetches_the_recogniser_once_and_then_reads_offline(browser):
    files = site_files(assets() | recogniser_files(effort=0), site.python(), effort=1)
    notices = files["recogniser/licences.txt"].decode()
    named = ("Microsoft Corporation", "protocolbuffers/protobuf", "abseil-cpp", "Rich Felker")
    assert [name for name in (*named, "Apache License") if name not in notices] == []
    with browser.new_context(**PHONE) as context:
        with site.Host(files) as host:
            installed = Installed(context, host.url)
            hand = installed.visit()
            assert not [name for name in host.asked if name.startswith("recogniser/")]
            page = hand.page
            page.add_init_script(WATCH_THE_PROGRESS)
            hand.tap(hand.control("Not now"))
            expect(hand.control("Download it")).to_be_hidden()
            hand.start("Ann", "Ben")
            photo_page = f"{hand.game}/seats/p1/photo"
            host.cut_off = {json.loads(files["recogniser/index.json"])["pieces"]["reader"][1]}
            page.goto(photo_page)
            expect(page.get_by_text("Photos cannot be read yet")).to_be_visible(timeout=READ_MS)
            assert page.evaluate("toldOfADownload")
            page.goto("/this-phone")
            hand.tap(hand.control("Download it"))
            expect(page.get_by_text("did not arrive")).to_be_visible(timeout=READ_MS)
            host.cut_off = set()
            hand.tap(hand.control("Download it"))
            expect(page.get_by_text("can read photos of mats")).to_be_visible(timeout=READ_MS)
        page.goto(photo_page)
        assert page.evaluate("crossOriginIsolated")  # or the recogniser has only one core
        take(hand, HEIC.read_bytes())
        expect(hand.page.get_by_text("This browser cannot open HEIC pictures")).to_be_visible()
        assert not page.evaluate("toldOfADownload")
        enter_a_mat(hand)
        assert installed.faults == []
