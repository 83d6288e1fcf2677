"""What each typed move or command does. A command removes its arguments from the line's words."""

from collections.abc import Callable
from dataclasses import replace
from difflib import get_close_matches
from typing import NamedTuple

from regence import COLOR_NAMES, ChessError, Color, InvalidMoveError, Move, Piece, parse_square
from regence.board.text.san import parse_written_move
from regence.board.variants import load_variant
from regence.cli.terminal.contests import Contest, Contests
from regence.cli.terminal.display import Display
from regence.cli.terminal.move_input import take_move
from regence.engine.computer.player import Computer
from regence.laws import Game, RefusedError, Seat, Visibility
from regence.laws.game_kinds import kind_of
from regence.laws.seats.typed_moves import play_typed_move
from regence.notation.grammars.names import NOTATIONS
from regence.support.messages import Message

_ALIASES = {
    "?": "help", "q": "quit", "exit": "quit", "takeback": "undo", "jadoube": "adjust",
    "j'adoube": "adjust", "j’adoube": "adjust", "new": "again", "rematch": "again",
    "resume": "pause", "offer": "draw", "any?": "any", "ask": "need", "bpgn": "pgn",
}  # fmt: skip
_PIECE_LETTERS = {"p": "pawn", "n": "knight", "b": "bishop", "r": "rook", "q": "queen"}


