"""R-Eco's actions: one for each load that can be played to each factory, then one for each card that can be dumped."""

import numpy as np

from kortbord.games.reco.cards import DOUBLES, KINDS, MATERIAL_COUNT, holds, names_in, pile_of

HAND_LIMIT = 5

_LOADS = [
    (singles, doubles)
    for doubles in range(DOUBLES + 1)
    for singles in range(HAND_LIMIT + 1)
    if 1 <= singles + doubles <= HAND_LIMIT
]
LOADS_A_MATERIAL = len(_LOADS)
FIRST_DUMP = MATERIAL_COUNT * LOADS_A_MATERIAL
ACTIONS = FIRST_DUMP + KINDS

_PLAYS = [
    singles * pile_of(2 * material) + doubles * pile_of(2 * material + 1)
    for material in range(MATERIAL_COUNT)
    for singles, doubles in _LOADS
]
CARDS_OF = np.array(_PLAYS + [pile_of(card) for card in range(KINDS)])
PLAY_OF = {cards: action for action, cards in enumerate(_PLAYS)}

# The loads that a hand allows, by its singles and doubles of a material. Rows have one length, so that listing them
# takes no branch: the processor cannot guess a hand.
ROW = 16
PLAYABLE = np.zeros((HAND_LIMIT + 1, DOUBLES + 1, ROW), np.int16)
PLAYABLE_COUNT = np.zeros((HAND_LIMIT + 1, DOUBLES + 1), np.int64)
for _load, _hand in zip(_LOADS, _PLAYS, strict=False):
    _playable = [action for action in range(LOADS_A_MATERIAL) if holds(_hand, _PLAYS[action])]
    PLAYABLE[_load][: len(_playable)] = _playable
    PLAYABLE_COUNT[_load] = len(_playable)


def action_name(action: int) -> str:
    return " ".join(["play" if action < FIRST_DUMP else "dump", *names_in(int(CARDS_OF[action]))])
