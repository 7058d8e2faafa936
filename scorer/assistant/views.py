"""The assistant: what is worth going for, and what one more bird would do."""

from dataclasses import replace

from flask import Blueprint, render_template, request

from engine.core.larder import Purpose
from engine.scoring.advice import advise
from engine.scoring.automa_goals import her_goal_count
from engine.scoring.goal_counts import count_goal
from engine.scoring.rounds import in_view
from engine.table import ROUNDS
from engine.translation import _, pgettext
from scorer.assistant.address import BirdsAsked
from scorer.assistant.trying import Means, tried
from scorer.log.progress import totals_by_round
from scorer.pad.cells import goal_cells
from scorer.referee.run import Run
from scorer.web.card_offers import offer_birds
from scorer.web.chart import line_chart
from scorer.web.current_game import find_game
from scorer.web.form_pages import Page, posted, show
from scorer.web.forms import new_token
from scorer.web.phone_cells import form_of, say_what_is_gone
from scorer.web.redirects import go
from scorer.web.saving import save
from scorer.web.seats import find_seated_player, query

blueprint = Blueprint("assistant", __name__, url_prefix="/games/<game:game_id>")


@blueprint.get("/assistant")
@blueprint.get("/seats/<key>/assistant")
def overview(game_id: str, key: str | None = None) -> Page:
    seated_player = find_seated_player(game_id, key) if key else None
    game = seated_player.game if seated_player else find_game(game_id)
    running = game.running
    totals = [row.total for row in game.result.rows] if game.result else running.totals
    columns = {
        # Translators: short for "Round 2", under a chart.
        _("R{number}", number=index + 1): row
        for index, row in totals_by_round(game).items()
    }
    return render_template(
        "assistant/assistant.html",
        game=game,
        seated_player=seated_player,
        advice=advise(game.table),
        totals=totals,
        running=running,
        chart=line_chart(
            {pgettext("chart", "Start"): [0] * len(totals)} | columns | {_("Now"): totals}
        ),
    )


@blueprint.route(f"/rounds/<int(min=1, max={ROUNDS}):number>/so-far", methods=["GET", "POST"])
def so_far(game_id: str, number: int) -> Page:
    """The page for an open round's counts, for players whose mats cannot give them."""
    game, index = find_game(game_id), number - 1
    round = game.table.rounds[index]
    if round.closed or round.is_no_goal:
        say_what_is_gone(game)
        return go("table.end_round", game, number=number)
    tallies = [count_goal(round.goal, player, game.table.board) for player in game.table.players]
    shown = [str(tally.count) if tally.known else "?" for tally in tallies]
    for seat, player in enumerate(game.table.players):
        if player.automa_supply:
            hers = her_goal_count(game.table, index, player.automa_supply)
            shown[seat] = str(hers.value) if hers.complete else "?"
    cells = [
        replace(cell, value=round.count(seat), blank=None, required="", placeholder=shown[seat])
        for seat, cell in enumerate(goal_cells(game, index))
    ]
    form = form_of(game, cells)
    to_her = request.args.get("then") == "automa"
    if posted() and form.check():
        saved = save(game, form.entries(), form.sent_by)
        return go("automa.turn" if to_her else ".overview", saved)
    return show(
        "assistant/so_far.html", game=game, index=index, form=form, cells=cells, to_her=to_her
    )


@blueprint.get("/seats/<key>/what-if")
def try_bird(game_id: str, key: str) -> Page:
    seated_player = find_seated_player(game_id, key)
    game, seat, asked = seated_player.game, seated_player.seat, BirdsAsked.of_request()
    table, means = game.table, Means(asked.food)
    if not asked.shows_bonus:
        table = replace(table, players=in_view(table).players)
    if game.refereed:
        own = Run(game.whole).state.seats[seat]
        means = Means(own.spendable(Purpose.BIRD), max(0, len(own.hand) - 1))
    searching = "HX-Request" in request.headers
    return seated_player.search_page(
        "assistant/what_if.html",
        "assistant/parts/offers_to_try.html",
        offers=offer_birds(table, seat, seated_player.mat, query()),
        asked=asked,
        means=means,
        birds=[] if searching else [tried(table, seat, card, means) for card in asked.cards],
        token=new_token(),
    )
