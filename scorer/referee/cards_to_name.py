"""The cards that the turn screen offers: those that can be played, and a search's hits."""

from typing import Any

from engine.cards.birds import BIRDS, Bird
from engine.cards.bonus import BONUS_CARDS, BonusCard
from engine.cards.corrected import listed_key
from engine.cards.keys import key_of
from engine.core import steps
from engine.core.problems import Problem
from engine.core.prompt_kinds import PromptKind
from engine.core.state import State
from engine.table.rulesets import PLAY_BIRD
from scorer.referee import step_questions
from scorer.referee.playthrough import Playthrough, TurnStep
from scorer.referee.run import Run
from scorer.store.own_birds import remembered
from scorer.web.card_search import search
from scorer.web.connection import db
from scorer.web.seats import query
from scorer.web.visitor import GameView


def playable_cards(playthrough: Playthrough) -> list[str]:
    """The cards that the player to move can play as things stand."""
    step = playthrough.open
    if step is None or step.prompt.kind not in (PromptKind.ACTION, PromptKind.BIRD):
        return []
    return [option for option in steps.options(_naming_state(step)) if isinstance(option, str)]


def _naming_state(step: TurnStep) -> State:
    """The state in which a card is named. Choosing an action, that is to play it."""
    state = step.state.copy()
    if step.prompt.kind == PromptKind.ACTION:
        steps.answer(state, PLAY_BIRD)
    return state


def found_cards(
    game: GameView, step: TurnStep | None
) -> list[tuple[Bird | BonusCard, list[Problem]]]:
    """Cards that match the search, each with what would refuse it."""
    if step is None or not query().strip():
        return []
    state = _naming_state(step)
    if game.theirs or game.hidden:  # or a refusal would say that someone else holds the card
        state = state.view(step.prompt.seat)
    printed: Any = BONUS_CARDS if step.offer.search == "bonus" else BIRDS
    on_mats = {listed_key(bird.card) for seat in state.seats for bird in seat.birds.values()}
    cards = (c for c in printed.values() if c.box in state.table.boxes and c.key not in on_mats)
    hits = {card.key: card for card in search(query(), cards)}
    if step_questions.plays_a_bird(step) and not Run(game.whole).dealt:
        played = {bird.card.name for seat in state.seats for bird in seat.birds.values()}
        own = (card for card in remembered(db()) if card.name not in played)
        entered = {key_of(card): card for card in search(query(), own)}
        for card in entered.values():  # a corrected card takes the place of the app's
            hits.pop(state.in_piles(card), None)
        hits = entered | hits
    found = [(c, [p for p in steps.check(state, key) if p.certain]) for key, c in hits.items()]
    return sorted(found, key=lambda hit: bool(hit[1]))[:8]
