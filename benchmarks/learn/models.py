"""The network as PyTorch has it, the critic, and their optimiser."""

import numpy as np
import torch
from torch import Tensor, nn

from kortbord.core.network import WIDTH

ROUND_POINTS = 30  # a typical reward, which keeps the critic's outputs near 1
GAIN = 0.3
MERIT_POINTS = 3.0  # what a unit of the heuristic's merit is taken to be worth at first


def scale_of(facts: Tensor) -> Tensor:
    """Their spread, but not so small that a rare fact becomes huge."""
    return facts.std(0).maximum((facts - facts.mean(0)).abs().amax(0) / 8).clamp(min=1 / 8)


class Scaled(nn.Linear):
    """A layer for raw facts, which learns as if they had the mean and spread of a sample taken out."""

    def __init__(self, sample: Tensor, outputs: int) -> None:
        super().__init__(sample.shape[1], outputs)
        self.mean, self.scale = nn.Buffer(sample.mean(0)), nn.Buffer(scale_of(sample))

    def folded(self) -> tuple[Tensor, Tensor]:
        weight = self.weight / self.scale
        return weight, self.bias - weight @ self.mean

    def forward(self, facts: Tensor) -> Tensor:
        return nn.functional.linear(facts, *self.folded())


class Rater(nn.Module):
    """`kortbord.core.network`, for training. Untrained, it agrees with the heuristic."""

    def __init__(self, situations: Tensor, moves: Tensor) -> None:
        super().__init__()
        self.first, self.move = Scaled(situations, WIDTH), Scaled(moves, WIDTH)
        self.second, self.to_thresholds, self.to_gains, self.to_direct_gains = (
            nn.Linear(WIDTH, WIDTH) for _ in range(4)
        )
        for parameter in (*self.to_gains.parameters(), *self.to_direct_gains.parameters()):
            nn.init.zeros_(parameter)
        self.to_direct_gains.bias.data[0] = MERIT_POINTS * self.move.scale[0] / GAIN

    def layers(self) -> list[tuple[Tensor, Tensor]]:
        """Weights and biases, in the order of `Network`."""
        direct = GAIN / self.move.scale
        return [
            self.first.folded(),
            (self.second.weight, self.second.bias),
            (self.to_thresholds.weight, self.to_thresholds.bias),
            (self.to_gains.weight * GAIN, self.to_gains.bias * GAIN),
            (self.to_direct_gains.weight * direct[:, None], self.to_direct_gains.bias * direct),
            self.move.folded(),
        ]

    def forward(self, situations: Tensor, moves: Tensor, situation_of: Tensor) -> Tensor:
        linear = nn.functional.linear
        first, second, *heads, move = self.layers()
        gist = linear(linear(situations, *first).relu_(), *second).relu_()
        thresholds, gains, direct_gains = (linear(gist, *head).index_select(0, situation_of) for head in heads)
        return (gains * (linear(moves, *move) + thresholds).relu_() + direct_gains * moves).sum(1)

    @torch.no_grad()
    def export(self) -> np.ndarray:
        """With the bytes of a `Network`."""
        return torch.stack([torch.vstack([weight.T, bias]) for weight, bias in self.layers()]).numpy()


class Critic(nn.Sequential):
    def __init__(self, positions: Tensor) -> None:
        super().__init__(Scaled(positions, 128), nn.ReLU(True), nn.Linear(128, 64), nn.ReLU(True), nn.Linear(64, 1))

    def forward(self, positions: Tensor) -> Tensor:
        return ROUND_POINTS * super().forward(positions)[:, 0]


class Muon(torch.optim.Optimizer):
    """Steps along the orthogonal matrix nearest to the momentum. PyTorch's own has 16-bit floats, slow on a CPU."""

    def __init__(self, matrices: list[nn.Parameter], lr: float, weight_decay: float) -> None:
        super().__init__(matrices, {"lr": lr, "weight_decay": weight_decay})

    @torch.no_grad()
    def step(self) -> None:
        (group,) = self.param_groups
        for matrix in group["params"]:
            momentum = self.state[matrix].setdefault("momentum", torch.zeros_like(matrix)).lerp_(matrix.grad, 0.05)
            update = matrix.grad.lerp(momentum, 0.95)
            update /= update.norm() + 1e-9
            for _ in range(5):  # Newton-Schulz
                gram = update @ update.T
                update = 3.4445 * update + (2.0315 * gram @ gram - 4.775 * gram) @ update
            matrix -= group["lr"] * (0.2 * max(matrix.shape) ** 0.5 * update + group["weight_decay"] * matrix)
