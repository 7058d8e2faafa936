"""One game on three phones: the host's, and two guests'."""

import pytest
from playwright.sync_api import expect

from tests.browser.screens import check_screen

SHARED = True


def test_three_phones_score_a_game_through_a_lost_connection_and_a_clash(phone, server):
    host, ben, cat = phone(), phone(), phone()
    assert ben.page.goto("/").status == 403
    check_screen(ben.page)
    host.page.goto(server.link)
    host.page.goto("/new")
    host.page.get_by_role("checkbox", name="Oceania").uncheck()
    for seat, name in enumerate(("Ann", "Ben", "Cat"), 1):
        host.page.get_by_label(f"Name in seat {seat}").fill(name)
    host.go("Start the game")
    expect(host.page.locator(".qr svg")).to_be_visible()
    link = host.page.locator(".link a").inner_text()
    for guest, name in ((ben, "Ben"), (cat, "Cat")):
        guest.page.goto(link)
        guest.go(f"Take {name}’s seat")
    expect(host.control("Take Ann’s seat")).to_be_visible()
    check_screen(host.page)
    everyone = {"Ann": host, "Ben": ben, "Cat": cat}

    # Ben's count reaches Cat while she is typing hers, and costs her neither text nor keyboard.
    for hand in everyone.values():
        hand.go("End round 1")
    expect(cat.page.locator(".entry.theirs .plus .icon").first).to_be_visible()
    cat.cell("Cat: round 1 count").tap()
    cat.keys("2+")
    ben.enter("Ben: round 1 count", 4)
    ben.go("Score round 1")
    expect(cat.cell("Ben: round 1 count")).to_have_value("4")
    cat.keys("3")
    expect(cat.cell("Cat: round 1 count")).to_have_value("2+3")

    # Cat goes offline, sends, and is told. It goes once when she is back.
    cat.page.context.set_offline(True)
    expect(cat.page.get_by_role("alert")).to_contain_text("No connection")
    cat.tap(cat.control("Score round 1"))
    expect(cat.page.get_by_role("alert")).to_contain_text("not saved yet")
    host.enter("Ann: round 1 count", 1)
    host.cell("Cat: round 1 count").fill("6")
    with cat.page.expect_navigation():
        cat.page.context.set_offline(False)

    # The host has typed another count for Cat in the meantime, and takes hers.
    host.tap(host.control("Score round 1"))
    host.tap(host.control("Theirs: 5"))
    host.go("Score round 1")
    assert host.download()["goals"][0] == {"counts": [1, 4, 5]}
    expect(ben.control("End round 2")).to_be_visible()

    # What Ben is told about his correction goes when the host undoes it.
    ben.page.goto(f"{ben.game}/rounds/1")
    ben.enter("Ben: round 1 count", 6)
    ben.go("Score round 1")
    changed = ben.page.get_by_text("The points for round 1 have changed")
    expect(changed).to_be_visible()
    host.go("Undo Ben’s change")
    expect(changed).to_be_hidden()

    # Each enters their own totals. Round 1 gave Ben 1 and Cat 4.
    for (name, hand), birds in zip(everyone.items(), (40, 42, 38), strict=True):
        hand.page.goto(f"{hand.game}/sheet")
        hand.cell(f"{name}: birds").fill(str(birds))
    for hand in everyone.values():
        hand.go("See the result")
        if hand is host:
            expect(hand.page.get_by_role("heading", name="Still counting")).to_be_visible()
            check_screen(hand.page)
    for hand in everyone.values():
        expect(hand.page.get_by_role("heading", name="Ben wins")).to_be_visible()
        assert hand.totals() == [40, 43, 42]


def test_a_change_from_another_phone_does_not_move_the_cell_being_typed_in(phone, server):
    ann, ben = phone(), phone()
    ann.page.goto(server.link)
    ann.start("Ann", "Ben")
    ben.page.goto(ann.page.locator(".link a").inner_text())
    ben.go("Take Ben’s seat")
    for hand in (ann, ben):
        hand.go("End round 1")
    cell = ben.cell("Ben: round 1 count")
    cell.tap()
    place = cell.bounding_box()
    ann.enter("Ann: round 1 count", 4)
    ann.go("Score round 1")
    expect(ben.cell("Ann: round 1 count")).to_have_value("4")
    expect(cell).to_be_focused()
    assert cell.bounding_box() == pytest.approx(place, abs=1)
