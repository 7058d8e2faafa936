"""What templates can call."""

from collections.abc import MutableMapping, Sequence
from datetime import datetime
from functools import cache, lru_cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from flask import Flask, request, url_for
from flask.templating import Environment
from jinja2 import StrictUndefined
from markupsafe import Markup

from engine import power_text, words
from engine.cards.birds import BIRDS, Bird
from engine.cards.bonus import BONUS_CARDS, BonusCard
from engine.cards.corrected import power_key
from engine.cards.goals import Goal
from engine.cards.keys import key_of
from engine.cards.printings import ENGLISH, Language
from engine.cards.shown_names import SHOWN_PRINTING, around_its_kind, shown_name
from engine.cards.terms import PROMO_PACKS, Box, Food, Habitat, Nest, PowerColour, Trait
from engine.modes import STANDARD, mode_of
from engine.modes.automa import LEVELS, has_nectar_rules
from engine.modes.automa_turn import INSTRUCTIONS
from engine.modes.contests import PerItem
from engine.scoring import automa, automa_goals, rounds
from engine.scoring.goal_counts import count_goal
from engine.scoring.goals import goal_contest
from engine.table import MAX_NAME, ROUNDS, ROW_SPACES, Category, Cube, Table
from engine.table.rulesets import DICE, TRAY_SIZE, ruleset_for, ruleset_of
from engine.translation import _, pgettext, written_date
from scorer.languages import in_templates
from scorer.web import remembered
from scorer.web.bundles import asset_bytes
from scorer.web.duet_map import drawn_map, map_is_kept, shows_map, symbol_name
from scorer.web.hyphens import breakable, breakable_on_card
from scorer.web.pictograms import PICTOGRAMS
from scorer.web.quick_jinja import QuickCodeGenerator, QuickContext

_CARDS = (Bird, BonusCard, Goal)


