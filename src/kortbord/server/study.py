"""A game under review: its positions with every hand open, and its analysis. Only `overview` suits the event loop."""

from functools import cached_property

from msgspec.structs import replace

from kortbord.bots.review import Review
from kortbord.core.events import Json
from kortbord.core.game import Game
from kortbord.games import from_json, from_record

POSITIONS_A_PAGE = 60
ANALYSIS_SECONDS = 0.2


class Study:
    def __init__(self, record: str | bytes) -> None:
        self.game = from_json(record)
        self.info = self.game.info
        self.record = self.game.record()  # with any dealing that the file left to chance
        self._round_starts = self._find_round_starts()

    def overview(self, language: str) -> Json:
        game, goals = self.game, self.info.goals(self.game.options)
        return {
            "names": game.players,
            "moves": len(self.record.moves),
            "page": POSITIONS_A_PAGE,
            "scores": game.scores,
            "winners": game.winners,
            "rounds": [
                {"round": number, "start": start, "goal": goals[number - 1].render(language)}
                for number, start in self._round_starts.items()
                if goals
            ],
        }

    def analyse(self, known: int, language: str) -> Json:
        """Work for a moment, and report all findings, and the chances after the first `known`."""
        self._review.advance(ANALYSIS_SECONDS)
        report = self._review.to_dict(language)
        return report | {"chances": report["chances"][known:]}

    def positions(self, page: int, language: str) -> list[Json]:
        """Position n is the table after n moves, with the move that came next."""
        first, moves = page * POSITIONS_A_PAGE, self.record.moves
        game = self._after(first)
        return [
            _show_and_play(game, moves[number] if number < len(moves) else None, language)
            for number in range(first, min(first + POSITIONS_A_PAGE, len(moves) + 1))
        ]

    @cached_property
    def _review(self) -> Review:
        """Made when first asked for, since it refuses a game that is not finished."""
        return Review(self.game)

    def _find_round_starts(self) -> dict[int, int]:
        game = self._after(0)
        starts = {game.round: 0}
        for played, move in enumerate(self.record.moves, 1):
            game.play(move)
            starts.setdefault(game.round, played)
        return starts

    def _after(self, moves: int) -> Game:
        """Unlike `Game.at`, with the same cards to come."""
        return from_record(replace(self.record, moves=self.record.moves[:moves]))


def _show_and_play(game: Game, move: str | None, language: str) -> Json:
    views = [game.view(seat) for seat in range(len(game.players))]
    position = {
        "view": views[0].public(),
        "hands": [view.guide().get("groups", [view.hand]) for view in views],
        "move": move,
    }
    if move is None:
        return position
    rules, told = game.info.rules, len(game.events)
    game.play(move)
    events = [event.seen_by(event.public.get("seat")) for event in game.events[told:]]
    lines = [(event.get("seat"), text.render(language)) for event in events if (text := rules.describe(event))]
    return position | {"label": rules.describe_move(move).render(language), "lines": lines}