class Commands:
    """`is_live` is false when the input is a pipe."""

    def __init__(
        self, contests: Contests, display: Display, adviser: Computer, *, is_live: bool
    ) -> None:
        self.wants_to_quit = False
        self._contests = contests
        self._display = display
        self._screen = display.screen
        self._notation = display.notation
        self._adviser = adviser
        self._is_live = is_live
        self._at = 0.0  # when the command that is being run was given

    @property
    def _contest(self) -> Contest:
        return self._contests.current

    @property
    def _game(self) -> Game:
        return self._contest.game

    @property
    def _seat(self) -> Seat:
        return self._contest.seat

    def run(self, words: list[str]) -> None:
        """Carry out the move or command that `words` start with, and remove it from them."""
        self._at = self._contest.now()
        name = _ALIASES.get(words[0].lower(), words[0].lower())
        is_move = self._seat.reads_any_notation and self._notation.words_in_move(words)
        if not is_move and name in _COMMANDS:
            words.pop(0)
            _COMMANDS[name].run(self, words)
        elif not is_move and name.startswith("castl"):
            how = Message("how_to_castle", "type O-O for the kingside, or O-O-O for the queenside")
            raise RefusedError(words.pop(0), how)
        elif self._must_wait_to_move():
            self._queue_premove(words)
        else:
            play_typed_move(self._game, self._contest.color, self._take_move(words), at=self._at)

    def explain(self, error: ChessError) -> str:
        """The error as a sentence for the player."""
        text = str(self._seat.visibility.censor(error))
        text = text[0].upper() + text[1:]
        if not text.endswith("."):
            text += "."
        if not isinstance(error, InvalidMoveError):
            return text
        similar = get_close_matches(error.text[:20].lower(), list(_COMMANDS), 1)
        return f"{text} Did you mean {similar[0]}?" if similar else f"{text} Type help for more."

    def _act(self, action: str, *arguments: object) -> None:
        self._seat.act(action, *arguments, at=self._at)

    # Moves

    def _take_move(self, words: list[str]) -> str:
        if self._seat.reads_any_notation:
            return self._notation.take_move(self._game.board, words)
        return take_move(self._game.board, words, self._seat.parse_move)

    def _must_wait_to_move(self) -> bool:
        """Only with a second board does the player get to type while they have no move."""
        game = self._game
        if not (self._is_live and self._contest.session.has_teams) or game.outcome():
            return False
        return game.turn != self._contest.color or not game.status.has_legal_move

    def _queue_premove(self, words: list[str]) -> None:
        if count := self._notation.words_in_move(words):
            text = " ".join(words[:count])
            del words[:count]
        else:
            text = take_move(self._game.board, words)
            parse_written_move(text)  # It raises an error for what is no move at all.
        self._contest.premove = text
        self._screen.say(f"{text} will be played on your turn, if it is legal then.")

    def play_premove(self) -> bool:
        """Try the move that was typed out of turn, if its turn has come."""
        contest, game = self._contest, self._game
        if not contest.premove or self._must_wait_to_move() or game.outcome() or game.status.paused:
            return False
        words = contest.premove.split()
        contest.premove = None
        try:
            played = game.move(contest.color, self._take_move(words), at=contest.now())[0]
        except ChessError as error:
            self._screen.warn(self.explain(error))
        else:
            if self._screen.redraws:  # There, moves are not otherwise reported.
                self._screen.say(self._notation.describe(played, game.board))
        return True

    def _format_move(self, visibility: Visibility, move: Move) -> str:
        if self._seat.reads_any_notation:
            return self._notation.format_move(self._game.board, move)
        return visibility.format_move(move)

    # Commands that show something

    def help(self, words: list[str]) -> None:
        words.clear()
        listed = [command for command in _COMMANDS.values() if command.applies(self._contests)]
        self._screen.show_list([f"{command.usage:<12}{command.meaning}" for command in listed])
        self._screen.say("Type a move: e4, Nf3, exd5, O-O, e8=Q; or its two squares: g1f3, e7e8q.")
        if load_variant(self._game.status.variant).flags.pockets:
            self._screen.say("Drop a piece from your pocket with N@f3 or P@e4.")
        if self._contest.session.has_teams:
            self._screen.say("A move that you type out of turn is played when your turn comes.")

    def rules(self, words: list[str]) -> None:
        for sentence in kind_of(self._game.start_board, self._game.rules).rules:
            self._screen.say(sentence)

    def hint(self, words: list[str]) -> None:
        if self._game.outcome():
            raise RefusedError("give a hint", Message("game_over", "the game is over"))
        visibility = self._seat.look(self._at)
        view = self._seat.view(self._at)
        if not (view.own.tries if view.own else visibility.open_moves()):
            raise RefusedError("give a hint", Message("no_move_to_hint", "you have no move now"))
        if visibility.sees_board:  # A blindfold player's own view has no board.
            view = replace(view, board=self._game.board)
        self._screen.say(f"Hint: {self._format_move(visibility, self._adviser.hint(view))}")

    def moves(self, words: list[str]) -> None:
        visibility = self._seat.look(self._at)
        texts = sorted(self._format_move(visibility, move) for move in visibility.open_moves())
        separator = "; " if any(" " in text for text in texts) else " "
        self._screen.say(separator.join(texts) or "You have no move now.")

    def fen(self, words: list[str]) -> None:
        visibility = self._seat.look(self._at)
        if visibility.hides_moves:
            self._screen.say(visibility.fen() or "")
            return
        boards = [game.status.position() for game in self._contest.session.games]
        self._screen.say(" | ".join(board.fen(shredder=board.chess960) for board in boards))

    def pgn(self, words: list[str]) -> None:
        if self._seat.look(self._at).hides_moves:
            secret = Message("moves_are_secret", "its moves are secret until it is over")
            raise RefusedError("print the game", secret)
        self._screen.show_list(str(self._contests.score_sheets_of(self._contest)[-1]).splitlines())

    def peek(self, words: list[str]) -> None:
        self._seat.look(self._at)
        self._display.show_board(peeking=True)

    def flip(self, words: list[str]) -> None:
        self._contest.is_flipped = not self._contest.is_flipped
        self._display.show_board()

    def notation(self, words: list[str]) -> None:
        name = " ".join(_take_all(words))
        if not name:
            self._screen.show_list([f"{name:<13}{example}" for name, example in NOTATIONS.items()])
            return
        if not self._seat.reads_any_notation:
            fixed = Message("notation_is_fixed", "Kriegspiel has its own")
            raise RefusedError("change the notation", fixed)
        self._notation.choose(name)
        self._contests.settings = replace(self._contests.settings, notation=self._notation.name)
        self._display.show_board()
        self._screen.say(f"Type a move such as {self._notation.example}")

    def guess(self, words: list[str]) -> None:
        """Qd8 marks a square, d8 clears it, and no argument clears them all."""
        marks = _take_all(words)
        if not self._seat.visibility.hides_moves:
            raise RefusedError("mark a guess", Message("not_kriegspiel", "that is for Kriegspiel"))
        color = self._contest.color
        guesses = dict(self._contest.guesses[color]) if marks else {}
        for mark in marks:
            letter, square = mark[:-2], parse_square(mark[-2:])
            guesses.pop(square, None)
            if letter:
                guesses[square] = Piece(Piece.from_symbol(letter).piece_type, not color)
        self._contest.guesses[color] = guesses
        self._display.show_board()

    # Commands that act in the game

    def _take_side(self, words: list[str]) -> Color | None:
        """Two players may say whom a command is for, as in `resign white`."""
        if not words or words[0].lower() not in COLOR_NAMES:
            return None
        color = words.pop(0).lower() == "white"
        if color not in self._seat.colors:
            raise RefusedError("do that", Message("computers_side", "that side is the computer's"))
        return color

    def undo(self, words: list[str]) -> None:
        if self._game.outcome():
            self._contest.reopen()
            self._screen.say(f"The game goes on from move {self._game.board.fullmove_number}.")
        else:
            self._act("ask_takeback")

    def draw(self, words: list[str]) -> None:
        _skip_word(words, "draw")
        color = self._take_side(words)
        if color is None:
            color = self._seat.actor("accept_draw")  # Offering a draw in reply accepts one.
        if self._game.view(color, at=self._at).may_claim:
            self._game.claim_draw(color, at=self._at)
        else:
            self._game.offer_draw(color, at=self._at)

    def claim(self, words: list[str]) -> None:
        _skip_word(words, "draw")
        self._game.status.require_revocable("claim a draw")
        declared = self._take_move(words) if words else None
        self._game.claim_draw(self._contest.color, declared, at=self._at)

    def resign(self, words: list[str]) -> None:
        color = self._take_side(words)
        self._game.resign(self._contest.color if color is None else color, at=self._at)

    def pause(self, words: list[str]) -> None:
        self._act("resume" if self._game.status.paused else "pause")

    def touch(self, words: list[str]) -> None:
        names = _take_all(words)
        if not names:
            how = Message("touch_needs_square", "name its square, as in: touch e2")
            raise RefusedError("touch a piece", how)
        square, *tried = map(parse_square, names)
        self._act("touch", square, tried)

    def adjust(self, words: list[str]) -> None:
        square = parse_square(words.pop(0)) if words else None
        self._act("adjust")
        if square is not None:
            self._act("touch", square)

    def demand(self, words: list[str]) -> None:
        words.clear()
        self._act("demand_mate")

    def penalty(self, words: list[str]) -> None:
        self._act("choose_penalty", words.pop(0).lower() if words else "")

    def need(self, words: list[str]) -> None:
        _skip_word(words, "for")
        _skip_word(words, "a")
        wanted = " ".join(_take_all(words)).lower()
        self._act("signal", None if wanted == "nothing" else _PIECE_LETTERS.get(wanted, wanted))

    # Commands about the contests

    def board(self, words: list[str]) -> None:
        if not words:
            self._display.show_board()
            return
        count = len(self._contests.all)
        numbers = [str(number) for number in range(1, count + 1)]
        number = words.pop(0)
        if number not in numbers:
            reason = Message(
                "no_such_simul_board", "the boards are numbered from 1 to {count}", count=count
            )
            raise RefusedError("go to that board", reason)
        self._display.go_to(numbers.index(number))

    def again(self, words: list[str]) -> None:
        self._contests.play_again()
        self._display.go_to(0)

    def quit(self, words: list[str]) -> None:
        self.wants_to_quit = True