class Templates(Environment):
    code_generator_class = QuickCodeGenerator
    context_class = QuickContext

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Every include would copy the app's globals. `QuickContext` finds them where they are."""
        return d or {}

    def getattr(self, obj: Any, attribute: str) -> Any:
        """In a template, `card.name` is the name on the table's card, so no page can forget it."""
        if attribute == "name" and isinstance(obj, _CARDS):
            return shown_name(obj)
        try:
            return getattr(obj, attribute)
        except AttributeError:
            return super().getattr(obj, attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        """The same for filters, such as `map(attribute="name")`."""
        if type(argument) is str and argument == "name" and isinstance(obj, _CARDS):
            return shown_name(obj)
        return super().getitem(obj, argument)


def configure(app: Flask) -> None:
    @cache
    def address(name: str, _root: str) -> str:
        if version := app.config.get("SITE_VERSION"):  # a phone's worker has the files
            return url_for("static", filename=name, v=version)
        content = asset_bytes(Path(str(app.static_folder)), name)
        return url_for("static", filename=name, v=sha256(content).hexdigest()[:10])

    def asset(name: str) -> str:
        """An address that changes with the file, so a browser can keep it for good."""
        return address(name, remembered.script_root())

    @lru_cache(maxsize=512)
    def icon(name: str, root: str) -> Markup:
        svg = Markup('<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>')
        return svg.format(address("web/icons.svg", root), name)

    def draw_icon(name: str) -> Markup:
        return icon(name, remembered.script_root())

    @app.teardown_request
    def back_to_english(_error: BaseException | None) -> None:
        SHOWN_PRINTING.set(ENGLISH)  # `find_game` sets it, and this thread serves other games too

    env = app.jinja_env
    env.cache = {}  # all templates fit, so keeping them in order of use is wasted
    in_templates.install(env)
    remembered.install(app)
    env.undefined = StrictUndefined
    env.trim_blocks = env.lstrip_blocks = True
    env.filters.update(counted=words.counted, day=day)
    env.filters.update(signed=words.signed, breakable=breakable, on_card=breakable_on_card)
    env.filters["around_its_kind"] = around_its_kind
    env.filters.update(bird=BIRDS.__getitem__, bonus_card=BONUS_CARDS.__getitem__)
    env.filters["name_in"] = lambda seat, table: table.players[seat].name
    env.globals.update(
        asset=asset,
        draw_icon=draw_icon,
        here=here,
        initials=initials,
        pays=pays,
        power_text=power_text,
        count_goal=count_goal,
        key_of=key_of,
        power_key=power_key,
        has_nectar_rules=has_nectar_rules,
        birds_with=birds_with,
        mats_kept=mats_kept,
        birds_on_mats=birds_on_mats,
        any_nectar=any_nectar,
        yellow_powers=yellow_powers,
        teal_powers=teal_powers,
        drawn_map=drawn_map,
        map_is_kept=map_is_kept,
        shows_map=shows_map,
        symbol_name=symbol_name,
        mode_of=mode_of,
        ruleset_for=ruleset_for,
        ruleset_of=ruleset_of,
        goal_contest=goal_contest,
        house_prizes=STANDARD.house_prizes,
        turns=rounds.turns,
        first_player=rounds.first_player,
        current_round=rounds.current_round,
        HER_INSTRUCTIONS=INSTRUCTIONS,
        turns_to_come=automa.turns_to_come,
        base_value=automa_goals.base_value,
        has_begun=automa.has_begun,
        her_goal_count=automa_goals.her_goal_count,
        AUTOMA_LEVELS=LEVELS,
        AUTOMA_UNSCORED=automa.UNSCORED,
        Box=Box,
        Food=Food,
        Language=Language,
        Nest=Nest,
        PowerColour=PowerColour,
        Trait=Trait,
        Category=Category,
        Cube=Cube,
        Habitat=Habitat,
        MAX_NAME=MAX_NAME,
        PROMO_PACKS=PROMO_PACKS,
        PICTOGRAMS=PICTOGRAMS,
        ROUNDS=ROUNDS,
        ROW_SPACES=ROW_SPACES,
        DICE=DICE,
        TRAY_SIZE=TRAY_SIZE,
    )


def here(query: bool = False) -> str:
    """Returns this page's address. `request.path` lacks the path that the app is hosted under."""
    return request.script_root + (request.full_path.rstrip("?") if query else request.path)


def day(moment: datetime) -> str:
    return written_date(moment.astimezone())


def initials(name: str, names: Sequence[str]) -> str:
    """One letter, or two where another player shares it, or else one and the seat's number."""
    return _initials(name, tuple(names))


@lru_cache(maxsize=1024)
def _initials(name: str, names: tuple[str, ...]) -> str:
    letters = _letters(name, names)
    alike = any(other != name and _letters(other, names) == letters for other in names)
    return f"{name[0].upper()}{names.index(name) + 1}" if alike and name in names else letters


def _letters(name: str, names: Sequence[str]) -> str:
    rivals = [other for other in names if other != name and other[0].upper() == name[0].upper()]
    if not rivals:
        return name[0].upper()
    first, *more = name.split()
    if more:
        return (first[0] + more[-1][0]).upper()
    own = (c for n, c in enumerate(name) if n and all(other[n : n + 1] != c for other in rivals))
    return name[0].upper() + next(own, name[1:2])


def pays(table: Table, index: int) -> str:
    contest = goal_contest(table, index)
    if table.rounds[index].is_no_goal:
        return pgettext("what a goal pays", "nothing")
    if isinstance(contest, PerItem):
        # Translators: what a goal pays: 1 point for each item, up to 5.
        return _("1 each, to {most}", most=contest.cap)
    between = "/" if len(contest.prizes) > 4 else " / "  # Flock's five places must fit a phone
    prizes = between.join(map(str, contest.prizes))
    # Translators: what a goal pays that the fewest wins.
    return _("{prizes}, fewest", prizes=prizes) if contest.fewest else prizes


def mats_kept(table: Table) -> bool:
    return any(player.mat is not None or player.bonus_cards for player in table.players)


def birds_on_mats(table: Table) -> tuple[int | None, ...]:
    return tuple(None if p.mat is None else len([*p.mat]) for p in table.players)


def any_nectar(table: Table) -> bool:
    spent = any(player.nectar_in(habitat) for player in table.players for habitat in Habitat)
    return spent and ruleset_of(table).scores_nectar


def teal_powers(table: Table) -> bool:
    """Whether a round's end may have teal powers. The base game alone has none."""
    return table.boxes != (Box.BASE,) or bool(birds_with(table, PowerColour.TEAL))


def yellow_powers(table: Table) -> bool:
    in_boxes = any(b.colour is PowerColour.YELLOW and b.box in table.boxes for b in BIRDS.values())
    return in_boxes or bool(birds_with(table, PowerColour.YELLOW))


def birds_with(table: Table, colour: PowerColour, first: int = 0) -> dict[int, list[Bird]]:
    """Each mat's birds of one power colour, by seat, clockwise from `first`."""
    seats = [*range(first, len(table.players)), *range(first)]
    cards = {seat: [bird.card for bird in table.players[seat].mat or ()] for seat in seats}
    found = {seat: [card for card in cards[seat] if card.colour is colour] for seat in seats}
    return {seat: birds for seat, birds in found.items() if birds}
