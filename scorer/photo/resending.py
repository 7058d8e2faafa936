"""A review holds what a photo showed, so sending it again must not undo what was entered since."""

from collections.abc import Callable

from flask import flash

from engine.translation import _
from scorer.log.entries import Facts, facts_of
from scorer.log.game import Game, Sender
from scorer.log.phone_undo import token_of


def is_outdated(game: Game, sender: Sender, saved: Callable[[Facts], object]) -> bool:
    """Whether this review was accepted and what it `saved` has changed since, which it says."""
    own = [step for step in game.origins.standing if token_of(step) == sender.token]
    if not (sender.token and own):
        return False
    if saved(facts_of(game.steps[: own[-1].number])) == saved(game.facts):
        return False
    flash(
        _("This photo was accepted already. It was not saved again, so the later changes stay."),
        "warn",
    )
    return True
