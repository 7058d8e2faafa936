"""Forms that are tapped or picked from: Duet's map, the Automa's turn, nectar and hummingbirds.

Each function returns a form that is ready to send, now or later, or None. A tap adds to what is
there when it arrives, so its `acts` work that out then.
"""

from tests.machine import acts
from tests.machine.typed import HABITATS, birds_of

HUMMINGBIRDS = ("bee-hummingbird", "crimson-topaz", "black-throated-mango", "snowcap")


def _pressed(evening, screen, selector):
    buttons = screen.dom.css(selector)
    return screen.form_of(evening.chance.choice(buttons)) if buttons else None


# Duet's map.


def _tokens(evening):
    return {f[2]: f[1] for f, there in evening.stored.items() if f[0] == "token" and there}


def token_placed(evening, screen, key, space=None):
    """On the map's page, or on the map that a mat lights for its new bird."""
    # The first rows, so that tokens form groups and two phones want one space.
    free = screen.dom.css("button.map-space.lit") or screen.dom.css("button.map-space")[:9]
    if space:
        free = screen.dom.css(f'button.map-space[value="{space}"]')
    if not free:
        return None
    form = screen.form_of(evening.chance.choice(free))
    space = form.data["space"]
    form.acts = lambda: {} if space in _tokens(evening) else {("token", key, space): True}
    return form


def token_lifted(evening, screen, off):
    """It is moved, or taken off the map."""
    if not (tokens := screen.dom.css("a.map-space")):
        return None
    screen = evening.open(screen.phone, evening.chance.choice(tokens).attributes["href"])
    form = screen.form("/move") if off else _pressed(evening, screen, "button.map-space")
    key, lifted, space = form.data["holder"], form.data["lifted"], form.data.get("space")

    def moved():
        tokens = _tokens(evening)
        if tokens.get(lifted) != key or space in tokens:
            return {}
        return {("token", key, lifted): False} | ({("token", key, space): True} if space else {})

    form.acts, form.kind = moved, "map: remove" if off else "map: move"
    return form


def map_emptied(evening, screen):
    if form := screen.form("/map/clear"):
        form.acts = lambda: {("token", k, space): False for space, k in _tokens(evening).items()}
    return form


# The Automa.


def _gains(evening, gains):
    """Nothing of hers goes below 0."""
    return {figure: max(0, evening.stored.get(figure, 0) + n) for figure, n in gains.items()}


def her_turn(evening, screen, key):
    chance = evening.chance
    action = chance.choice(("play-bird", "gain-food", "lay-eggs", "draw-cards"))
    if not (form := _pressed(evening, screen, f'button[name=her_action][value^="{action}"]')):
        return None
    for name in ("cube", "second"):
        if options := form.options(name):
            form.set(name, chance.choice(("", chance.choice(options))))
    form.set("pink", ["yes"] * (chance.random() < 0.3))
    numbers = [int(number) for number in form.data["her_action"].split()[1:]]
    round, number = map(int, form.data["turn"].split("."))
    turns = "turns", key, round - 1
    gains = {
        turns: 1,
        ("cubes", key, round - 1): {"on": 1, "off": -1}.get(form.data.get("cube"), 0),
    }
    if action == "lay-eggs":
        gains["kept", key, "eggs"] = numbers[0]
    elif numbers:
        gains["kept", key, "face-up"] = numbers[0] + int(form.data.get("second") or 0)
    elif action != "gain-food":
        gains["kept", key, "face-down"] = 1
    form.acts = lambda: _gains(evening, gains) if evening.stored.get(turns) == number - 1 else {}
    return form


def hoard_tapped(evening, screen, key):
    if form := _pressed(evening, screen, "button[name=more]"):
        form.acts = lambda: _gains(evening, {("kept", key, "hoard"): int(form.data["more"])})
    return form


def her_card_named(evening, screen, key):
    if form := screen.form("/bonus-card"):
        card = evening.chance.choice(form.options("card"))
        form.set("card", card).acts = {("her card", key): card}
    return form


# Mats.


def nectar_paid(evening, screen, key):
    """A second answer for a bird takes the place of the first, in the pile that that went to."""
    if not (form := _pressed(evening, screen, ".nectar-paid button")):
        return None
    bird_id, count = form.action.split("/")[-2], int(form.data["paid"])

    def paid():
        bird = next((b for b in birds_of(evening.game, key) if b.id == bird_id), None)
        if not bird or ("mat", key) not in evening.stored:  # its seat may have been emptied
            return {}
        row, before = evening.typed.figures.get(("paid", key, bird_id), (None, 0))
        row = row if before else evening.stored["row", key, bird.card.name]
        pile = (evening.stored.get(("nectar", key, row)) or 0) + count - before
        return {("paid", key, bird_id): (row, count), ("nectar", key, row): max(0, pile)}

    form.acts = paid
    return form


def one_more_nectar(evening, screen, key):
    if form := _pressed(evening, screen, ".piles button"):
        pile = "nectar", key, form.data["row"]
        form.acts = lambda: {pile: (evening.stored.get(pile) or 0) + 1}
    return form


def hummingbirds_picked(evening, phone, key):
    if not (form := acts.filled(evening, phone, f"/seats/{key}/hummingbirds")):
        return None
    for row in evening.chance.sample(HABITATS, 2):
        form.set(row, evening.chance.choice(("", "hummingbird", *HUMMINGBIRDS)))
    form.acts = {("hummingbird", key, r): form.data[r] for r in HABITATS if r in form.changes}
    return form
