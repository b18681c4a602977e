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

Numbers = NDArray[np.int8]
WIDTH = 128


class Network(nn.Module):
    """From observations and masks to the actions' log-probabilities, and the position's value."""

    scale: Tensor

    def __init__(self, highs: Tensor, actions: int) -> None:
        super().__init__()
        self.register_buffer("scale", highs.float().rsqrt())  # damps the large counts, yet keeps one card visible
        self.body = nn.Sequential(nn.Linear(len(highs), WIDTH), nn.ReLU(), nn.Linear(WIDTH, WIDTH), nn.ReLU())
        self.actor = nn.Linear(WIDTH, actions)
        self.critic = nn.Linear(WIDTH, 1)
        nn.init.zeros_(self.actor.weight)

    def forward(self, observations: Tensor, masks: Tensor) -> tuple[Tensor, Tensor]:
        hidden = self.body(observations * self.scale)
        logits = self.actor(hidden).masked_fill(masks == 0, -1e9)
        return logits.log_softmax(-1), self.critic(hidden).squeeze(-1)

    @torch.inference_mode()
    def best(self, observations: Numbers, masks: Numbers) -> NDArray[np.int64]:
        log_probabilities, _ = self.forward(torch.from_numpy(observations), torch.from_numpy(masks))
        return log_probabilities.argmax(-1).numpy()


@cache
def load(path: str) -> Network:
    weights = torch.load(path, weights_only=True)
    network = Network(weights["scale"], len(weights["actor.bias"]))
    network.load_state_dict(weights)
    return network


class Policy:
    """An ordinary bot, for the game and the number of players that it was trained on."""

    def __init__(self) -> None:
        torch.set_num_threads(1)  # one position at a time is too little to share
        self.network = load(os.environ.get("POLICY", "policy.pt"))

    def choose(self, view: kortbord.View) -> str:
        return kortbord.envs.move_of(view, self.network.best)
