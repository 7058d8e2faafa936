"""Setting a game up, and changing its setup later."""

from collections.abc import Iterator, Sequence
from random import Random

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for

from engine.cards.goals import DUET_GOALS, goals_in
from engine.cards.printings import Language
from engine.cards.shown_names import SHOWN_PRINTING
from engine.cards.terms import Box, Habitat
from engine.modes import AUTOMA, mode_of, why_not_refereed
from engine.modes.automa import LEVELS, has_nectar_rules
from engine.simulation.dealer import draw_goals
from engine.table import Automa, Cube, Player, Round, Table, name_key
from engine.translation import _
from engine.translation.catalogue import SHOWN_CATALOGUE
from scorer.log.entries import Entry, Fact
from scorer.log.from_table import setup_entries
from scorer.log.game import Sender
from scorer.log.replay import Seat
from scorer.referee.run import Run, turns_fit
from scorer.referee.starting import why_not
from scorer.setup.changes import consequences, keeping_counted_tiles, keeping_no_goal
from scorer.setup.forms import DRAW, SetupForm, setup_values
from scorer.setup.offered import form_values, step_values
from scorer.setup.old_pages import clash, fewest_changes, keeping_newer_choices
from scorer.store import games, players
from scorer.store.database import writing
from scorer.store.games import StoredGame
from scorer.store.seating import seat_players
from scorer.web.connection import db
from scorer.web.current_game import find_game
from scorer.web.following import bring_phones
from scorer.web.form_pages import Page, posted, sent, show
from scorer.web.forms import tidy, whole_number
from scorer.web.redirects import go, go_on
from scorer.web.saving import save

blueprint = Blueprint("setup", __name__)

_RECENT = 20  # games whose players are offered


@blueprint.get("/new")
def new() -> Page:
    # The id comes first, so that Back or a second submit finds the same game.
    asked = {name: request.args.get(name) for name in ("like", "boxes", "solo")}
    return redirect(url_for(".edit", game_id=games.new_id(), **asked), 303)  # type: ignore[arg-type]


@blueprint.route("/games/<game:game_id>/setup", methods=["GET", "POST"])
def edit(game_id: str) -> Page:
    game = games.load(db(), game_id)
    recent = games.latest(db(), _RECENT)
    values = setup_values(game) if game.steps else _new_values(recent)
    form = SetupForm(sent(), data=values, seen=game.last_step)
    if posted() and game.changed_elsewhere((Fact.SEATS,), form.sent_by):
        flash(_("The players were changed on another page, so this was not saved."), "warn")
        return go(".edit", game)
    had = game.table if game.steps else None
    if posted() and form.check(game.names, had):
        table, played = _table(form, had), "already_played" in request.form
        refereed = form.level.data != "pad" and not played
        undealt = mode_of(table).not_dealt if form.level.data == "dealt" else None
        if refereed and (reason := why_not(table) or undealt):
            form.level.errors = [" ".join([str(reason), _("Choose the score pad.")])]
        elif settings := clash(game, table, form):
            flash(
                _(
                    "Another page has changed {settings} too. Save again to keep yours.",
                    settings=settings,
                ),
                "warn",
            )
        else:
            was, game = game, _save(game_id, form, table)
            if not played:
                bring_phones(was, game)
            if refereed:
                return go("manage.start", game, cards=form.level.data)
            return go("final.whole_sheet", game) if played else go_on(game)
    if form.printing.validate(form) and form.box_printings.validate(form):
        SHOWN_PRINTING.set(form.chosen_printing)
    return show(
        "setup/setup.html",
        game=game if game.steps else None,
        form=form,
        known=_known_players(recent),
        returning=bool(form.players) and not (game.steps or posted()),
        names=game.names,
        printing_is_guessed=not recent and bool(_printing_of_the_page()),
        goals=goals_in(tuple(Box)),
        duet_goals=DUET_GOALS,
        steps=step_values(None),
        **form_values(),
    )


