"""Statistics, for the group or for the player that the filters name."""

from typing import Any

from flask import Blueprint, g, render_template, request

from engine.cards.shown_names import SHOWN_PRINTING
from engine.translation import number
from scorer.history.stats import league, mats, rating, records, rivals, standings, trend
from scorer.history.stats.selection import Selection, one_row
from scorer.history.views.games import filter_context
from scorer.log.replay import printing_of
from scorer.store import games
from scorer.store.cubes import usual_cubes
from scorer.store.stored import ReadOnlyStoredGame
from scorer.web.chart import trend_chart
from scorer.web.connection import db
from scorer.web.form_pages import Page

blueprint = Blueprint("stats", __name__, url_prefix="/stats")
blueprint.add_app_template_filter(records.label, "record_label")
blueprint.add_app_template_filter(mats.as_printed)

LINES = 7  # a full table
BIRDS = 30
PAIRS = 60


def _start() -> tuple[Selection, dict[str, Any]]:
    filters, context = filter_context()
    (count,) = one_row(db(), f"SELECT count(*) FROM {filters.selection.games}")
    return filters.selection, context | {"count": count, "player": filters.selection.player}


@blueprint.get("")
def overview() -> Page:
    selection, context = _start()
    stretches = trend.trend(db(), selection)
    table = standings.overall([stretch.standings for stretch in stretches])
    regulars = sorted(table, key=lambda player: -table[player].averages["total"].scores)
    drawn = regulars[:LINES] if selection.player is None else [selection.player]
    means = [stretch.means(drawn) for stretch in stretches]
    drawn += [] if selection.player is None else [trend.OTHERS]
    series = {player: [each.get(player) for each in means] for player in drawn}
    rest = (standing for player, standing in table.items() if player != selection.player)
    return render_template(
        "history/overview.html",
        table=table,
        rest=standings.together(rest),
        stretches=stretches,
        means=means,
        chart=trend_chart(series),
        **context,
    )


@blueprint.get("/ratings")
def ratings() -> Page:
    selection, context = _start()
    filters = context["filters"]
    return render_template(
        "history/ratings.html",
        table=league.league(db(), selection, filters.season),
        narrowed=bool(filters.address(season=None)),
        start=rating.START,
        settles=league.GAMES_TO_SETTLE,
        **context,
    )


@blueprint.get("/records")
def best() -> Page:
    selection, context = _start()
    return render_template(
        "history/records.html",
        records=records.records(db(), selection),
        streaks=records.streaks(db(), selection),
        **context,
    )


@blueprint.get("/rivals")
def head_to_head() -> Page:
    selection, context = _start()
    pairs = rivals.rivalries(db(), selection)
    return render_template(
        "history/rivals.html",
        pairs=pairs[:PAIRS],
        more=len(pairs[PAIRS:]),
        automa=rivals.against_automa(db(), selection),
        **context,
    )


@blueprint.get("/birds")
def birds() -> Page:
    selection, context = _start()
    order = asked if (asked := request.args.get("by", "")) in mats.ORDERS else "games"
    for last in games.latest(db(), 1):
        SHOWN_PRINTING.set(printing_of(last.facts))
    return render_template(
        "history/birds.html",
        birds=mats.bird_yields(db(), selection, order),
        bonus_cards=mats.bonus_yields(db(), selection, order),
        order=order,
        shown=BIRDS,
        **context,
    )


@blueprint.app_template_global()
def records_fell(game: ReadOnlyStoredGame) -> list[records.BrokenRecord]:
    return records.fallen(db(), game.id)


@blueprint.app_template_global()
def usual_cube(player: int | None) -> str:
    if "cubes" not in g:
        g.cubes = usual_cubes(db())
    return str(g.cubes.get(player, ""))


@blueprint.app_template_filter()
def mean(value: float | None) -> str:
    return "–" if value is None else number(value, "z.1f").replace("-", "−")
