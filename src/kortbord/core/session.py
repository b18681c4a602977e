"""The compiled half of checked play: one call takes an action, deals, notes every step, and lists the next actions."""

from typing import Annotated

from kortbord.core.chance import scaled, seeded_slot
from kortbord.core.kernel import kernel
from kortbord.core.layout import Array, Int16, Struct, UInt32, struct
from kortbord.core.rules import CHANCE, Actions, Kernels, S, is_offered

# Where chance comes from
SEEDED, SECURE, QUEUED = range(3)

# What `advance` returns in place of a number of actions
REFUSED = -1
NEEDS_CHANCE = -2  # the tape has run out, or the outcome is queued
NEEDS_ROOM = -3  # for more steps

TAPE_WORDS = 128
STEP_ROOM = 384
MOST_STEPS_A_CALL = 128  # an action and a whole deal


@struct
class Session(Struct):
    actions: Actions
    source: int
    seed: int
    tape_left: int
    tape: Annotated[Array[UInt32], TAPE_WORDS]  # from the operating system's secure source
    step_count: int
    steps: Annotated[Array[Int16], STEP_ROOM]  # an action, or `~slot` for a chance step


@kernel
def note(session: Session, step: int) -> None:
    session.steps[session.step_count] = step
    session.step_count += 1


def advance(game: Kernels[S], state: S, session: Session, settle_only: bool, action: int) -> int:
    if not settle_only:
        if not is_offered(session.actions, action):
            return REFUSED
        note(session, action)
        game.apply(state, action)
    while state.public.turn == CHANCE:
        slots = game.chance_slots(state)
        if session.source == SEEDED:
            slot = seeded_slot(session.seed, state.public.shuffle, slots)
        elif session.source == SECURE and session.tape_left > 0:
            session.tape_left -= 1
            slot = scaled(session.tape[session.tape_left], slots)
        else:
            return NEEDS_CHANCE
        note(session, ~slot)
        game.resolve(state, slot)
    game.list_actions(state, session.actions)
    return NEEDS_ROOM if session.step_count > STEP_ROOM - MOST_STEPS_A_CALL else session.actions.count


def repeat(game: Kernels[S], state: S, step: int) -> None:
    """Take a step that has been checked before."""
    if step < 0:
        game.resolve(state, ~step)
    else:
        game.apply(state, step)


def find_slot(game: Kernels[S], state: S, outcome: int) -> int:
    """A slot that gives `outcome` now, or -1."""
    for slot in range(game.chance_slots(state)):
        if game.outcome_in(state, slot) == outcome:
            return slot
    return -1


def begin(game: Kernels[S], state: S) -> None:
    game.begin(state)


def list_actions(game: Kernels[S], state: S, actions: Actions) -> None:
    game.list_actions(state, actions)


def observe(game: Kernels[S], state: S, seat: int, view: S) -> None:
    game.observe(state, seat, view)


def score(game: Kernels[S], state: S, seat: int) -> int:
    return game.score(state, seat)


ENTRIES = (advance, repeat, find_slot, begin, list_actions, observe, score)
