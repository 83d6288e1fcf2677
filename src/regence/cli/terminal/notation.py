"""Moves and squares in the notation that the player has chosen."""

from dataclasses import replace

from regence import BLACK, Board, Color, Move
from regence.cli.terminal.move_input import take_move
from regence.laws import Event
from regence.notation import move_reader, write_move
from regence.notation.grammars.names import notation_examples, notation_named
from regence.notation.move_writer import square_names, write_move_stack
from regence.support.messages import Message

_MAX_WORDS_IN_MOVE = 12
_CACHED_SCORES = 4


class PlayerNotation:
    def __init__(self, name: str) -> None:
        self.choose(name)

    def choose(self, name: str) -> None:
        self.name = notation_named(name)
        self._scores: dict[tuple[str, tuple[Move, ...]], tuple[str, ...]] = {}

    @property
    def example(self) -> str:
        if self.name == "algebraic":
            return "e4 or g1f3"
        return notation_examples()[self.name].split(", ")[0]

    def format_move(self, board: Board, move: Move) -> str:
        return write_move(board, move, self.name)

    def score(self, board: Board) -> tuple[str, ...]:
        """All the board's moves. They are cached, since the screen asks ten times a second."""
        start, moves = board.root().fen(), tuple(board.move_stack)
        if (start, moves) not in self._scores:
            earlier = self._scores.get((start, moves[:-1]), ())
            self._scores[start, moves] = (
                *earlier,
                *write_move_stack(board, self.name, len(earlier)),
            )
            if len(self._scores) > _CACHED_SCORES:
                del self._scores[next(iter(self._scores))]
        return self._scores[start, moves]

    def numbered_moves(self, board: Board, last: int | None = None) -> str:
        """The board's moves with their numbers, or only the `last` few half-moves."""
        score = self.score(board)
        if last:
            score = score[-last:]
        numbered: list[str] = []
        for ply, text in enumerate(score, board.ply() - len(score)):
            number = ply // 2 + 1
            if ply % 2 == 0:
                numbered.append(f"{number}. {text}")
            elif not numbered:
                numbered.append(f"{number}...{text}")
            else:
                numbered.append(text)
        separator = ", " if any(" " in text for text in score) else " "
        return separator.join(numbered)

    def describe(self, event: Event, board: Board) -> str:
        """The text of an event, with its move in this notation if that is still on `board`."""
        said = event.message
        number = said.params.get("number")
        if event.kind != "move" or self.name == "algebraic" or not isinstance(number, int):
            return event.text
        ply = 2 * number - 1 if event.by == BLACK else 2 * number - 2
        moves = board.move_stack
        index = ply - (board.ply() - len(moves))
        if not 0 <= index < len(moves) or moves[index].uci() != event.move:
            return event.text
        params = said.params | {"move": self.score(board)[index]}
        return replace(event, message=Message(said.code, said.template, **params)).text

    def labels(self, viewer: Color) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """The labels of the files and of the ranks, each starting from a1."""
        names = square_names(self.name, viewer)
        if self.name == "iccf" or names[0] == "a1":
            return tuple(name[0] for name in names[:8]), tuple(name[1] for name in names[::8])
        files = tuple(name.strip("12345678") for name in names[:8])
        return files, tuple(name.replace(files[0], "") for name in names[::8])

    def words_in_move(self, words: list[str]) -> int:
        """How many of the first words make a move in another form than SAN. It may be none."""
        for count in range(min(len(words), _MAX_WORDS_IN_MOVE), 0, -1):
            if move_reader.is_a_move(" ".join(words[:count]), self.name):
                return count
        return 0

    def take_move(self, board: Board, words: list[str]) -> str:
        """Remove the move that `words` start with, and return it in a form that the laws read."""
        count = self.words_in_move(words)
        if not count:
            return take_move(board, words)
        text = " ".join(words[:count])
        del words[:count]
        return move_reader.typed_move_to_san(board, text, self.name)
