"""Turns what a player asks for into a game's start, its rules and its other terms."""

import secrets
from dataclasses import dataclass, replace

from regence.board.board import Board
from regence.board.piece import BLACK, WHITE, Color
from regence.board.variants import variant_named
from regence.laws import Game, Rules, TimeControl, starting_board
from regence.pgn.setups import board_of
from regence.server.errors import invalid
from regence.server.requests import NewGame


@dataclass(frozen=True)
class Terms:
    """What the laws do not cover. It is stored, so its field names must stay."""

    opponent: str  # as the request named it
    rated: bool = False
    odds: str | None = None
    simul: str | None = None
    board: int | None = None  # in the simul
    host: Color = WHITE  # the side of the one who gives it
    created: str = ""  # in UTC, as PGN writes a date and a time


def agreed(wish: NewGame) -> tuple[Game, Color]:
    """The game, and the side of the one who asked."""
    variant = variant_named(wish.variant)
    _check(wish, variant)
    board = _start(wish, variant)
    side = wish.color == "white" or (wish.color == "random" and bool(secrets.randbelow(2)))
    if wish.odds:
        giver = board.turn != (wish.odds == "pawn-and-move")
        side = giver if wish.odds_to == "opponent" else not giver
    mine = TimeControl.parse(wish.time or "-")
    theirs = TimeControl.parse(wish.their_time) if wish.their_time else mine
    white, black = (mine, theirs) if side == WHITE else (theirs, mine)
    both = wish.blindfold == "both" or wish.opponent == "shared"
    blind = (BLACK, WHITE) if both and wish.opponent != "computer" else (side,)
    rules = Rules(
        code=wish.laws,
        time=white,
        black_time=None if black == white else black,
        touch_move=wish.touch_move,
        penalties=wish.penalties,
        appeals=white.speed not in ("untimed", "correspondence"),
        blindfold=blind if wish.blindfold else (),
    )
    game = Game(board, rules)
    if ending := game.outcome():
        raise invalid(f"That position leaves nothing to play for. {ending.reason}")
    return game, side


def _check(wish: NewGame, variant: str) -> None:
    unusual = wish.odds or wish.black_first
    for clash, message in (
        (
            unusual and (wish.fen or variant != "standard"),
            "Odds and a first move for Black need the usual position.",
        ),
        (
            wish.black_first and wish.laws != "victorian",
            "Only the Victorian laws let Black move first.",
        ),
        (wish.their_time and not wish.time, "Time odds need a time for each side."),
        (wish.boards > 1 and wish.opponent == "shared", "A shared screen has one board."),
        (
            wish.rated and wish.opponent in ("computer", "shared"),
            "A rated game is between two accounts.",
        ),
        (
            wish.rated and (wish.odds or wish.fen or wish.their_time),
            "A rated game has no odds and no set position.",
        ),
    ):
        if clash:
            raise invalid(message)


def _start(wish: NewGame, variant: str) -> Board:
    if wish.fen:
        return board_of({"FEN": wish.fen, "Variant": variant})
    if variant == "chess960":
        return Board.from_chess960_pos(secrets.randbelow(960))
    return starting_board(wish.odds, first=not wish.black_first)


def with_colors_swapped(rules: Rules) -> Rules:
    """Time odds and the blindfold follow the players."""
    if rules.black_time is not None:
        rules = replace(rules, time=rules.black_time, black_time=rules.time)
    return replace(rules, blindfold=tuple(not side for side in rules.blindfold))


def conditions(terms: Terms, game: Game) -> list[str]:
    """All that a player should know before he sits down, besides the time."""
    rules, start = game.rules, game.start_board.root()
    odds = terms.odds and terms.odds.replace("-", " ").capitalize()
    return [
        text
        for holds, text in (
            (terms.rated, "Rated"),
            (start.chess960, "Chess960"),
            (odds, f"{odds} odds"),
            (not odds and not start.chess960 and start != Board(), "From a position"),
            (rules.black_time, f"Black has {rules.black_time}"),
            (rules.is_victorian, "Victorian laws"),
            (rules.touch_move, "Touch-move"),
            (rules.penalties, "Penalties"),
            (len(rules.blindfold) == 2, "Blindfold"),
            (rules.blindfold == (WHITE,), "White is blindfold"),
            (rules.blindfold == (BLACK,), "Black is blindfold"),
            (terms.simul, f"Simul, board {terms.board}"),
        )
        if holds
    ]
