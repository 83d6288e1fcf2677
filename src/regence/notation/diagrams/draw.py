"""`draw`: a position as text or as a picture."""

from itertools import takewhile

from regence.board.board import Board
from regence.board.core.arguments import as_color, as_square
from regence.board.errors import ChessError, type_name
from regence.board.piece import KNIGHT, PAWN, WHITE, Color, Piece
from regence.board.setup import Setup
from regence.board.squares import FILE_NAMES, RANK_NAMES, SQUARE_NAMES, Square
from regence.board.text.diagram import rows_seen_by
from regence.notation.diagrams.svg import svg

STYLES = ("ascii", "unicode", "svg")
SMALLEST, LARGEST = 64, 4096  # pixels

# The top, a middle and the bottom rule, each as its left, joint and right; then - and |.
_FRAMES = {"ascii": ("+++", "+++", "+++", "-|"), "unicode": ("┌┬┐", "├┼┤", "└┴┘", "─│")}


def draw(
    position: Board | Setup,
    style: str = "ascii",
    *,
    orientation: Color = WHITE,
    mark: Square | None = None,
    size: int = 400,
) -> str:
    """`mark` is the square of a man whose moves are to be shown. `size` is an SVG's, in pixels."""
    if not isinstance(position, Board | Setup):
        raise TypeError(f"expected a regence.Board or Setup, not {type_name(position)}")
    if style not in STYLES:
        raise ChessError(str(style), f"a diagram's styles are {', '.join(STYLES)}")
    if not SMALLEST <= size <= LARGEST:
        raise ChessError(str(size), f"a diagram has from {SMALLEST} to {LARGEST} pixels a side")
    men, rows = Setup(position.fen()), rows_seen_by(bool(as_color(orientation)))
    variant = position.variant if isinstance(position, Board) else "standard"
    marked = set() if mark is None else reach(men, as_square(mark), variant)
    if style == "svg":
        return svg(men.pieces, rows, marked, int(size))
    *rules, (across, down) = map(tuple, _FRAMES[style])
    top, middle, bottom = (f"  {a}{b.join([across * 3] * 8)}{c}" for a, b, c in rules)
    symbol = Piece.symbol if style == "ascii" else Piece.unicode_symbol

    def cell(at: Square) -> str:
        if at in men.pieces:
            return f"{' *'[at in marked]}{symbol(men.pieces[at])} "
        return " * " if at in marked else "   "

    ranks = (f"{RANK_NAMES[row[0] >> 3]} {down}{down.join(map(cell, row))}{down}" for row in rows)
    files = "".join(f"{FILE_NAMES[at & 7]:>4}" for at in rows[0])
    return "\n".join([top, f"\n{middle}\n".join(ranks), bottom, f" {files}"])


def draw_png(
    position: Board | Setup,
    *,
    orientation: Color = WHITE,
    mark: Square | None = None,
    size: int = 400,
) -> bytes:
    import resvg_py

    picture = draw(position, "svg", orientation=orientation, mark=mark, size=size)
    return bytes(resvg_py.svg_to_bytes(svg_string=picture, skip_system_fonts=True))


def reach(men: Setup, origin: Square, variant: str) -> set[Square]:
    """Whichever side is to move. A teaching diagram may well have no kings."""
    if origin not in men.pieces:
        raise ChessError(
            SQUARE_NAMES[origin], "there is no man on that square to mark the moves of"
        )
    piece, men = men.pieces[origin], Setup(men.fen())
    if men.turn != piece.color:
        men.turn, men.ep_square = piece.color, None
    for rules in (variant, "chess960"):
        if not men.faults(variant=rules):
            moves = men.board(variant=rules).legal_moves
            return {
                move.to_square for move in moves if move.from_square == origin and not move.drop
            }
    # Every other man becomes a knight, which may stand anywhere, under rules with no check.
    others = {at: Piece(KNIGHT, man.color) for at, man in men.pieces.items()}
    men.pieces, men.pockets = others | {origin: piece}, ""
    board = men.board(variant="antichess")
    attacked, occupied = set(board.attacks(origin)), men.pieces.keys()
    if piece.piece_type != PAWN:
        return {at for at in attacked if board.color_at(at) != piece.color}
    up = 8 if piece.color else -8
    ahead = [origin + up, origin + 2 * up][: 1 + (origin >> 3 == (1 if piece.color else 6))]
    free = takewhile(lambda at: at not in occupied, ahead)
    return {at for at in attacked if board.color_at(at) == (not piece.color)} | set(free)
