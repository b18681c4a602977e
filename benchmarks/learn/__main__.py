"""Train the network of Garbage's expert: `python -m benchmarks.learn [--minutes N]`. It needs PyTorch.

The network learns by how much each move's trial beat the others of its decision, and the critic, which values a trial's
last position, learns from how the rounds went. The result replaces `policy_network.npy`.
"""

import argparse
import random
import sys
import time
from collections import deque
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from benchmarks.learn.critic import LEARNER, SECRET_FACTS
from benchmarks.learn.models import Critic, Muon, Rater
from benchmarks.learn.trials import Desk, Diary, play_game
from benchmarks.tune import BUYING, FIRST_SEED, opening
from kortbord.core.chance import Dice
from kortbord.core.kernel import native
from kortbord.core.layout import clone
from kortbord.core.machine import cores
from kortbord.core.network import Network
from kortbord.games.garbage import policy
from kortbord.games.garbage.policy_outlook import OUTLOOK_FACTS

BATCH = 2000  # decisions
RATE, DECAY = 1.5e-3, 0.05  # the rate falls to nothing
TRACE = 0.6  # how far the critic's target trusts what came later, rather than its own next guess
WARM_UP = 60  # batches that only the critic learns from

OTHER_CONTRACTS = ["set3", "run4", "set3+run3+run3", "set3+set3+run4", "run3+run3+run3", "run5+run5", "set4+run7"]
USUAL_SHARE = 0.75
USUAL_TABLE = opening("garbage", 4, {})
OTHER_TABLES = [
    opening("garbage", players, options)
    for players, options in [
        (2, {}),
        (2, {"face_values": True, "lay_off": "others", "joker_swap": "runs"}),
        (3, {}),
        (3, {"face_values": True, "lay_off": "later"}),
        (3, {"buys": 3, "contracts": OTHER_CONTRACTS}),
        (4, BUYING),
        (5, {"decks": 3, "turn_limit": 15, "buys": 1}),
        (6, {"buys": 2, "joker_limit": "half"}),
        (8, {}),
    ]
]


class Positions(NamedTuple):
    facts: Tensor
    ended: Tensor
    rewards: Tensor

    @classmethod
    def of(cls, positions: np.ndarray) -> "Positions":
        situation, secrets, rivals = (positions[name]["units"]["values"] for name in ("situation", "secrets", "rivals"))
        facts = np.hstack([situation, secrets[:, :SECRET_FACTS], *rivals[:, :, :OUTLOOK_FACTS].swapaxes(0, 1)])
        return cls(torch.from_numpy(facts), tensor(positions["ended"]), tensor(positions["reward"]))


class Batch(NamedTuple):
    positions: Positions
    situations: Tensor
    tried: Tensor
    moves: Tensor
    outcomes: Positions
    wins: list[bool]  # at the usual table


def tensor(field: np.ndarray) -> Tensor:
    return torch.from_numpy(field.copy())


class Pupil:
    """Plays in one thread at a time."""

    def __init__(self) -> None:
        self.desk, self.diary, self.trial = Desk(), Diary(), policy.State()
        self.desk.dice = Dice(seed=FIRST_SEED + random.getrandbits(60))
        self.desk.weights[: len(policy.WEIGHTS.tuned)] = policy.WEIGHTS.tuned

    def play(self, network: Network, usual_share: float = USUAL_SHARE) -> Batch:
        diary, wins = self.diary, []
        self.desk.network = network
        diary.position_count = diary.decision_count = diary.trial_count = 0
        while max(diary.decision_count, diary.position_count) < BATCH:
            usual = random.random() < usual_share
            state = clone(USUAL_TABLE if usual else random.choice(OTHER_TABLES))
            native(play_game, policy, nogil=True)(state, self.trial, self.desk, diary)
            totals = [seat.total for seat in state.public.seats[: state.public.players]]
            wins += [totals[LEARNER] == min(totals)] * usual
        fields = np.frombuffer(diary, DIARY)[0]
        trials = fields["trials"][: diary.trial_count]
        return Batch(
            Positions.of(fields["positions"][: diary.position_count]),
            tensor(fields["situations"]["units"]["values"][: diary.decision_count]),
            tensor(fields["tried"][: diary.decision_count]),
            tensor(trials["move"]["units"]["values"]),
            Positions.of(trials["outcome"]),
            wins,
        )