@blueprint.get("/games/<game:game_id>/steps")
def steps(game_id: str) -> Page:
    game = find_game(game_id)
    return render_template("setup/steps.html", game=game, steps=step_values(game.table))


def _new_values(recent: Sequence[StoredGame]) -> dict[str, object]:
    like = games.load(db(), request.args.get("like", ""))
    if like.steps:
        fresh = {"first": DRAW, "tiles": "unnamed", "goals": [], "fewest": ""}
        if (referee := like.facts.get((Fact.REFEREE,))) and referee["active"]:
            fresh["level"] = "dealt" if referee["dealt"] else "table"
        return setup_values(like) | fresh
    values = setup_values(None)
    if recent:
        last = setup_values(recent[0])
        values |= {
            name: last[name] for name in ("boxes", "nectar_majorities", "printing", "box_printings")
        }
    elif guess := _printing_of_the_page():
        values["printing"] = guess
    # What a newcomer has just learnt.
    if boxes := [box.value for box in Box if box in request.args.get("boxes", "").split(",")]:
        values["boxes"] = boxes
    if request.args.get("solo") == "yes":
        values["automa"] = Automa.EAGLET.value
    return values


def _printing_of_the_page() -> str | None:
    """The guess for a first game's cards, unless the page is in English."""
    code = SHOWN_CATALOGUE.get().code
    return code if code != Language.ENGLISH and code in [*Language] else None


def _known_players(recent: Sequence[StoredGame]) -> list[Seat]:
    """Who has played lately, latest first, each in their last seat."""
    known: dict[int, Seat] = {}
    for game in (*recent, *games.latest_imported(db(), _RECENT - len(recent))):
        for seat in game.seats:
            hers = name_key(game.names[seat.player]) == name_key(AUTOMA.name)
            if not (game.facts.get((Fact.AUTOMA, seat.key)) or hers):
                known.setdefault(seat.player, seat)
    return list(known.values())[:12]


def _table(form: SetupForm, had: Table | None) -> Table:
    # Seeded by this copy of the form, so that a double submit draws the same again.
    chance = Random(form.sent_by.token or None)
    rows = {
        row: Player(tidy(seat.player.data), cube=Cube(seat.cube.data))
        for row, seat in form.players.items()
    }
    first = chance.choice([*rows]) if form.first.data == DRAW else int(form.first.data)
    goals = draw_goals(form.tiles_to_draw, chance) if form.tiles.data == DRAW else form.picked
    players = list(rows.values())
    starter = rows[first]
    if form.chosen_automa:
        players = AUTOMA.seated_with(players, form.chosen_automa, had)
        hers = AUTOMA.her_seat(had)
        if had and had.first_player == hers and form.first.data == form.first.object_data:
            # As a table file had it, which the form cannot show.
            starter = next(player for player in players if player.automa)
    return Table(
        players=tuple(players),
        rounds=tuple(Round(goal) for goal in goals),
        boxes=form.chosen_boxes,
        nectar_majorities=form.chosen_majorities,
        printing=form.chosen_printing,
        board=form.chosen_board,
        goal_points=form.prizes,
        first_player=players.index(starter),
    )


