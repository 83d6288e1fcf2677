"""`Note`: a labelled move as it is shown, and what the checks have learnt about it."""

import chess

from benchmarks.sentences.lines import Line, require

MATE = 100_000
MOVES = r"\d+\.(?:\.\.)?[\w@=+#-]+(?: (?:\d+\.)?[A-Za-h][\w@=+#-]*(?<=[1-8+#OQRBNK]))*"
LABELS = ("inaccuracy", "mistake", "blunder")


class Note:
    """`scores` are the mover's centipawns before and after the move; a mate in n is `MATE` - n."""

    def __init__(self, label: str, played: Line, better: Line, scores: tuple[int, int]) -> None:
        self.label = label
        self.played = played
        self.better = better
        self.scores = scores
        self.board = played.boards[0]
        self.side = self.board.turn
        self.shared_capture = ""  # a piece that the sentence has said both lines take

    def require_side(self, name: str, color: chess.Color) -> None:
        require(name.lower() == chess.COLOR_NAMES[color], f"it is not {name}")

    def require_label(self, least: str, cost: str) -> None:
        is_enough = LABELS.index(self.label) >= LABELS.index(least)
        require(is_enough, f"{cost} contradicts the label {self.label}")
