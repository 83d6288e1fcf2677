"""Moves and squares in the notation that the player has chosen."""

from regence import Board, Color, Move
from regence.cli.terminal.keyboard import take_move
from regence.notation import move_reader, write_move
from regence.notation.grammars.names import examples, notation_named
from regence.notation.move_writer import score_of, square_names

_MOST_WORDS = 12  # in a move


class Speller:
    def __init__(self, notation: str) -> None:
        self.choose(notation)

    def choose(self, notation: str) -> None:
        self.notation = notation_named(notation)
        self._scores: dict[tuple[str, tuple[Move, ...]], tuple[str, ...]] = {}

    @property
    def example(self) -> str:
        return (
            "e4 or g1f3"
            if self.notation == "algebraic"
            else examples()[self.notation].split(", ")[0]
        )

    def move(self, board: Board, move: Move) -> str:
        return write_move(board, move, self.notation)

    def moves(self, board: Board, moves: list[Move]) -> str:
        texts = sorted(self.move(board, move) for move in moves)
        return ("; " if " " in "".join(texts) else " ").join(texts)

    def score(self, board: Board) -> tuple[str, ...]:
        """The screen asks ten times a second, for each of its boards."""
        key = (board.root().fen(), tuple(board.move_stack))
        if key not in self._scores:
            self._scores = dict(list(self._scores.items())[-3:])
            earlier = self._scores.get((key[0], key[1][:-1]), ())
            self._scores[key] = (*earlier, *score_of(board, self.notation, len(earlier)))
        return self._scores[key]

    def line(self, board: Board, plies: int | None = None) -> str:
        """Its last moves, with their numbers."""
        score = self.score(board)[-plies if plies else 0 :]
        words: list[str] = []
        for ply, text in enumerate(score, board.ply() - len(score)):
            number = f"{ply // 2 + 1}..." * (not words) if ply % 2 else f"{ply // 2 + 1}. "
            words.append(number + text)
        return (", " if any(" " in text for text in score) else " ").join(words)

    def retold(self, sentence: str, board: Board, uci: str | None) -> str:
        """A sentence of the laws about one of the board's moves, which has it in SAN."""
        played = [move.uci() for move in board.move_stack]
        if uci not in played or self.notation == "algebraic":
            return sentence
        ply = len(played) - 1 - played[::-1].index(uci)
        san, text = score_of(board, "algebraic", ply)[0], self.score(board)[ply]
        before, found, after = sentence.rpartition(san)
        return before + text + after.removeprefix("." * text.endswith(".")) if found else sentence

    def labels(self, viewer: Color) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """Of the files and of the ranks, each from a1."""
        names = square_names(self.notation, viewer)
        if self.notation == "iccf" or names[0] == "a1":
            return tuple(name[0] for name in names[:8]), tuple(name[1] for name in names[::8])
        files = tuple(name.strip("12345678") for name in names[:8])
        return files, tuple(name.replace(files[0], "") for name in names[::8])

    def words_in_move(self, words: list[str]) -> int:
        """How many of the first make a move in another form than SAN's."""
        counts = range(min(len(words), _MOST_WORDS), 0, -1)
        return next(
            (n for n in counts if move_reader.is_a_move(" ".join(words[:n]), self.notation)), 0
        )

    def take(self, board: Board, words: list[str]) -> str:
        """Remove the move that `words` start with, and give it as the laws will understand."""
        if not (count := self.words_in_move(words)):
            return take_move(board, words)
        text, words[:count] = " ".join(words[:count]), []
        return move_reader.in_san(board, text, self.notation)
