"""Setting a game up and changing its setup, with the printings and tiles that were chosen."""

from engine.cards.terms import Box
from tests.machine.typed import ANY, HABITATS

NAMES = ("Ann", "Bob", "Cat", "Dee", "Eve")
GOALS = (
    *("eggs-in-bowl", "eggs-in-forest", "total-birds", "birds-in-wetland"),
    *("ground-birds-with-eggs", "no-goal", "play-a-bird-cubes", ""),
)
MAP_GOALS = ("duet-forest", "duet-total", "duet-fewest-bonus", "duet-rows", "duet-edge")
TRACK_GOALS = ("hummingbird-points", "bee-track")
# Cartographer pays differently in German and Polish, and is not recorded in Danish.
LANGUAGES = ("en", "de", "pl", "da")
LEVELS = ("eaglet", "eagle", "eagle-eyed")
# Games take these in turn, so that even a short run meets each.
KINDS = ("americas", "automa", "duet", "any")


def set_up(evening, kind, people):
    chance = evening.chance
    people = {"automa": 1, "duet": 2}.get(kind, people)
    form = evening.open(evening.host, "/setup").own_form()
    for row, name in enumerate(chance.sample(NAMES, people)):
        form.set(f"seats-{row}-player", name)
    form.set("first", chance.randrange(people))
    oceania, americas = chance.random() < 0.6, kind == "americas" or chance.random() < 0.15
    form.set("boxes", ["base", *["oceania"] * oceania, *["americas"] * americas])
    if americas and not oceania and chance.random() < 0.5:
        form.set("nectar_majorities", "yes")
    form.set("printing", "en")  # a new game offers the last one's
    for index in range(len(Box)):
        form.set(f"box_printings-{index}", "")
    if chance.random() < 0.3:
        _choose_printing(evening, form)
    if kind == "automa":
        form.set("automa", chance.choice(LEVELS)).set("board", "green")
    elif kind == "duet":
        form.set("board", "duet")
    else:
        _choose_board(evening, form, people)
    if chance.random() < 0.8:
        _choose_tiles(evening, form)
    form.acts = _printing(form.data) | _tiles(form.data)
    evening.send(form, kind="a new game")


def _choose_board(evening, form, people):
    boards = ("green", "green", "blue", "blue", "flat", *["duet"] * 2 * (people == 2))
    form.set("board", evening.chance.choice(boards))


def _goals(form):
    boxes = form.data.getlist("boxes")
    if form.data["board"] == "duet" and not form.data["fewest"]:
        return (*MAP_GOALS, "", "")
    return (*(GOALS if "oceania" in boxes else GOALS[:5]), *TRACK_GOALS * ("americas" in boxes))


def _choose_tiles(evening, form):
    form.set("tiles", "picked")
    for index, goal in enumerate(evening.chance.sample(_goals(form), 4)):
        form.set(f"goals-{index}", goal)


def _choose_printing(evening, form, one_box=None):
    chance = evening.chance
    if chance.random() < 0.5 if one_box is None else one_box:
        box = chance.choice(form.data.getlist("boxes"))
        name, now = f"box_printings-{list(Box).index(box)}", _printing(form.data)["printing", box]
    else:
        name, now = "printing", form.data["printing"]
    form.set(name, chance.choice([language for language in LANGUAGES if language != now]))


def _printing(data):
    own = (data[f"box_printings-{index}"] or data["printing"] for index in range(len(Box)))
    return {("printing", str(box)): language for box, language in zip(Box, own, strict=True)}


def _tiles(data):
    """An unnamed tile can become No Goal, or keep the name that the referee counted."""
    named = (data[f"goals-{index}"] * (data["tiles"] == "picked") for index in range(4))
    return {("tile", index): goal or ANY for index, goal in enumerate(named)}


def _with_acts(form):
    """What was left alone follows the game, since the page may be an old one."""
    was, printing = _tiles(form.shown), _printing(form.data)
    form.acts = {tile: goal for tile, goal in _tiles(form.data).items() if goal != was[tile]}
    if printing != _printing(form.shown):
        form.acts |= printing
    return form


def changed_printing(evening, one_box):
    if form := evening.open(evening.host, "/setup").own_form():
        _choose_printing(evening, form, one_box)
    return form and _with_acts(form)


def changed_setup(evening):
    if not (form := evening.open(evening.host, "/setup").own_form()):
        return None
    chance, table = evening.chance, evening.game.table
    names = [table.names[seat] for seat in table.people]
    newcomer = chance.choice([name for name in NAMES if name not in names])
    row = chance.randrange(len(names))
    changes = ("add", "remove", "retype", "swap", "board", "boxes", "boxes", "printing", "tiles")
    match chance.choice((*changes, *["tile"] * 3, *["automa"] * 3 * (len(names) == 1))):
        case "add" if len(names) < 4:
            form.set(f"seats-{len(names)}-player", newcomer).set("automa", "")
        case "remove" if len(names) > 1:
            form.set(f"seats-{row}-player", "").set("first", int(row == 0))
        case "retype":
            form.set(f"seats-{row}-player", newcomer)
        case "swap":
            form.set("seats-0-player", names[row]).set(f"seats-{row}-player", names[0])
        case "board":
            _choose_board(evening, form, len(names))
        case "boxes":
            box = chance.choice(("oceania", "oceania", "americas"))
            form.set("boxes", sorted({box} ^ {*form.data.getlist("boxes")}))
        case "printing":
            _choose_printing(evening, form)
        case "automa":
            form.set("automa", chance.choice(("", *LEVELS)))
        case "tile":
            tiles = [form.data[f"goals-{index}"] for index in range(4)]
            index = tiles.index("no-goal") if "no-goal" in tiles else chance.randrange(4)
            other = chance.choice([g for g in (*_goals(form), "") if g not in tiles or not g])
            may = "no-goal" not in tiles and "oceania" in form.data.getlist("boxes")
            form.set("tiles", "picked").set(f"goals-{index}", "no-goal" if may else other)
        case _ if chance.random() < 0.5:
            form.set("tiles", "unnamed")
        case _:
            _choose_tiles(evening, form)
    _with_acts(form)
    if "automa" in form.changes:
        form.acts |= _her_unmoved_piles(evening.game)
    return form


def _her_unmoved_piles(game):
    """Another level starts her with other nectar."""
    return {
        ("nectar", seat.key, row): ANY
        for seat, player in zip(game.seats, game.table.players, strict=True)
        if player.automa and len(set(player.spent_nectar.values())) == 1
        for row in HABITATS
    }
