"""The rules of R-Eco."""

from kortbord.core.events import emit
from kortbord.core.kernel import hot_kernel, kernel
from kortbord.core.rules import CHANCE, OVER, Actions
from kortbord.games.reco.actions import (
    CARDS_OF,
    FIRST_DUMP,
    HAND_LIMIT,
    LOADS_A_MATERIAL,
    PLAYABLE,
    PLAYABLE_COUNT,
    ROW,
)
from kortbord.games.reco.cards import (
    KINDS,
    MATERIAL_COUNT,
    ONE_OF_EACH,
    Pile,
    all_cards,
    count_of,
    less,
    pile_of,
    size_of,
    value_of,
)
from kortbord.games.reco.state import (
    DEAL,
    DEALT,
    DUMP,
    DUMPED,
    ENDED,
    GAME_OVER,
    PICKED_UP,
    PLAY,
    PLAYED,
    REFILL,
    REFILLED,
    RESHUFFLED,
    REWARDED,
    Public,
    State,
)

FACTORY_CAPACITY = 4
OPENING_HAND = 3


@kernel
def begin(state: State) -> None:
    public = state.public
    fill_stock(state, all_cards(public.singles))
    public.phase = DEAL
    public.turn = CHANCE
    public.due = OPENING_HAND * public.players + MATERIAL_COUNT


@hot_kernel
def list_actions(state: State, actions: Actions) -> None:
    public = state.public
    hand = state.hands[public.active] - state.draft
    count = 0
    if public.phase == PLAY:
        for material in range(MATERIAL_COUNT):
            singles, doubles = count_of(hand, 2 * material), count_of(hand, 2 * material + 1)
            for place in range(ROW):
                actions.items[count + place] = material * LOADS_A_MATERIAL + PLAYABLE[singles, doubles, place]
            count += PLAYABLE_COUNT[singles, doubles]
    elif public.phase == DUMP:
        for card in range(KINDS):
            actions.items[count] = FIRST_DUMP + card
            count += count_of(hand, card) > 0
    actions.count = count


@hot_kernel
def apply(state: State, action: int) -> None:
    public = state.public
    cards = int(CARDS_OF[action])
    if action < FIRST_DUMP:
        deliver(state, action // LOADS_A_MATERIAL, cards)
    else:
        state.draft += cards
        state.drafted += 1
        if state.drafted == excess(public):
            dump(state)
    if excess(public) > 0:
        public.phase = DUMP
    else:
        finish_turn(state)


@kernel
def excess(public: Public) -> int:
    return public.seats[public.active].cards - HAND_LIMIT


@hot_kernel
def deliver(state: State, material: int, cards: Pile) -> None:
    """Play cards to a factory, collect any reward, and pick up the depot."""
    public = state.public
    seat = public.active
    player, factory = public.seats[seat], public.factories[material]
    public.material = material
    factory.cards += cards
    emit(state.log, PLAYED, seat, material, cards)
    if value_of(factory.cards, material) >= FACTORY_CAPACITY:
        take_reward(state, material)

    emit(state.log, PICKED_UP, seat, material, factory.depot)
    state.hands[seat] += factory.depot - cards
    player.cards = size_of(state.hands[seat])
    player.taken = less(player.taken, cards) + factory.depot
    player.held = less(player.held, cards) + factory.depot
    factory.depot = 0


@kernel
def take_reward(state: State, material: int) -> None:
    public = state.public
    player, factory = public.seats[public.active], public.factories[material]
    reward = public.rewards[factory.rewards_taken]
    player.reward_counts[material] += 1
    player.reward_sums[material] += reward
    factory.takers[factory.rewards_taken] = public.active
    factory.rewards_taken += 1
    public.discards += factory.cards
    factory.cards = 0
    emit(state.log, REWARDED, public.active, material, reward)


@kernel
def dump(state: State) -> None:
    seat = state.public.active
    player = state.public.seats[seat]
    emit(state.log, DUMPED, seat, state.drafted, state.draft)
    state.hands[seat] -= state.draft
    state.dumps[seat] += state.draft
    player.cards -= state.drafted
    player.dumped += state.drafted
    player.held = less(player.held, state.drafted * ONE_OF_EACH)  # the others saw how many went, not which
    state.draft = 0
    state.drafted = 0


@hot_kernel
def finish_turn(state: State) -> None:
    public = state.public
    factory = public.factories[public.material]
    if factory.rewards_taken == public.reward_count:
        end_game(state)
        return
    public.phase = REFILL
    public.due = 1 + (value_of(factory.cards, public.material) if public.refill_by_value else size_of(factory.cards))
    go_on_refilling(state)


@hot_kernel
def go_on_refilling(state: State) -> None:
    public = state.public
    if public.due and not public.stock and public.discards:
        reshuffle(state)
    if public.due and public.stock:
        public.turn = CHANCE
    else:
        emit(state.log, REFILLED, CHANCE, public.material, public.factories[public.material].depot)
        start_turn(state, public.active + 1 if public.active + 1 < public.players else 0)


@kernel
def start_turn(state: State, seat: int) -> None:
    public = state.public
    public.phase = PLAY
    public.active = public.turn = seat
    if not public.seats[seat].cards:
        end_game(state)


@kernel
def end_game(state: State) -> None:
    state.public.phase = ENDED
    state.public.turn = OVER
    emit(state.log, GAME_OVER, CHANCE, 0, 0)


@kernel
def reshuffle(state: State) -> None:
    public = state.public
    fill_stock(state, public.discards)
    public.discards = 0
    public.shuffle += 1
    emit(state.log, RESHUFFLED, CHANCE, public.stock, 0)


@kernel
def fill_stock(state: State, cards: Pile) -> None:
    size = 0
    for card in range(KINDS):
        for _ in range(count_of(cards, card)):
            state.stock[size] = card
            size += 1
    state.public.stock = size


@kernel
def chance_slots(state: State) -> int:
    return state.public.stock


@kernel
def outcome_in(state: State, slot: int) -> int:
    return state.stock[slot]


@hot_kernel
def resolve(state: State, slot: int) -> None:
    public = state.public
    card = pile_of(state.stock[slot])
    public.stock -= 1
    state.stock[slot] = state.stock[public.stock]
    public.due -= 1
    if public.phase == DEAL:
        deal_opening(state, card)
    else:
        public.factories[public.material].depot += card
        go_on_refilling(state)


@kernel
def deal_opening(state: State, card: Pile) -> None:
    """Round the table three times, then to each depot."""
    public = state.public
    if public.due >= MATERIAL_COUNT:
        seat = public.active
        state.hands[seat] += card
        public.seats[seat].cards += 1
        public.active = seat + 1 if seat + 1 < public.players else 0
        if public.seats[seat].cards == OPENING_HAND:
            emit(state.log, DEALT, seat, OPENING_HAND, state.hands[seat])
        return
    material = MATERIAL_COUNT - 1 - public.due
    public.factories[material].depot = card
    emit(state.log, REFILLED, CHANCE, material, card)
    if not public.due:
        start_turn(state, 0)
