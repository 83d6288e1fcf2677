"""Sorts printed moves into the order of reading, which in parallel columns is not the text's."""

from itertools import pairwise
from typing import TypeAlias

from regence.notation.books.book_text import Placement, PrintedMove

_MAX_ROW_GAP = 4  # Lines between two rows of a table. Fractions need this many.
_MAX_COLUMNS = 16

_Cell: TypeAlias = list[PrintedMove]  # The one or two moves under a number.


def sort_into_reading_order(runs: list[list[PrintedMove]]) -> list[PrintedMove]:
    tables: list[list[_Cell]] = []
    for cell in _group_into_cells(runs):
        if not tables or not _continues_table(tables[-1][-1], cell):
            tables.append([])
        tables[-1].append(cell)
    cells = [cell for table in tables for cell in _sort_by_column(table)]
    return [move for cell in _pair_separate_sides(cells) for move in cell]


def _group_into_cells(runs: list[list[PrintedMove]]) -> list[_Cell]:
    cells: list[_Cell] = []
    for run in runs:
        cells.append([run[0]])
        for previous, move in pairwise(run):
            if move.is_second and not previous.is_second and move.number == previous.number:
                cells[-1].append(move)
            else:
                cells.append([move])
    return cells


def _continues_table(previous: _Cell, cell: _Cell) -> bool:
    gap = cell[0].line - previous[-1].line
    starts_next_game = cell[0].ply == 0 and gap > 2
    both_in_tables = previous[0].placement == cell[0].placement == Placement.TABLE
    return both_in_tables and gap <= _MAX_ROW_GAP and not starts_next_game


def _sort_by_column(table: list[_Cell]) -> list[_Cell]:
    """Each cell joins the column whose numbers it continues."""
    is_numbered = any(cell[0].number is not None for cell in table)
    shares_lines = any(left[0].line == right[0].line for left, right in pairwise(table))
    if not (is_numbered and shares_lines):
        return table
    columns: list[list[_Cell]] = []
    for cell in table:
        column = _column_for(cell[0], columns[-_MAX_COLUMNS:])
        if column:
            column.append(cell)
        else:
            columns.append([cell])
    if len(columns) > 1:
        for cell in table:
            for move in cell:
                move.in_parallel_columns = True
    return [cell for column in columns for cell in column]


def _column_for(move: PrintedMove, columns: list[list[_Cell]]) -> list[_Cell] | None:
    candidates = [column for column in columns if _comes_next(column[-1], move)]
    if not candidates and move.number != 1:
        # A number that continues nothing, but stands under a cell, is taken for a misprint.
        candidates = [column for column in columns if _stands_under(column[-1][0], move)]
    return min(candidates, key=lambda column: abs(column[-1][0].column - move.column), default=None)


def _comes_next(cell: _Cell, move: PrintedMove) -> bool:
    if move.ply is None:
        return False
    lists_one_side = len(cell) == 1 and not cell[0].is_second and not move.is_second
    return cell[-1].ply == move.ply - (2 if lists_one_side else 1)


def _stands_under(above: PrintedMove, move: PrintedMove) -> bool:
    return abs(above.column - move.column) <= 2 and above.line < move.line


def _pair_separate_sides(cells: list[_Cell]) -> list[_Cell]:
    """Some books list all of one side's moves, and then all of the other's."""
    paired: list[_Cell] = []
    at = 0
    while at < len(cells):
        first = _one_sided_list(cells, at)
        second = _one_sided_list(cells, at + len(first)) if len(first) >= 2 else []
        start_alike = len(second) >= 2 and second[0].number == first[0].number
        if start_alike and 0 <= len(first) - len(second) <= 1:
            for move in second:
                move.is_second = True
            for move in first + second:
                move.side_unknown = False
                move.in_parallel_columns = True
                move.placement = Placement.TABLE
                move.run = first[0].run
            paired += [[move, *second[index : index + 1]] for index, move in enumerate(first)]
            at += len(first) + len(second)
        else:
            length = max(1, len(first))
            paired += cells[at : at + length]
            at += length
    return paired


def _one_sided_list(cells: list[_Cell], start: int) -> list[PrintedMove]:
    """The moves from `start` on that stand alone under consecutive numbers."""
    moves: list[PrintedMove] = []
    for at in range(start, len(cells)):
        move = cells[at][0]
        if len(cells[at]) > 1 or move.number is None or move.placement < Placement.PARAGRAPH:
            break
        if moves and (moves[-1].number != move.number - 1 or moves[-1].is_second != move.is_second):
            break
        moves.append(move)
    return moves
