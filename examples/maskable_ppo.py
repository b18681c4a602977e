"""One learner against three bots, with the MaskablePPO of sb3-contrib.

python -m examples.maskable_ppo
"""

from functools import partial

from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

import kortbord

if __name__ == "__main__":
    envs = make_vec_env(partial(kortbord.envs.learner_env, "reco", 4, opponents="easy"), n_envs=32, seed=0)
    model = MaskablePPO("MlpPolicy", envs, n_steps=128, batch_size=256, n_epochs=4, learning_rate=1e-3, verbose=1)
    model.learn(200_000, log_interval=8)
    model.save("maskable_ppo")
