"""The Berger tables, by which all meet all."""


def berger_table(
    count: int, cycles: int = 1, *, swapped: bool = True
) -> list[list[tuple[int, int]]]:
    """For each round and board, White and Black, counted from 0. Of an odd number, one rests."""
    last = count - 1 + count % 2  # he keeps board 1, while the others go round
    table = []
    for round in range(last):
        pivot = round * (last + 1) // 2 % last
        top = [(last, pivot) if round % 2 else (pivot, last)] * (last < count)
        rest = (((pivot + step) % last, (pivot - step) % last) for step in range(1, last // 2 + 1))
        table.append([*top, *rest])
    reverse = [[(black, white) for white, black in round] for round in table]
    rounds = []
    for cycle in range(cycles):
        rounds += reverse if cycle % 2 else table
        if swapped and cycle < cycles - 1 and last > 1:
            # As FIDE advises, or somebody would have one colour three times running.
            rounds[-2:] = rounds[:-3:-1]
    return rounds
