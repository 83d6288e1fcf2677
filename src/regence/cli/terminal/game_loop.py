"""The loop of `regence play`: read a line, carry it out, let the computer act, report and save."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from random import Random

from regence import ChessError
from regence.cli.terminal.commands import Commands
from regence.cli.terminal.computer import ComputerSeats
from regence.cli.terminal.contests import Contests
from regence.cli.terminal.display import Display
from regence.cli.terminal.keyboard import Keyboard, ticking
from regence.cli.terminal.move_input import is_move_number, split_words
from regence.cli.terminal.saves import SaveFile, SaveRecord, Settings
from regence.engine import Engine
from regence.engine.book import Book
from regence.engine.computer.player import Computer
from regence.engine.levels import FULL_STRENGTH
from regence.support.platform.shell import quote


class _GameEnded(Exception):
    """Breaks off the wait for a line, because a flag has fallen or the other board has ended."""


class GameLoop:
    """Call `set_up` or `restore`, and then `run`."""

    def __init__(self, settings: Settings, file: SaveFile, seed: int | None, book: Book) -> None:
        engine = Engine(seed=seed)
        computer = Computer(engine, settings.computer_level, book)
        self._file = file
        self._keyboard = Keyboard()
        self._contests = Contests(settings, computer.advise_arbiter, Random(seed))
        self._display = Display(self._contests, self._keyboard)
        self._screen = self._display.screen
        self._computer = ComputerSeats(computer, is_live=self._keyboard.is_live)
        adviser = Computer(engine, FULL_STRENGTH)
        self._commands = Commands(
            self._contests, self._display, adviser, is_live=self._keyboard.is_live
        )
        self._input_has_ended = False

    def set_up(self, count: int, first: int | None) -> None:
        """`first` is the player with the first move. None draws lots for each contest."""
        self._contests.set_up(count, first)
        self._file.use_format(self._contests.current.file_format)

    def restore(self, record: SaveRecord) -> None:
        self._contests.restore(record)
        self._file.use_format(self._contests.current.file_format)
        self._file.check_games(self._contests.score_sheets())

    def run(self) -> None:
        self._display.greet()
        try:
            self._display.go_to(self._contests.index)
            self._advance()
            while not self._is_done():
                try:
                    self._run_line(self._read_line())
                except _GameEnded:
                    self._handle_sudden_end()
                self._advance()
        except KeyboardInterrupt:
            self._say_goodbye()
            sys.exit(130)
        else:
            self._say_goodbye()
        finally:
            self._computer.close()
            self._file.close(finished=self._contests.is_over())

    def _is_done(self) -> bool:
        """After the end, a person may want to undo or play again. A pipe has no more to say."""
        if self._input_has_ended or self._commands.wants_to_quit:
            return True
        return self._contests.is_over() and not self._keyboard.is_live

    # The player

    def _read_line(self) -> list[str]:
        if self._display.is_behind_curtain():
            self._input_has_ended = not self._display.hand_over()
            return []
        prompt = self._display.prompt()
        was_over = self._contests.current.session.outcome() is not None
        self._screen.flush()
        with ticking(lambda: self._tick(prompt, was_over=was_over)):
            line = self._keyboard.read(prompt)
        self._input_has_ended = line is None
        self._display.end_peek()
        return split_words(line or "")

    def _tick(self, prompt: str, *, was_over: bool) -> None:
        """It is called ten times a second while the player types."""
        contest = self._contests.current
        typed = prompt + self._keyboard.typed_so_far()
        deadline = contest.session.deadline()
        if deadline is not None and contest.now() >= deadline:
            raise _GameEnded
        if not was_over and self._computer.plays_in_background(contest):
            count = contest.game.status.event_count
            if self._step():
                if contest.session.outcome():
                    raise _GameEnded
                self._report()
                if contest.game.status.event_count > count and not self._screen.redraws:
                    self._display.show_board()
                    print(typed, end="", flush=True)
        self._display.tick(typed)

    def _run_line(self, words: list[str]) -> None:
        if not words and self._contests.current.session.outcome():
            self._go_to_next_contest()
        is_lone_number = len(words) == 1 and words[0].isdigit()  # It may be a move in ICCF's form.
        while words and not self._is_done() and not self._display.is_behind_curtain():
            if is_move_number(words[0]) and not is_lone_number:
                words.pop(0)
                continue
            try:
                self._commands.run(words)
            except ChessError as error:
                text = self._commands.explain(error)
                if words:
                    text += f" The rest of the line, from {words[0][:20]!r}, was not played."
                self._screen.warn(text)
                return
            if words:
                self._advance()

    def _handle_sudden_end(self) -> None:
        contest = self._contests.current
        contest.session.check_flag(at=contest.now())
        self._report()
        if self._keyboard.is_live and not self._contests.is_over():
            self._read_line()  # The rest of a move being typed must not land on the next board.
        self._go_to_next_contest()

    def _go_to_next_contest(self) -> bool:
        index = self._contests.next_in_play()
        if index is not None:
            self._display.go_to(index)
        return index is not None

    # Time and the computer

    def _advance(self) -> None:
        """Let time and the computer act, until it is a person's turn in some contest."""
        while True:
            contest = self._contests.current
            contest.session.check_flag(at=contest.now())
            is_finished_here = self._report()
            while self._step():
                is_finished_here |= self._report()
            if not (is_finished_here and self._go_to_next_contest()):
                break
        self._display.show_changes()

    def _step(self) -> bool:
        """Let one thing happen that needs no typing. False if there was none."""
        contest = self._contests.current
        return self._commands.play_premove() or self._computer.step(contest, self._waiting)

    @contextmanager
    def _waiting(self) -> Iterator[None]:
        # The screen must not flicker with each try that the person is not to hear of.
        if self._keyboard.is_live and not self._contests.current.game.status.failed_tries:
            self._display.show_board()
            self._screen.flush("Thinking...")
        with ticking(lambda: self._display.tick("")):
            yield

    # Reporting and saving

    def _report(self) -> bool:
        """Save and tell what has happened. True if the person is done with this contest for now."""
        contest = self._contests.current
        news = contest.take_news()
        if news:
            self._save()
        for board, event in news:
            self._display.report(board, event)
        return any(
            event.ending or (event.kind == "move" and event.by in contest.seat.colors)
            for _, event in news
        )

    def _save(self) -> None:
        self._file.save(
            self._contests.to_record(), self._contests.score_sheets(), self._screen.warn
        )

    def _say_goodbye(self) -> None:
        contests, file = self._contests, self._file
        if file.is_saved is not None:
            self._save()  # This keeps the time that has been used since the last move.
        self._display.say_summary()
        if not contests.is_over():
            self._screen.say(file.how_to_resume())
        self._screen.flush()
        if file.is_saved and self._keyboard.is_live and contests.score_sheets():
            path = file.final_pgn_path(finished=contests.is_over())
            print(f"Saved as {contests.current.file_format}: {path}")
            if contests.current.game.status.is_irrevocable:  # Few other programs can show these.
                print(f"See it again with: regence replay {quote(str(path))}")
