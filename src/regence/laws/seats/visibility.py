"""What a seat may see and hear. Each kind of seat has a policy, and the fronts only ask it.

`Visibility` shows the whole board, to a player or a spectator. `Blindfold` shows only the moves.
`OwnPiecesOnly` is for Kriegspiel. Once a game is over, every seat sees the whole board.
"""

from dataclasses import replace

from regence.board.board import Board
from regence.board.errors import ChessError, IllegalMoveError
from regence.board.move import Move
from regence.board.piece import Color, side_name
from regence.board.setup import Setup
from regence.board.squares import SQUARE_NAMES
from regence.laws.event_log import EventLog
from regence.laws.events import Event, Events
from regence.laws.judges.blindfold import UNEXPLAINED
from regence.laws.judges.touch_move import open_moves
from regence.laws.kriegspiel import own_side, referee
from regence.laws.kriegspiel.rule_sets import RULE_SETS
from regence.laws.move_parsing import alternative_castlings, read_move
from regence.laws.rules import Rules
from regence.laws.wording import message


def heard_version(event: Event, color: Color | None, rules: Rules) -> Event | None:
    """The event as a player, or a spectator, is told of it during the game, if at all."""
    if event.by is None or event.by == color:
        return event
    if event.kind == "signal":
        return None
    if event.kind == "try":
        if not RULE_SETS[rules.kriegspiel or ""].announces_failed_tries:
            return None
        refused = message("hidden_try_refused", player=side_name(event.by))
        return replace(event, message=refused, move=None, futile=False)
    if event.kind == "move" and event.heard:
        moved = message("hidden_move", player=side_name(event.by))
        return replace(event, message=moved, remarks=event.heard.messages(), move=None)
    return event


def format_heard_move(event: Event, own: Setup) -> str:
    """A move of Kriegspiel as its hearer would write it down. `own` are their pieces before it."""
    heard = event.heard
    assert heard is not None
    if event.move:
        text = own_side.format_try(
            own, Move.from_uci(event.move), captures=heard.capture is not None
        )
    elif heard.capture is not None:
        text = f"?x{SQUARE_NAMES[heard.capture]}"
    else:
        text = "?"
    return f"{text}+" if heard.checks else text


class Visibility:
    """What one player or spectator may see and hear. Get it from `game.visibility`.

    This class shows the whole board, and its subclasses hide what the rules require. It reads
    the game as it stands, without copying the board.

    Attributes:
        color: The player's colour, or None for a spectator.
        sees_board: Whether this seat is shown every piece.
        hides_moves: Whether the opponent's moves are secret, and with them the game's records.
    """

    sees_board = True
    hides_moves = False

    def __init__(self, log: EventLog, color: Color | None) -> None:
        self.color = color
        self._log = log
        self._state = log.state
        # How many events it has considered, and those that it heard. Threads that ask for a view
        # share this, so it is only ever replaced whole.
        self._hearing: tuple[int, Events] = (0, ())

    def hear(self, event: Event) -> Event | None:
        """The event as this seat is told of it during the game, or None if it is not told."""
        return heard_version(event, self.color, self._state.rules)

    def events(self) -> Events:
        """The events that this seat has been told of, numbered without gaps to betray nothing."""
        if self._state.ending or not self._state.is_irrevocable:
            return tuple(self._log.events)
        considered, heard = self._hearing
        news = self._log.events[considered:]
        for event in filter(None, map(self.hear, news)):
            heard += (replace(event, number=len(heard) + 1),)
        self._hearing = (considered + len(news), heard)
        return heard

    def last_heard_ms(self) -> int:
        """The time of the last event that this seat was told of."""
        if not self._state.is_irrevocable:
            return self._state.now
        events = self.events()
        return events[-1].at_ms if events else 0

    def fen(self) -> str | None:
        """The position as far as this seat sees it, or None if it sees no board at all."""
        return self._state.board.fen()

    def start_fen(self) -> str | None:
        """The position before the first move of the score, as far as this seat sees it."""
        return self._state.board.root().fen()

    def known_moves(self) -> list[str]:
        """The moves of the game that this seat knows, in UCI."""
        return [move.uci() for move in self._state.board.move_stack]

    def open_moves(self) -> list[Move]:
        """The moves to offer this seat. There are none unless it is to move."""
        if self.color != self._state.board.turn or self._state.ending:
            return []
        return open_moves(self._state)

    def open_moves_uci(self) -> list[str]:
        """`open_moves` in UCI, with castling written in both the ways that players make it."""
        moves = self.open_moves()
        if not moves:
            return []
        castlings = alternative_castlings(self._state.board)
        others = [uci for uci, move in castlings.items() if move in moves]
        return [move.uci() for move in moves] + others

    def format_move(self, move: Move) -> str:
        """One of the `open_moves`, written so that it betrays nothing that is hidden."""
        return self._state.board.san(move)

    def parse_move(self, board: Board, text: str) -> Move | None:
        """The move that `text` would mean from this seat on `board`. It may raise a ChessError."""
        return read_move(board, text)

    def censor(self, error: ChessError) -> ChessError:
        """The error as this seat may be told of it."""
        return error


class Blindfold(Visibility):
    """The policy of a player who hears every move, but is shown no board."""

    sees_board = False

    def fen(self) -> None:
        return None

    def start_fen(self) -> None:
        return None

    def open_moves(self) -> list[Move]:
        return []

    def censor(self, error: ChessError) -> ChessError:
        if isinstance(error, IllegalMoveError):  # Its reason would describe the board.
            return IllegalMoveError(error.text, UNEXPLAINED)
        return error


class OwnPiecesOnly(Visibility):
    """The policy of a seat in Kriegspiel. A spectator has no pieces, and sees an empty board."""

    sees_board = False
    hides_moves = True

    def pieces(self) -> Setup:
        """This seat's own pieces."""
        return referee.own_pieces(self._state.board, self.color)

    def fen(self) -> str:
        return self.pieces().fen()

    def start_fen(self) -> str:
        return referee.own_pieces(self._state.start_board(), self.color).fen()

    def known_moves(self) -> list[str]:
        return [event.move for event in self.events() if event.kind == "move" and event.move]

    def score_sheet(self) -> list[str]:
        """Every move as this seat would write it down. The opponent's begin with "?"."""
        board = self._state.board.copy()
        backwards = []
        for event in reversed(self.events()):
            if event.kind == "move":
                board.pop()
                backwards.append(format_heard_move(event, referee.own_pieces(board, self.color)))
        return backwards[::-1]

    def open_moves(self) -> list[Move]:
        if self.color != self._state.board.turn:
            return []
        return list(referee.open_tries(self._state))

    def open_moves_uci(self) -> list[str]:
        return [move.uci() for move in self.open_moves()]

    def format_move(self, move: Move) -> str:
        return own_side.format_try(self.pieces(), move)

    def parse_move(self, board: Board, text: str) -> Move | None:
        # The true board would tell which of two pieces is pinned.
        return own_side.parse_try(referee.own_pieces(board, board.turn), text)


def policy_for(rules: Rules, color: Color | None) -> type[Visibility]:
    """The policy that the rules give a player, or a spectator, while the game goes on."""
    if rules.kriegspiel:
        return OwnPiecesOnly
    return Blindfold if color in rules.blindfold else Visibility
