"""The judges: one module for each subject of the laws.

A function named `check_...` takes the state and a colour. It returns None if that player may go
ahead, and otherwise the reason why not. Checks are cheap, and they never search.

An effect is called once the checks of its action have passed (see `regence.laws.actions`). It
yields events, and the game applies each one before the next is made. It may still refuse its
arguments, but only before its first event, so that a refusal changes nothing.
"""
