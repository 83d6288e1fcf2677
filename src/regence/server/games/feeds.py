"""What each seat is told of a game, in order. Its numbers betray nothing that it was not told."""

from typing import Literal, TypeAlias

from pydantic_core import to_json

from regence.board.board import Board
from regence.board.move import Move
from regence.board.piece import COLOR_NAMES, COLORS, PIECE_NAMES, Color
from regence.board.squares import SQUARE_NAMES
from regence.board.variants.bughouse import receive
from regence.laws import Event, Rules
from regence.laws.kriegspiel.referee import men_of
from regence.laws.visibility import as_heard, as_known

# Whose feed: a player's, the spectators' (None), or that of two who play Kriegspiel on one screen.
Ear: TypeAlias = Color | Literal["screen"] | None

PLAYERS: tuple[Ear, ...] = (*COLORS, "screen")
SPECTATORS: tuple[Ear, ...] = (None,)
EVERYONE = (*PLAYERS, *SPECTATORS)


class Feeds:
    """Each happening is kept as JSON, which lacks its number and its opening brace."""

    def __init__(self, start: Board, rules: Rules) -> None:
        self._board, self._rules, self._blind = start.root(), rules, rules.blindfold
        # Each in full, and as it is told while the game hides something from that seat.
        self._told: dict[Ear, list[tuple[bytes, bytes]]] = {seat: [] for seat in EVERYONE}
        self._is_over = False
        self.own_moves: tuple[list[str], list[str]] = ([], [])  # in Kriegspiel, by colour
        for move in start.move_stack:
            self.tell(EVERYONE, "move", self._board.turn, "", **self._play(move))

    def count(self, seat: Ear) -> int:
        return len(self._told[seat])

    def since(self, seat: Ear, number: int) -> bytes:
        """A JSON list of all after `number`."""
        is_hidden = seat in self._blind or self._rules.kriegspiel is not None
        blind = is_hidden and not self._is_over
        news = enumerate(self._told[seat][number:], number + 1)
        return b"[%b]" % b",".join(b'{"n":%d,%b' % (n, forms[blind]) for n, forms in news)

    def tell(
        self,
        seats: tuple[Ear, ...],
        kind: str,
        by: Color | None,
        text: str,
        **more: object,
    ) -> None:
        plain = _encoded(kind, by, text, more)
        unseen = _encoded(kind, by, text, more) if self._blind and more.pop("fen", None) else plain
        for seat in seats:
            self._told[seat].append((plain, unseen))

    def law(self, event: Event) -> None:
        if event.kind in ("try", "signal") or (event.kind == "move" and event.heard):
            self._tell_apart(event)
        else:
            self._tell_all(event)
        self._end(event)

    def _tell_apart(self, event: Event) -> None:
        """Each seat gets its own words, and only its own men, until the game is over."""
        board, men = self._board, men_of(self._board, event.by)
        truth: dict[str, object] = {"uci": event.move} if event.move else {}
        if event.heard:
            self.own_moves[board.turn].append(as_known(event, men))
            truth = self._play(Move.from_uci(event.move or ""))
        revealed = _encoded(event.kind, event.by, event.text, truth)
        for seat in (*COLORS, None):
            if heard := as_heard(event, seat, self._rules):
                more: dict[str, object] = {"uci": heard.move} if heard.move else {}
                if said := heard.heard:
                    more |= {"san": as_known(heard, men), "fen": men_of(board, seat).fen()}
                    more |= {} if said.capture is None else {"capture": SQUARE_NAMES[said.capture]}
                ears: tuple[Ear, ...] = (None, "screen") if seat is None else (seat,)
                for ear in ears:
                    told = _encoded(heard.kind, heard.by, heard.text, more)
                    self._told[ear].append((revealed, told))

    def _tell_all(self, event: Event) -> None:
        more: dict[str, object] = {"law": event.law} if event.law else {}
        if event.kind == "gift":
            receive(self._board, bool(event.by), PIECE_NAMES.index(event.man))
        elif event.kind == "move":
            more |= self._play(Move.from_uci(event.move or ""))
        elif event.plies:
            more["plies"] = event.plies
            for _ in range(event.plies):
                self._board.pop()
        self.tell(EVERYONE, event.kind, event.by, event.text, **more)

    def _end(self, event: Event) -> None:
        if event.ending:
            self.tell(EVERYONE, "end", None, event.ending.reason)
            self._is_over = True

    def _play(self, move: Move) -> dict[str, object]:
        san = self._board.san(move)
        self._board.push(move)
        return {"san": san, "uci": move.uci(), "fen": self._board.fen()}


def _encoded(kind: str, by: Color | None, text: str, more: dict[str, object]) -> bytes:
    fields = {"kind": kind, "by": None if by is None else COLOR_NAMES[by], "text": text, **more}
    return to_json(fields)[1:]
