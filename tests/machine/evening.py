"""One game at a table: its phones, each request that they make, and what must hold after it."""

import re
from dataclasses import dataclass
from urllib.parse import parse_qs, urlsplit

from engine.cards.bonus import BONUS_CARDS
from engine.cards.printings import Language, cards_in
from engine.cards.shown_names import printed_name
from scorer.store import claims, games
from tests.machine.browser import Answer, Form, Phone, Screen
from tests.machine.typed import (
    ANY,
    IN_PLAY,
    NEVER_IMPLIED,
    Typed,
    figure_of,
    number_in,
    stored_figures,
)

FINAL_SCORING = r"/(final/\w+|sheet|waiting)"
FOLLOW_CELLS = ("goals", "nectar", "bonus", "hummingbirds")
MESSAGES = "main .notice[role=status]"


@dataclass(frozen=True)
class Sent:
    form: Form
    acts: dict | None
    answer: Answer
    saved: bool

    @property
    def phone(self):
        return self.form.screen.phone


def _as_it_was(form, name, text):
    return number_in(text) == number_in(form.shown.get(f"was-{name}"))


class Evening:
    def __init__(self, run, chance, game_id):
        self.run, self.chance, self.id = run, chance, game_id
        self.root = f"/games/{game_id}"
        self.host = Phone(run.app, "host")
        self.phones = [self.host]
        self.typed, self.steps, self.sent = Typed(), [], []
        self.game = games.load(run.db, game_id)
        self.stored = {}
        self.photographed = {}  # the names of the birds in photos' reviews, by their ids
        self.seated = {}  # the phone that has each seat
        self.last_seated = {}
        self.left = set()  # the seats that were left while they had cards to hide
        self.counted = set()  # (seat key, row) for what has been through final scoring
        self.has_finished = False
        self.referees_results = set()  # the steps with which the referee ended the game
        self.tries_twice = 0.0

    def hold(self, invariant, holds, what):
        if not holds:
            self.run.fail(invariant, what, self.steps)

    def note(self, phone, what):
        self.steps.append(f"{phone.name}: {what.replace(self.root, '') or '/'}")

    def may_enter(self, phone):
        return phone.is_host or phone in self.seated.values()

    def printed_name(self, card):
        """In the language that people chose for its box."""
        language = self.stored["printing", str(card.box)]
        return cards_in(Language(language)).get(card.key, card).name

    def open(self, phone, tail, aloud=True):
        """A page of the game, or any address. Opening one is an action."""
        address = tail if tail.startswith(("/games/", "/join")) else self.root + tail
        if aloud:
            self.note(phone, f"opens {address.partition('?key')[0].replace(self.root, '') or '/'}")
        self.run.count("pages opened")
        return self._arrive(phone, address, phone.client.get(address))

    def _arrive(self, phone, address, response):
        for _ in range(8):
            if response.status_code not in (302, 303):
                break
            address = response.location.partition("#")[0]
            response = phone.client.get(address)
        screen = phone.screen = Screen(phone, address, response, self.game.last_step)
        self.hold("errors", screen.status < 300 or 400 <= screen.status < 500, f"{screen.status}")
        self.check_secrets(screen)
        if len(self.phones) == 1:
            self.hold("messages", "Another phone has" not in screen.html, "a clash with no phone")
        return screen

    def send(self, form, acts=None, kind=None):
        """Send a form, and again if it is only queried. `acts` are figures beyond its cells."""
        phone, warned = form.screen.phone, False
        tapped, kind = form.acts, kind or form.kind
        own = tapped() if callable(tapped) else tapped
        photographed = self.photographed if form.screen.is_at(r"/seats/\w+/photo") else {}
        figures = {name: figure_of(name, self.game, photographed) for name in form.cells}
        written = {n: v for n, v in (form.typed_before | form.changes).items() if n in form.cells}
        # Typing 1+2 over a 3 that the mat filled in leaves the cell as it was.
        same = {n: v for n, v in written.items() if v and _as_it_was(form, n, v)}
        typed = {n: v for n, v in written.items() if n not in same}
        while True:
            before = self.game
            fresh = form.screen.step == before.last_step
            old = "" if fresh else " (an old page)"
            self.note(phone, f"sends {form.action} {form.changes or ''}{old}")
            self.run.count("forms sent", kind or self._kind(form.action))
            promised = self._promised(form) if fresh else {}
            screen, answer = self._post(form, acts)
            if "That round has ended, so its turns" in screen.html:
                typed = {name: text for name, text in typed.items() if figures[name][0] == "kept"}
            if gone := re.search(r"you typed\. This was not saved: ([\d+; -]+)", screen.html):
                self.hold("typed", not fresh, "a page that is up to date lost a cell")
                typed = {
                    name: text
                    for name, text in typed.items()
                    if text not in gone[1].strip().split("; ")
                    or stored_figures(self.game).get(figures[name]) == number_in(text)
                }
            if answer.status == 303 or warned or not (again := screen.own_form()):
                break
            if not screen.dom.css_first(".query, .notice.warn") or screen.dom.css_first(".error"):
                break
            self.steps[-1] += " and is queried"
            pressed = {n: v for n, v in form.changes.items() if n in ("remove", "leave")}
            form, warned = again, True
            form.changes |= pressed
            form.acts = tapped
            if re.search(r"changed [^.]*the goal (tiles|board)[^.]* too\. Save again", screen.html):
                own = {("tile", index): ANY for index in range(4)} | own
            # A 0 that the page now shows for an empty cell is no change either.
            typed = {n: v for n, v in typed.items() if not v == form.shown.get(f"was-{n}") == "0"}
            # Keeping that 1+2 over a number that was saved meanwhile is a change.
            clashing = (n for n in same if n in form.cells and not _as_it_was(form, n, same[n]))
            form.typed_before = typed = typed | {n: same[n] for n in clashing}
        if answer.status != 303:
            self.steps[-1] += f" and gets {answer.status}"
            self.hold("typed", self.game.steps == before.steps, "a refused form changed the game")
            return screen
        act = {figures[name]: number_in(text) for name, text in typed.items() if figures[name]}
        self._check_rights(phone, form, before)
        self._check_clash(form, typed, figures, warned)
        # Only one Duet goal is won by the fewest. The tick may leave an unscored round, if said.
        moved = re.findall(r"fewest now wins round \d, and no longer round (\d)", screen.html)
        unscored = (int(n) - 1 for n in moved if not before.table.rounds[int(n) - 1].closed)
        ticks = {("fewest", index): False for index in unscored}
        if re.search("Tokens can be placed once the setup|keeps the map only in", screen.html):
            own = {}
        # The referee may refuse a setup, and says so.
        must_save = act or (
            own and not (before.steps and before.refereed and screen.is_at("/setup"))
        )
        self._enter(form, before, own | act | ticks | (acts or {}), fresh and bool(must_save))
        self._check_promised(promised)
        self._check_wait(form, screen, before, act)
        return screen

    def _kind(self, action):
        path = action.partition("?")[0].removeprefix(self.root)
        path = re.sub(r"/(seats|birds|phones)/[\w-]+", r"/\1/*", path)
        return re.sub(r"/\d+|(?<=/final)/\w+", "/*", path)

    def _post(self, form, acts):
        phone, action, step = form.screen.phone, form.action, self.game.last_step
        cookie = phone.cookie
        response = phone.post(action, form.body)
        answer = Answer(response.status_code, response.location)
        self._catch_up()
        screen = self._arrive(phone, action, response)
        if answer.status == 303:
            self.sent.append(Sent(form, acts, answer, self.game.last_step > step))
            if self.chance.random() < self.tries_twice:
                return self._retry(self.sent[-1], cookie, screen), answer
        return screen, answer

    def _catch_up(self):
        self.game = games.load(self.run.db, self.id)
        phones = {self.run.phone_id(phone): phone for phone in self.phones}
        held = claims.of_game(self.run.db, self.id)
        keys = [seat.key for seat in self.game.seats] if self.game.steps else []
        self.seated = {
            k: phones[c.phone] for k, c in held.items() if k in keys and c.phone in phones
        }
        self.left = {key for key, claim in held.items() if not claim.phone}
        # A seat that is left with no card to hide is anybody's again.
        kept = {
            k: p for k, p in self.last_seated.items() if self.game.facts.get(("bonus-cards", k))
        }
        self.last_seated = kept | self.seated

    def _retry(self, sent, cookie, first):
        """The first answer never arrived, and nor did its cookie."""
        sent.phone.cookie = cookie
        second = self._resend(sent, "loses the answer and retries")
        said = first.texts(MESSAGES), second.texts(MESSAGES)
        self.hold("resent", said[0] == said[1], f"first told {said[0]}, and then {said[1]}")
        return second

    def send_again(self, sent):
        """A phone's last post is a retry. An earlier one is Back and a person's change of mind."""
        last = next(other for other in reversed(self.sent) if other.phone is sent.phone)
        if sent is self.sent[-1] or (sent is last and sent.saved):
            return self._resend(sent, "sends once more")
        return self.send(sent.form, sent.acts, kind="again: goes back to it")

    def _resend(self, sent, how):
        self.note(sent.phone, f"{how} {sent.form.action}")
        self.run.count("forms sent", "again: " + how)
        before = self.game.steps, self.seated
        response = sent.phone.post(sent.form.action, sent.form.body)
        answer = Answer(response.status_code, response.location)
        self._catch_up()
        if before != (self.game.steps, self.seated):
            self.run.fail("resent", "a resent form changed the game", self.steps, fatal=True)
        self.hold("resent", answer == sent.answer, f"{sent.answer}, and then {answer}")
        return self._arrive(sent.phone, sent.form.action, response)

    # What people typed.

    def _enter(self, form, before, act, must_save):
        game, had = self.game, self.stored
        self.stored = stored_figures(game)
        added = game.steps[before.last_step :]
        self.typed.follow(added)
        if added and not added[0].is_undo:
            # What was there already belongs to the step that put it there.
            own = {f: v for f, v in act.items() if v is ANY or had.get(f, ANY) != v}
            self.typed.acts[added[-1].number] = self._implied(form, before, had) | own
            self.run.tally.update({f"entered: {f[0]}" for f, v in own.items() if v is not ANY})
            self._check_untouched(before, had, self.typed.acts[added[-1].number])
            for step in added[:-1]:  # a form that saves its cells, and then removes a card
                cells = {f: v for f, v in own.items() if v is not ANY and f[0] != "card"}
                self.typed.acts[step.number] = cells
        elif must_save and not added and not game.set_aside and self.may_enter(form.screen.phone):
            lost = {f: v for f, v in act.items() if v not in (None, ANY) and self._now(f, v) != v}
            self.hold("typed", not lost, f"{lost} was typed and not saved")
        if added and before.steps and before.refereed and game.result:
            self.referees_results |= {game.origins.target(step).number for step in added}
        self._check_typed()
        if game.result and not self.has_finished:
            self.has_finished = True
            self.run.tally["finished games"] += 1
            self.run.tally["finished by the referee"] += before.refereed

    def _implied(self, form, before, had):
        """The figures that this form is an act on without having a changed cell for them."""
        game, act = self.game, {}
        if not before.steps:
            return act
        rounds = zip(before.table.rounds, game.table.rounds, strict=True)
        for index, (was, now) in enumerate(rounds):
            ended = game.result and not before.result
            if not was.closed and (now.closed or ended):  # counts "so far" are superseded
                act |= {("count", seat.key, index): ANY for seat in game.seats}
                if (
                    form.screen.is_at(f"/rounds/{index + 1}")
                    and form.screen.step == before.last_step
                ):
                    shown = {figure_of(name, before): form.data[name] for name in form.cells}
                    act |= {f: number_in(text) for f, text in shown.items() if text}
        if "no_goal" in form.changes:
            act = dict.fromkeys(act, ANY)
        if form.changes.keys() & {"no_goal", "has_goal"}:
            act["tile", int(form.screen.path[-1]) - 1] = ANY
        gone = {seat.key for seat in before.seats} - {seat.key for seat in game.seats}
        act |= {figure: ANY for figure in had if figure[1] in gone}
        records_a_turn = form.data.keys() & {"done", "onward"} and not before.result
        if records_a_turn or form.screen.is_at(r"/referee/(seats/\w+/counts|automa)"):
            act |= {figure: ANY for figure in self.typed.figures if figure[0] in IN_PLAY}
        return act

    def _check_untouched(self, before, had, act):
        if before.steps and not (before.referee_is_on or self.game.referee_is_on):
            for figure in had.keys() & self.stored.keys() - act.keys():
                was, now = had[figure], self.stored[figure]
                if figure[0] in NEVER_IMPLIED and (was or 0) != (now or 0):
                    self.hold("typed", False, f"{figure} went from {was} to {now} by itself")

    def _now(self, figure, otherwise):
        there = figure[0] in ("bird", "card") and ("mat", figure[1]) in self.stored
        return self.stored.get(figure, False if there else otherwise)

    def _check_typed(self):
        game, figures = self.game, self.typed.figures
        keys = [seat.key for seat in game.seats]
        for figure, value in figures.items():
            now = self._now(figure, value)
            if value is not ANY and value is not None and now != value:
                self.hold("typed", False, f"{figure} was entered as {value}, and is now {now}")
        has_nectar = "oceania" in game.table.boxes or game.table.nectar_majorities
        self.hold("totals", has_nectar or "nectar" not in game.sheet.categories, "nectar scores")
        referee = self.referees_results - self.typed.undone
        for key, player, scored in zip(keys, game.table.players, game.sheet.players, strict=True):
            for category, points in player.typed.items():
                if points is not None and figures.get(("total", key, category)) is None:
                    harmless = points == 0 and scored.lines[category].overruled is None
                    what = f"nobody typed {points} for {key}'s {category}, and it overrules a count"
                    self.hold("blanks", harmless, what)
            if not referee and figures.get(("food", key)) is None and game.result:
                what = f"nobody typed {key}'s food, and the result has {player.unused_food}"
                self.hold("blanks", player.unused_food is None, what)
            if not referee and game.result:
                what = f"the result has {key}'s hand from a stopped referee"
                self.hold("blanks", player.hand is None, what)

    def check_cells(self, form, cells=None):
        """A page that has just been opened shows what was typed."""
        figures = self.typed.figures
        for name in form.cells if cells is None else cells:
            figure = figure_of(name, self.game)
            value = figures.get(figure)
            if value is ANY or value is None:
                continue
            if figure[1] in self.left and figure == ("total", figure[1], "bonus"):
                continue
            shown = form.shown[name]
            self.hold(
                "typed", shown == str(value), f"{name} was typed as {value}, and shows {shown!r}"
            )

    def _check_clash(self, form, typed, figures, warned):
        """Nobody types over a number that another phone saved after their page was shown."""
        if warned or self.game.last_step == form.screen.step:
            return
        since = [s for s in self.typed.acts if s > form.screen.step and s not in self.typed.undone]
        theirs = {f: v for s in since for f, v in self.typed.acts[s].items()}
        now = stored_figures(self.game)
        for name, text in typed.items():
            value = theirs.get(figures[name])
            if isinstance(value, int) and value not in (
                number_in(text),
                number_in(form.shown[name]),
                number_in(form.shown.get(f"was-{name}")),  # a refused page shows what was typed
            ):
                kept = now.get(figures[name], value) == value
                self.hold("typed", kept, f"{name} was saved as {value} meanwhile, and lost unasked")

    # The preview.

    def _promised(self, form):
        """The points that the page shows, by (what, seat key)."""
        screen, keys = (
            form.screen,
            [seat.key for seat in self.game.seats] if self.game.steps else [],
        )
        if not self.run.checks("preview") or not form.cells:
            return {}
        if screen.is_at(r"/rounds/\d|(/final)?/nectar|/final/hummingbirds"):
            if "no_goal" in form.changes:
                return {}
            if form.changes or screen.status == 422 or self.chance.random() < 0.3:
                self.run.tally["previews"] += 1
                response = screen.phone.post(f"{screen.path}?preview", form.body)
                self.hold("errors", response.status_code < 500, "the preview fails")
                screen = Screen(screen.phone, screen.address, response, screen.step)
                self.steps[-1] += " after a preview"
            promised = {}
            for span in screen.dom.css(".points[id]"):
                race, seat = span.attributes["id"].split("-")
                race = int(screen.path[-1]) - 1 if race == "points" else race
                race = ("row", race) if race == "hummingbirds" else race
                points = re.findall(r"-?\d+", span.text().replace("−", "-")) or [0]
                promised[race, keys[int(seat)]] = int(points[0])
            return promised
        if not screen.is_at(FINAL_SCORING):
            return {}
        promised, touched = {}, form.changes or screen.status == 422
        for name, cell in form.cells.items():
            figure, grey = figure_of(name, self.game), cell.attributes.get("placeholder") or ""
            if not figure or figure[0] != "total":
                continue
            # On the whole sheet these follow other cells, and nothing shows that as they are typed.
            follows = screen.is_at("/sheet") and figure[2] in FOLLOW_CELLS
            follows |= any(name.startswith(f"automa-pieces-{figure[1]}") for name in form.cells)
            if form.data[name] or (grey.isdigit() and not (follows and touched)):
                promised[("row", figure[2]), figure[1]] = number_in(form.data[name] or grey)
        return promised

    def _check_promised(self, promised):
        game = self.game
        keys = [seat.key for seat in game.seats]
        for (what, key), points in promised.items():
            seat = keys.index(key)
            if isinstance(what, int):
                if not game.table.rounds[what].closed:  # it waits for another phone's count
                    continue
                saved = game.sheet.rounds[what].points[seat]
            elif isinstance(what, str):
                saved = game.sheet.nectar[what].points[seat]
            elif what[1] == "goals" and not game.result:  # open rounds are still in the sheet
                continue
            else:
                saved = (game.result or game.sheet.result).rows[seat].points[what[1]]
            self.hold(
                "preview", saved == points, f"{what}: {key} was shown {points}, and has {saved}"
            )

    # Several phones.

    def _check_rights(self, phone, form, before):
        changed = self.game.steps != before.steps
        self.hold("rights", not changed or self.may_enter(phone), "a watcher changed the game")
        if before.set_aside and self.game.set_aside:
            self.hold("rights", not changed, "a deleted game took an entry")
        if changed and before.steps and not phone.is_host:
            same = (self.game.seats, self.game.set_aside) == (before.seats, before.set_aside)
            self.hold("rights", same, "a guest changed the setup, or brought a deleted game back")

    def _check_wait(self, form, screen, before, act):
        """A row is done once its own phone has been through it, or another has typed it."""
        game, phone = self.game, form.screen.phone
        rows = {str(row) for row in game.sheet.categories} - {"goals"}
        if form.screen.is_at(FINAL_SCORING):
            page = form.screen.path.rpartition("/")[2]
            to_the_end = page == "sheet" or screen.is_at(r"/(waiting|result|tiebreak|rounds/\d)")
            for key in (seat.key for seat in game.seats):
                if self.seated.get(key, self.host) is phone or "without" in form.changes:
                    self.counted |= {(key, row) for row in (rows if to_the_end else [page])}
            self.counted |= {
                (f[1], {"total": f[2], "nectar": "nectar", "track": "hummingbirds"}[f[0]])
                for f in act
                if f[0] in ("total", "nectar", "track")
            }
        named = before.steps and game.result and not before.result
        if named and not before.refereed and not game.steps[-1].is_undo:
            others = [key for key, holder in self.seated.items() if holder is not phone]
            late = sorted({(key, row) for key in others for row in rows} - self.counted)
            self.hold("waiting", not late, f"a result is named while these are uncounted: {late}")

    def check_secrets(self, screen):
        game = self.game
        if not self.last_seated or game.result or not self.run.checks("secrets"):
            return
        if game.table.rounds[-1].closed and not game.refereed:  # scoring turns the cards over
            self.last_seated = dict(self.seated)  # so a seat that is empty now has no secret left
            return
        hidden, own = set(), set()
        for seat, player in zip(game.seats, game.table.players, strict=True):
            holder = self.last_seated.get(seat.key, screen.phone)
            left_to_host = screen.phone.is_host and seat.key not in self.seated
            secret = holder is not screen.phone and not left_to_host
            (hidden if secret else own).update(
                name
                for held in player.bonus_cards
                for name in (held.card.name, printed_name(held.card, game.table.printing))
            )
        own.update(parse_qs(urlsplit(screen.address).query).get("q", ()))  # its own search
        if screen.is_at("/referee"):  # and what it has picked in a turn that is not saved yet
            own_pick = f"{screen.phone.name}: sends /referee {{'pick'"
            picked = " ".join(step for step in self.steps if step.startswith(own_pick))
            cards = [card for card in BONUS_CARDS.values() if f'"{card.key}"' in picked]
            own.update(name for card in cards for name in (card.name, self.printed_name(card)))
        for name in (name for name in hidden - own if name in screen.html):
            dom = screen.dom.clone()
            for node in dom.css("#offers, option:not([selected])"):  # lists of every card
                node.decompose()
            self.hold("secrets", name not in dom.html, f"{screen.phone.name} sees {name}")
