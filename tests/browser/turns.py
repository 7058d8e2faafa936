"""Entering the engine's answers on a phone, a tap at a time."""

import json
from itertools import product

from playwright.sync_api import Error, expect

from engine.table.rulesets import OPENING_FOODS
from engine.wording import card_name
from scorer.referee.views.taps import several
from tests.scorer.referee.refereeing import keyed, pick_value

# It answers at once, where `expect` would look again after ever longer pauses.
_SCREEN_CHANGES = """(old) => new Promise((resolve) => {
  const look = () => document.querySelector(old) || resolve(true);
  new MutationObserver(look).observe(document, { subtree: true, childList: true });
  setTimeout(resolve, 2000, false);
  look();
})"""


def _changes_in_place(page, old):
    try:
        return page.evaluate(_SCREEN_CHANGES, old)
    except Error:  # another page is opening
        return False


def answer_step(hand, control):
    """Tap, and wait for the screen that follows."""
    seen = hand.page.locator("#turn [name=seen]").input_value()
    hand.tap(control)
    old = f'#turn [name=seen][value="{seen}"]'
    if not _changes_in_place(hand.page, old):
        expect(hand.page.locator(old)).to_have_count(0, timeout=15_000)


def _quoted(text):
    return json.dumps(text)


def name_card(hand, key, value):
    """The letters are free, and the tap that brings up the keyboard is not."""
    box = hand.page.get_by_role("searchbox")
    hand.tap(box)
    box.fill(card_name(value))
    answer_step(hand, hand.page.locator(f"#offers [value={_quoted(pick_value(key, value))}]"))


def _button(page, value):
    return page.locator(f"button[value={_quoted(value)}]")


# In one call, since each question to the browser costs more than the tap.
_HOW_TO_GIVE = """([key, value]) => {
  const step = [...document.querySelectorAll("[data-step]")].find((s) => s.dataset.step === key);
  if (!step || step.dataset.given === value) return "given";
  const all = document.querySelectorAll("button[form=turn]");
  const buttons = [...all].filter((button) => button.value === value);
  if (!buttons.length) return "by name";
  return buttons.some((button) => button.checkVisibility()) ? "in view" : "folded";
}"""


def enter_step(hand, key, value):
    wanted = pick_value(key, value)
    while (how := hand.page.evaluate(_HOW_TO_GIVE, [key, wanted])) == "folded":
        closed = hand.page.locator("details:not([open])").filter(has=_button(hand.page, wanted))
        hand.tap(closed.first.locator("summary").first)
    if how == "by name":
        name_card(hand, key, value)
    elif how == "in view":
        answer_step(hand, _button(hand.page, wanted).filter(visible=True).first)


def _begin(hand, steps):
    """The first tap of a turn, which may be on the mat that the turn before has brought up."""
    (key, first), page = steps[0], hand.page
    if first.value == "play-bird" and page.get_by_role("searchbox").count():
        return name_card(hand, steps[1][0], steps[1][1].value)
    gains = [(k, a.value) for k, a in steps if k.endswith(("..die.1", "..lay.1"))]
    values = [several([(key, first.value), gain]) for gain in gains]
    for value in (*values, pick_value(key, first.value)):
        if (button := _button(page, value).filter(visible=True)).count():
            return answer_step(hand, button.first)
    return None


def keep_food(hand, moves):
    """The setup, where cards are not named."""
    paid = {(move.seat, move.value) for move in moves if move.kind == "discard-food"}
    for seat, food in product({move.seat for move in moves}, OPENING_FOODS):
        if (seat, food) not in paid:
            answer_step(hand, hand.page.locator(f"#keep-{seat}-{food}"))


def enter_turn(hand, moves, finish="Done"):
    """With `finish` None, the turn is left for the next one's first tap to save, if it can be."""
    steps = keyed(moves)
    if moves[0].turn == 0 and hand.page.locator(".opening").count():
        keep_food(hand, moves)
    if moves[0].kind == "action":
        _begin(hand, steps)
    for key, answer in steps:
        enter_step(hand, key, answer.value)
    if finish or not hand.page.locator("#next").count():
        answer_step(hand, hand.control(finish or "Done"))
