"""Puts printed moves into the order in which they are to be read."""

from itertools import pairwise

from regence.notation.books.printed import Printed, Setting

_TABLE_GAP = 4  # lines between two rows of one table, which fractions need
_MOST_COLUMNS = 16

Cell = list[Printed]  # the moves under one number


def in_order(runs: list[list[Printed]]) -> list[Printed]:
    tables: list[list[Cell]] = []
    for cell in _cells(runs):
        last = tables[-1][-1] if tables else None
        same = (
            last
            and last[0].setting == cell[0].setting == Setting.TABLE
            and cell[0].line - last[-1].line <= _TABLE_GAP
            and not (cell[0].ply == 0 and cell[0].line - last[-1].line > 2)  # the next game
        )
        if not same:
            tables.append([])
        tables[-1].append(cell)
    cells = [cell for table in tables for cell in _down_then_across(table)]
    return [move for cell in _with_sides_paired(cells) for move in cell]


def _cells(runs: list[list[Printed]]) -> list[Cell]:
    cells: list[Cell] = []
    for run in runs:
        for place, move in enumerate(run):
            if (
                place
                and move.second
                and not run[place - 1].second
                and move.number == run[place - 1].number
            ):
                cells[-1].append(move)
            else:
                cells.append([move])
    return cells


def _down_then_across(table: list[Cell]) -> list[Cell]:
    """Each cell joins the column whose numbers it continues."""
    is_numbered = any(cell[0].number is not None for cell in table)
    if not is_numbered or all(a[0].line != b[0].line for a, b in pairwise(table)):
        return table
    columns: list[list[Cell]] = []
    for cell in table:
        first = cell[0]
        recent = columns[-_MOST_COLUMNS:]
        continued = [
            column
            for column in recent
            if first.ply is not None
            and first.ply
            - 1
            - (len(column[-1]) == 1 and not column[-1][0].second and not first.second)
            == column[-1][-1].ply
        ]
        # A number that continues nothing, under a cell, is taken for a misprint.
        under = [
            column
            for column in recent
            if abs(column[-1][0].column - first.column) <= 2
            and column[-1][0].line < first.line
            and first.number != 1
        ]
        if fitting := continued or under:
            min(fitting, key=lambda column: abs(column[-1][0].column - first.column)).append(cell)
        else:
            columns.append([cell])
    for move in (move for cell in table for move in cell if len(columns) > 1):
        move.is_beside = True
    return [cell for column in columns for cell in column]


def _with_sides_paired(cells: list[Cell]) -> list[Cell]:
    """Where all of one side's moves are listed, and then all of the other's."""
    paired: list[Cell] = []
    at = 0
    while at < len(cells):
        first = _one_sided(cells, at)
        second = _one_sided(cells, at + len(first)) if len(first) >= 2 else []
        is_a_pair = len(second) >= 2 and second[0].number == first[0].number
        if is_a_pair and 0 <= len(first) - len(second) <= 1:
            for move in second:
                move.second = True
            for move in first + second:
                move.alone, move.is_beside = False, True
                move.setting, move.run = Setting.TABLE, first[0].run
            paired += [[move, *second[place : place + 1]] for place, move in enumerate(first)]
            at += len(first) + len(second)
        else:
            paired += cells[at : at + max(1, len(first))]
            at += max(1, len(first))
    return paired


def _one_sided(cells: list[Cell], at: int) -> list[Printed]:
    moves: list[Printed] = []
    while at < len(cells) and len(cells[at]) == 1 and (move := cells[at][0]).number is not None:
        if move.setting < Setting.PARAGRAPH:
            break
        if moves and (
            move.number != (moves[-1].number or 0) + 1 or move.second != moves[-1].second
        ):
            break
        moves.append(move)
        at += 1
    return moves
