"""What people do: each function opens a page, fills its form in by chance, and sends it."""

import re
from urllib.parse import quote

from engine.cards.bonus import BONUS_CARDS
from engine.cards.names import find_bird
from tests.machine import audits
from tests.machine.typed import ANY, OF_A_BIRD, PIECES, birds_of, figure_of

# Few birds, of few nests, so that goals and bonus cards often count them.
BIRDS = (
    *("American Robin", "Blue Jay", "Northern Cardinal", "Chipping Sparrow", "Song Sparrow"),
    *("Mallard", "Killdeer", "Wild Turkey", "Wood Duck", "Carolina Wren", "Mourning Dove"),
    *("Baltimore Oriole", "Bushtit", "Osprey", "Eastern Kingbird", "American Goldfinch"),
    *("Kea", "Emu", "Galah"),  # of another box, which can be in another language
)
CARDS = (
    *("Oologist", "Visionary Leader", "Breeding Manager", "Ecologist", "Cartographer"),
    *("Bird Feeder", "Forester", "Passerine Specialist", "Wildlife Gardener", "Enclosure Builder"),
)
# Small and few, so that ties are common. 47 is unlikely nearly everywhere, and is queried.
NUMBERS = (*"0011122233", "4", "5", "6", "1+2")


def fill(evening, form, cells=None):
    """Types into some cells, empties a few, and leaves the rest."""
    chance = evening.chance
    share = chance.choice((0, 0.25, 0.5, 1))
    for name in form.cells if cells is None else cells:
        if chance.random() < share:
            text = "47" if chance.random() < 0.01 else chance.choice(NUMBERS)
            if name.startswith("track-") or name.endswith("-hummingbirds"):
                text = chance.choice((text, text, "-3"))
            form.set(name, "" if chance.random() < 0.12 else text)
    for box in form.node.css("input[type=checkbox]"):
        name = box.attributes["name"]
        if name != "sideways" and chance.random() < 0.25:
            form.set(name, [] if "checked" in box.attributes else box.attributes["value"])
    return form


def open_form(evening, phone, tail):
    """The page's form of cells, unless the phone is sent elsewhere."""
    screen = phone.screen
    fresh = screen.step == evening.game.last_step and not screen.in_use
    if not (fresh and screen.status == 200 and screen.address == evening.root + tail):
        screen = evening.open(phone, tail)
    screen.in_use = True
    if screen.status != 200 or not screen.is_at(re.escape(tail.partition("?")[0])):
        return None
    if form := screen.own_form():
        evening.check_cells(form)
        evening.hold("rights", evening.may_enter(phone), "a watcher is given a form")
    return form


def filled(evening, phone, tail):
    """A form that is ready to send."""
    if not (form := open_form(evening, phone, tail)):
        return None
    chance, cells = evening.chance, list(form.cells)
    if tail == "/sheet":  # whole rows, as people do
        rows = {name: re.sub(r"-p\d+x*", "", name) for name in cells}
        share = chance.choice((0.1, 0.3, 0.7))
        for row in dict.fromkeys(rows.values()):
            if chance.random() < share:
                fill(evening, form, [name for name in cells if rows[name] == row])
        return form
    if tail.endswith(PIECES) and "/seats/" in tail:  # one total, or bird by bird
        cells = chance.choice((cells[:1], cells[1:], cells[1:], cells))
    return fill(evening, form, cells)


def send_cells(evening, form):
    acts = {}
    if "fewest" in form.changes:
        acts["fewest", int(form.screen.path[-1]) - 1] = bool(form.changes["fewest"])
    screen = evening.send(form, acts)
    first = form
    if screen.status == 422 and (form := screen.own_form()):  # it insists on a number
        form.acts = first.acts
        for name, cell in form.cells.items():
            if "aria-invalid" in cell.attributes and not form.shown[name]:
                form.set(name, evening.chance.choice(NUMBERS))
        # The page has come back with the first try's numbers, which are still being typed.
        for name in form.cells:
            if form.data[name] != form.shown.get(f"was-{name}"):
                form.changes[name] = form.data[name]
        if acts and screen.dom.css_first(".error"):  # another round has "the fewest wins"
            form.set("fewest", [])
            acts = dict.fromkeys(acts, False)
        screen = evening.send(form, acts)
    return screen


def enter(evening, phone, tail):
    form = filled(evening, phone, tail)
    return form and send_cells(evening, form)


def press(evening, phone, tail, action, acts=None):
    """Opens a page, and presses a button of a form that posts to `action`, if there is one."""
    forms = evening.open(phone, tail).forms(action)
    if not forms:
        return None
    form = evening.chance.choice(forms)
    buttons = form.node.css("button")
    return evening.send(form.pressing(evening.chance.choice(buttons) if buttons else None), acts)


# Mats and bonus cards.