def _save(game_id: str, form: SetupForm, table: Table) -> StoredGame:
    with writing(db()):
        game = games.load(db(), game_id)
        had = game.seats if game.steps else ()
        keys = (str(seat.key.data) for seat in form.players.values())
        typed_over = ["" if player.automa else next(keys) for player in table.players]
        seats = seat_players(db(), table.players, had, typed_over, _past_seats(game))
        game = games.load(db(), game_id)  # again, to know the names of players who are new
        fewest = fewest_changes(game, table, form)
        if had:
            table = keeping_newer_choices(game, table, seats, form)
        if had and game.refereed and _upsets_referee(game, table, seats):
            flash(
                _("Seats, boxes, language and the first player are fixed while the referee runs."),
                "warn",
            )
            abort(go(".edit", game))
        if had and game.refereed and (reason := why_not_refereed(table)):
            flash(" ".join([str(reason), _("Stop the referee first.")]), "warn")
            abort(go(".edit", game))
        if had and game.refereed and not turns_fit(game.table.board, table.board):
            flash(_("Stop the referee before you change to or from Duet."), "warn")
            abort(go(".edit", game))
        _respell(game, form)
        if had and form.tiles.data == "unnamed":
            table = keeping_no_goal(game, table)
        if had:
            table = keeping_counted_tiles(game, table)
        also = [*_automa_entries(game, table, seats)]
        if mode_of(table).has_fewest_goal:
            also += fewest
        if had:
            also += consequences(game, table, seats)
        entries = [*setup_entries(table, seats), *also]
        if had and game.referee_is_on:
            entries += _for_the_referee(game, table, seats, entries)
        # All of it is worked out from the game as it is now, so the page's age no longer counts.
        return save(game, entries, Sender(form.sent_by.token))


def _for_the_referee(
    game: StoredGame, table: Table, seats: Sequence[Seat], entries: list[Entry]
) -> list[Entry]:
    """It counts other tiles again. It cannot follow other seats or boxes after the result."""
    fits = turns_fit(game.table.board, table.board) and not why_not_refereed(table)
    if _upsets_referee(game, table, seats) or not fits:
        flash(_("The refereed turns no longer fit this setup, so they cannot be edited any more."))
        return [Run(game).stop_entry()]
    after = game.submit(entries, Sender())
    same_tiles = [r.goal for r in after.table.rounds] == [r.goal for r in game.table.rounds]
    return [] if same_tiles else list(Run(after).table_entries())


def _past_seats(game: StoredGame) -> dict[str, int]:
    """Every seat that the game has had, with the player who had it last."""
    entries = (e for step in game.origins.standing for e in step.entries)
    return {seat["key"]: seat["player"] for e in entries for seat in e.value_of(Fact.SEATS) or ()}


def _automa_entries(game: StoredGame, table: Table, seats: Sequence[Seat]) -> Iterator[Entry]:
    """Her level, and the nectar that it starts her with, unless her piles have moved since."""
    for seat, player in zip(seats, table.players, strict=True):
        if player.automa is None:
            continue
        yield Entry(Fact.AUTOMA, (seat.key,), player.automa)
        was = game.facts.get((Fact.AUTOMA, seat.key))
        unmoved = {None, LEVELS[Automa(was)].starting_nectar if was else None}
        piles = {game.facts.get((Fact.SPENT_NECTAR, seat.key, row)) for row in Habitat}
        in_play = not (game.steps and game.result)
        if has_nectar_rules(table) and in_play and piles <= unmoved:
            start = LEVELS[player.automa].starting_nectar
            yield from (Entry(Fact.SPENT_NECTAR, (seat.key, row), start) for row in Habitat)


def _upsets_referee(game: StoredGame, table: Table, seats: Sequence[Seat]) -> bool:
    if table.nectar_majorities != game.table.nectar_majorities:
        return True
    if table.printing != game.table.printing:  # some powers pay what a bonus card scores
        return True
    was = [seat.key for seat in game.seats], game.table.boxes, game.table.first_player
    levels = [[player.automa for player in each.players] for each in (game.table, table)]
    now = [seat.key for seat in seats], table.boxes, table.first_player
    return was != now or levels[0] != levels[1]


def _respell(game: StoredGame, form: SetupForm) -> None:
    """Another spelling typed over a known player's name, such as Gil over gil, renames them."""
    for seat in form.players.values():
        player = whole_number(str(seat.known.data or "").partition(":")[0])
        was, now = game.names.get(player or 0), tidy(seat.player.data)
        if player and was and was != now and name_key(was) == name_key(now):
            players.rename(db(), player, now)
            flash(_("{was} is now written {now}, in every game.", was=was, now=now))
