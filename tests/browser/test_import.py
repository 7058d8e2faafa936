from tests.browser.screens import check_screen


def upload(hand, text):
    hand.page.goto("/import")
    file = {"name": "scores.csv", "mimeType": "text/csv", "buffer": text.encode()}
    hand.page.locator("[type=file]").set_input_files(file)
    hand.go("Preview")


def test_a_sheet_without_headings_is_named_changed_and_then_corrected(hand):
    page = hand.page
    upload(hand, "2025-01-04,80,70,95\n2025-01-05,6O,65,66")
    check_screen(page)
    for column, name in (("B", "Ann"), ("C", "Ben"), ("D", "Cat")):
        page.get_by_label(f"The name for {column}").fill(name)
    hand.go("Continue")
    page.get_by_label("What D is taken for").select_option("length")
    hand.go("Preview the changes")
    assert page.get_by_text("95 minutes").is_visible()
    check_screen(page)
    page.go_back()
    assert page.get_by_label("What D is taken for").input_value() == ""
    page.go_forward()
    hand.go("Add 1 game and leave out 1")
    upload(hand, "Date,Ann,Ben\n2025-01-04,80,88")
    check_screen(page)
    page.get_by_label("Update it from the file").check()
    hand.go("Import the file")
    assert page.get_by_role("heading", name="Updated 1 game").is_visible()


def test_a_narrow_phone_shows_several_columns_of_the_sheet(hand):
    hand.page.set_viewport_size({"width": 360, "height": 740})
    upload(hand, "Game,Ann,Ben,Cat\n1,80,70,95")
    last = hand.page.locator(".as-read td", has_text="95").bounding_box()
    choice = hand.page.get_by_label("What Cat is taken for").bounding_box()
    assert max(box["x"] + box["width"] for box in (last, choice)) <= 360


def test_an_import_from_a_question_to_its_undo(hand):
    page = hand.page
    upload(hand, "Date,Ann,Ben\n1/2/2025,80,70")
    check_screen(page)
    page.get_by_label("Day first").check()
    hand.go("Continue")
    assert page.get_by_role("heading", name="1 Feb 2025").is_visible()
    check_screen(page)
    hand.go("Add 1 game")
    check_screen(page)
    hand.go("Undo")
    assert page.get_by_text("Took out 1 game from scores.csv.").is_visible()
