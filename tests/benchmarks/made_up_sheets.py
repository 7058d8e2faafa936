"""Histories whose games are known, laid out and saved in the ways that people keep them."""

import random
from datetime import date, timedelta
from typing import NamedTuple

from tests.scorer.transfer.files import as_csv, as_xlsx

NAMES = ["Ann", "Ben", "Cat", "Dev", "Zoë", "José", "Max", "Mary Jane", "Tom Bird", "Asia", "Jo"]
CATEGORIES = [
    ["Birds", "Bonus cards", "Round goals", "Eggs", "Cached food", "Tucked cards"],
    ["bird_points", "bonus_points", "end_of_round", "egg_points", "food_on_cards", "tucked"],
    ["BIRDS", "BONUS", "GOALS", "EGGS", "CACHE", "TUCKS"],
    ["Vögel", "Bonuskarten", "Rundenziele", "Eier", "Futter", "Karten unter Vögeln"],
]
DATES = ["%Y-%m-%d", "%d/%m/%Y", "%m/%d/%y", "%d.%m.%Y", "%d %b %Y", "%B %d, %Y", "%d-%b-%y"]
RANGES = [(20, 55), (0, 15), (0, 20), (3, 25), (0, 6), (0, 12)]


class Played(NamedTuple):
    day: date
    points: dict[str, list[int]]

    @property
    def totals(self):
        return {name: sum(points) for name, points in self.points.items()}

    @property
    def winners(self):
        return [name for name, total in self.totals.items() if total == max(self.totals.values())]

    def place(self, name):
        return 1 + sum(total > self.totals[name] for total in self.totals.values())


