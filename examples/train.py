"""Train a policy with PPO against the built-in bots, on the CPU. It needs PyTorch and the gymnasium extra.

    python -m examples.train reco --minutes 5

It prints its learning curve as CSV, and keeps the latest policy in `policy.pt` for `examples.policy:Policy`.
"""

import argparse
import time
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor

import kortbord
from examples.policy import Network, save

GAMES, STEPS = 512, 8  # a batch is this many steps in each of this many games
MINIBATCH = 512
LEARNING_RATE = 3e-3  # falls to zero, like the bonus for entropy
CLIP, TRACE = 0.2, 0.5
ENTROPY = {"reco": 0.15, "garbage": 0.05}
POINTS = {"reco": 5, "garbage": 50}  # a typical lead, which keeps the values near 1
TEST_GAMES, CURVE_POINTS = 2000, 10


class Batch(NamedTuple):
    observations: Tensor
    masks: Tensor
    actions: Tensor
    log_probabilities: Tensor
    advantages: Tensor
    returns: Tensor


def experience(network: Network, env: Any, points: float, seed: int) -> Iterator[Batch]:
    """Batches of play by the network as it is when each is asked for."""
    observation, info = env.reset(seed=seed)
    while True:
        steps, outcomes = [], []
        with torch.no_grad():
            for _ in range(STEPS):
                seen, mask = torch.from_numpy(observation), torch.from_numpy(info["action_mask"])
                log_probabilities, value = network(seen, mask)
                action = draw(log_probabilities)
                observation, reward, ended, _, info = env.step(action.squeeze(-1).numpy())
                steps.append((seen, mask, action, log_probabilities.gather(-1, action).squeeze(-1)))
                outcomes.append((value, torch.from_numpy(reward / points).float(), torch.from_numpy(~ended)))
            _, next_value = network(torch.from_numpy(observation), torch.from_numpy(info["action_mask"]))

        advantage, estimates = torch.zeros_like(next_value), []
        for value, reward, goes_on in reversed(outcomes):  # generalised advantage estimation, without a discount
            advantage = reward - value + goes_on * (next_value + TRACE * advantage)
            estimates.append((advantage, advantage + value))
            next_value = value
        columns = *zip(*steps, strict=True), *zip(*reversed(estimates), strict=True)
        yield Batch(*map(torch.cat, columns))


def draw(log_probabilities: Tensor) -> Tensor:
    """An action for each row. A masked one has probability zero, so the running sum never crosses there."""
    sums = log_probabilities.exp().cumsum(-1)
    return torch.searchsorted(sums, (1 - torch.rand(len(sums), 1)) * sums[:, -1:])


def improve(network: Network, optimiser: torch.optim.Optimizer, batch: Batch, entropy_bonus: float) -> None:
    """One pass only: fresh games cost less than a second look at these."""
    spread = batch.advantages.std()
    for rows in torch.randperm(len(batch.actions)).split(MINIBATCH):
        part = Batch(*(column[rows] for column in batch))
        log_probabilities, values = network(part.observations, part.masks)
        ratio = (log_probabilities.gather(-1, part.actions).squeeze(-1) - part.log_probabilities).exp()
        advantages = (part.advantages - part.advantages.mean()) / spread
        gain = torch.min(ratio * advantages, ratio.clamp(1 - CLIP, 1 + CLIP) * advantages)
        entropy = -(log_probabilities.exp() * log_probabilities).sum(-1)
        loss = ((values - part.returns).square() - gain - entropy_bonus * entropy).mean()
        optimiser.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimiser.step()


def win_share(network: Network, opponents: str, **options: Any) -> float:
    """Each row's first game counts, and no other, since short games would otherwise count more often."""
    env = kortbord.envs.vector_env(*network.table, TEST_GAMES, opponents=opponents, reward="win", **options)
    observation, info = env.reset(seed=10**9)
    wins, playing = 0.0, np.ones(TEST_GAMES, bool)
    while playing.any():
        actions = env.sample_actions()  # will do for the rows that no longer count
        actions[playing] = network.best(observation[playing], info["action_mask"][playing])
        observation, reward, ended, _, info = env.step(actions)
        wins += reward[playing].sum()
        playing &= ~ended
    return wins / TEST_GAMES


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("game", choices=POINTS)
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--opponents", default="normal", help="the bot to train against")
    parser.add_argument("--rule", action="append", default=[], metavar="KEY=VALUE", help="a house rule")
    parser.add_argument("--minutes", type=float, default=5, help="of CPU time, added up over the threads")
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", default="policy.pt")
    given = parser.parse_args()
    try:
        options = {"episode": "round", **kortbord.GAMES[given.game].parse_rules(given.rule)}
        env = kortbord.envs.vector_env(
            given.game, given.players, GAMES, opponents=given.opponents, reward="lead", **options
        )
    except kortbord.KortbordError as error:
        parser.error(str(error))

    torch.set_num_threads(given.threads)
    torch.set_flush_denormal(True)  # the probabilities of bad actions get small enough to slow the processor down
    torch.manual_seed(given.seed)
    network = Network(given.game, given.players)
    optimiser = torch.optim.Adam(network.parameters(), LEARNING_RATE, eps=1e-5, fused=True)
    batches = experience(network, env, POINTS[given.game], given.seed)

    print("cpu_minutes,steps,win_share_against_easy,win_share_against_normal")
    minutes, steps = 0.0, 0
    for point in range(CURVE_POINTS + 1):
        while minutes < given.minutes * point / CURVE_POINTS:
            start, left = time.process_time(), 1 - minutes / given.minutes
            optimiser.param_groups[0]["lr"] = LEARNING_RATE * left
            improve(network, optimiser, next(batches), ENTROPY[given.game] * left)
            minutes += (time.process_time() - start) / 60
            steps += GAMES * STEPS
        save(network, given.out)
        easy, normal = (win_share(network, bot, **options) for bot in ("easy", "normal"))
        print(f"{minutes:.1f},{steps},{easy:.3f},{normal:.3f}", flush=True)


if __name__ == "__main__":
    main()
