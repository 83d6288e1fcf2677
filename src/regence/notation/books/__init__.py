"""Finds and reads the games in a book. A "score" here is the printed record of one game's moves.

`reader` runs these steps in order:

1. `sources` gets the lines out of plain text, HTML, EPUB or PDF.
2. `cleanup` and `layouts` remove page furniture, and put the two moves of each number on one line.
3. `scanner` finds the printed moves, and `placement` tells tables from moves inside a sentence.
4. `move_order` sorts parallel columns into the order of reading.
5. `score_finder` follows each score through the notes, and `unused_moves` collects what is left.
6. `sections` finds the text around each score, from which `headings` and `start_positions` work out
   the players and the starting position.
7. `notation.reading_search` turns the printed moves into legal ones.
8. `transcript` builds the game, with the result from `results` and an issue for each doubt.
"""
