"""Mutate moves and records under a cap on memory and time. Every input must end in a result or a clear error.

The argument is the number of seconds for each of the two.
"""

import resource
import sys
import time
from random import Random

import kortbord
from kortbord.bots import prepare
from tests.games.tables import random_options

MEMORY_CAP = 4 << 30
SECONDS_AN_INPUT = 1
PIECES = [
    *"cut draw take meld add swap buy pass discard play dump low high joker legg ned på".split(),
    *"* / , - + ♥ ♠️ T 0 1 2 14 25".split(),
    *'glass glass2 paper 7h As 10d Kc {} [] " : null true 1e999 -1 \\u0000 \\ud800 {0} %s ² ٣ ß İ ﷺ'.split(),
    *(" ", "\n", "\x00", "\x1b[2J", "\ud800", "9" * 30, "/" * 20, "joker " * 20),
]


def mutated(text, random):
    for _ in range(random.randint(1, 3)):
        at = random.randint(0, len(text))
        words = text.split(" ")
        text = random.choice(
            [
                text[:at] + random.choice(PIECES) + text[at:],
                text[:at] + text[at + random.randint(1, 8) :],
                text[:at] + text[random.randint(0, len(text)) :],
                " ".join(random.choice(PIECES) if random.random() < 1 / len(words) else word for word in words),
                " ".join(words[:1] + random.sample(words[1:], len(words) - 1)) if len(words) < 20 else text,
            ]
        )
    return text


def attempt(action, text, error):
    """Whether the text was taken."""
    start, reasons = time.process_time(), []
    try:
        action(text)
    except error as refusal:
        reasons = [refusal.text.render(language) for language in ("en", "nb")]
    except Exception as failure:
        failure.add_note(f"The input: {text!a}")
        raise
    assert time.process_time() - start < SECONDS_AN_INPUT, ascii(text)
    assert all(reason.isprintable() for reason in reasons), ascii(text)
    return not reasons


def random_game(random):
    info = random.choice(list(kortbord.GAMES.values()))
    options = random_options(info, random)
    return kortbord.new_game(info.name, random.choice(info.players), seed=random.getrandbits(30), **options)


def fuzz_moves(random):
    """Each accepted move is played, so a record that replays shows that it was a real one."""
    game, inputs = random_game(random), 0
    while game.turn is not None and inputs < 3000:
        moves, played = game.legal_moves(), len(game.moves)
        move = moves[0] if random.random() < 0.5 else random.choice(moves)
        for _ in range(5):
            inputs += 1
            if attempt(game.play, mutated(move, random), kortbord.IllegalMove):
                break
            assert len(game.moves) == played
        else:
            game.play(move)
    assert kortbord.from_json(game.to_json()).view(game.turn) == game.view(game.turn)
    return inputs


def fuzz_records(random):
    game = random_game(random)
    for _ in range(random.randrange(60)):
        if game.turn is not None:
            game.play(game.legal_moves()[0])
    for _ in range(100):
        attempt(lambda text: kortbord.from_json(text).to_json(), mutated(game.to_json(), random), kortbord.BadRecord)
    return 100


if __name__ == "__main__":
    for info in kortbord.GAMES.values():
        prepare(info)
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))
    for fuzz in (fuzz_moves, fuzz_records):
        random, inputs, end = Random(), 0, time.process_time() + float(sys.argv[1] if sys.argv[1:] else 120)
        while time.process_time() < end:
            inputs += fuzz(random)
        print(f"{fuzz.__name__}: {inputs:,} inputs, each a result or a clear error")
