"""`Session`: the boards that are played together, and the seats at them.

Chess and Kriegspiel are a session of one board, and bughouse is one of two. A front asks the
session which boards there are, and asks a `Seat` what it may do, see and hear. So it never needs
to know which kind of game it is running.
"""

from collections.abc import Iterable, Sequence
from typing import Self

from regence.board.board import Board
from regence.board.move import Move
from regence.board.piece import BLACK, WHITE, Color
from regence.laws.actions import ACTIONS, menu_candidates, open_actions
from regence.laws.bughouse import Bughouse
from regence.laws.events import Ending, Event, Events
from regence.laws.game import Game
from regence.laws.judges.appeals import Evaluate
from regence.laws.rules import Rules
from regence.laws.seats.visibility import Visibility, heard_version
from regence.laws.view import View


class Seat:
    """A place at one board, for a player, for two who share a screen, or for a spectator.

    Get it from `Session.seat`.

    Attributes:
        game: The game at this seat's board.
        board: The number of that board in the session, counted from 0.
        colors: The colours that this seat plays. A shared screen has both, and a spectator has
            none.
        is_shared: Whether both players use this one screen.
    """

    def __init__(self, game: Game, board: int, colors: tuple[Color, ...]) -> None:
        self.game = game
        self.board = board
        self.colors = colors
        self.is_shared: bool = len(colors) == 2
        self._menu_candidates: list[str] | None = None

    @property
    def color(self) -> Color | None:
        """The seat's colour: the side to move on a shared screen, and None for a spectator."""
        if self.is_shared:
            return self.game.turn
        return self.colors[0] if self.colors else None

    # Seeing and hearing

    @property
    def visibility(self) -> Visibility:
        """The policy for what this seat may now see."""
        return self.game.visibility(self.color)

    def view(self, at: float | None = None) -> View:
        """A snapshot of what this seat knows."""
        return self.game.view(self.color, at=at)

    def look(self, at: float | None = None) -> Visibility:
        """What the player sees on choosing to look. For a blindfold player it is a counted peek."""
        color = self.color
        if color is None or color not in self.game.rules.blindfold or self.game.outcome():
            return self.visibility
        self.game.peek(color, at=at)
        return self.game._policy(color, is_revealed=True)

    @property
    def needs_curtain(self) -> bool:
        """Whether its two players have secrets from each other, and must look away in turn."""
        return self.is_shared and self._policy_in_play().hides_moves

    @property
    def listener(self) -> Color | None:
        """Whose events this seat is sent. None stands for those that everyone hears."""
        if not self.colors or self.needs_curtain:
            return None
        return self.colors[0]

    def hear(self, event: Event) -> Event | None:
        """The event as this seat is told of it during the game, or None if it is not told.

        On a shared screen, the player who acted is the one who is looking.
        """
        if self.is_shared:
            return event
        return heard_version(event, self.color, self.game.rules)

    # Typing moves

    @property
    def reads_any_notation(self) -> bool:
        """False where a move must be read without the true board, as only algebraic can be."""
        return not self._policy_in_play().hides_moves

    def parse_move(self, board: Board, text: str) -> Move | None:
        """The move that `text` means from this seat on `board`, a position of its game.

        It may raise a ChessError.
        """
        return self._policy_in_play().parse_move(board, text)

    def _policy_in_play(self) -> Visibility:
        return self.game._policy(self.color, is_revealed=False)

    # Acting

    def may(self, at: float | None = None) -> list[str]:
        """The names of the actions that this seat could take now without being refused."""
        return self._open_actions(at, ACTIONS, useful_only=False)

    def menu(self, at: float | None = None) -> list[str]:
        """The actions to offer this seat: those of `may` that are not pointless or penalised."""
        if self._menu_candidates is None:  # A server asks after every move.
            self._menu_candidates = menu_candidates(self.game._state, self.colors)
        return self._open_actions(at, self._menu_candidates, useful_only=True)

    def _open_actions(
        self, at: float | None, among: Iterable[str], *, useful_only: bool
    ) -> list[str]:
        if not self.colors:
            return []
        state = self.game._state_for(self.visibility, at)
        color = None if self.is_shared else self.colors[0]
        return open_actions(state, color, useful_only=useful_only, among=among)

    def actor(self, action: str) -> Color:
        """The colour for which this seat would take an action.

        On a shared screen it is usually the side to move, but an offer is answered by the player
        who did not make it.
        """
        if not self.is_shared:
            return self.colors[0]
        if action in ACTIONS:
            return ACTIONS[action].actor(self.game._state)
        return self.game.turn

    def act(self, action: str, *arguments: object, at: float | None = None) -> Events:
        """Take the named action, as `Game.act` does."""
        actor = self.actor(action)
        events = self.game.act(action, actor, *arguments, at=at)
        if self.is_shared and action == "ask_takeback":  # Both are there, so asking is consent.
            events += self.game.accept_takeback(not actor, at=at)
        return events


