"""`Display`: what `regence play` shows and says, as far as the seat at the keyboard may know it."""

from dataclasses import replace

from regence import COLORS, WHITE, Color
from regence.board.piece import side_name
from regence.board.variants import ORTHODOX
from regence.cli.terminal.contests import OPPONENT, PERSON, Contest, Contests
from regence.cli.terminal.keyboard import Keyboard
from regence.cli.terminal.notation import PlayerNotation
from regence.cli.terminal.screen.scene import Scene, build_scene
from regence.cli.terminal.screen.select import choose_screen
from regence.engine.levels import LEVELS
from regence.laws import Ending, Event

_KINDS_WITH_LAW = ("illegal move", "wrong claim", "penalty")  # besides the arbiter's rulings


class Display:
    def __init__(self, contests: Contests, keyboard: Keyboard) -> None:
        self.screen = choose_screen(keyboard)
        self.notation = PlayerNotation(contests.settings.notation)
        self._contests = contests
        self._keyboard = keyboard
        self._is_peeking = False
        self._shown: object = None  # the `_position_key` of the last board that was shown
        self._uncovered_for: Color | None = None  # whose pieces a shared screen may show

    @property
    def _contest(self) -> Contest:
        return self._contests.current

    # The board

    def show_board(self, *, peeking: bool = False) -> None:
        self._is_peeking = peeking
        self._shown = self._position_key()
        if not self.is_behind_curtain():
            self.screen.show(self._scene())

    def show_changes(self) -> None:
        """Show the board if the position is new, and point out a check or a claim."""
        if self._shown == self._position_key():
            return
        self.show_board()
        contest = self._contest
        game = contest.game
        if game.status.is_check and not (game.outcome() or contest.seat.visibility.hides_moves):
            self.say(f"{side_name(game.turn)} is in check.")
        if "claim_draw" in contest.seat.menu():
            self.say("A draw can be claimed: type draw.")

    def end_peek(self) -> None:
        if self._is_peeking:
            self._is_peeking = False
            self.tick("")

    def tick(self, prompt: str) -> None:
        """Keep the clocks running. `prompt` is the line that is being typed."""
        self.screen.tick(self._scene(), prompt)

    def _position_key(self) -> object:
        session = self._contest.session
        return session, [game.status.plies for game in session.games]

    def _scene(self) -> Scene:
        boards = range(len(self._contest.session.games))
        first, *others = (self._board_scene(board) for board in boards)
        return replace(first, beside=others[0]) if others else first

    def _board_scene(self, board: int) -> Scene:
        contest = self._contest
        seat = contest.seat if board == 0 else contest.session.seat(board, ())
        hides_moves = seat.visibility.hides_moves
        near = contest.color if hides_moves or contest.person is not None else WHITE
        if board > 0:
            near = not near  # The partner sits on the same side as the player.
        names = {color: self._player_label(board, color) for color in COLORS}
        scene = build_scene(seat, contest.now(), near != contest.is_flipped, names, self.notation)
        return replace(
            scene,
            hidden=scene.hidden and not self._is_peeking,
            title=self._title(board),
            guesses=dict(contest.guesses[near]) if hides_moves else {},
        )

    def _player_label(self, board: int, color: Color) -> str:
        contest, settings = self._contest, self._contests.settings
        side = side_name(color)
        if board == 0 and color == contest.person:
            return f"{side}: you"
        if color not in contest.computer_colors(board):
            return side
        if board > 0 and contest.person == (not color):
            return f"{side}: your partner"
        label = f"{side}: {settings.computer_name}"
        if settings.variant in ORTHODOX:
            label += f" (~{LEVELS[settings.computer_level].rating})"
        return label

    def _title(self, board: int) -> str:
        contests, contest = self._contests, self._contest
        if letter := contest.session.letters[board]:
            game = contest.session.games[board]
            if not (game.outcome() or game.status.has_legal_move):
                return f"Board {letter}: {side_name(game.turn)} waits for a piece"
            return f"Board {letter}: paused" if game.status.paused else f"Board {letter}"
        parts = []
        if contests.is_simul:
            parts.append(f"Board {contests.index + 1} of {len(contests.all)}")
        if len(contest.scored_games()) > 1:
            parts.append(self._score([contest]))
        return ". ".join(parts)

    # The curtain between two players who have secrets from each other

    def is_behind_curtain(self) -> bool:
        seat = self._contest.seat
        if not (self._keyboard.is_live and seat.needs_curtain) or seat.game.outcome():
            return False
        return self._uncovered_for != seat.game.turn

    def hand_over(self) -> bool:
        """Hide the board until the next player is ready. False if the input has ended."""
        game = self._contest.game
        mover, other = side_name(game.turn), side_name(not game.turn)
        last_move = _last_move(game.visibility().events())
        self._keyboard.clear_history()
        self.screen.clear()
        if last_move:
            self.screen.say(last_move.text)
        self.screen.say(f"Hand the screen to {mover}. {other} must look away.")
        self.screen.flush()
        if self._keyboard.read(f"{mover}, press Enter to see your pieces> ") is None:
            return False
        self._uncovered_for = game.turn
        self.show_board()
        if last_move:
            self.say(last_move.text)
        return True

    # Words

    def say(self, text: str, board: int = 0) -> None:
        self.screen.say(self._labelled(text, board))

    def _labelled(self, text: str, board: int = 0) -> str:
        label = self._contest.session.letters[board]
        if self._contests.is_simul:
            label = str(self._contests.index + 1)
        return f"Board {label}: {text}" if label else text

    def prompt(self) -> str:
        session, game = self._contest.session, self._contest.game
        if self._contests.is_over():
            return "again or quit> " if game.status.is_irrevocable else "again, undo or quit> "
        if game.outcome():
            return "Press Enter to continue> "
        if game.status.paused:
            return "Type pause to continue> "
        if session.has_teams:  # The turn may change while the player types.
            return f"Board {session.letters[0]}> "
        return self._labelled(f"{side_name(game.turn)} to move> ")

    def greet(self) -> None:
        text = f"Type a move, such as {self.notation.example}, or help."
        if self._contests.settings.variant != "standard":
            text += " Type rules for how this game differs."
        self.screen.say(text)

    def go_to(self, index: int) -> None:
        """Go to a contest, and remind the player of how its game stands."""
        self._contests.go_to(index)
        contest = self._contest
        visibility = contest.seat.visibility
        if ending := contest.game.outcome():
            contest.take_news()  # A game that was over as it began has only this to tell.
            self._say_ending(ending)
        elif visibility.hides_moves:
            listener = contest.game.visibility(contest.seat.listener)
            if last_move := _last_move(listener.events()):
                self.say(last_move.text)
        elif contest.game.status.plies_on_board:
            self.say(
                f"The last move was {self.notation.numbered_moves(contest.game.board, last=1)}"
            )

    def report(self, board: int, event: Event) -> None:
        """Tell the player of an event, if it is for them to hear."""
        contest = self._contest
        heard = event if event.ending else contest.seat.hear(event)
        if heard and self._is_worth_saying(board, event):
            text = self.notation.describe(heard, contest.session.games[board].board)
            if event.law and (event.by is None or event.kind in _KINDS_WITH_LAW):
                text += f" ({event.law})"
            self.say(text, board)
        if event.ending and board == 0:
            self.show_board()
            self._say_ending(event.ending)

    def _is_worth_saying(self, board: int, event: Event) -> bool:
        if not self._contest.session.has_teams:
            return event.kind != "takeback request"  # It is always granted at once.
        # Two boards make much news, so only what the picture cannot show is said.
        if event.by is None or (self.screen.redraws and event.kind in ("move", "gift")):
            return False
        return board == 0 or event.kind == "move"

    def _say_ending(self, ending: Ending) -> None:
        contest = self._contest
        if not contest.session.has_teams:
            self.say(f"{ending.reason} {ending.result()}")
        elif ending.winner is None or contest.person is None:
            self.screen.say(f"{ending.reason} {ending.result()}")
        else:
            verdict = "wins" if ending.winner == contest.person else "loses"
            self.screen.say(f"{ending.reason} Your team {verdict}.")

    def say_summary(self) -> None:
        """The moves and the score, for when the player leaves."""
        contests = self._contests
        for number, contest in enumerate(contests.all, 1):
            game = contest.game
            is_in_move_list = not (contest.session.has_teams or game.visibility().hides_moves)
            if is_in_move_list and game.status.plies_on_board:
                label = f"Board {number}: " if contests.is_simul else ""
                moves = self.notation.numbered_moves(game.board)
                self.screen.say(f"{label}{moves} {game.result()}")
        games = [game for contest in contests.all for game in contest.scored_games()]
        if contests.settings.rules.blindfold:
            peeks = sum(sum(game.view().peeks.values()) for game in games)
            self.screen.say(f"Peeks: {peeks}")
        if len(games) > 1:
            self.screen.say(f"Score: {self._score(contests.all)}")

    def _score(self, contests: list[Contest]) -> str:
        own = sum(contest.score()[PERSON] for contest in contests)
        opponents = sum(contest.score()[OPPONENT] for contest in contests)
        if self._contests.settings.level is None:
            return f"First player {own:g}, second {opponents:g}"
        return f"You {own:g}, Regence {opponents:g}"


def _last_move(events: tuple[Event, ...]) -> Event | None:
    return next((event for event in reversed(events) if event.kind == "move"), None)
