"""Turns what a player asks for into a game's start, its rules and its other terms."""

import secrets
from dataclasses import dataclass, replace

from regence.board.board import Board
from regence.board.piece import BLACK, WHITE, Color
from regence.board.variants import ORTHODOX
from regence.laws import Bughouse, Game, Rules, TimeControl, starting_board
from regence.laws.game_kinds import Kind, kind_named, kind_of
from regence.pgn.start_position import board_of
from regence.server.errors import invalid
from regence.server.games.schemas import NewGame


@dataclass(frozen=True)
class Terms:
    """What the laws do not cover. It is stored, so its field names must stay."""

    opponent: str  # as the request named it
    rated: bool = False
    odds: str | None = None
    simul: str | None = None
    board: int | None = None  # in the simul
    host: Color = WHITE  # the side of the one who gives it
    level: int | None = None  # for a computer that is given a seat later
    other: str | None = None  # in bughouse, the id of the other board
    letter: str = ""  # and this one's
    advanced: bool = False  # both players may consult the engine
    created: str = ""  # in UTC, as PGN writes a date and a time
    tournament: str | None = None  # its id; `opponent` is then "paired"
    occasion: str = ""  # its name and the round
    default_time: int | None = None  # seconds for each side's first move
    listed: bool = False  # the lobby shows it while it is played

    @property
    def is_strict(self) -> bool:
        """More than the two players care about the result, so they cannot bend the laws."""
        return self.rated or self.tournament is not None


def build_game(wish: NewGame) -> tuple[Game, Color]:
    """The game, and the side of the one who asked."""
    kind = kind_named(wish.variant)
    _check(wish, kind.name)
    board = _start(wish, kind)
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
        kriegspiel=kind.kriegspiel,
    )
    game = Bughouse([board] * 2, rules).games[0] if kind.name == "bughouse" else Game(board, rules)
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
        (
            wish.number is not None and (wish.fen or variant != "chess960"),
            "A number is for Chess960, in place of a FEN.",
        ),
        (wish.boards > 1 and variant == "bughouse", "Bughouse has no simul."),
        (
            wish.rated and variant not in ORTHODOX,
            "Only chess and Chess960 are rated.",
        ),
        (
            wish.advanced and (wish.rated or wish.blindfold),
            "Advanced chess is neither rated nor blindfold.",
        ),
        (
            wish.advanced and variant.startswith(("bughouse", "kriegspiel")),
            "Advanced chess needs one board that both players see.",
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


def _start(wish: NewGame, kind: Kind) -> Board:
    if wish.fen and kind.name == "standard":
        return board_of({"FEN": wish.fen})
    if wish.fen:
        return Board(wish.fen, variant=kind.variant)
    if kind.name != "standard":
        return kind.start(secrets.SystemRandom(), wish.number)
    return starting_board(wish.odds, first=not wish.black_first)


def with_colors_swapped(rules: Rules) -> Rules:
    """Time odds and the blindfold follow the players."""
    if rules.black_time is not None:
        rules = replace(rules, time=rules.black_time, black_time=rules.time)
    return replace(rules, blindfold=tuple(not side for side in rules.blindfold))


def conditions(terms: Terms, game: Game) -> list[str]:
    """All that a player should know before he sits down, besides the time."""
    rules, start = game.rules, game.start_board.root()
    kind, number = kind_of(start, rules), start.chess960_pos() if start.chess960 else None
    odds = terms.odds and terms.odds.replace("-", " ").capitalize()
    return [
        text
        for holds, text in (
            (terms.tournament, terms.occasion),
            (terms.rated, "Rated"),
            (terms.advanced, "Advanced chess"),
            (kind.name != "standard", kind.title + f" no. {number}" * (number is not None)),
            (odds, f"{odds} odds"),
            (
                not odds and number is None and start != Board(variant=start.variant),
                "From a position",
            ),
            (rules.black_time, f"Black has {rules.black_time}"),
            (rules.is_victorian, "Victorian laws"),
            (rules.touch_move, "Touch-move"),
            (rules.penalties, "Penalties"),
            (len(rules.blindfold) == 2, "Blindfold"),
            (rules.blindfold == (WHITE,), "White is blindfold"),
            (rules.blindfold == (BLACK,), "Black is blindfold"),
            (terms.listed and terms.opponent == "friend", "Listed in the lobby"),
            (terms.simul, f"Simul, board {terms.board}"),
        )
        if holds
    ]
