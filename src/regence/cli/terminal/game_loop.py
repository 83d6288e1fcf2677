"""A sitting at the keyboard: goes from board to board, lets the computer act, and saves."""

import shlex
import sys
from contextlib import suppress
from dataclasses import replace
from random import Random

from regence import COLORS, ChessError, Color, pgn
from regence.board.piece import side_name
from regence.board.variants import ORTHODOX
from regence.cli.terminal.commands import Commands
from regence.cli.terminal.keyboard import Keyboard, is_filler, ticking, words_of
from regence.cli.terminal.notation import Speller
from regence.cli.terminal.saves import SaveFile, SittingRecord
from regence.cli.terminal.screen.scene import Scene, scene_of
from regence.cli.terminal.screen.select import screen_for
from regence.cli.terminal.table import OPPONENT, PERSON, Table, Terms
from regence.engine import Engine
from regence.engine.book import Book
from regence.engine.computer.player import Computer
from regence.engine.levels import FULL_STRENGTH, LEVELS
from regence.laws import Game, RefusedError
from regence.laws.visibility import as_heard


class _FlagFell(Exception):
    """Breaks off the wait for a line."""


class Sitting:
    def __init__(
        self, terms: Terms, file: SaveFile, seed: int | None, book: Book | None = None
    ) -> None:
        self._terms, self._file, self._chance = terms, file, Random(seed)
        self.engine, self.speller = Engine(seed=seed), Speller(terms.notation)
        self._computer = Computer(self.engine, terms.level or FULL_STRENGTH, book)
        self.adviser = Computer(self.engine, FULL_STRENGTH)
        self.tables: list[Table] = []
        self._current = 0
        self.leaving = False
        self._peeking = False
        self._shown: tuple[Game, int] | None = None  # with its number of plies
        self._keyboard = Keyboard()
        self.screen = screen_for(self._keyboard)
        self._unveiled: Color | None = None  # whose men two players at Kriegspiel may see

    def set_up(self, boards: int, first: int | None) -> None:
        """`first` is the player with the first move; None draws lots at each board."""
        for _ in range(boards):
            table = Table(
                self._terms,
                self._computer.evaluate,
                self._chance.randrange(2) if first is None else first,
            )
            table.begin_game(self._chance)
            self.tables.append(table)

    def restore(self, record: SittingRecord) -> None:
        for stored in record.tables:
            self.tables.append(Table(self._terms, self._computer.evaluate))
            self.tables[-1].restore(stored)
        self._current = record.current
        self._file.check_games(self._all_score_sheets())

    @property
    def table(self) -> Table:
        return self.tables[self._current]

    def run(self) -> None:
        commands = Commands(self)
        more = "" if self._terms.variant == "standard" else " Type rules for how this game differs."
        self.screen.say(f"Type a move, such as {self.speller.example}, or help.{more}")
        try:
            self.go_to(self._current)
            self._go_on()
            while not self._is_done():
                try:
                    self._obey(commands, self._read())
                except _FlagFell:
                    self._let_the_flag_fall()
                self._go_on()
        except KeyboardInterrupt:
            self._sum_up()
            sys.exit(130)
        else:
            self._sum_up()
        finally:
            self._file.close(finished=self._is_over())

    def go_to(self, number: int) -> None:
        self.table.rise()
        self._current = number
        self.table.sit()
        board = self.table.game.board
        if ending := self.table.game.outcome():
            self.table.news()  # a game that was over as it began has just the one thing to tell
            self._say(f"{ending.reason} {ending.result()}")
        elif self.table.game.rules.kriegspiel:
            said = [
                event
                for event in self.table.game.view(self.table.person).events
                if event.kind == "move"
            ]
            for event in said[-1:]:
                self._say(event.text)
        elif board.move_stack:
            self._say(f"The last move was {self.speller.line(board, 1)}")

    def write_in(self, notation: str) -> None:
        if self._terms.rules.kriegspiel:
            raise RefusedError("change the notation", "Kriegspiel has its own")
        self.speller.choose(notation)
        self._terms = replace(self._terms, notation=self.speller.notation)
        self.show()

    def play_again(self) -> None:
        if not self._is_over():
            raise RefusedError("play again", "a game is still on; finish or resign it first")
        for table in self.tables:
            table.begin_game(self._chance)
        self.go_to(0)

    def show(self, *, peeking: bool = False) -> None:
        self._peeking = peeking
        self._shown = (self.table.game, self.table.game.view().plies)
        if not self._is_veiled():
            self.screen.show(self._scene())

    def _is_veiled(self) -> bool:
        game = self.table.game
        shared = self.table.person is None and self._keyboard.is_live
        return (
            shared
            and bool(game.rules.kriegspiel)
            and not game.outcome()
            and self._unveiled != game.turn
        )

    def _hand_over(self) -> None:
        """The curtain between two players at Kriegspiel."""
        game, side = self.table.game, side_name(self.table.game.turn)
        said = [event.text for event in game.view().events if event.kind == "move"][-1:]
        self._keyboard.forget()
        self.screen.wipe()
        for text in (
            *said,
            f"Hand the screen to {side}. {side_name(not game.turn)} must look away.",
        ):
            self.screen.say(text)
        self.screen.settle()
        self.leaving = self._keyboard.read(f"{side}, press Enter to see your men> ") is None
        if not self.leaving:
            self._unveiled = game.turn
            self.show()
            for text in said:
                self._say(text)

    def score_sheets(self, table: Table) -> list[pgn.Game]:
        return table.score_sheets(self.tables.index(table) + 1 if len(self.tables) > 1 else None)

    def _all_score_sheets(self) -> list[pgn.Game]:
        return [game for table in self.tables for game in self.score_sheets(table)]

    def _is_over(self) -> bool:
        return all(table.game.outcome() for table in self.tables)

    def _is_done(self) -> bool:
        """A person may want to undo the mate, or play again. A pipe has no more to say."""
        return self.leaving or (self._is_over() and not self._keyboard.is_live)

    def _read(self) -> list[str]:
        game = self.table.game
        if self._is_veiled():
            self._hand_over()
            return []
        prompt = self._on_board(f"{side_name(game.turn)} to move> ")
        if game.outcome():
            prompt = (
                f"again{', undo' * (not game.rules.kriegspiel)} or quit> "
                if self._is_over()
                else "Press Enter to go on> "
            )
        elif game.view().paused:
            prompt = "Type pause to go on> "

        def tick() -> None:
            if self.table.now() >= (game.deadline() or float("inf")):
                raise _FlagFell
            self.screen.tick(self._scene(), prompt + self._keyboard.typed_so_far())

        self.screen.settle()
        with ticking(tick):
            line = self._keyboard.read(prompt)
        self.leaving = line is None
        if self._peeking:
            self._peeking = False
            self.screen.tick(self._scene(), "")
        return words_of(line or "")

    def _let_the_flag_fall(self) -> None:
        self.table.game.check_flag(at=self.table.now())
        self._report()
        if self._keyboard.is_live and not self._is_over():
            self._read()  # the rest of a move that was being typed must not land on the next board
        self._move_on()

    def _move_on(self) -> bool:
        """To the next board where the game is still on, if there is another."""
        order = [*range(self._current + 1, len(self.tables)), *range(self._current)]
        waiting = [number for number in order if not self.tables[number].game.outcome()]
        if waiting:
            self.go_to(waiting[0])
        return bool(waiting)

    def _obey(self, commands: Commands, words: list[str]) -> None:
        alone = len(words) == 1
        if not words and self.table.game.outcome():
            self._move_on()
        while words and not self._is_done() and not self._is_veiled():
            if is_filler(words[0]) and not (alone and words[0].isdigit()):
                words.pop(0)
                continue
            try:
                commands.obey(words)
            except ChessError as error:
                rest = (
                    f" The rest of the line, from {words[0][:20]!r}, was not played."
                    if words
                    else ""
                )
                self.screen.refuse(commands.explain(error) + rest)
                return
            if words:
                self._go_on()

    def _go_on(self) -> None:
        """Let time and the computer act, until it is a person's turn at some board."""
        while True:
            table, game = self.table, self.table.game
            game.check_flag(at=table.now())
            if table.person is not None and not game.outcome():
                with suppress(RefusedError):  # the flag may fall meanwhile
                    self._computer.respond(game, not table.person, table.now())
            finished = self._report()
            while table.person == (not game.turn) and not (game.outcome() or game.view().paused):
                self._let_the_computer_move()
                finished |= self._report()
            if not (finished and self._move_on()):
                break
        if self._shown != (game, game.view().plies):
            self.show()
            self._advise()

    def _let_the_computer_move(self) -> None:
        table, game = self.table, self.table.game
        # The screen must not flicker with each try that the person is not to hear of.
        if self._keyboard.is_live and not game._state.turn.refusals:
            self.show()
            self.screen.settle("Thinking...")
        view = game.view(game.turn, at=table.now())
        with ticking(lambda: self.screen.tick(self._scene(), "")):
            thought = self._computer.think(view)
        at = table.now()
        if not game.check_flag(at=at):
            self._computer.play(game, thought, at)

    def _report(self) -> bool:
        """Tell and save what has happened. True if the person is finished at this board for now."""
        table = self.table
        news = table.news()
        if news:
            self._save()
        for event in news:
            ruled = event.by is None or event.kind in ("illegal move", "wrong claim", "penalty")
            heard = (
                event
                if table.person is None or event.ending
                else as_heard(event, table.person, table.game.rules)
            )
            if heard and event.kind != "takeback request":
                text = self.speller.retold(heard.text, table.game.board, heard.move)
                self._say(text + (f" ({event.law})" if ruled and event.law else ""))
            if event.ending:
                self.show()
                self._say(f"{event.ending.reason} {event.ending.result()}")
        return any(
            event.ending or (event.kind == "move" and table.person in (None, event.by))
            for event in news
        )

    def _advise(self) -> None:
        game = self.table.game
        if not game.outcome() and game.board.is_check() and not game.rules.kriegspiel:
            self._say(f"{side_name(game.turn)} is in check.")
        if game.view(self.table.actor).may_claim:
            self._say("A draw can be claimed: type draw.")

    def _say(self, text: str) -> None:
        self.screen.say(self._on_board(text))

    def _on_board(self, text: str) -> str:
        return f"Board {self._current + 1}: {text}" if len(self.tables) > 1 else text

    def _scene(self) -> Scene:
        table = self.table
        view = table.game.view(table.actor, at=table.now())
        names = {color: side_name(color) for color in COLORS}
        if table.person is not None:
            names[table.person] += ": you"
            names[not table.person] += f": Regence, level {self._terms.level}"
            if self._terms.level and self._terms.variant in ORTHODOX:
                names[not table.person] += f" (~{LEVELS[self._terms.level].rating})"
        titles = [f"Board {self._current + 1} of {len(self.tables)}"] * (len(self.tables) > 1)
        titles += [self._score([table])] * (len(table.match.games) > 1)
        seat = table.actor if view.own else table.person is not False
        scene = scene_of(table.game, view, seat != table.flipped, names, self.speller)
        hidden, guesses = (
            scene.hidden and not self._peeking,
            table.guesses[seat] if view.own else {},
        )
        return replace(scene, hidden=hidden, title=". ".join(titles), guesses=dict(guesses))

    def _score(self, tables: list[Table]) -> str:
        mine, theirs = (
            sum(table.match.score[player] for table in tables) for player in (PERSON, OPPONENT)
        )
        names = ("You", "Regence") if self._terms.level else ("First player", "second")
        return f"{names[0]} {mine:g}, {names[1]} {theirs:g}"

    def _save(self) -> None:
        self._file.save(
            SittingRecord(self._terms, tuple(map(Table.record, self.tables)), self._current),
            self._all_score_sheets(),
            self.screen.refuse,
        )

    def _sum_up(self) -> None:
        if self._file.is_saved is not None:
            self._save()  # for the time used since the last move
        for number, table in enumerate(self.tables, 1):
            board, label = table.game.board, f"Board {number}: " * (len(self.tables) > 1)
            if board.move_stack and not table.game.view().own:
                self.screen.say(f"{label}{self.speller.line(board)} {table.game.result()}")
        if self._terms.rules.blindfold:
            peeks = sum(
                sum(game.view().peeks.values())
                for table in self.tables
                for game, _ in table.match.games
            )
            self.screen.say(f"Peeks: {peeks}")
        if sum(len(table.match.games) for table in self.tables) > 1:
            self.screen.say(f"Score: {self._score(self.tables)}")
        if not self._is_over():
            self.screen.say(self._file.how_to_resume())
        self.screen.settle()
        if (
            self._file.is_saved
            and self._keyboard.is_live
            and any(map(self.score_sheets, self.tables))
        ):
            path = self._file.final_pgn_path(finished=self._is_over())
            print(f"Saved as PGN: {path}")
            if self._terms.rules.kriegspiel:
                print(f"See it from any side with: regence replay {shlex.quote(str(path))}")
