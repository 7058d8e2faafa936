"""The pages that start and stop the referee, show and correct a player, and list the turns."""

from collections.abc import Iterator

from flask import Blueprint, abort, flash, render_template, request

from engine.cards.birds import BIRDS
from engine.cards.bonus import BONUS_CARDS
from engine.cards.shown_names import shown_name
from engine.core.piles import UNKNOWN
from engine.core.state import State
from engine.core.tables import player_of
from engine.modes import mode_of
from engine.play.corrections import Correction, CorrectionError
from engine.play.replay import Answer
from engine.scoring.rounds import current_round, first_player, turns
from engine.table import ROUNDS, Table
from engine.table.mats import EGG_COSTS
from engine.table.rulesets import DICE, TRAY_SIZE
from engine.translation import _, ngettext
from scorer.log.entries import Entry, Fact
from scorer.log.game import Sender
from scorer.referee.forms.counts import corrections, count_cells
from scorer.referee.forms.mat_rows import REMOVE, birds_to_add, places, row_corrections
from scorer.referee.ledger import ledger_line
from scorer.referee.loose_ends import no_longer_counted, open_shares, told
from scorer.referee.reveals import reveals_taken_back
from scorer.referee.run import Run
from scorer.referee.starting import (
    is_fresh,
    last_state,
    mats_set_aside,
    start_entries,
    stop_entries,
    stopped_at_end,
    unseen_automa_turns,
    why_not,
    why_not_at_end,
)
from scorer.referee.views.recording import record_if_whole
from scorer.referee.views.refereed import change_run, find_run, say_recounts
from scorer.store.games import StoredGame
from scorer.web.current_game import find_game
from scorer.web.duet_map import map_is_kept
from scorer.web.form_pages import Page, posted, show
from scorer.web.forms import whole_number
from scorer.web.phone_cells import form_of
from scorer.web.redirects import go, go_on
from scorer.web.saving import change, save
from scorer.web.seats import find_seated_player
from scorer.web.visitor import GameView

blueprint = Blueprint("manage", __name__, url_prefix="/games/<game:game_id>/referee")

_OPTIONS = ("track_feeder", "track_tray", "name_cards")


@blueprint.route("/start", methods=["GET", "POST"])
def start(game_id: str) -> Page:
    game = find_game(game_id)
    if game.refereed or game.result:
        return go_on(game)
    table, dealt = game.table, request.values.get("cards") == "dealt"
    earlier, playing = last_state(game.whole), current_round(table)
    index = ROUNDS - 1 if playing is None else playing
    ending = stopped_at_end(earlier, index)
    most = 0 if playing is None else turns(table, index)
    to_move, left = (whole_number(request.form.get(name)) for name in ("to_move", "turns_left"))
    error = why_not(game.whole.table, dealt and posted(), ending)
    set_aside = mats_set_aside(game)
    fresh = is_fresh(game.whole.table) and earlier is None and not set_aside
    midway = not fresh or (request.form.get("cards") == "midway")
    if midway and left == 0:
        error = error or why_not_at_end(table, index, earlier)
    if posted() and not error:
        if midway and (to_move not in range(len(table.players)) or left not in range(most + 1)):
            abort(400, _("Say whose turn it is, and how many turns they have left."))
        options = {name: dealt or name in request.form for name in _OPTIONS} | {"dealt": dealt}
        where = (to_move, left) if midway else (None, None)

        def begin(now: StoredGame) -> StoredGame:
            if now.refereed:
                return now
            begun = now.submit(start_entries(now, options, *where), Sender())
            if Run(begun).state.asking is None:
                return now
            say_recounts(now, begun)
            _say_dropped_fewest(now.table, begun.table)
            return begun

        begun = change(game, begin)
        if not begun.refereed:
            flash(_("The referee has nothing left to ask. Finish the game on the pad."), "warn")
        elif midway:
            flash(_("Set each player's food and cards in hand to match the table."))
            if mode_of(table).has_map and not map_is_kept(table) and not fresh:
                flash(
                    _("The Duet map is empty. Put the tokens on it, or its goals count 0."), "warn"
                )
            if unseen := unseen_automa_turns(table, Run(begun)):
                flash(
                    ngettext(
                        "The Automa’s counts lack {count} of her turns. Set them too.",
                        "The Automa’s counts lack {count} of her turns. Set them too.",
                        unseen,
                    ),
                    "warn",
                )
            return go(".counts", begun, key=begun.seats[0].key)
        return go_on(begun)
    starter, cubes = first_player(table, index), 0 if ending else most
    for supply in (player.automa_supply for player in table.players if player.automa_supply):
        cubes = max(0, cubes - supply.turns[index])
    if earlier and earlier.round == index and earlier.active is not None:
        starter, cubes = earlier.active, earlier.seats[earlier.active].cubes
    context: dict[str, object] = {
        "index": index,
        "fresh": fresh,
        "starter": starter,
        "cubes_left": cubes,
    }
    context |= {"most": most, "dealt": dealt, "set_aside": set_aside}
    barred = why_not(table, ending=ending)
    return show("referee/start.html", game=game, error=error, barred=barred, **context)


