"""One table: holds the match, takes the moves, and tells each browser what its seat may know.

Nothing awaits between checking a change, storing it and announcing it, so there are no locks.
"""

import asyncio
import logging
import secrets
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field, replace
from typing import Protocol

from trickcore import Event, Match, Move, View, records
from trickcore.events import HandScored

from .menu import Setup, rulebook
from .messages import Frame, Rejected
from .party import Party, Player
from .statistics import finish_of
from .store import Store
from .thinking import Thinkers

_log = logging.getLogger(__name__)


class Browser(Protocol):
    key: str

    def send(self, frame: Frame) -> None: ...


@dataclass
class Table:
    id: str
    store: Store
    thinkers: Thinkers
    party: Party
    match: Match | None = None
    #: Counts every change to the match. Unlike an event's number it never repeats after an undo.
    version: int = 0
    browsers: list[Browser] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._computers: asyncio.Task[None] | None = None
        self._start_counting()

    # Coming and going

    def enter(self, browser: Browser) -> None:
        replaced = tuple(key for key in self.party.replaced if key != browser.key)
        party = replace(self.party, replaced=replaced)
        self.store.save_party(self.id, party)
        self.party = party
        self.browsers.append(browser)
        self._announce_party()
        self._show_match(browser)
        self._wake_computers()

    def leave(self, browser: Browser) -> None:
        self.browsers.remove(browser)
        self._announce_party()
        if not self.browsers and self._computers is not None:
            self._computers.cancel()

    def sit(self, key: str, name: str, invite: str) -> None:
        party = self.party
        if not (invite.isascii() and secrets.compare_digest(invite, party.invite)):
            raise Rejected("not_invited", "That invitation is not for this table.")
        if party.includes(key):
            raise Rejected("seated", "You already have a seat.")
        if not party.free_seats:
            raise Rejected("table_full", "Every seat is taken, but you are welcome to watch.")
        others = [player for player in (*party.people, *party.seats) if player.key != key]
        if any(other.name.casefold() == name.casefold() for other in others):
            raise Rejected("bad_name", "Somebody at this table has that name.")
        self._change_party(replace(party, people=(*party.people, Player(name, key))))

    def replace_absent(self, key: str, number: int) -> None:
        """Free the seat of someone who has gone. In a match, a computer keeps it warm."""
        party = self.party
        if not party.includes(key):
            raise Rejected("no_seat", "You are only watching.")
        absent = party.people[number].key if 0 <= number < len(party.people) else None
        if absent is None or self._is_here(absent) or absent in party.replaced:
            raise Rejected("not_absent", "Only a player who is away can be replaced.")
        if self.match is None or party.seat_of(absent) is None:
            people = tuple(person for person in party.people if person.key != absent)
            self._change_party(replace(party, people=people))
        else:
            self._change_party(replace(party, replaced=(*party.replaced, absent)))
            self._wake_computers()

    def configure(self, key: str, setup: Setup) -> None:
        self._check_host(key)
        if (seats := setup.game().seats) < (people := len(self.party.people)):
            raise Rejected("bad_setup", f"That game seats {seats}, and {people} people are here.")
        self._change_party(replace(self.party, upcoming=setup))

    def _change_party(self, party: Party) -> None:
        self.store.save_party(self.id, party)
        self.party = party
        self._announce_party()

    def _is_here(self, key: str | None) -> bool:
        return any(browser.key == key for browser in self.browsers)

    def _is_host(self, key: str) -> bool:
        people = self.party.people
        return key == next((p.key for p in people if p.key not in self.party.replaced), None)

    def _check_host(self, key: str) -> None:
        if not self._is_host(key):
            raise Rejected("not_host", "Only the host can do that.")

    # Playing

    def deal(self, key: str, at: int) -> None:
        self._check_host(key)
        if not self._started <= at <= self.version:
            raise _stale()
        game = self.party.upcoming.game()
        match = Match.start(game, dealer=secrets.randbelow(game.seats))
        self._restart(self.party.dealt_in(game.seats), match)

    def move(self, key: str, at: int, move: Move) -> None:
        match, seat = self._turn(key, at)
        if (refusal := match.check(seat, move)) is not None:
            raise Rejected(refusal.code, refusal.message)
        self._apply(match, seat, move)
        self._wake_computers()

    def undo(self, key: str, at: int) -> None:
        """Take back the player's last move, and the computers' moves since."""
        match, seat = self._turn(key, at)
        if not self._can_undo(match, seat):
            raise Rejected("cannot_undo", "You can take back only your own move against computers.")
        mover = None
        while mover != seat:
            mover = next(deal for deal in reversed(match.deals) if deal.history).history[-1][0]
            match = match.undo()
        self._restart(self.party, match)

    def view_to_advise(self, key: str, at: int) -> View:
        match, seat = self._turn(key, at)
        if seat not in match.to_act:
            raise Rejected("not_your_turn", "It is not your turn.")
        return match.view(seat)

    def _turn(self, key: str, at: int) -> tuple[Match, int]:
        if self.match is None or (seat := self.party.seat_of(key)) is None:
            raise Rejected("no_seat", "You hold no cards at this table.")
        if not self._is_current(seat, at):
            raise _stale()
        return self.match, seat

    def _is_current(self, seat: int, at: int) -> bool:
        # Not simply `at == version`: all pass at once, and one seat's pass must not void another's.
        return self._asked.get(seat, self._started) <= at <= self.version

    def _can_undo(self, match: Match, seat: int) -> bool:
        alone = sum(player.key is not None for player in self.party.seats) == 1
        movers = (mover for deal in match.deals for mover, _ in deal.history)
        return alone and not match.is_over and seat in movers

    def _apply(self, before: Match, seat: int, move: Move) -> None:
        match = before.apply(seat, move)
        finishes = {
            player.key: finish_of(match, s, self._playing.title)
            for s, player in enumerate(self.party.seats)
            if match.is_over and player.key is not None
        }
        self.store.save_move(self.id, self.version + 1, seat, move, finishes)
        self.match, self.version = match, self.version + 1
        for asked in {seat, *match.to_act} - (set(before.to_act) - {seat}):
            self._asked[asked] = self.version
        self._announce_move(match)

    def _restart(self, party: Party, match: Match) -> None:
        self.store.save_match(self.id, party, match, self.version + 1)
        self.party, self.match, self.version = party, match, self.version + 1
        self._start_counting()
        self._announce_party()
        for browser in self.browsers:
            self._show_match(browser)
        self._wake_computers()

    def _start_counting(self) -> None:
        self._started = self.version
        #: For each seat, the version at which it last moved or its turn last came.
        self._asked: dict[int, int] = {}
        self._events_told = 0 if self.match is None else len(self.match.events(None))

    @property
    def _playing(self) -> Setup:
        return self.party.playing or self.party.upcoming

    # The computers

    def _wake_computers(self) -> None:
        if self._computers is None or self._computers.done():
            self._computers = asyncio.create_task(self._play_for_computers())

    async def _play_for_computers(self) -> None:
        while self.match and (due := [s for s in self.match.to_act if self.party.is_computer(s)]):
            seat, at = due[0], self.version
            try:
                move = await self.thinkers.choose(self._playing.level, self.match.view(seat))
                # While it thought, a move may have been undone or the seat's owner come back.
                if self._is_current(seat, at) and self.party.is_computer(seat):
                    self._apply(self.match, seat, move)
            except Exception:
                _log.exception("A computer could not move, and will try again")
                await asyncio.sleep(2)

    # Telling the browsers

    def _announce_party(self) -> None:
        party = self.party

        def public(player: Player) -> Frame:
            return {
                "name": player.name,
                "person": player.key is not None,
                "computer": player.key in (None, *party.replaced),
                "away": player.key is not None and not self._is_here(player.key),
            }

        common = {
            "type": "table",
            "id": self.id,
            "people": [public(person) for person in party.people],
            "seats": [public(player) for player in party.seats],
            "free_seats": party.free_seats,
            "watchers": sum(not party.includes(browser.key) for browser in self.browsers),
            "upcoming": asdict(party.upcoming),
            "playing": party.playing and asdict(party.playing),
        }
        for browser in self.browsers:
            invite = party.invite if party.includes(browser.key) else None
            browser.send({**common, "invite": invite, "host": self._is_host(browser.key)})

    def _show_match(self, browser: Browser) -> None:
        if (match := self.match) is not None:
            seat = self.party.seat_of(browser.key)
            scored = [event for event in match.events(seat) if isinstance(event, HandScored)]
            rules = rulebook(self._playing.title, match.game)
            browser.send({"type": "match", "rules": rules, **self._position(match, seat, scored)})

    def _announce_move(self, match: Match) -> None:
        since = self._events_told
        frames: dict[int | None, Frame] = {}
        for browser in self.browsers:
            seat = self.party.seat_of(browser.key)
            if seat not in frames:
                events = match.events(seat, since)
                frames[seat] = {"type": "moved", **self._position(match, seat, events)}
                self._events_told = since + len(events)
            browser.send(frames[seat])

    def _position(self, match: Match, seat: int | None, events: Iterable[Event]) -> Frame:
        """One seat's view and events: the only way in which a match reaches a browser."""
        names = [player.name for player in self.party.seats]
        return {
            "version": self.version,
            "view": records.to_json(match.view(seat)),
            "events": [{**records.to_json(e), "text": e.describe(names)} for e in events],
            "can_undo": seat is not None and self._can_undo(match, seat),
        }


def _stale() -> Rejected:
    return Rejected("stale", "The table has moved on since then.")