def free_birds(game):
    played = {bird.card.name for seat in game.seats for bird in birds_of(game, seat.key)}
    birds = (find_bird(name) for name in BIRDS if name not in played)
    return [bird.name for bird in birds if bird.box in game.table.boxes]


def add_bird(evening, phone, key):
    """Returns the page that follows, which may ask for the bird's nectar and its Duet token."""
    if not (free := free_birds(evening.game)):
        return None
    bird = find_bird(evening.chance.choice(free))
    screen = evening.open(phone, f"/seats/{key}/mat?q={quote(evening.printed_name(bird))}")
    if not (buttons := screen.dom.css(f'.habitat-button[value^="{bird.key} "]:not([disabled])')):
        return None
    form = screen.form_of(evening.chance.choice(buttons))
    row = form.data["play"].split()[1]
    acts = {("bird", key, bird.name): True, ("row", key, bird.name): row, ("mat", key): ANY}
    return evening.send(form, acts)


def remove_bird(evening, phone, key, bird):
    acts = {(kind, key, bird.card.name): ANY for kind in OF_A_BIRD} | {("mat", key): ANY}
    press(evening, phone, f"/seats/{key}/birds/{bird.id}", "/remove", acts)


def switch_mat(evening, phone, key):
    """Goes back to the pad, or takes the mat up again."""
    if form := evening.open(phone, f"/seats/{key}/mat").form("/keep"):
        form.pressing(form.node.css_first("button"))
        evening.send(form, {("mat", key): "keep" in form.data})


def free_card(evening):
    held = {held.card.name for player in evening.game.table.players for held in player.bonus_cards}
    free = [
        card for name in CARDS for card in BONUS_CARDS.values() if name == card.name not in held
    ]
    return evening.chance.choice(free[:5]) if free else None


def add_card(evening, phone, key):
    if not (card := free_card(evening)):
        return
    screen = evening.open(phone, f"/seats/{key}/bonus?q={quote(evening.printed_name(card))}")
    if button := screen.dom.css_first(f'button[name=card][value="{card.key}"]'):
        evening.send(screen.form_of(button), {("card", key, card.name): True})


def remove_card(evening, phone, key):
    form = open_form(evening, phone, f"/seats/{key}/bonus")
    if buttons := form and form.node.css("button[name=remove]"):
        button = evening.chance.choice(buttons)
        _, _, name = figure_of(f"bonus-count-{key}-{button.attributes['value']}", evening.game)
        evening.send(
            form.pressing(button), {(kind, key, name): ANY for kind in ("card", "card count")}
        )


def take_other_figure(evening, screen):
    """Where a page shows a typed figure beside another, takes one of them."""
    buttons = [b for form in screen.forms("/(untype|figures)") for b in form.node.css("button")]
    if not buttons:
        return None
    form = screen.form_of(evening.chance.choice(buttons))
    return evening.send(form, dict.fromkeys(figures_named_by(evening, form), ANY))


def figures_named_by(evening, form):
    """Keeping a typed figure, and saying that the rest have none, are acts on no typed figure."""
    name = form.changes.get("take", "").partition("=")[0]
    if "category" in form.changes:
        name = f"typed-{form.action.split('/')[-2]}-{form.changes['category']}"
    if figure := figure_of(name, evening.game):
        return [figure]
    kinds = ("card", "card count") if name.startswith("bonus-") else ("mat", *OF_A_BIRD)
    kinds = {"duet": ("token",), "hummingbird": ("hummingbird",)}.get(name.split("-")[0], kinds)
    return [f for f in evening.typed.figures if f[0] in kinds and f[1] in name.split("-")]


def answer_questions(evening, screen):
    """Those between the referee's last turn and the result."""
    while screen and screen.is_at("/questions") and evening.chance.random() < 0.6:
        screen = take_other_figure(evening, screen) or screen
    if screen and (form := screen.form("/questions")):
        evening.send(form)


# The referee.


def start_referee(evening, phone, last_cubes, midway=False):
    form = evening.open(phone, "/referee/start").form("/referee/start")
    if not form:
        return
    chance = evening.chance
    if "midway" in form.options("cards"):
        form.set("cards", "midway" if midway else chance.choice(("table", "midway", "dealt")))
    cubes = form.options("turns_left")
    form.set("to_move", chance.choice(form.options("to_move")))
    form.set("turns_left", "1" if last_cubes else chance.choice(cubes))
    acts = {figure: ANY for figure in evening.stored if figure[0] in ("mat", "turns")}
    evening.send(form, acts)  # the cubes that are left say how many turns the Automa has had