class Session:
    """The boards that are played together: one game, or the two games of a bughouse match.

    `games` has the game of each board. `match` is the `Bughouse` if there are two, or else None.
    """

    def __init__(self, games: Iterable[Game]) -> None:
        self.games: tuple[Game, ...] = tuple(games)
        if len(self.games) not in (1, 2):
            raise ValueError("a session has one board or two")
        self.match: Bughouse | None = (
            Bughouse.from_games(*self.games) if len(self.games) == 2 else None
        )
        self._seats: dict[tuple[int, tuple[Color, ...]], Seat] = {
            (board, colors): Seat(game, board, colors)
            for board, game in enumerate(self.games)
            for colors in ((), (WHITE,), (BLACK,), (WHITE, BLACK), (BLACK, WHITE))
        }

    @staticmethod
    def letters_for(variant: str) -> tuple[str, ...]:
        """The letter of each board that a variant is played on. A lone board has an empty one."""
        return ("A", "B") if variant == "bughouse" else ("",)

    @classmethod
    def start(cls, board: Board, rules: Rules, *, evaluate: Evaluate | None = None) -> Self:
        """A new session, with this position on as many boards as its variant needs."""
        if len(cls.letters_for(board.variant)) == 2:
            return cls(Bughouse([board, board], rules).games)
        return cls([Game(board, rules, evaluate=evaluate)])

    @property
    def letters(self) -> tuple[str, ...]:
        """The letter of each board. A lone board has an empty one."""
        return ("A", "B") if self.match else ("",)

    @property
    def has_teams(self) -> bool:
        """Whether each player has a partner, on a second board that is played at the same time."""
        return self.match is not None

    def seat(self, board: int, colors: Sequence[Color]) -> Seat:
        """The seat at a board that holds these colours."""
        return self._seats[board, tuple(colors)]

    def partner(self, board: int, color: Color) -> Seat | None:
        """The seat of a player's partner, if they have one."""
        return self.seat(1 - board, [not color]) if self.has_teams else None

    def outcome(self) -> Ending | None:
        """How the session ended, or None. In bughouse the winner is a colour on board A."""
        return self.games[0].outcome()

    def result(self) -> str:
        """The result, such as 1-0. In bughouse it is that of board A."""
        return self.games[0].result()

    def deadline(self) -> float | None:
        """When the first flag will fall. None while no clock runs."""
        return (self.match or self.games[0]).deadline()

    def check_flag(self, *, at: float) -> Events:
        """Look at every clock, and end the session if a flag has fallen."""
        return self.games[0].check_flag(at=at)

    def secret_holder(self, events: Sequence[Event]) -> Color | None:
        """The one colour at a board that is told of these events. None if others are told too.

        In a team game that player's partner learns of them as well. Nobody else must even be woken.
        """
        authors = {event.by for event in events}
        if len(authors) != 1:
            return None
        rules = self.games[0].rules
        if any(heard_version(event, None, rules) for event in events):
            return None
        return authors.pop()