class Keeper:
    """One person's history, and the habits with which they write it down."""

    def __init__(self, seed):
        self.chance = chance = random.Random(seed)
        self.people = chance.sample(NAMES, chance.randint(2, 5))
        self.categories, self.dates = chance.choice(CATEGORIES), chance.choice(DATES)
        self.zero, self.dated = chance.choice([0, 0, "", "-"]), self.may(0.8)
        self.games, day, everyone = [], date(2024, 1, 1), self.may(0.5)
        for _ in range(chance.choice([1, 2, 3, 5, 8, 20])):
            day += timedelta(chance.choice([0, 1, 7, 19]))
            here = chance.sample(self.people, chance.randint(2, len(self.people)))
            here = [name for name in self.people if everyone or name in here]
            points = {name: [chance.randint(*span) for span in RANGES] for name in here}
            self.games.append(Played(day, points))

    def may(self, share=0.25):
        return self.chance.random() < share

    def day(self, game):
        return game.day.strftime(self.dates)

    def points(self, game, name):
        return [points or self.zero for points in game.points[name]]

    def by_player(self):
        columns = [("Date", lambda n, g, p: self.day(g))] * self.dated
        if self.may(0.7) or not self.dated:
            columns.append((self.chance.choice(["Game", "game_id", "#"]), lambda n, g, p: n))
        once = len(columns) * self.may()
        columns.append((self.chance.choice(["Player", "Name", "player_name"]), lambda n, g, p: p))
        if itemised := self.may(0.7):
            for at, heading in enumerate(self.categories):
                columns.append((heading, lambda n, g, p, at=at: self.points(g, p)[at]))
        if self.may(0.8) or not itemised:
            columns.append((self.chance.choice(["Total", "Score"]), lambda n, g, p: g.totals[p]))
        columns += self.some(
            ("Rank", lambda n, g, p: g.place(p)),
            ("Winner", lambda n, g, p: " & ".join(g.winners)),
            ("Won", lambda n, g, p: "yes" if p in g.winners else ""),
            ("Players", lambda n, g, p: len(g.points)),
            ("Weather", lambda n, g, p: "rain"),
            ("Duration", lambda n, g, p: 60 + 7 * n % 30),
        )
        rows, between = [[heading for heading, _ in columns]], self.some([], share=0.3)
        for n, game in enumerate(self.games, 1):
            for seat, name in enumerate(game.points):
                row = [cell(n, game, name) for _, cell in columns]
                rows.append([""] * once + row[once:] if seat else row)
            rows += between
        return rows

    def by_game(self):
        columns = [("Date", lambda n, g: self.day(g))] * self.dated
        columns += self.some(("Game", lambda n, g: n), share=0.4)
        absent, style = self.chance.choice(["", "", "-", "x"]), self.chance.randrange(5)
        for seat, name in enumerate(self.people, 1):
            total = lambda n, g, name=name: g.totals.get(name, absent)  # noqa: E731
            if style == 0:
                columns.append((f"Player {seat}", lambda n, g, p=name: p if p in g.points else ""))
            columns.append(([f"Score {seat}", f"{name}'s score", *[name] * 3][style], total))
        columns += self.some(
            ("Winner", lambda n, g: " & ".join(g.winners)),
            (self.chance.choice(["Top score", "Best"]), lambda n, g: max(g.totals.values())),
            ("Total", lambda n, g: sum(g.totals.values())),
            ("Average", lambda n, g: round(sum(g.totals.values()) / len(g.totals), 1)),
            ("Notes", lambda n, g: "close, again" * (n % 2)),
            ("Minutes", lambda n, g: 60 + 7 * n % 30),
        )
        rows = [[cell(n, game) for _, cell in columns] for n, game in enumerate(self.games, 1)]
        if self.dated and self.may():
            sums = [
                sum(c for c in cs if isinstance(c, int)) or "" for cs in zip(*rows, strict=True)
            ]
            rows += [*self.some([]), ["Total", *sums[1:]]]
        return [[heading for heading, _ in columns], *rows]

    def on_its_side(self):
        titles = [self.day(g) if self.dated else f"Game {n}" for n, g in enumerate(self.games, 1)]
        rows = [[name, *(game.totals.get(name, "") for game in self.games)] for name in self.people]
        return [[self.chance.choice(["", "Player"]), *titles], *rows]

    def pads(self):
        rows, style, named, gap = [], self.chance.randrange(3), self.may(0.6), self.may(0.7)
        summed = self.may(0.8)
        for n, game in enumerate(self.games, 1):
            here, day = list(game.points) if named else self.people, self.day(game)
            title = f"Game {n} ({day})" if self.dated and style == 0 else f"Game {n}"
            rows += [[day]] * (self.dated and style == 1)
            rows.append([title, *here] if named or n == 1 else [title])
            rows += [["Date", day]] * (self.dated and style == 2)
            for at, heading in enumerate(self.categories):
                points = (self.points(game, p)[at] if p in game.points else "" for p in here)
                rows.append([heading, *points])
            rows += [["Total", *(game.totals.get(name, "") for name in here)]] * summed
            rows += [[]] * gap
        return rows

    def some(self, *options, share=0.2):
        return [option for option in options if self.may(share)]

    def rows(self):
        layouts = [self.by_player, self.by_game, self.pads] * 3 + [self.on_its_side]
        rows = self.chance.choice(layouts)()
        if self.may(0.1):
            rows = [["", *row] for row in rows]
        above = self.some(["Our Wingspan games"], ["# kept by Ann"], ["Exported", "2025-06-01"])
        below = self.some(["Page 1 of 1"], ["Last updated", "2025-06-01"], share=0.1)[:1]
        return [*above, *[[]] * bool(above), *rows, *[[]] * bool(below), *below]

    def saved(self, rows):
        if self.may(0.1):
            return as_xlsx(Games=[[None if c == "" else c for c in row] for row in rows])
        number, width = self.chance.choice(["{}", "{}", "{}.0", " {} "]), max(map(len, rows))
        padding = [""] * width * self.may(0.5)
        rows = [[number.format(c) if isinstance(c, int) else c for c in row] for row in rows]
        text = as_csv(
            [[*row, *padding][:width] for row in rows],
            delimiter=self.chance.choice(",,;\t"),
            lineterminator=self.chance.choice(["\n", "\r\n", "\r"]),
        )
        return text.encode(self.chance.choice(["utf-8", "utf-8-sig", "utf-16", "cp1252"]))
