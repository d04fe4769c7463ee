"""One table: holds the match, applies moves, and sends each browser what its seat may know.

There is no `await` between checking, storing and broadcasting a change, so no lock is needed.
"""

import asyncio
import logging
import secrets
from functools import partial

from trickcore import Match, Move, View

from .bots import Bots
from .frames import can_undo, match_frame, moved_frame
from .limits import Limits
from .messages import Frame, Rejected
from .party import Party
from .seating import Browser, Seating
from .statistics import finishes_of
from .store import SavedTable, Store

_log = logging.getLogger(__name__)


class Table:
    def __init__(
        self, table_id: str, store: Store, bots: Bots, limits: Limits, saved: SavedTable
    ) -> None:
        self.id, self.store, self.bots, self._limits = table_id, store, bots, limits
        self._history = saved.history
        #: Counts every change to the match. Unlike an event's number it never repeats.
        self.version = saved.version
        save = partial(store.save_party, table_id)
        self.seating = Seating(table_id, saved.party, limits, save, self._schedule_moves)
        self._computer_task: asyncio.Task[None] | None = None
        self._reset_counters()

    @property
    def party(self) -> Party:
        return self.seating.party

    @property
    def match(self) -> Match | None:
        return self._history[-1] if self._history else None

    def enter(self, browser: Browser, since: int | None, seat_link: str | None) -> None:
        """Add a browser. With a ``seat_link``, that seat moves to it from its old browser."""
        before = self.party
        self.seating.enter(browser, seat_link)
        self._send_changed_seats(before, [b for b in self.seating.browsers if b is not browser])
        self._send_match_since(browser, since)

    def leave(self, key: str) -> None:
        """Give up a seat. Any tabs that the player keeps open become watchers."""
        before = self.party
        self.seating.leave(key)
        self._send_changed_seats(before, self.seating.browsers)

    def close(self) -> None:
        self.seating.stop_timers()
        if self._computer_task is not None:
            self._computer_task.cancel()

    # Playing

    def deal(self, key: str, at: int) -> None:
        party = self.party
        if self.seating.may_deal_for_host(key) and (self.match is None or self.match.is_over):
            absent = [party.people[0].key]
        else:
            self.seating.check_host(key)
            absent = []
        if not self._first_version <= at <= self.version:
            raise _stale_error()
        game = party.upcoming.game()
        match = Match.start(game, dealer=secrets.randbelow(game.seats))
        self._restart(party.dealt_in(game.seats, absent), match)

    def check(self, key: str, at: int, move: Move) -> tuple[Match, int]:
        """Raise `Rejected` unless this person may make this move. Return the match and the seat."""
        match, seat = self._match_and_seat(key, at, self._turn_versions)
        if (refusal := match.check(seat, move)) is not None:
            raise Rejected(refusal.code, refusal.message)
        return match, seat

    def move(self, key: str, at: int, move: Move) -> None:
        match, seat = self.check(key, at, move)
        self.seating.resume(key)
        self._apply(match, seat, move)

    def undo(self, key: str, at: int) -> None:
        """Take back the player's last move, and the computers' moves since."""
        match, seat = self._match_and_seat(key, at, self._move_versions)
        if not can_undo(self.party, match, seat):
            raise Rejected("cannot_undo", "You can take back only your own move against computers.")
        mover = None
        while mover != seat:
            mover, move = _last_move(match)
            match = match.undo()
        self._restart(self.party, match, undone=move)

    def view_for_hint(self, key: str, at: int) -> View:
        match, seat = self._match_and_seat(key, at, self._turn_versions)
        if seat not in match.to_act:
            raise Rejected("not_your_turn", "It is not your turn.")
        return match.view(seat)

    def _match_and_seat(self, key: str, at: int, oldest: dict[int, int]) -> tuple[Match, int]:
        if self.match is None or (seat := self.party.seat_of(key)) is None:
            raise Rejected("no_seat", "You hold no cards at this table.")
        if not self._is_current(seat, at, oldest):
            raise _stale_error()
        return self.match, seat

    def _is_current(self, seat: int, at: int, oldest: dict[int, int]) -> bool:
        """Return whether a request made at this version holds. ``oldest`` has each seat's limit.

        An older version can be valid. All seats pass at once, and each pass is a new version.
        Computers may also move while an undo is on its way.
        """
        return oldest.get(seat, self._first_version) <= at <= self.version

    def _apply(self, before: Match, seat: int, move: Move) -> None:
        match = before.apply(seat, move)
        scored = match if len(match.results) > len(before.results) else None
        finishes = finishes_of(match, self.party)
        self.store.save_move(self.id, self.version + 1, seat, move, scored, finishes)
        self._history.append(match)
        self.version += 1
        self._turn_versions[seat] = self._move_versions[seat] = self.version
        for next_seat in match.to_act:
            if next_seat not in before.to_act:
                self._turn_versions[next_seat] = self.version
        self._broadcast_move(match)
        self.seating.clock.stop([seat])
        self._schedule_moves()

    def _restart(self, party: Party, match: Match, undone: Move | None = None) -> None:
        self.store.save_match(self.id, party, match, self.version + 1)
        self._history.clear()
        self._history.append(match)
        self.seating.party, self.version = party, self.version + 1
        self._reset_counters()
        self.seating.clock.track([])
        self.seating.broadcast()
        for browser in self.seating.browsers:
            browser.send(
                match_frame(party, match, self.version, party.seat_of(browser.key), undone)
            )
        self._schedule_moves()

    def _reset_counters(self) -> None:
        self._first_version = self.version
        #: For each seat, the version at which it last moved.
        self._move_versions: dict[int, int] = {}
        #: For each seat, the version at which it last moved or its turn last came.
        self._turn_versions: dict[int, int] = {}
        self._events_sent = 0 if self.match is None else len(self.match.events(None))

    # Waiting for moves

    def _schedule_moves(self) -> None:
        """Start the timers of the people who are to move, and the task that moves computers."""
        to_move = () if self.match is None else self.match.to_act
        self.seating.clock.track([seat for seat in to_move if not self.party.is_computer(seat)])
        if self._computer_task is None or self._computer_task.done():
            self._computer_task = asyncio.create_task(self._play_for_computers())

    def _computers_to_move(self, match: Match) -> list[int]:
        """Return the seats for which a computer should move now."""
        if self.party.is_paused(self.seating.present):
            return []
        return [seat for seat in match.to_act if self.party.is_computer(seat)]

    async def _play_for_computers(self) -> None:
        while self.match and (to_move := self._computers_to_move(self.match)):
            seat, at = to_move[0], self.version
            try:
                move = await self.bots.choose(self.party.setup, self.match.view(seat))
                # Meanwhile a move may have been undone, or a person may have come or gone.
                is_current = self._is_current(seat, at, self._turn_versions)
                if is_current and seat in self._computers_to_move(self.match):
                    self._apply(self.match, seat, move)
            except Exception:
                if not self.seating.stalled:
                    _log.exception("A computer at table %s cannot move, and will retry", self.id)
                self.seating.set_stalled(True)
                await asyncio.sleep(self._limits.retry_seconds)
            else:
                self.seating.set_stalled(False)
        self.seating.set_stalled(False)

    # Sending updates

    def _send_changed_seats(self, before: Party, browsers: list[Browser]) -> None:
        """Send the match again to each of these browsers that has gained or lost a seat."""
        for browser in browsers:
            if before.seat_of(browser.key) != self.party.seat_of(browser.key):
                self._send_match_since(browser, None)

    def _send_match_since(self, browser: Browser, since: int | None) -> None:
        """Send the match as it was at version ``since``, and then each later move.

        The replay goes back no further than the seat's own last move. A watcher gets none.
        """
        if not self._history:
            return
        seat, positions = self.party.seat_of(browser.key), list(self._history)
        missed = 0 if since is None or seat is None else self.version - since
        if not 0 <= missed < len(positions):
            missed = 0
        for back in range(1, missed):
            if _last_move(positions[-back])[0] == seat:
                missed = back
                break
        first, *later = positions[-missed - 1 :]
        version, event_count = self.version - missed, len(first.events(None))
        browser.send(match_frame(self.party, first, version, seat))
        for step, match in enumerate(later, 1):
            frame = moved_frame(self.party, match, version + step, seat, event_count)
            event_count += len(frame["events"])
            browser.send(frame)

    def _broadcast_move(self, match: Match) -> None:
        since = self._events_sent
        frames: dict[int | None, Frame] = {}
        for browser in self.seating.browsers:
            seat = self.party.seat_of(browser.key)
            if seat not in frames:
                frames[seat] = moved_frame(self.party, match, self.version, seat, since)
                self._events_sent = since + len(frames[seat]["events"])
            browser.send(frames[seat])


def _last_move(match: Match) -> tuple[int, Move]:
    """Return the seat that moved last, and its move."""
    return next(deal for deal in reversed(match.deals) if deal.history).history[-1]


def _stale_error() -> Rejected:
    return Rejected("stale", "The table has moved on since then.")
