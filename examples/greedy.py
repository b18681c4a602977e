"""A bot of your own for R-Eco. From the project's folder:

kortbord arena reco --seats examples.greedy:Greedy,easy,easy,easy
"""

import random


class Greedy:
    def __init__(self, seed=None):
        self.random = random.Random(seed)

    def choose(self, view):
        return max(view.choices(), key=self.worth)["move"]

    def worth(self, choice):
        if choice["kind"] == "dump":
            return self.random.random()
        reward = 0 if choice["reward"] is None else choice["reward"] + 1
        return reward - choice["dumps"] + self.random.random() / 2
