"""A deal comes from the database's secret and the game's id, which differ in each run of a test."""

from random import Random

from scorer.referee import playing, starting
from scorer.setup import views as setup

own_seed = playing.seed_of


def deal_the_same_each_time():
    playing.seed_of = lambda run: "tests" if own_seed(run) else ""
    starting.Random = lambda _game_id: Random("tests")


def draw_the_same_setup_each_time():
    setup.Random = lambda _token: Random("tests")
