"""What each seat is told of a game, in order. Its numbers betray nothing that it was not told."""

from pydantic_core import to_json

from regence.board.board import Board
from regence.board.move import Move
from regence.board.piece import COLOR_NAMES, COLORS, Color
from regence.laws import Event

PLAYERS: tuple[Color | None, ...] = tuple(COLORS)
EVERYONE = (*PLAYERS, None)  # None stands for the spectators


class Feeds:
    """Each happening is kept as JSON, which lacks its number and its opening brace."""

    def __init__(self, start: Board, blind: tuple[Color, ...]) -> None:
        self._board, self._blind = start.root(), blind
        # With each, the same without the position, for a player who may not see it.
        self._told: dict[Color | None, list[tuple[bytes, bytes]]] = {seat: [] for seat in EVERYONE}
        self._withheld: list[tuple[bytes, bytes]] | None = []  # spectators' chat, until the end
        for move in start.move_stack:
            self.tell(EVERYONE, "move", self._board.turn, "", **self._play(move))

    def count(self, seat: Color | None) -> int:
        return len(self._told[seat])

    def since(self, seat: Color | None, number: int) -> bytes:
        """A JSON list of all after `number`."""
        blind = seat in self._blind and self._withheld is not None
        news = enumerate(self._told[seat][number:], number + 1)
        return b"[%b]" % b",".join(b'{"n":%d,%b' % (n, forms[blind]) for n, forms in news)

    def tell(
        self,
        seats: tuple[Color | None, ...],
        kind: str,
        by: Color | None,
        text: str,
        **more: object,
    ) -> None:
        fields = {"kind": kind, "by": None if by is None else COLOR_NAMES[by], "text": text, **more}
        plain = to_json(fields)[1:]
        unseen = to_json(fields)[1:] if self._blind and fields.pop("fen", None) else plain
        for seat in seats:
            self._told[seat].append((plain, unseen))

    def chat(self, by: Color | None, name: str, text: str) -> None:
        """Players talk in private until the end. Then they hear what the spectators said."""
        over = self._withheld is None
        self.tell(
            EVERYONE if over else (None,) if by is None else PLAYERS, "chat", by, text, name=name
        )
        if self._withheld is not None and by is None:
            self._withheld.append(self._told[None][-1])

    def law(self, event: Event) -> None:
        more: dict[str, object] = {"law": event.law} if event.law else {}
        if event.kind == "move":
            more |= self._play(Move.from_uci(event.move or ""))
        elif event.plies:
            more["plies"] = event.plies
            for _ in range(event.plies):
                self._board.pop()
        self.tell(EVERYONE, event.kind, event.by, event.text, **more)
        if event.ending:
            self.tell(EVERYONE, "end", None, event.ending.reason)
            for seat in PLAYERS:
                self._told[seat] += self._withheld or ()
            self._withheld = None

    def _play(self, move: Move) -> dict[str, object]:
        san = self._board.san(move)
        self._board.push(move)
        return {"san": san, "uci": move.uci(), "fen": self._board.fen()}
