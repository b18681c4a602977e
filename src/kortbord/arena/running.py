"""Sharing a match out in batches, and adding up what comes back."""

import time
from collections import deque
from collections.abc import Generator
from concurrent.futures import Future

from kortbord.arena.batches import Batch, play_batch
from kortbord.arena.match import Match
from kortbord.arena.statistics import Result, Tally, result_of
from kortbord.arena.workers import workers_for
from kortbord.bots import prepare

_BATCH_SECONDS = 0.1
_MOST_GROWTH = 8  # from one batch to the next
_BATCHES_A_JOB = 4  # under way, so that a slow one leaves no worker idle


def play_match(match: Match, *, jobs: int | None = None, cluster: str | None = None) -> Result:
    """On all cores unless `jobs` says otherwise, or on the Dask cluster at an address."""
    return deque(results_so_far(match, jobs=jobs, cluster=cluster), maxlen=1)[0]


def results_so_far(
    match: Match, *, jobs: int | None = None, cluster: str | None = None
) -> Generator[Result, None, None]:
    """The result after each batch. Batches count in order, so the first fault also follows from the seed."""
    players = len(match.entrants)
    under_way: deque[Future[Batch]] = deque()
    tally: Tally | None = None
    with workers_for(match, jobs, cluster) as workers:
        if cluster is None:
            prepare(match.info)
        start, given_out, deals = time.perf_counter(), 0, 1
        while under_way or given_out < match.games:
            while given_out < match.games and len(under_way) < _BATCHES_A_JOB * workers.jobs:
                left = match.games - given_out
                count = min(left, players * min(deals, 1 + left // players // workers.jobs))
                under_way.append(workers.executor.submit(play_batch, match, given_out, count))
                given_out += count
            batch = under_way.popleft().result()
            tally = tally.plus(batch.tally) if tally else batch.tally
            pace = batch.tally.wins[0].deals / max(batch.seconds, 1e-6)
            deals = max(1, min(int(pace * _BATCH_SECONDS), deals * _MOST_GROWTH))
            yield result_of(match, tally, time.perf_counter() - start)
