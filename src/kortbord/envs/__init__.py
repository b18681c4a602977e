"""Both games for people who train bots. docs/training.md is the guide.

Each adapter needs an optional extra, and is imported when it is first asked for. `import kortbord.envs.openspiel`
registers the games with OpenSpiel.
"""

from typing import TYPE_CHECKING, Any

from kortbord.envs.observing import feature_slices, move_of, observe

if TYPE_CHECKING:
    from kortbord.envs.aec import AECEnv
    from kortbord.envs.learner import LearnerEnv
    from kortbord.envs.vector import VectorEnv

__all__ = ["aec_env", "feature_slices", "learner_env", "move_of", "observe", "vector_env"]


def aec_env(name: str, players: int, **options: Any) -> "AECEnv":
    """A PettingZoo environment. Keywords: `reward`, `episode`, `render_mode` and the house rules."""
    from kortbord.envs.aec import AECEnv

    return AECEnv(name, players, **options)


def vector_env(name: str, players: int, num_envs: int, **options: Any) -> "VectorEnv":
    """A Gymnasium vector environment, in which each row is seen by its seat to move.

    Keywords: `reward`, `episode`, `opponents`, `seat`, `threads`, `autoreset_mode` and the house rules.
    """
    from kortbord.envs.vector import VectorEnv

    return VectorEnv(name, players, num_envs, **options)


def learner_env(name: str, players: int, **options: Any) -> "LearnerEnv":
    """A Gymnasium environment for one learner against bots.

    Keywords: `reward`, `episode`, `opponents`, `seat`, `render_mode` and the house rules.
    """
    from kortbord.envs.learner import LearnerEnv

    return LearnerEnv(name, players, **options)
