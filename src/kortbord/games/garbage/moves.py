"""The legal moves, each as its actions."""

from collections.abc import Sequence

from kortbord.core.errors import IllegalMove
from kortbord.core.layout import clone
from kortbord.core.notation import legal_actions
from kortbord.core.text import Text, plural
from kortbord.games.garbage import kernels
from kortbord.games.garbage.actions import ADD, DISCARD, LAY
from kortbord.games.garbage.arranging import arrange_meld, likely_kind
from kortbord.games.garbage.contracts import MIN_MELD, Part, describe_contract
from kortbord.games.garbage.hands import gather, held
from kortbord.games.garbage.progress import plan_for
from kortbord.games.garbage.reading import held_cards, read_move
from kortbord.games.garbage.setup import parts_of
from kortbord.games.garbage.state import PLAYING, State
from kortbord.games.garbage.ways import best_ways


def list_moves(view: State, limit: int) -> list[list[int]]:
    actions = legal_actions(kernels, view)
    lays = [action for action in actions if LAY <= action < ADD]
    others = [[action] for action in actions if not LAY <= action < ADD]
    if not lays:
        return others
    seat = view.public.active
    if not view.public.seats[seat].down:
        return _as_actions(best_ways(view, held(view.hands[seat]))[:limit]) + others
    lifted, moves = clone(view), []
    lifted.drafted = 1
    for lay in lays:
        lifted.draft[0] = lay - LAY
        moves += [[lay, target] for target in legal_actions(kernels, lifted)]
    return moves + others


def arrange(view: State, cards: Sequence[str], limit: int) -> list[list[int]]:
    """Before going down, the ways that use the selected cards; or only them, if they are more than the contract."""
    public = view.public
    if public.phase != PLAYING:
        return [read_move(view, "discard")]  # which says what has to happen first
    selected = held_cards(view, cards)
    if public.seats[public.active].down:
        if len(selected) != 1:
            raise IllegalMove(Text("Add or discard one card at a time"))
        return [move for move in list_moves(view, limit) if move[0] - selected[0] in (LAY, DISCARD)]
    hand, parts = held(view.hands[public.active]), parts_of(view)
    too_many = len(selected) > sum(part.size for part in parts)
    ways = best_ways(view, gather(selected)) if too_many else best_ways(view, hand, gather(selected))
    if ways:
        return _as_actions(ways[:limit])
    if MIN_MELD <= len(selected) <= max(part.size for part in parts):  # perhaps meant as one meld
        arrange_meld(selected, Part(likely_kind(selected), MIN_MELD), half_jokers=False)
    if short := plan_for(view, public.active)[0]:
        raise IllegalMove(
            plural(
                "You are {count} card short of {contract}",
                "You are {count} cards short of {contract}",
                short,
                contract=describe_contract(parts),
            )
        )
    raise IllegalMove(Text("These cards do not make {contract}", contract=describe_contract(parts)))


def _as_actions(ways: list[list[int]]) -> list[list[int]]:
    return [[LAY + card for card in way] for way in ways]
