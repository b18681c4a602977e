"""Where batches are played: in threads, in processes, or on a Dask cluster."""

import multiprocessing
import signal
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import AbstractContextManager, contextmanager
from typing import Any, NamedTuple

from kortbord.arena.match import Match
from kortbord.core.errors import BadSetup, KortbordError
from kortbord.core.machine import cores
from kortbord.core.options import whole_number
from kortbord.core.text import Text, joined, quoted

MOST_JOBS = 1024
_CONNECT_SECONDS = 5


class Workers(NamedTuple):
    executor: Executor
    jobs: int


def workers_for(match: Match, jobs: int | None, cluster: str | None) -> AbstractContextManager[Workers]:
    """Threads cannot share out Python, or be stopped in a long search, so they are only for instant built-in bots."""
    if jobs is not None and whole_number(jobs, 1, MOST_JOBS) is None:
        raise BadSetup(Text("jobs is a whole number from 1 to {most}, not {jobs}", most=MOST_JOBS, jobs=quoted(jobs)))
    if cluster is not None:
        return _on_cluster(cluster, jobs)
    return _in_threads(jobs or cores()) if match.is_instant else _in_processes(match, jobs or cores())


@contextmanager
def _in_threads(jobs: int) -> Iterator[Workers]:
    with ThreadPoolExecutor(jobs) as executor:
        yield Workers(executor, jobs)


@contextmanager
def _in_processes(match: Match, jobs: int) -> Iterator[Workers]:
    """Ctrl-C is left to the parent, which then stops its workers in mid-game."""
    others = set(multiprocessing.active_children())
    context = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(jobs, context, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as executor:
        try:
            yield Workers(executor, jobs)
        except BrokenProcessPool:
            names = joined(dict.fromkeys(entrant.name for entrant in match.entrants))
            raise KortbordError(Text("A worker process died while it played {bots}", bots=names)) from None
        finally:
            for worker in set(multiprocessing.active_children()) - others:
                worker.terminate()


@contextmanager
def _on_cluster(address: str, jobs: int | None) -> Iterator[Workers]:
    try:
        import distributed
    except ImportError:
        raise missing_extra("cluster") from None
    dask: Any = distributed
    try:
        client = dask.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError):
        raise BadSetup(Text("No Dask scheduler answers at {address}", address=quoted(address, 100))) from None
    with client:
        threads = sum(client.nthreads().values())
        if not threads:
            raise BadSetup(Text("The cluster at {address} has no workers", address=quoted(address, 100)))
        try:
            yield Workers(client.get_executor(pure=False), jobs or threads)
        except dask.KilledWorker:
            raise KortbordError(Text("The cluster's workers died while they played")) from None


def missing_extra(extra: str) -> BadSetup:
    return BadSetup(
        Text(
            'This needs the extra kortbord[{extra}]. In Kortbord\'s folder, run: pip install ".[{extra}]"', extra=extra
        )
    )
