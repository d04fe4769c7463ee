"""Creates, loads and deletes tables. A table stays in memory while a browser has it open."""

import logging
import secrets

from .bots import Bots
from .limits import Limits
from .menu import Menu, Setup
from .messages import Rejected
from .party import Party, Player
from .seating import Browser
from .store import GameChanged, Store
from .table import Table

_log = logging.getLogger(__name__)


class TableRegistry:
    def __init__(self, store: Store, bots: Bots, limits: Limits, menu: Menu) -> None:
        self.store, self.bots, self.limits, self.menu = store, bots, limits, menu
        self.connections = 0
        self._open: dict[str, Table] = {}
        store.add_missing_results(menu)

    def create(self, host: Player, setup: Setup) -> str:
        if self.store.count() >= self.limits.tables:
            self._delete_disposable_table()
        table_id = secrets.token_urlsafe(12)
        self.store.save_party(table_id, Party(secrets.token_urlsafe(16), (host,), setup))
        return table_id

    def _delete_disposable_table(self) -> None:
        for table_id in self.store.disposable_tables(self.menu):
            if table_id not in self._open:
                self.store.delete(table_id)
                return
        raise Rejected(
            "too_many_tables", "There is no room for another table. Finish or leave one."
        )

    def enter(
        self, table_id: str, browser: Browser, since: int | None, seat_link: str | None
    ) -> Table:
        table = self._open.get(table_id) or self._load(table_id)
        # The limit on watchers must not block a player who has a private link.
        if seat_link is None or table.party.includes(browser.key):
            self._check_capacity(table, browser.key)
        table.enter(browser, since, seat_link)
        self._open[table_id] = table
        return table

    def exit(self, table: Table, browser: Browser) -> None:
        table.seating.exit(browser)
        if not table.seating.browsers:
            table.close()
            del self._open[table.id]

    def _check_capacity(self, table: Table, key: str) -> None:
        keys = table.seating.present
        if table.party.includes(key):
            if keys.count(key) >= self.limits.tabs_per_player:
                raise Rejected("too_many_tabs", "You have this table open in too many tabs.")
        elif sum(not table.party.includes(k) for k in keys) >= self.limits.watchers_per_table:
            raise Rejected("too_many_watchers", "This table has no room for another watcher.")

    def _load(self, table_id: str) -> Table:
        # An error's text may name a card in someone's hand, so it goes only to the log.
        try:
            # SQLite rejects the lone surrogates that JSON allows.
            saved = self.store.load(table_id, self.menu) if table_id.isascii() else None
        except Rejected:
            raise
        except GameChanged as error:
            _log.error("The match at table %s does not fit its rules: %s", table_id, error)
            raise Rejected(
                "game_changed",
                "The rules of this table's game have changed since the match began. It is kept, "
                "and will open again when the game's file is as it was.",
            ) from None
        except Exception as error:
            _log.error("The stored data of table %s is damaged: %r", table_id, error)
            raise Rejected(
                "table_damaged",
                "This table's stored data is damaged, so it cannot be opened. The log has "
                "the details.",
            ) from None
        if saved is None:
            raise Rejected("no_such_table", "There is no table at this link.")
        return Table(table_id, self.store, self.bots, self.limits, saved)
