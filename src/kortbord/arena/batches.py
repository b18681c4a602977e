"""Playing some of a match's games, in whichever thread, process or machine is given them."""

import random
import sys
import time
import traceback
from contextlib import redirect_stdout
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kortbord.arena.entrants import describe_error
from kortbord.arena.match import Match
from kortbord.arena.statistics import Tally
from kortbord.bots.entries import Lineup, Scores, bot_seed, deal_seed, play_games
from kortbord.bots.levels import Bot
from kortbord.bots.mind import new_mind
from kortbord.core.errors import IllegalMove, KortbordError
from kortbord.core.game import Game
from kortbord.core.kernel import native
from kortbord.core.notation import legal_actions
from kortbord.core.session import begin, repeat
from kortbord.core.text import Text, quoted
from kortbord.core.view import View


class BotFault(KortbordError):
    """A user's bot raised or played illegally. `record` is the game up to the move that it was asked for."""

    def __init__(self, text: Text, record: str) -> None:
        super().__init__(text)
        self.record = record

    def __reduce__(self) -> tuple[object, ...]:
        return BotFault, (self.text, self.record)


class Batch(NamedTuple):
    tally: Tally
    seconds: float


def play_batch(match: Match, first: int, count: int) -> Batch:
    """`first` is the first game of a deal."""
    start = time.perf_counter()
    scores: Scores = np.empty((count, len(match.entrants)), np.int64)
    play = play_compiled if match.is_instant else play_in_python
    actions = play(match, first, scores)
    return Batch(Tally.of(scores, actions, match.info.lowest_wins), time.perf_counter() - start)


def play_compiled(match: Match, first: int, scores: Scores) -> int:
    policy = match.info.module("policy")
    opening = match.info.rules.setup(len(match.entrants), match.options, None)
    native(begin, policy.kernels)(opening)
    lineup = Lineup(seed=match.seed)
    for number, entrant in enumerate(match.entrants):
        lineup.minds[number] = new_mind(policy, str(entrant.level))
    return native(play_games, policy, nogil=True)(opening, lineup, first, scores, policy.State(), policy.State())


def play_in_python(match: Match, first: int, scores: Scores) -> int:
    """The same games as `play_compiled`, through the checked interface. What a bot prints must not spoil the JSON."""
    with redirect_stdout(sys.stderr), np.errstate(over="ignore"):
        return sum(_play_game(match, number, row) for number, row in enumerate(scores, first))


def _play_game(match: Match, number: int, scores: NDArray[np.int64]) -> int:
    players = len(match.entrants)
    deal, shift = divmod(number, players)
    seating = [(seat - shift) % players for seat in range(players)]
    names = [match.entrants[entrant].name[:100] for entrant in seating]
    game = Game(match.info, names, match.options, seed=deal_seed(match.seed, deal))
    # For bots that use the shared generators
    random.seed(bot_seed(match.seed, number, players))
    np.random.seed(random.getrandbits(32))
    bots: dict[int, Bot] = {}
    actions = 0
    while (seat := game.turn) is not None:
        view, entrant = game.view(seat), seating[seat]
        try:
            if seat not in bots:
                bots[seat] = match.entrants[entrant].new_bot(bot_seed(match.seed, number, entrant))
            move = bots[seat].choose(view)
        except (Exception, SystemExit) as error:
            place = traceback.extract_tb(error.__traceback__)[-1]
            what = Text(
                "raised {error} ({file}, line {line})",
                error=describe_error(error),
                file=place.filename,
                line=place.lineno,
            )
            raise _fault(game, number, what) from error
        try:
            game.play(move)
        except IllegalMove as error:
            raise _fault(game, number, Text("played {move}: {reason}", move=quoted(move), reason=error.text)) from None
        actions += _steps_with_a_choice(view, move)
    scores[seating] = game.scores
    return actions


def _steps_with_a_choice(view: View, move: str) -> int:
    rules, state, count = view.info.rules, view.state, 0
    for action in rules.read_move(state, move):
        count += len(legal_actions(rules.kernels, state)) > 1
        native(repeat, rules.kernels)(state, action)
    return count


def _fault(game: Game, number: int, what: Text) -> BotFault:
    text = Text(
        "{bot}, in seat {seat} of game {number}, {what}",
        bot=game.players[game.turn or 0],
        seat=game.turn,
        number=number + 1,
        what=what,
    )
    return BotFault(text, game.to_json())
