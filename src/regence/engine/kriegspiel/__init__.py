"""The computer at Kriegspiel. It is given a seat's view, and so knows no more than a person."""
