"""Runs the bots in worker processes, because a search in a thread would hold the GIL."""

import asyncio
import multiprocessing
import os
import pickle
import signal
import threading
import traceback
from collections.abc import Callable, Mapping
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from functools import cache, partial
from typing import TypeVar

from trickcore import Move, View

from .bots import best_moves, choose_move
from .game_files import GameFile
from .menu import Setup
from .messages import Frame

T = TypeVar("T")

#: Ctrl-C, `kill` and a closed terminal. Windows has no SIGHUP.
STOP_SIGNALS = [s for s in signal.Signals if s.name in ("SIGINT", "SIGTERM", "SIGHUP")]

_WORKERS = min(4, os.cpu_count() or 1)

#: In a worker process, the file of each own game by the game's name on the menu.
_files: dict[str, GameFile] = {}


class BotPool:
    """The server's `Bots`: a pool of worker processes."""

    def __init__(self, files: Mapping[str, GameFile]) -> None:
        self._files = files
        self._pool = _new_pool(files)
        # Without this limit, many results would arrive at once and delay a person's move.
        self._job_limit = asyncio.Semaphore(2 * _WORKERS)

    async def choose(self, setup: Setup, view: View) -> Move:
        async with self._job_limit:
            return await self._run(partial(choose_move, setup.level), setup, view)

    async def hint(self, setup: Setup, view: View) -> list[Frame]:
        return await self._run(best_moves, setup, view)

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)

    async def _run(self, work: Callable[[View], T], setup: Setup, view: View) -> T:
        job = partial(_run_job, work, setup.preset.name, pickle.dumps(view))
        pool = self._pool
        try:
            return await asyncio.wrap_future(pool.submit(job))
        except BrokenExecutor:
            # Every table that was waiting gets here, and only the first should start a new pool.
            if pool is self._pool:
                self._pool = _new_pool(self._files)
            return await asyncio.wrap_future(self._pool.submit(job))


def _new_pool(files: Mapping[str, GameFile]) -> ProcessPoolExecutor:
    # A forked worker would inherit the listening socket and the database.
    context = multiprocessing.get_context("spawn")
    return ProcessPoolExecutor(_WORKERS, context, _start_worker, (files,))


def _start_worker(files: Mapping[str, GameFile]) -> None:
    # A terminal signals the whole process group, but only the server should close the pool.
    # SIGTERM is how a broken pool stops its remaining workers, so it is not ignored.
    for number in set(STOP_SIGNALS) - {signal.SIGTERM}:
        signal.signal(number, signal.SIG_IGN)
    threading.Thread(target=_exit_with_server, daemon=True).start()
    _files.update(files)
    for file in files.values():
        file.restore_imports()


def _run_job(work: Callable[[View], T], game: str, pickled_view: bytes) -> T:
    """Run all of a user's code inside the job, so that its failure cannot break the pool."""
    try:
        _load_game(game)
        return work(pickle.loads(pickled_view))
    except (Exception, SystemExit):
        # The server might be unable to unpickle a user's own exception.
        raise RuntimeError(traceback.format_exc()) from None


@cache
def _load_game(game: str) -> None:
    """Run an own game's file once, because its views hold rules that only the file defines."""
    if game in _files:
        _files[game].run()


def _exit_with_server() -> None:
    """Exit when the server does, because a server that is killed cannot stop its workers."""
    if (server := multiprocessing.parent_process()) is not None:
        server.join()
        os._exit(0)
