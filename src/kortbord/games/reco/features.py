"""R-Eco as `core.features.Features`."""

from kortbord.core.features import Block, Feature, Numbers, mark, put, put_at, put_eight, seat_after
from kortbord.core.kernel import hot_kernel, kernel
from kortbord.core.options import Options
from kortbord.games.reco import kernels, policy
from kortbord.games.reco.actions import FIRST_DUMP, HAND_LIMIT
from kortbord.games.reco.cards import KINDS, MATERIAL_COUNT, NAMES, Pile, count_of, reward_pile, size_of, value_of
from kortbord.games.reco.rules import FACTORY_CAPACITY, excess
from kortbord.games.reco.scoring import material_points, score
from kortbord.games.reco.state import DUMP, MAX_CARDS, MAX_REWARDS, Public, State

__all__ = ["State", "kernels", "policy"]

ORDER = f"{', '.join(NAMES)}. Materials have the same order"
ACTION_GROUPS = (
    (0, "Deliver cards to their factory. For each material: 1 to 5 singles, then with one, two and three doubles"),
    (FIRST_DUMP, "Choose one card to dump. The move is whole once the hand is down to five"),
)

_MOST_HELD = 2 * HAND_LIMIT - 1
_MOST_SINGLES = 22

TABLE = Block("table", "The observer's own cards, and what belongs to nobody", lambda players: 1)
HAND = TABLE.add("hand", "My cards, without `draft`", size=KINDS, high=_MOST_HELD)
DRAFT = TABLE.add("draft", "The cards that I have chosen so far for this dump", size=KINDS, high=FACTORY_CAPACITY)
DUMPS = TABLE.add("dumps", "The cards that I have dumped", size=KINDS, high=_MOST_SINGLES)
DUMPING = TABLE.add("dumping", "The seat to move must dump")
EXCESS = TABLE.add("excess", "How many more it must choose, as far as I know", high=FACTORY_CAPACITY)
STOCK = TABLE.add("stock", "Cards in the stock, in tens, rounded up", high=MAX_CARDS // 10)
DISCARDS = TABLE.add("discards", "The discard pile", size=KINDS, high=_MOST_SINGLES)
RESHUFFLED = TABLE.add("reshuffled", "The discards have been shuffled into a new stock")
BY_VALUE = TABLE.add("refill", "House rule: depots are refilled by value")
FEWER_SINGLES = TABLE.add("singles", "House rule: how many fewer than 22 singles each material has", high=3)

FACTORY = Block("factory", "One for each material", lambda players: MATERIAL_COUNT)
LOAD = FACTORY.add("cards", "Singles and doubles in the factory", size=2, high=FACTORY_CAPACITY - 1)
VALUE = FACTORY.add("value", "Their value, 0 to 3, one-hot", size=FACTORY_CAPACITY)
DEPOT = FACTORY.add("depot", "The cards in the depot", size=KINDS, high=FACTORY_CAPACITY)
DEPOT_SIZE = FACTORY.add("depot_size", "How many they are", high=FACTORY_CAPACITY)
REWARD = FACTORY.add("reward", "The top reward", low=-2, high=5)
REWARDS_LEFT = FACTORY.add("rewards_left", "Rewards left, from 1, one-hot", size=MAX_REWARDS)
FILLS = FACTORY.add("fills", "I hold enough of this material to take the top reward")
GAIN = FACTORY.add("gain", "What that would add to my score at once; 0 if I do not", low=-4, high=10)
MUST_PLAY = FACTORY.add("must_play", "The fewest cards that I can deliver here and dump none, 1 to 4, one-hot", size=4)
FORCED_DUMPS = FACTORY.add("forced_dumps", "How many I would dump even if I delivered all", high=FACTORY_CAPACITY)

SEAT = Block("seat", "One for each seat, in playing order from the observer's own", lambda players: players)
TO_MOVE = SEAT.add("to_move", "It is this seat's turn")
CARDS = SEAT.add("cards", "Cards in hand", high=_MOST_HELD)
DUMPED = SEAT.add("dumped", "Cards dumped", high=30)
CLEAN = SEAT.add("clean", "It has dumped nothing")
SCORE = SEAT.add("score", "The score if the game ended now", low=-30, high=30)
REWARD_COUNTS = SEAT.add("reward_counts", "Rewards of each material", size=MATERIAL_COUNT, high=MAX_REWARDS)
REWARD_SUMS = SEAT.add("reward_sums", "Their sums", size=MATERIAL_COUNT, low=-2, high=18)
HELD = SEAT.add("held", "Cards that everyone knows it to hold", size=KINDS, high=_MOST_HELD)
TAKEN = SEAT.add("taken", "Cards picked up and not played since, so held or dumped", size=KINDS, high=_MOST_SINGLES)

BLOCKS = TABLE, FACTORY, SEAT
_TABLE_SIZE, _FACTORY_SIZE, _SEAT_SIZE = (block.size for block in BLOCKS)
_FIRST_SEAT = _TABLE_SIZE + MATERIAL_COUNT * _FACTORY_SIZE


@kernel
def encode(state: State, seat: int, out: Numbers) -> None:
    public = state.public
    encode_table(state, seat, out)
    for material in range(MATERIAL_COUNT):
        block = out[_TABLE_SIZE + material * _FACTORY_SIZE :]
        encode_factory(public, material, block)
        encode_prospects(state, seat, material, block)
    for offset in range(public.players):
        encode_seat(state, seat_after(seat, offset, public.players), out[_FIRST_SEAT + offset * _SEAT_SIZE :])


@hot_kernel
def put_pile(out: Numbers, feature: Feature, pile: Pile) -> None:
    """Seven-bit counts become bytes: upper halves move up four bits, upper quarters two, upper eighths one."""
    pile += (pile & 0xFFFFFFF0000000) * 15
    pile += (pile & 0xFFFC0000FFFC000) * 3
    pile += pile & 0x3F803F803F803F80
    put_eight(out, feature, 0, pile)


@hot_kernel
def encode_table(state: State, seat: int, out: Numbers) -> None:
    public = state.public
    draft = state.draft if seat == public.turn else 0
    put_pile(out, HAND, state.hands[seat] - draft)
    put_pile(out, DRAFT, draft)
    put_pile(out, DUMPS, state.dumps[seat])
    put(out, DUMPING, int(public.phase == DUMP))
    put(out, EXCESS, excess(public) - size_of(draft))
    put(out, STOCK, (public.stock + 9) // 10)
    put_pile(out, DISCARDS, public.discards)
    put(out, RESHUFFLED, public.shuffle)
    put(out, BY_VALUE, int(public.refill_by_value))
    put(out, FEWER_SINGLES, _MOST_SINGLES - public.singles)


@hot_kernel
def encode_factory(public: Public, material: int, out: Numbers) -> None:
    factory = public.factories[material]
    left = public.reward_count - factory.rewards_taken
    for double in range(LOAD.size):
        put_at(out, LOAD, double, count_of(factory.cards, 2 * material + double))
    mark(out, VALUE, value_of(factory.cards, material))
    put_pile(out, DEPOT, factory.depot)
    put(out, DEPOT_SIZE, size_of(factory.depot))
    put(out, REWARD, public.rewards[factory.rewards_taken] if left else 0)
    mark(out, REWARDS_LEFT, left - 1)


@hot_kernel
def encode_prospects(state: State, seat: int, material: int, out: Numbers) -> None:
    """What a delivery would bring. A network could work it out, but takes long to learn how."""
    public = state.public
    hand, player, factory = state.hands[seat], public.seats[seat], public.factories[material]
    fills = int(value_of(hand + factory.cards, material) >= FACTORY_CAPACITY)
    count, total = player.reward_counts[material], player.reward_sums[material]
    put(out, FILLS, fills)
    put(out, GAIN, fills * (material_points(count + 1, total + out[REWARD.start]) - material_points(count, total)))
    too_many = player.cards + size_of(factory.depot) - HAND_LIMIT
    mark(out, MUST_PLAY, max(1, too_many) - 1)
    put(out, FORCED_DUMPS, too_many - count_of(hand, 2 * material) - count_of(hand, 2 * material + 1))


@hot_kernel
def encode_seat(state: State, seat: int, out: Numbers) -> None:
    player = state.public.seats[seat]
    put(out, TO_MOVE, int(seat == state.public.turn))
    put(out, CARDS, player.cards)
    put(out, DUMPED, player.dumped)
    put(out, CLEAN, int(not player.dumped))
    put(out, SCORE, score(state, seat))
    for material in range(MATERIAL_COUNT):
        put_at(out, REWARD_COUNTS, material, player.reward_counts[material])
        put_at(out, REWARD_SUMS, material, player.reward_sums[material])
    put_pile(out, HELD, player.held)
    put_pile(out, TAKEN, player.taken)


def single_rounds(options: Options) -> list[Options]:
    return [options]


def score_range(players: int, options: Options) -> tuple[int, int]:
    pile = reward_pile(players)
    return MATERIAL_COUNT * min(pile) - MAX_CARDS, MATERIAL_COUNT * (sum(pile) - min(pile)) + players - 1


def most_steps(players: int, options: Options) -> int:
    """A reward takes at most four deliveries, and a refill at most four cards. No card is dealt or dumped twice."""
    deliveries = MATERIAL_COUNT * len(reward_pile(players)) * FACTORY_CAPACITY
    return deliveries * FACTORY_CAPACITY + MAX_CARDS
