"""The Berger tables, which pair a round robin."""


def rounds_per_cycle(count: int) -> int:
    """How many rounds it takes for `count` players or teams to meet once."""
    return count if count % 2 else count - 1


def berger_table(
    count: int, cycles: int = 1, *, swapped: bool = True
) -> list[list[tuple[int, int]]]:
    """White and Black for each round and board, numbered from 0.

    With an odd `count`, one player has a free day in each round. If `swapped`, the last two rounds
    before a new cycle change places, so that nobody has one colour three times running.
    """
    rotating = rounds_per_cycle(count)
    table = []
    for round in range(rotating):
        pivot = round * (rotating + 1) // 2 % rotating
        boards = []
        if rotating < count:  # The last player stays on board 1 while the others rotate.
            boards.append((rotating, pivot) if round % 2 else (pivot, rotating))
        for step in range(1, rotating // 2 + 1):
            boards.append(((pivot + step) % rotating, (pivot - step) % rotating))
        table.append(boards)
    return_games = [[(black, white) for white, black in boards] for boards in table]
    rounds = []
    for cycle in range(cycles):
        rounds += return_games if cycle % 2 else table
        if swapped and cycle < cycles - 1 and rotating > 1:
            rounds[-2], rounds[-1] = rounds[-1], rounds[-2]
    return rounds