def take_turn(evening, number=None, change=False):
    """Answers what is open, on whichever phone is asked, and records the turn if it can."""
    chance, tail = evening.chance, "/referee" if number is None else f"/referee/turns/{number}"
    phones = [phone for phone in evening.phones if evening.may_enter(phone)]
    screen, idle = None, 0
    for _ in range(25):
        if screen is None:
            if idle == len(phones):
                return False
            phones.append(phones.pop(0))
            screen, idle = evening.open(phones[0], tail), idle + 1
        if not screen.is_at(tail):
            answer_questions(evening, screen)
            return False
        if number is None:
            audits.board_agrees(evening, screen)
        done = screen.dom.css_first("button[name=done]")
        others = screen.dom.css("button[name=pick][aria-pressed=false], button[name=keep]")
        if (onward := screen.dom.css("#next button[form]")) and chance.random() < 0.3:
            evening.send(screen.form_of(chance.choice(onward)), kind="/referee: next turn")
            return True
        if done and not (others and (change or (number is None and chance.random() < 0.1))):
            evening.send(
                screen.form_of(done), kind="/referee: done" + " editing" * (tail != "/referee")
            )
            if number is None:
                audits.board_was_saved(evening, screen)
            return True
        if curtain := screen.dom.css_first(".curtain") and screen.dom.css_first(".dock a"):
            screen = evening.open(screen.phone, curtain.attributes["href"])
        elif form := screen.form_of(chance.choice(others)) if done else _answer(evening, screen):
            screen, idle, change = evening.send(form), 0, False
            audits.egg_is_on_the_board(evening, form, screen)
        else:
            screen = None
    return False


def _answer(evening, screen):
    chance = evening.chance
    birds, others = (screen.dom.css(f"#open {what} button") for what in (".on-board", ".board"))
    if (on_the_mat := birds or others) and chance.random() < 0.5:
        form = screen.form_of(chance.choice(on_the_mat))
        form.kind = "/referee: a bird of the mat" if birds else "/referee: a row of the mat"
        return form
    picks = screen.dom.css("#open button[form]:not(.refused):not(.refused-pick)")
    if screen.dom.css_first("#open #search") and (not picks or chance.random() < 0.25):
        name = chance.choice(
            CARDS if "bonus" in screen.dom.css_first("#open").attributes["data-step"] else BIRDS
        )
        found = evening.open(screen.phone, f"{screen.path}?q={quote(name)}")
        if offers := found.dom.css("#offers button[name=pick]"):
            return found.form_of(offers[0])
    if picks:
        anyway = screen.dom.css_first("#open .refusal button[name=pick]")
        return screen.form_of(anyway or chance.choice(picks))
    if select := screen.dom.css_first("#open select[name=pick]"):  # a hummingbird's name
        form = screen.form_of(select)
        return form.set("pick", chance.choice(form.options("pick")))
    if screen.dom.css_first("#open input[name=number]"):
        form = screen.form_of(screen.dom.css_first("#open input[name=number]"))
        return form.set("number", chance.randrange(4))
    return None


def edit_turn(evening, phone):
    history = evening.open(phone, "/referee/history")
    links = history.dom.css('a[href*="/referee/turns/"]')
    if not links:
        return
    number = int(re.search(r"/turns/(\d+)", evening.chance.choice(links).attributes["href"])[1])
    before, sent = evening.game, len(evening.sent)
    drafts = any(subject[0] == "draft" and value for subject, value in before.facts.items())
    take_turn(evening, number, change=evening.chance.random() < 0.5)
    if len({s.form.body for s in evening.sent[sent:]}) == 1 and not drafts and before.result:
        same = (evening.game.table, evening.game.result) == (before.table, before.result)
        added = (e for step in evening.game.steps[before.last_step :] for e in step.entries)
        moved = {
            e.subject: e.value for e in added if e.fact not in ("moves", "overruled", "result")
        }
        evening.hold("typed", same, f"a turn that was saved unchanged has changed {moved}")


# Final scoring.


def _stop_at_the_piles(evening, phone):
    """It has noted its nectar during play, and is still counting that when the others are done."""
    enter(evening, phone, "/nectar")
    for category in evening.game.sheet.categories:
        if category != "nectar":
            enter(evening, phone, f"/final/{category}")


def finish(evening):
    """Every phone that may goes through final scoring, by categories or on the whole sheet."""
    chance = evening.chance
    phones = [phone for phone in evening.phones if evening.may_enter(phone)]
    if len(phones) > 1 and "oceania" in evening.game.table.boxes and chance.random() < 0.5:
        _stop_at_the_piles(evening, phones.pop())
    for phone in chance.sample(phones, len(phones)):
        if evening.game.result:
            return
        tail = "/sheet" if chance.random() < 0.7 else "/final/birds"
        for _ in range(12):
            screen = enter(evening, phone, tail)
            if (
                not screen
                or screen.status != 200
                or not screen.is_at(r"/final/\w+|/tiebreak|/rounds/\d")
            ):
                break
            tail = screen.address.removeprefix(evening.root)
        if screen and screen.is_at("/waiting") and chance.random() < 0.2:
            press(evening, phone, "/waiting", "/waiting")
    if not evening.game.result:
        press(evening, evening.host, "/waiting", "/waiting")
