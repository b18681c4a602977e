"""The compiler's promises."""

import os
import subprocess
import sys

import pytest

SIGNATURE = """
import hashlib, random, kortbord
random.seed(1)
for name, options in (("reco", {}), ("garbage", {"buys": 2, "joker_swap": "all", "contracts": ["set3+run3"] * 2})):
    game = kortbord.new_game(name, 4, seed=5, **options)
    while game.turn is not None:
        game.play(random.choice(game.legal_moves()[:3]))
    print(game.scores, hashlib.sha256(repr((game.to_json(), game.events)).encode()).hexdigest()[:12])
"""


def python(code, folder=None, **environment):
    done = subprocess.run(
        [sys.executable, "-B", "-c", code], env=os.environ | environment, cwd=folder, capture_output=True, text=True
    )
    return done.stdout + done.stderr


@pytest.mark.parametrize("disable_jit", ["0", "1"])
def test_the_signature_of_seeded_games_compiled_or_not(disable_jit):
    """This changes when the rules, the order of moves or the cards of a seed do."""
    assert (
        python(SIGNATURE, NUMBA_DISABLE_JIT=disable_jit)
        == "[-14, -7, -13, 1] 4161bf196e0a\n[40, 120, 0, 55] 72ef60ba3f89\n"
    )


def test_an_edit_to_a_called_kernel_is_noticed_and_nothing_else_recompiles(tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/outer.py").write_text("from mine.inner import inner\ndef outer(x: int) -> int: return inner(x)")
    call = (
        "from kortbord.core.cache import is_compiled; from kortbord.core.kernel import native;"
        "from mine.outer import outer; print(is_compiled(outer), native(outer)(1))"
    )
    results = []
    for step in (1, 1, 2):
        inner = f"from kortbord.core.kernel import kernel\n@kernel\ndef inner(x): return x + {step}"
        (tmp_path / "mine/inner.py").write_text(inner)
        results.append(python(call, tmp_path, KORTBORD_CACHE=str(tmp_path)))
    assert results == ["False 2\n", "True 2\n", "False 3\n"]


def test_bounds_checks_reach_into_structs(tmp_path):
    (tmp_path / "wild.py").write_text(
        "from kortbord.core.rules import Actions\ndef wild(actions: Actions, at: int) -> int: return actions.items[at]"
    )
    call = "from kortbord.core.kernel import native; from wild import *; native(wild)(Actions(), -1)"
    assert "IndexError" in python(call, tmp_path, KORTBORD_CACHE=str(tmp_path), NUMBA_BOUNDSCHECK="1")


def test_threads_can_look_for_compiled_code_at_once():
    """As a starting server's do. A collection in the middle of a call is where another thread gets its turn."""
    code = """
import gc, time, kortbord
from concurrent.futures import ThreadPoolExecutor
from kortbord.bots import is_prepared
games = [info for info in kortbord.GAMES.values() if info.module("policy")]
gc.callbacks.append(lambda phase, details: time.sleep(0.001))
gc.set_threshold(100)
print(len(list(ThreadPoolExecutor().map(is_prepared, games))))
"""
    assert python(code) == "2\n"