def _take_all(words: list[str]) -> list[str]:
    taken = words.copy()
    words.clear()
    return taken


def _skip_word(words: list[str], word: str) -> None:
    if words and words[0].lower() == word:
        words.pop(0)


Handler = Callable[[Commands, list[str]], None]
Condition = Callable[[Contests], bool]


def _action(name: str, *arguments: object) -> Handler:
    """A command that is just one action of the laws."""
    return lambda commands, words: commands._act(name, *arguments)


# Conditions for `help` to list a command. Any command can be typed, and is refused with a reason.


def _may(*actions: str) -> Condition:
    return lambda contests: not set(actions).isdisjoint(contests.current.seat.may())


def _is_revocable(contests: Contests) -> bool:
    return not contests.current.game.status.is_irrevocable


def _is_in_play(contests: Contests) -> bool:
    return contests.current.session.outcome() is None


def _has_claims(contests: Contests) -> bool:
    return _is_in_play(contests) and _is_revocable(contests)


def _has_appeals(contests: Contests) -> bool:
    return contests.settings.rules.is_timed and _has_claims(contests)


def _hides_moves(contests: Contests) -> bool:
    return contests.current.seat.visibility.hides_moves


def _shows_moves(contests: Contests) -> bool:
    return not _hides_moves(contests)


