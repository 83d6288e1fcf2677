"""What each typed command does. One that takes arguments removes them from `words`."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from difflib import get_close_matches
from typing import TYPE_CHECKING, NamedTuple

from regence import (
    COLOR_NAMES,
    ChessError,
    Color,
    IllegalMoveError,
    InvalidMoveError,
    Piece,
    parse_square,
)
from regence.cli.terminal.keyboard import take_move
from regence.engine import Limit
from regence.laws import RefusedError
from regence.laws.game_kinds import Kind, kind_of
from regence.laws.kriegspiel.own_side import spelt
from regence.notation.grammars.names import NOTATIONS

if TYPE_CHECKING:
    from regence.cli.terminal.session import Sitting

_HINT = Limit(nodes=300_000)
_OTHER_NAMES = {
    "?": "help", "q": "quit", "exit": "quit", "takeback": "undo", "jadoube": "adjust",
    "j'adoube": "adjust", "j’adoube": "adjust", "new": "again", "rematch": "again",
    "resume": "pause", "offer": "draw", "any?": "any",
}  # fmt: skip


class Command(NamedTuple):
    run: Callable[["Commands", list[str]], object]
    usage: str
    meaning: str


def command_named(word: str) -> str:
    return _OTHER_NAMES.get(word.lower(), word.lower())


def in_a_sentence(error: ChessError, commands: Iterable[str]) -> str:
    text = f"{str(error)[0].upper()}{str(error)[1:]}."
    if not isinstance(error, InvalidMoveError):
        return text
    near = get_close_matches(error.text[:20].lower(), list(commands), 1)
    return f"{text} Did you mean {near[0]}?" if near else f"{text} Type help for more."


class Commands:
    def __init__(self, sitting: "Sitting") -> None:
        self._sitting, self._screen, self._speller = sitting, sitting.screen, sitting.speller
        self._look_up()

    def _look_up(self) -> None:
        self._table = self._sitting.table
        self._game, self._actor, self._at = self._table.game, self._table.actor, self._table.now()

    def obey(self, words: list[str]) -> None:
        """Carry out the move or command that `words` start with."""
        self._look_up()
        name = command_named(words[0])
        if not self._game.rules.kriegspiel and self._speller.words_in_move(words):
            self._move(self._speller.take(self._game.board, words))
        elif name in _COMMANDS:
            words.pop(0)
            _COMMANDS[name].run(self, words)
        elif name.startswith("castl"):
            raise RefusedError(
                words.pop(0), "type O-O for the king's side, or O-O-O for the queen's"
            )
        else:
            own = self._game.view(self._actor).own
            self._move(take_move(own.men if own else self._game.board, words))

    def explain(self, error: ChessError) -> str:
        blind = self._actor in self._game.rules.blindfold and not self._game.outcome()
        if isinstance(error, IllegalMoveError) and blind:  # the reason would tell
            error = IllegalMoveError(error.text, "it cannot be played here")
        return in_a_sentence(error, _COMMANDS)

    def _move(self, text: str) -> None:
        game, actor = self._game, self._actor
        try:
            game.move(actor, text, at=self._at)
        except IllegalMoveError as error:
            # Trying to move a man is touching him.
            for square in error._touched if game.rules.touch_move else ():
                game.touch(actor, square, at=self._at)
            raise
        if game.rules.is_victorian and "+" in text:
            with suppress(RefusedError):  # a false call of check counts for nothing
                game.call_check(actor, at=self._at)

    def _other_than(self, proposer: Color | None) -> Color:
        """Who is to answer. With two players, that need not be the mover."""
        return self._actor if self._table.person is not None or proposer is None else not proposer

    def _look(self) -> None:
        """Whatever shows the position is a peek, to a blindfold player."""
        if self._actor in self._game.rules.blindfold and not self._game.outcome():
            self._game.peek(self._actor, at=self._at)

    def _help(self, words: list[str]) -> None:
        words.clear()
        rules, view = self._game.rules, self._game.view()
        relevant = {
            "again": view.outcome, "accept": view.draw_offer is not None, "pause": rules.is_timed,
            "appeal": rules.is_timed, "increment": rules.is_timed, "touch": rules.touch_move,
            "adjust": rules.touch_move, "demand": rules.is_victorian, "penalty": view.penalty,
            "check": rules.is_victorian and self._table.person is None, "peek": rules.blindfold,
            "board": len(self._sitting.tables) > 1, "decline": view.draw_offer is not None,
            "abort": view.plies < 2, "any": rules.kriegspiel not in (None, "wild16"),
            "guess": rules.kriegspiel, "undo": not rules.kriegspiel, "claim": not rules.kriegspiel,
            "rules": self._kind().name != "standard", "notation": not rules.kriegspiel,
        }  # fmt: skip
        listed = [command for name, command in _COMMANDS.items() if relevant.get(name, True)]
        self._screen.explain([f"{command.usage:<11}{command.meaning}" for command in listed])
        self._screen.say("Type a move: e4, Nf3, exd5, O-O, e8=Q; or its two squares: g1f3, e7e8q.")
        if self._kind().name == "crazyhouse":
            self._screen.say("Drop a man from your pocket with N@f3 or P@e4.")

    def _kind(self) -> Kind:
        return kind_of(self._game.start_board, self._game.rules)

    def _rules(self, words: list[str]) -> None:
        for sentence in self._kind().rules:
            self._screen.say(sentence)

    def _any(self, words: list[str]) -> None:
        self._game.ask_any(self._actor, at=self._at)

    def _guess(self, words: list[str]) -> None:
        """Qd8 marks a square, d8 wipes it, and a bare `guess` wipes all."""
        marks, words[:] = words[:], []
        if not self._game.view(self._actor).own:
            raise RefusedError("mark a guess", "that is for Kriegspiel")
        guesses = dict(self._table.guesses[self._actor]) if marks else {}
        for mark in marks:
            guesses.pop(square := parse_square(mark[-2:]), None)
            if mark[:-2]:
                guesses[square] = Piece(Piece.from_symbol(mark[:-2]).piece_type, not self._actor)
        self._table.guesses[self._actor].clear()
        self._table.guesses[self._actor].update(guesses)
        self._sitting.show()

    def _hint(self, words: list[str]) -> None:
        if self._game.outcome():
            raise RefusedError("give a hint", "the game is over")
        self._look()
        if (view := self._game.view(self._actor)).own and view.own.tries:
            self._screen.say(f"Hint: {spelt(view.own.men, self._sitting.adviser.think(view))}")
            return
        if view.own:
            raise RefusedError("give a hint", "the game is paused")
        board = self._game.board
        info = self._sitting.engine.analyse(board, _HINT, root_moves=self._game.view().allowed)
        self._screen.say(f"Hint: {self._speller.move(board, info['pv'][0])}")

    def _moves(self, words: list[str]) -> None:
        self._look()
        if own := self._game.view(self._actor).own:
            self._screen.say(" ".join(sorted(spelt(own.men, move) for move in own.tries)))
            return
        board = self._game.board
        self._screen.say(
            self._speller.moves(board, [*(self._game.view().allowed or board.legal_moves)])
        )

    def _notation(self, words: list[str]) -> None:
        name, words[:] = " ".join(words), []
        if name:
            self._sitting.write_in(name)
            self._screen.say(f"Type a move such as {self._speller.example}")
        else:
            self._screen.explain([f"{name:<13}{example}" for name, example in NOTATIONS.items()])

    def _fen(self, words: list[str]) -> None:
        self._look()
        own, board = self._game.view(self._actor).own, self._game.board
        self._screen.say(own.men.fen() if own else board.fen(shredder=board.chess960))

    def _pgn(self, words: list[str]) -> None:
        if self._game.view().own:
            raise RefusedError("print the game", "its moves are secret until it is over")
        self._look()
        self._screen.explain(str(self._sitting.score_sheets(self._table)[-1]).splitlines())

    def _peek(self, words: list[str]) -> None:
        self._look()
        self._sitting.show(peeking=True)

    def _flip(self, words: list[str]) -> None:
        self._table.flipped = not self._table.flipped
        self._sitting.show()

    def _undo(self, words: list[str]) -> None:
        if self._game.outcome():
            self._table.reopen()
            self._screen.say(
                f"The game goes on from move {self._table.game.board.fullmove_number}."
            )
        elif self._table.person is None:
            # Both are at the keyboard, so typing it is consent.
            self._game.ask_takeback(not self._actor, at=self._at)
            self._game.accept_takeback(self._actor, at=self._at)
        else:
            self._game.ask_takeback(self._actor, at=self._at)

    def _named(self, words: list[str]) -> Color | None:
        """Two players may say for whom a command is: `resign white`."""
        if words and words[0].lower() in COLOR_NAMES:
            side = words.pop(0).lower() == "white"
            if self._table.person not in (None, side):
                raise RefusedError("do that", "that side is the computer's")
            return side
        return None

    def _draw(self, words: list[str]) -> None:
        if words and words[0].lower() == "draw":
            words.pop(0)
        side = self._named(words)
        if side is None:
            side = self._other_than(self._game.view().draw_offer)
        may_claim = self._game.view(side, at=self._at).may_claim
        (self._game.claim_draw if may_claim else self._game.offer_draw)(side, at=self._at)

    def _accept(self, words: list[str]) -> None:
        self._game.accept_draw(self._other_than(self._game.view().draw_offer), at=self._at)

    def _decline(self, words: list[str]) -> None:
        self._game.decline_draw(self._other_than(self._game.view().draw_offer), at=self._at)

    def _claim(self, words: list[str]) -> None:
        if words and words[0].lower() == "draw":
            words.pop(0)
        self._game._state.require_revocable("claim a draw")
        declared = self._speller.take(self._game.board, words) if words else None
        self._game.claim_draw(self._actor, declared, at=self._at)

    def _resign(self, words: list[str]) -> None:
        side = self._named(words)
        self._game.resign(self._actor if side is None else side, at=self._at)

    def _abort(self, words: list[str]) -> None:
        self._game.abort(self._actor, at=self._at)

    def _pause(self, words: list[str]) -> None:
        (self._game.resume if self._game.view().paused else self._game.pause)(at=self._at)

    def _appeal(self, words: list[str]) -> None:
        self._game.appeal(self._actor, at=self._at)

    def _increment(self, words: list[str]) -> None:
        self._game.ask_increment(self._actor, at=self._at)

    def _touch(self, words: list[str]) -> None:
        names, words[:] = words[:], []
        if not names:
            raise RefusedError("touch a man", "name his square, as in: touch e2")
        man, *tried = map(parse_square, names)
        self._game.touch(self._actor, man, tried=tried, at=self._at)

    def _adjust(self, words: list[str]) -> None:
        man = parse_square(words.pop(0)) if words else None
        self._game.adjust(self._actor, at=self._at)
        if man is not None:
            self._game.touch(self._actor, man, at=self._at)

    def _check(self, words: list[str]) -> None:
        self._game.call_check(self._other_than(self._game.turn), at=self._at)

    def _demand(self, words: list[str]) -> None:
        words.clear()
        self._game.demand_mate(self._actor, at=self._at)

    def _penalty(self, words: list[str]) -> None:
        penalty, choice = self._game.view().penalty, words.pop(0).lower() if words else ""
        self._game.choose_penalty(
            self._other_than(not penalty.holder if penalty else None), choice, at=self._at
        )

    def _board(self, words: list[str]) -> None:
        numbers = [str(number) for number in range(1, len(self._sitting.tables) + 1)]
        if not words:
            self._sitting.show()
        elif (number := words.pop(0)) in numbers:
            self._sitting.go_to(numbers.index(number))
        else:
            raise RefusedError(
                "go to that board", f"the boards are numbered from 1 to {numbers[-1]}"
            )

    def _again(self, words: list[str]) -> None:
        self._sitting.play_again()

    def _quit(self, words: list[str]) -> None:
        self._sitting.leaving = True


_COMMANDS = {
    usage.split()[0]: Command(run, usage, meaning)
    for run, usage, meaning in (
        (Commands._help, "help", "show this"),
        (Commands._hint, "hint", "suggest a move"),
        (Commands._moves, "moves", "list your moves"),
        (Commands._rules, "rules", "of this variant"),
        (Commands._any, "any", "can a pawn capture?"),
        (Commands._guess, "guess Qd8", "mark; d8 unmarks"),
        (Commands._undo, "undo", "take a move back"),
        (Commands._flip, "flip", "turn the board"),
        (Commands._notation, "notation", "list, or choose one"),
        (Commands._draw, "draw", "offer or claim one"),
        (Commands._accept, "accept", "agree to the draw"),
        (Commands._decline, "decline", "refuse the draw"),
        (Commands._claim, "claim Kg1", "claim with that move"),
        (Commands._resign, "resign", "give up"),
        (Commands._abort, "abort", "end with no result"),
        (Commands._pause, "pause", "stop or start clocks"),
        (Commands._appeal, "appeal", "draw, if short of time"),
        (Commands._increment, "increment", "ask for 5 s a move"),
        (Commands._touch, "touch e2", "touch a man"),
        (Commands._adjust, "adjust e2", "j'adoube"),
        (Commands._check, "check", "call check"),
        (Commands._demand, "demand", "mate in fifty moves"),
        (Commands._penalty, "penalty X", "enforce your choice"),
        (Commands._peek, "peek", "look; it is counted"),
        (Commands._board, "board 2", "go to that board"),
        (Commands._fen, "fen", "print the position"),
        (Commands._pgn, "pgn", "print the game"),
        (Commands._again, "again", "play another game"),
        (Commands._quit, "quit", "leave; it is saved"),
    )
}
