"""The network that `examples.train` trains, and the bot that plays with it.

    kortbord arena reco --seats examples.policy:Policy,easy,easy,easy --games 2000

The bot reads `policy.pt`, or the file that the environment variable POLICY names.
"""

import os
from functools import cache

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

import kortbord
from kortbord.games.garbage.actions import ADD, DISCARD

Numbers = NDArray[np.int8]
WIDTH = 128
CARD_FEATURES = "table.hand", "table.planned", "table.fits", "table.pile"
MISSING_COST = 0.5
CARD_PACE = 5  # Adam moves every weight equally fast, and these few have far to go


class RummyHead(nn.Module):
    """Two short cuts for Garbage, whose one reward comes too late to teach 53 cards one by one.

    Discarding and laying a card are rated by that card's own features, with weights that all cards share. And a
    position's value starts out lower for each card that the contract lacks.
    """

    def __init__(self, players: int) -> None:
        super().__init__()
        self.places = kortbord.envs.feature_slices("garbage", players)
        self.weights = nn.Parameter(torch.zeros(2, len(CARD_FEATURES)))

    def forward(self, observations: Tensor, logits: Tensor, values: Tensor) -> tuple[Tensor, Tensor]:
        cards = torch.stack([observations[:, self.places[name]] for name in CARD_FEATURES], 1)
        logits[:, DISCARD:ADD] += (CARD_PACE * self.weights @ cards.float()).flatten(1)
        return logits, values - MISSING_COST * observations[:, self.places["table.missing"]]


class Network(nn.Module):
    """From observations and masks to the actions' log-probabilities, and the position's value."""

    def __init__(self, game: str, players: int) -> None:
        super().__init__()
        self.table = game, players
        env = kortbord.envs.vector_env(game, players, 1)
        highs, actions = torch.from_numpy(env.single_observation_space.high), int(env.single_action_space.n)
        self.scale = highs.float().rsqrt()  # damps the large counts, yet keeps one card visible
        self.body = nn.Sequential(nn.Linear(len(highs), WIDTH), nn.ReLU(), nn.Linear(WIDTH, WIDTH), nn.ReLU())
        self.actor = nn.Linear(WIDTH, actions)
        self.critic = nn.Linear(WIDTH, 1)
        self.rummy = RummyHead(players) if game == "garbage" else None
        nn.init.zeros_(self.actor.weight)

    def forward(self, observations: Tensor, masks: Tensor) -> tuple[Tensor, Tensor]:
        hidden = self.body(observations * self.scale)
        logits, values = self.actor(hidden), self.critic(hidden)
        if self.rummy:
            logits, values = self.rummy(observations, logits, values)
        return logits.masked_fill(masks == 0, -1e9).log_softmax(-1), values.squeeze(-1)

    @torch.inference_mode()
    def best(self, observations: Numbers, masks: Numbers) -> NDArray[np.int64]:
        log_probabilities, _ = self.forward(torch.from_numpy(observations), torch.from_numpy(masks))
        return log_probabilities.argmax(-1).numpy()


def save(network: Network, path: str) -> None:
    torch.save((network.table, network.state_dict()), path)


@cache
def load(path: str) -> Network:
    table, weights = torch.load(path, weights_only=True)
    network = Network(*table)
    network.load_state_dict(weights)
    return network


class Policy:
    """An ordinary bot, for the game and the number of players that it was trained on."""

    def __init__(self) -> None:
        torch.set_num_threads(1)  # one position at a time is too little to share
        self.network = load(os.environ.get("POLICY", "policy.pt"))

    def choose(self, view: kortbord.View) -> str:
        if (view.info.name, len(view.scores)) != self.network.table:
            raise ValueError("This policy plays {} for {} players".format(*self.network.table))
        return kortbord.envs.move_of(view, self.network.best)