def _has_notations(contests: Contests) -> bool:
    return contests.current.seat.reads_any_notation


def _is_variant(contests: Contests) -> bool:
    return contests.settings.variant != "standard"


def _has_calls_of_check(contests: Contests) -> bool:
    is_victorian = contests.settings.rules.is_victorian
    return is_victorian and contests.current.seat.is_shared and _is_in_play(contests)


class Command(NamedTuple):
    usage: str
    meaning: str  # It must fit beside the board, in 22 characters.
    run: Handler
    applies: Condition = lambda contests: True


_COMMANDS = {
    command.usage.split()[0]: command
    for command in (
        Command("help", "show this list", Commands.help),
        Command("hint", "suggest a move", Commands.hint, _is_in_play),
        Command("moves", "list your moves", Commands.moves, _is_in_play),
        Command("rules", "explain this variant", Commands.rules, _is_variant),
        Command("any", "can a pawn capture?", _action("ask_any"), _may("ask_any")),
        Command("guess Qd8", "mark it; d8 unmarks", Commands.guess, _hides_moves),
        Command("need knight", "or: need nothing", Commands.need, _may("signal")),
        Command("wait", "ask partner to wait", _action("signal", "wait"), _may("signal")),
        Command("go", "ask partner to move", _action("signal", "go"), _may("signal")),
        Command("undo", "take a move back", Commands.undo, _is_revocable),
        Command("flip", "flip the board", Commands.flip),
        Command("notation", "list, or choose one", Commands.notation, _has_notations),
        Command("draw", "offer or claim a draw", Commands.draw, _is_in_play),
        Command("accept", "agree to the draw", _action("accept_draw"), _may("accept_draw")),
        Command("decline", "refuse the draw", _action("decline_draw"), _may("decline_draw")),
        Command("claim Kg1", "claim with that move", Commands.claim, _has_claims),
        Command("resign", "give up", Commands.resign, _is_in_play),
        Command("abort", "end with no result", _action("abort"), _may("abort")),
        Command("pause", "stop or start clocks", Commands.pause, _may("pause", "resume")),
        Command("appeal", "draw, if short of time", _action("appeal"), _has_appeals),
        Command("increment", "ask for 5 s a move", _action("ask_increment"), _has_appeals),
        Command("touch e2", "touch a piece", Commands.touch, _may("touch")),
        Command("adjust e2", "say j'adoube", Commands.adjust, _may("adjust")),
        Command("check", "call check", _action("call_check"), _has_calls_of_check),
        Command("demand", "mate in fifty moves", Commands.demand, _may("demand_mate")),
        Command("penalty X", "enforce your choice", Commands.penalty, _may("choose_penalty")),
        Command("peek", "look; it is counted", Commands.peek, _may("peek")),
        Command("board 2", "go to that board", Commands.board, lambda contests: contests.is_simul),
        Command("fen", "print the position", Commands.fen),
        Command("pgn", "print the game", Commands.pgn, _shows_moves),
        Command("again", "play another game", Commands.again, Contests.is_over),
        Command("quit", "save and leave", Commands.quit),
    )
}
