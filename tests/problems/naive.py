"""A solver with no short cuts, on python-chess."""


def is_goal(board, stalemate):
    return board.is_stalemate() if stalemate else board.is_checkmate()


def after(board, move, question):
    board.push(move)
    try:
        return question()
    finally:
        board.pop()


def keys(board, moves, is_self_play, stalemate):
    """The moves that force the goal in so many or fewer."""

    def defence_loses():
        if is_self_play and is_goal(board, stalemate):
            return True
        return moves > 1 and any(keys(board, moves - 1, is_self_play, stalemate))

    def attack_wins():
        defences = list(board.legal_moves)
        if not defences:
            return not is_self_play and is_goal(board, stalemate)
        return all(after(board, move, defence_loses) for move in defences)

    return (move.uci() for move in list(board.legal_moves) if after(board, move, attack_wins))


def helps(board, plies, stalemate):
    """Every line that reaches the goal, in so many half-moves or an even number fewer."""
    if plies % 2 == 0 and board.move_stack and is_goal(board, stalemate):
        return [[move.uci() for move in board.move_stack]]
    return [
        line
        for move in (list(board.legal_moves) if plies else ())
        for line in after(board, move, lambda: helps(board, plies - 1, stalemate))
    ]