DIARY = np.dtype(Diary)


def batches(rater: Rater) -> Iterator[Batch]:
    """Played on all cores, by the network as it is when each is begun."""
    pupils = deque(Pupil() for _ in range(cores() + 1))
    with ThreadPoolExecutor(cores()) as pool:
        begun = deque()
        while True:
            begun.append(pool.submit(pupils[0].play, Network.from_buffer_copy(rater.export())))
            pupils.rotate()
            if len(begun) == len(pupils):
                yield begun.popleft().result()


def critic_loss(critic: Critic, positions: Positions) -> Tensor:
    values = critic(positions.facts)
    targets, later = [], float(values.detach()[-1])
    for value, ended, reward in zip(*(column.flip(0).tolist() for column in (values, *positions[1:])), strict=True):
        targets.append(later)
        later = reward if ended else value + TRACE * (later - value)
    return (values - torch.tensor(targets[::-1]))[~positions.ended].square().mean()


def rater_loss(rater: Rater, critic: Critic, batch: Batch) -> Tensor:
    with torch.no_grad():
        results = torch.where(batch.outcomes.ended, batch.outcomes.rewards, critic(batch.outcomes.facts))
    decision_of = torch.repeat_interleave(batch.tried)
    errors = rater(batch.situations, batch.moves, decision_of) - results
    shared = torch.zeros(len(batch.tried)).index_add(0, decision_of, errors) / batch.tried
    return (errors - shared[decision_of]).square().mean()


def learn(seconds: float) -> Iterator[tuple[np.ndarray, float]]:
    """After each minute, the network and its share of wins in that minute."""
    sample = [Pupil().play(Network(), usual_share=0.2) for _ in range(10)]
    rater = Rater(torch.cat([batch.situations for batch in sample]), torch.cat([batch.moves for batch in sample]))
    critic = Critic(torch.cat([batch.positions.facts[~batch.positions.ended] for batch in sample]))
    steady_rater, steady_critic = (
        AveragedModel(model, None, None, get_ema_multi_avg_fn(0.98)) for model in (rater, critic)
    )
    parameters = [*rater.parameters(), *critic.parameters()]
    optimisers = [
        Muon([matrix for matrix in parameters if len(matrix.squeeze().shape) == 2], RATE, DECAY),
        torch.optim.AdamW([row for row in parameters if len(row.squeeze().shape) < 2], RATE, weight_decay=0),
    ]
    start, minute, wins = time.perf_counter(), 1, []
    for step, batch in enumerate(batches(steady_rater.module)):
        spent = time.perf_counter() - start
        wins += batch.wins
        if spent >= min(60 * minute, seconds):
            yield steady_rater.module.export(), float(np.mean(wins))
            minute, wins = minute + 1, []
        if spent >= seconds:
            return
        loss = critic_loss(critic, batch.positions) + (step > WARM_UP) * rater_loss(rater, steady_critic.module, batch)
        loss.backward()
        for optimiser in optimisers:
            optimiser.param_groups[0]["lr"] = RATE * (1 - spent / seconds)
            optimiser.step()
            optimiser.zero_grad()
        steady_rater.update_parameters(rater)
        steady_critic.update_parameters(critic)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=48)
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    sys.setswitchinterval(2e-4)  # the pupils need the GIL between games
    for minute, (network, win_share) in enumerate(learn(60 * arguments.minutes), 1):
        print(f"Minute {minute}: {win_share:.1%} of games won against three normal", flush=True)
        np.save(policy.NETWORK, network)


if __name__ == "__main__":
    main()
