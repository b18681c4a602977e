"""What every game must do, at every table size, with its standard rules and with random house rules."""

import copy
import json
import pickle
from random import Random

import pytest

import kortbord
from kortbord.bots import prepare
from kortbord.core.chance import Dice
from kortbord.core.kernel import native
from kortbord.core.layout import clone
from kortbord.core.rules import SPECTATOR, Kernels, S
from kortbord.core.session import observe
from tests.games.tables import census, random_options

TABLES = [(name, players) for name, info in kortbord.GAMES.items() for players in info.players]
MOST_STEPS = 300_000


@pytest.fixture(params=[(*table, mix) for table in TABLES for mix in range(3)], ids=str)
def game(request):
    name, players, mix = request.param
    random = Random(str(request.param))
    options = random_options(kortbord.GAMES[name], random) if mix else {}
    return kortbord.new_game(name, players, seed=random.randrange(10**9), **options)


def positions(game, count):
    """Play the game out at random, and stop at about `count` positions between moves.

    Steps that lay cards are favoured and looked at more often, since uniform play seldom gets that far.
    """
    length, scout = 0, game.copy()
    for actor, random in ((scout, Random(1)), (game, Random(1))):
        stop = Random(2)
        for _ in range(MOST_STEPS):
            if actor.turn is None:
                break
            actions = actor.legal_actions()
            assert actions, "a legal action led to a dead end"
            lays = [action for action in actions if actor.info.rules.action_name(action).startswith("lay")]
            length += actor is scout
            if actor is game and not game.state.drafted and stop.random() < count / length * (5 if lays else 1):
                yield game
            actor.step(random.choice(lays if lays and random.random() < 0.7 else actions))
        assert actor.turn is None, "the game does not end"


def test_games_end_with_winners_and_no_card_is_lost(game):
    for position in positions(game, 60):
        assert census(game.info.name).is_sound(position.state)
        assert position.winners == []
    assert census(game.info.name).is_sound(game.state)
    best = (min if game.info.lowest_wins else max)(game.scores)
    assert game.winners == [seat for seat, score in enumerate(game.scores) if score == best]
    assert game.legal_actions() == game.legal_moves() == []


def test_every_listed_move_plays_and_is_written_as_listed(game):
    for position in positions(game, 6):
        moves = position.legal_moves()
        view = position.view(position.turn)
        assert moves == view.legal_moves == [choice["move"] for choice in view.choices(1000)]
        assert len(set(moves)) == len(moves) > 0
        for move in moves:
            actions = position.info.rules.read_move(position.state, move)
            assert position.info.rules.write_move(position.state, actions) == move
            assert str(position.info.rules.describe_move(move))
            position.copy().play(move)


def test_moves_and_actions_offer_the_same_choices(game):
    for position in positions(game, 12):
        rules, state = position.info.rules, position.state
        listed = rules.list_moves(state, 1000)
        assert {actions[0] for actions in listed} <= set(position.legal_actions())
        for first in position.legal_actions():
            stepped = position.copy()
            stepped.step(first)
            steps = [first]
            while stepped.state.drafted:
                steps.append(stepped.legal_actions()[-1])
                stepped.step(steps[-1])
            assert sorted(steps) in [sorted(actions) for actions in listed] or len(listed) > 1000


def test_records_round_trip(game):
    for position in positions(game, 1):
        assert kortbord.from_json(position.to_json()).view(position.turn) == position.view(position.turn)
    replayed = kortbord.from_json(game.to_json())
    assert replayed.to_json() == game.to_json()
    assert (replayed.scores, replayed.winners, replayed.events) == (game.scores, game.winners, game.events)
    assert json.loads(game.to_json())["options"].keys() == {option.name for option in game.info.options}
    assert game.view(None).sheet()[-1]["totals"] == game.scores


def test_unseen_cards_change_no_view(game):
    kernels, dice = game.info.rules.kernels, Dice(seed=5)
    changed = 0
    for position in positions(game, 10):
        for seat in (None, position.turn, (position.turn + 1) % len(game.players)):
            viewer = SPECTATOR if seat is None else seat
            view, world = position.view(seat).state, kernels.State()
            native(sample, kernels)(view, viewer, world, dice)
            assert census(game.info.name).is_sound(world)
            changed += bytes(world.hands) != bytes(position.state.hands)
            seen = clone(world)
            native(observe, kernels)(world, viewer, seen)
            assert bytes(seen) == bytes(view)
    assert changed


def test_copies_have_the_same_future(game):
    position = next(positions(game, 5), game)
    futures = []
    for twin in (position.copy(), copy.deepcopy(position), pickle.loads(pickle.dumps(position)), position):
        random = Random(3)
        for _ in range(150):
            if twin.turn is not None:
                twin.step(random.choice(twin.legal_actions()))
        futures.append(twin.to_json())
    assert len(set(futures)) == 1


def sample(game: Kernels[S], view: S, seat: int, world: S, dice: Dice) -> None:
    game.sample(view, seat, world, dice)


@pytest.mark.parametrize("name", kortbord.GAMES)
def test_house_rules_compile_nothing_anew(name):
    info, random, normal = kortbord.GAMES[name], Random(1), kortbord.bot("normal")
    prepare(info)
    compiled = native.cache_info().misses
    for players in info.players:
        game = kortbord.new_game(name, players, seed=1, **random_options(info, random))
        while game.turn is not None:
            game.play(normal.choose(game.view(game.turn)))
    assert native.cache_info().misses == compiled
