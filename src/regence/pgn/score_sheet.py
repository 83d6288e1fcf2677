"""Records a game that was played under `regence.laws` as PGN."""

from collections.abc import Mapping

from regence import laws
from regence.board.outcome import Termination
from regence.laws.kriegspiel.referee import announcement_text
from regence.laws.kriegspiel.rule_sets import RULE_SETS
from regence.pgn.game import Game

# These are the standard's values for the Termination tag. Every other ending is "normal".
_TERMINATIONS = {
    Termination.FLAG_FALL: "time forfeit",
    Termination.ILLEGAL_MOVES: "rules infraction",
    Termination.APPEAL: "adjudication",
    Termination.ADJUDICATION: "adjudication",
    Termination.ABORTED: "abandoned",
}


def score_sheet(played: laws.Game, tags: Mapping[str, str]) -> Game:
    """The game with each move's clock, and the reason for its end as the last comment.

    Nothing is hidden, so a Kriegspiel player must not see this before the game is over.
    """
    game = Game.from_board(played.board)
    game.headers |= {**tags, "Result": played.result()}
    black, white = (control.pgn() for control in played.rules.controls)
    if black == white:
        game.headers["TimeControl"] = white
    else:
        game.headers |= {"WhiteTimeControl": white, "BlackTimeControl": black}
    # They are paired from the end, since any moves before the first event have no clock.
    for node, left in zip(reversed(game.mainline()), reversed(_clocks(played)), strict=False):
        node.set_clock(left)
    if played.rules.kriegspiel:
        game.headers |= {"Variant": "Kriegspiel", "Rules": RULE_SETS[played.rules.kriegspiel].title}
        _add_referee_comments(game, played)
    if ending := played.outcome():
        game.headers["Termination"] = _TERMINATIONS.get(ending.termination, "normal")
        last = game.end()
        last.comment = f"{last.comment} {ending.reason}".strip()  # type: ignore[misc]
    return game


def _add_referee_comments(game: Game, played: laws.Game) -> None:
    """Each move gets the tries before it, as [%tries e2d3,any], and what was announced."""
    notes = []
    tries = []
    for event in played.events:
        if event.kind in ("try", "any"):
            tries.append(event.move or "any")
        elif event.heard:
            failed = f"[%tries {','.join(tries)}]" if tries else ""
            notes.append(f"{failed} {announcement_text(event.heard)}")
            tries = []
    for node, note in zip(reversed(game.mainline()), reversed(notes), strict=False):
        node.comment = " ".join(f"{node.comment} {note}".split())


def _clocks(played: laws.Game) -> list[float | None]:
    """The mover's seconds after each move that has not been taken back."""
    clocks: list[float | None] = []
    for event in played.events:
        if event.kind == "restart":
            clocks.clear()
        else:
            del clocks[len(clocks) - event.plies :]  # These moves were taken back.
        if event.kind == "move":
            clocks.append(event.clocks_ms[bool(event.by)] // 100 / 10 if event.clocks_ms else None)
    return clocks