def _say_dropped_fewest(before: Table, after: Table) -> None:
    """The dealer cannot lay that tile when its other side is named for another round."""
    for number, (was, now) in enumerate(zip(before.rounds, after.rounds, strict=True), 1):
        if was.won_by_fewest and not now.won_by_fewest:
            said = _(
                "The fewest no longer wins round {round}, because the other side of that tile is"
                " in play.",
                round=number,
            )
            flash(said, "warn")


@blueprint.post("/stop")
def stop(game_id: str) -> Page:
    run = record_if_whole(find_run(game_id))
    flash(_("The referee has stopped. The mats, piles and scored rounds are as it left them."))
    if shares := open_shares(run):
        said = [share.message for share in shares[-3:]]
        said.append(_("Enter what was gained on the pad, or tap Undo to answer it."))
        flash(" ".join(said), "warn")
    return go_on(save(run.game, stop_entries(run), Sender()))


@blueprint.get("/seats/<key>")
def seat(game_id: str, key: str) -> Page:
    _send_on_if_hers(game_id, key)
    run, seated_player = find_run(game_id), find_seated_player(game_id, key)
    ledger = [ledger_line(line) for line in run.state.ledger if line.seat == seated_player.seat]
    context: dict[str, object] = {"ledger": ledger, "egg_costs": EGG_COSTS}
    context["mat"] = player_of(run.state, seated_player.seat).mat
    return seated_player.render("referee/seat.html", run=run, **context)


@blueprint.route("/seats/<key>/counts", methods=["GET", "POST"])
def counts(game_id: str, key: str) -> Page:
    """The page that corrects counts, as of the start of this turn, which is then replayed."""
    _send_on_if_hers(game_id, key)
    run, seated_player = find_run(game_id), find_seated_player(game_id, key)
    turn = run.state.turn
    if turn == 0:
        flash(_("Counts can be set once the setup is done."), "warn")
        return go_on(run.game)
    state = run.before(turn)
    groups = count_cells(state, seated_player.seat, with_hand=not run.dealt)
    form = form_of(seated_player.game, (cell for cells in groups.values() for cell in cells))
    held = [] if seated_player.hidden else state.seats[seated_player.seat].bonus.cards
    rows, error = [], ""
    try:
        rows = row_corrections(state, seated_player.seat, request.form, may_add=not run.dealt)
    except CorrectionError as refusal:
        error = _("Nothing was saved. {reason}", reason=refusal)
    if posted() and form.check() and not error:
        cards = [*_named_cards(turn, seated_player.seat, held)] if not seated_player.hidden else []
        cards += [*_in_view(state), *rows]
        facts = [*corrections(form, turn, seated_player.seat), *cards]

        def entries(run: Run) -> list[Entry]:
            moves = run.moves(turn)
            ordered = sorted([*moves, *facts], key=lambda move: isinstance(move, Answer))
            return [run.turn_entry(turn, ordered)] if facts else []

        game = change_run(run, entries, moved=True, merges=not cards)
        following = request.form.get("then")
        return go(".counts", game, key=following) if following else go_on(game)
    in_play = [card for card in BONUS_CARDS.values() if card.box in run.game.table.boxes]
    context = {
        "state": state,
        "birds_in_play": [b for b in BIRDS.values() if b.box in state.table.boxes],
        "groups": groups,
        "error": error,
        "places": places(state.seats[seated_player.seat]),
        "to_add": birds_to_add(state),
        "REMOVE": REMOVE,
        "held": held,
        "cards": sorted(in_play, key=lambda card: shown_name(card)),
    }
    return show(
        "referee/counts.html",
        game=seated_player.game,
        run=run,
        seated_player=seated_player,
        form=form,
        **context,
    )


