"""Why a move of R-Eco is good, in words. Each reason is a fact of the position."""

from collections.abc import Sequence

from kortbord.core.text import Text, plural
from kortbord.games.reco.actions import FIRST_DUMP, LOADS_A_MATERIAL
from kortbord.games.reco.cards import MATERIAL_COUNT, MATERIAL_TITLES, MATERIALS, labels, names_in, value_of
from kortbord.games.reco.notation import cards_of
from kortbord.games.reco.policy import reward_points
from kortbord.games.reco.rules import FACTORY_CAPACITY
from kortbord.games.reco.state import State
from kortbord.games.reco.view import show_choice


def reason(view: State, actions: Sequence[int]) -> Text:
    public = view.public
    kept = view.hands[public.active] - cards_of(actions)
    if actions[0] >= FIRST_DUMP:
        return _fills(view, kept, None) or Text("You keep {cards}", cards=labels(names_in(kept)))
    material, outcome = actions[0] // LOADS_A_MATERIAL, show_choice(view, actions)
    if outcome["reward"] is not None:
        return _reward(view, material, outcome["reward"], outcome["ends_game"])
    factory = public.factories[material]
    if public.rewards[factory.rewards_taken] < 0:
        return Text("It leaves the reward of {reward} in the pile", reward=public.rewards[factory.rewards_taken])
    if outcome["dumps"]:
        return Text("You pick up {cards}, though you must dump", cards=labels(outcome["takes"]))
    if not outcome["takes"]:
        return Text("You need not dump")
    return _fills(view, kept + factory.depot, material) or Text(
        "You pick up {cards}, and need not dump", cards=labels(outcome["takes"])
    )


def missed_chance(view: State, played: Sequence[int], advised: Sequence[int]) -> list[int] | None:
    """R-Eco has no chance so plain that a review should always point it out."""
    return None


def hand_label(hand: Sequence[str]) -> Text:
    return labels(hand)


def _reward(view: State, material: int, reward: int, ends_game: bool) -> Text:
    public = view.public
    points, title = reward_points(public, public.active, material, reward), MATERIAL_TITLES[MATERIALS[material]]
    if ends_game:
        return Text("It takes the last reward for {material}, and ends the game", material=title)
    if points > 0:
        return plural("The reward gives you {count} point", "The reward gives you {count} points", points)
    if not public.seats[public.active].reward_counts[material]:
        return Text("It is your first reward for {material}, so your next one will count", material=title)
    following = public.rewards[public.factories[material].rewards_taken + 1]
    return Text("It uncovers the reward of {reward}", reward=following)


def _fills(view: State, hand: int, played: int | None) -> Text | None:
    """The best reward that the hand could take from another factory, as the factories stand."""
    public = view.public
    rewards = [
        (public.rewards[factory.rewards_taken], material)
        for material, factory in zip(range(MATERIAL_COUNT), public.factories, strict=True)
        if material != played
        and factory.rewards_taken < public.reward_count
        and value_of(hand, material) + value_of(factory.cards, material) >= FACTORY_CAPACITY
    ]
    if not rewards or max(rewards)[0] < 0:
        return None
    title = MATERIAL_TITLES[MATERIALS[max(rewards)[1]]]
    return Text("You then hold enough {material} to fill its factory", material=title)
