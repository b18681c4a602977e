"""Threads that share a step. A thread pool's futures would cost as much as stepping some hundred games."""

import os
import threading
import weakref
from collections.abc import Callable, Sequence
from queue import SimpleQueue

Job = Callable[[], None]
Errand = tuple[Job, list[BaseException | None], threading.Lock]


class Crew:
    """Starts its threads when they are first needed, so that it survives a copy, a pickle and a fork."""

    def __init__(self) -> None:
        self._inboxes: list[SimpleQueue[Errand | None]] = []
        self._process = os.getpid()
        weakref.finalize(self, _dismiss, self._inboxes)

    def run(self, jobs: Sequence[Job]) -> None:
        """Do the first job on this thread and each of the others on its own, which is the same one every time."""
        self._hire(len(jobs) - 1)
        errands: list[Errand] = [(job, [], threading.Lock()) for job in jobs[1:]]
        for inbox, errand in zip(self._inboxes, errands, strict=False):
            errand[2].acquire()
            inbox.put(errand)
        try:
            jobs[0]()
            _wait_for(errands)
        finally:  # not even Ctrl-C may leave a thread at work on the games
            _wait_for(errands)
        for _, (error,), _ in errands:
            if error:
                raise error

    def dismiss(self) -> None:
        _dismiss(self._inboxes)

    def __reduce__(self) -> tuple[object, ...]:
        return Crew, ()

    def _hire(self, threads: int) -> None:
        if self._process != os.getpid():
            self._process = os.getpid()
            self._inboxes.clear()
        while len(self._inboxes) < threads:
            self._inboxes.append(SimpleQueue())
            threading.Thread(target=_serve, args=(self._inboxes[-1],), name="kortbord-envs", daemon=True).start()


def _serve(inbox: SimpleQueue[Errand | None]) -> None:
    while errand := inbox.get():
        job, outcome, busy = errand
        try:
            job()
            outcome.append(None)
        except BaseException as error:
            outcome.append(error)
        del errand, job  # and with them the step's arrays
        busy.release()


def _wait_for(errands: Sequence[Errand]) -> None:
    for _, outcome, busy in errands:
        if not outcome:
            busy.acquire()


def _dismiss(inboxes: list[SimpleQueue[Errand | None]]) -> None:
    while inboxes:
        inboxes.pop().put(None)