def _send_on_if_hers(game_id: str, key: str) -> None:
    """The Automa has no mat, and her counts have a page of their own."""
    if (game := find_game(game_id)).facts.get((Fact.AUTOMA, key)):
        abort(go("her_counts.counts", game))


def _in_view(state: State) -> Iterator[Correction]:
    """The feeder and the tray, where they are tracked and were changed."""
    form = request.form
    faces = tuple(
        sorted(f for n in range(DICE) if (f := form.get(f"die-{n}")) in state.rules.faces)
    )
    if faces and faces != state.feeder:
        yield Correction(state.turn, "feeder", 0, "", faces)
    tray = tuple(
        dict.fromkeys(c for n in range(TRAY_SIZE) if (c := form.get(f"tray-{n}", "")) in BIRDS)
    )
    if tray and sorted(tray) != sorted(state.tray.known):
        yield Correction(
            state.turn, "tray", 0, "", tray + (UNKNOWN,) * (len(state.tray) - len(tray))
        )


@blueprint.app_template_global()
def turns_left_open(game: GameView) -> list[int]:
    """Turns in which another player's share was never entered."""
    if not game.referee_is_on:
        return []
    return [turn for turn, moves in Run(game.whole).turns if any(m.get("assumed") for m in moves)]


def _named_cards(turn: int, seat: int, held: list[str]) -> Iterator[Correction]:
    chosen = [request.form.get(f"bonus-{n}", "") for n in range(len(held) + 1)]
    named = [card for card in dict.fromkeys(chosen) if card in BONUS_CARDS]
    cards = named + [UNKNOWN] * chosen.count(UNKNOWN)
    if "bonus-0" in request.form and sorted(cards) != sorted(held):
        yield Correction(turn, "bonus-cards", seat, "", tuple(cards))


@blueprint.get("/history")
def history(game_id: str) -> Page:
    game = find_game(game_id)
    if not game.facts.get((Fact.REFEREE,)):
        return go_on(game)
    run = Run(game.whole)
    return render_template(
        "referee/history.html",
        game=game,
        run=run,
        told=_told(run),
        earlier=[said for stretch in run.earlier() if (said := _told(stretch))],
        all_shares=open_shares(run) if run.options["active"] else [],
        uncounted=no_longer_counted(run),
        reveals=reveals_taken_back(run),
    )


def _told(run: Run) -> list[tuple[int, list[str]]]:
    names = (run.game if run.options["active"] else run.start).table.names
    said = {turn: told(run, run.moves(turn), names) for turn, _moves in run.turns}
    # A round's end has a number, but no moves if it asked nothing. A gap would look like a loss.
    ends = (turn - 1 for turn in said if turn > 1 and turn - 1 not in said)
    said |= {end: [_("The round ended, with nothing to enter.")] for end in ends}
    return sorted(said.items(), reverse=True)
