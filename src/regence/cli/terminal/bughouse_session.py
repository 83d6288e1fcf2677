"""Bughouse at the keyboard. People sit at board A, and the computer in every other seat."""

import shlex
import sys
import time
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from random import Random

from regence import COLORS, WHITE, Board, ChessError, Color, Move, pgn
from regence.board.piece import side_name
from regence.board.text.san import as_written
from regence.cli.terminal.commands import command_named, in_a_sentence
from regence.cli.terminal.keyboard import Keyboard, is_filler, take_move, ticking, words_of
from regence.cli.terminal.notation import Speller
from regence.cli.terminal.saves import FoursomeRecord, SaveFile, SittingRecord
from regence.cli.terminal.screen.plain import PlainScreen
from regence.cli.terminal.screen.scene import Scene, scene_of
from regence.cli.terminal.screen.select import screen_for
from regence.cli.terminal.table import Terms, user_name
from regence.engine import Engine
from regence.engine.computer.bughouse import must_hold, pace
from regence.engine.computer.player import Computer
from regence.laws import Bughouse, Game, RefusedError
from regence.laws.game_kinds import kind_named
from regence.laws.judges.partners import SIGNALS

_PARTNERS_LEVEL = 3  # when two people play each other
_UNHURRIED = 0.6  # seconds for a move with no clock
_HELP = {
    "help": "show this",
    "rules": "of bughouse",
    "need knight": "ask your partner for a man; or need nothing",
    "wait": "ask your partner not to move",
    "go": "let your partner move again",
    "hint": "suggest a move",
    "moves": "list your moves",
    "flip": "turn the boards",
    "draw": "offer or accept one",
    "resign": "give up",
    "pause": "stop or start the clocks",
    "fen": "print both positions",
    "pgn": "print the match as BPGN",
    "again": "play another match",
    "quit": "leave; it is saved",
}


class _Ended(Exception):
    """Breaks off the wait for a line."""


class Foursome:
    def __init__(self, terms: Terms, file: SaveFile, seed: int | None) -> None:
        self._terms, self._file, self._chance = terms, file, Random(seed)
        self._level = terms.level or _PARTNERS_LEVEL
        self._computer = Computer(Engine(seed=seed), self._level)
        self._keyboard, self._speller = Keyboard(), Speller(terms.notation)
        self._screen = screen_for(self._keyboard)
        self._thinker = ThreadPoolExecutor(1)
        self._thoughts: dict[Game, Future[Move]] = {}
        self._earlier: list[pgn.BughouseGame] = []
        self._earlier_text = ""
        self._flipped = self._leaving = False
        file.use_bpgn()

    def set_up(self, color: Color | None) -> None:
        start = Board(variant="bughouse")
        if self._terms.fen is not None:
            start.set_fen(self._terms.fen)
        side = bool(self._chance.randrange(2)) if color is None else color
        self._begin(Bughouse([start] * 2, self._terms.rules), side, 0, time.strftime("%Y.%m.%d"))

    def restore(self, record: SittingRecord) -> None:
        stored = record.bughouse
        assert stored is not None
        match = Bughouse.from_record(stored.match)
        last = max((event.at_ms / 1000 for game in match.games for event in game.events), default=0)
        self._begin(match, stored.color, max(last, stored.seconds), stored.date)
        self._earlier = list(pgn.read_bughouse(stored.earlier.encode()))
        self._earlier_text = stored.earlier
        self._file.check_games([*self._earlier, self._sheet()])

    def _begin(self, match: Bughouse, color: Color, seconds: float, date: str) -> None:
        self._match, self._color, self._date = match, color, date
        self._origin = time.monotonic() - seconds
        self._told = [len(game.events) for game in match.games]
        self._thoughts.clear()
        self._queued: str | None = None  # a move typed out of turn

    def run(self) -> None:
        self._screen.say("Type a move, such as e4; a drop, such as N@f3; or help.")
        try:
            self._go_on()
            while not self._leaving and (self._keyboard.is_live or not self._match.outcome()):
                with suppress(_Ended):
                    self._obey(self._read())
                self._go_on()
        except KeyboardInterrupt:
            self._sum_up()
            sys.exit(130)
        else:
            self._sum_up()
        finally:
            self._thinker.shutdown(cancel_futures=True)
            self._file.close(finished=self._match.outcome() is not None)

    def _now(self) -> float:
        return time.monotonic() - self._origin

    @property
    def _actor(self) -> Color:
        return self._match.games[0].turn if self._terms.level is None else self._color

    def _is_computers(self, game: Game, side: Color) -> bool:
        return game is not self._match.games[0] or (
            self._terms.level is not None and side != self._color
        )

    def _read(self) -> list[str]:
        was_over = self._match.outcome() is not None
        prompt = "again or quit> " if was_over else "Board A> "

        def tick() -> None:
            acted = self._keyboard.is_live and self._let_them_act()
            if self._match.outcome() and not was_over:
                raise _Ended
            if acted and self._report() and isinstance(self._screen, PlainScreen):
                self._screen.show(self._scene())
                print(prompt + self._keyboard.typed_so_far(), end="", flush=True)
            self._screen.tick(self._scene(), prompt + self._keyboard.typed_so_far())

        self._screen.settle()
        with ticking(tick):
            line = self._keyboard.read(prompt)
        self._leaving = line is None
        return words_of(line or "")

    def _go_on(self) -> None:
        """Through a pipe, all that the computer will do is done before the next line is read."""
        self._match.check_flag(at=self._now())
        while not self._keyboard.is_live and self._let_them_act():
            pass
        self._report()
        self._screen.show(self._scene())

    def _let_them_act(self) -> bool:
        """Whether anything has happened."""
        match, own = self._match, self._match.games[0]
        if match.check_flag(at=self._now()):
            return True
        if match.outcome() or own.view().paused:
            return False
        if self._queued and own.turn == self._color and own.board.legal_moves:
            queued, self._queued = self._queued, None
            try:
                played = own.move(
                    self._color, self._speller.take(own.board, queued.split()), at=self._now()
                )
                self._screen.say(self._speller.retold(played[0].text, own.board, played[0].move))
            except ChessError as error:
                self._screen.refuse(in_a_sentence(error, ()))
            return True
        if self._terms.level is not None and own.view().draw_offer == self._color:
            self._computer.respond(own, not self._color, self._now())
            return True
        return any(self._let_it_move(game) for game in match.games)

    def _let_it_move(self, game: Game) -> bool:
        live, alone = self._keyboard.is_live, game is not self._match.games[0]
        if not self._is_computers(game, game.turn) or must_hold(
            game, self._now(), alone=alone, live=live
        ):
            return False
        view = game.view(game.turn, at=self._now())
        since = max(
            (event.at_ms / 1000 for event in view.events if event.kind in ("move", "start")),
            default=0,
        )
        if (
            live
            and game not in self._thoughts
            and self._now() < since + (pace(view, alone=alone) if view.running else _UNHURRIED)
        ):
            return False
        if game not in self._thoughts:
            self._thoughts[game] = self._thinker.submit(self._computer.think, view)
        if live and not self._thoughts[game].done():
            return False
        move, at = self._thoughts.pop(game).result(), self._now()
        if not self._match.check_flag(at=at):
            game.move(game.turn, move, at=at)
        return True

    def _report(self) -> bool:
        """Tell and save what has happened. True if board A has changed."""
        news = [
            game.events[told:] for game, told in zip(self._match.games, self._told, strict=True)
        ]
        self._told = [len(game.events) for game in self._match.games]
        if any(news):
            self._save()
        labelled = [
            (letter, event) for letter, events in zip("AB", news, strict=True) for event in events
        ]
        for letter, event in sorted(labelled, key=lambda pair: pair[1].at_ms):
            is_shown = event.kind in ("move", "gift") and not isinstance(self._screen, PlainScreen)
            if not is_shown and event.by is not None and (letter == "A" or event.kind == "move"):
                board = self._match.games[letter == "B"].board
                self._screen.say(
                    f"Board {letter}: {self._speller.retold(event.text, board, event.move)}"
                )
        if any(news) and (ending := self._match.outcome()):
            self._screen.say(f"{ending.reason} {self._verdict(ending.winner)}".strip())
        return bool(news[0])

    def _verdict(self, winner: Color | None) -> str:
        if winner is None or self._terms.level is None:
            return self._match.result().strip("*")
        return f"Your team {'wins' if winner == self._color else 'loses'}."

    def _obey(self, words: list[str]) -> None:
        while words and not self._leaving:
            try:
                if is_filler(words[0]):
                    words.pop(0)
                else:
                    self._command(words)
            except ChessError as error:
                self._screen.refuse(in_a_sentence(error, (usage.split()[0] for usage in _HELP)))
                return
            if words:
                self._go_on()

    def _command(self, words: list[str]) -> None:
        game, side, at, say = self._match.games[0], self._actor, self._now(), self._screen.say
        name = command_named(words[0])
        if count := self._speller.words_in_move(words):
            text, words[:count] = " ".join(words[:count]), []
            self._move(game, side, text, at)
            return
        if name in ("need", "ask"):
            wanted = " ".join(words[1:]).lower().removeprefix("for ").removeprefix("a ")
            words.clear()
            wanted = dict(zip("pnbrq", SIGNALS, strict=False)).get(wanted, wanted)
            game.signal(side, None if wanted == "nothing" else wanted, at=at)
            return
        match name:
            case "wait" | "go":
                game.signal(side, name, at=at)
            case "help":
                self._screen.explain([f"{usage:<13}{meaning}" for usage, meaning in _HELP.items()])
                say(
                    "Type a move: e4, Nf3, O-O; or a drop: N@f3. One typed out of turn is"
                    " played when it comes."
                )
            case "rules":
                for sentence in kind_named("bughouse").rules:
                    say(sentence)
            case "hint":
                if game.turn != side or game.outcome() or not game.board.legal_moves:
                    raise RefusedError("give a hint", "you have no move now")
                hint = Computer(Engine(), 10).think(game.view(side, at=at))
                say(f"Hint: {self._speller.move(game.board, hint)}")
            case "moves":
                say(self._speller.moves(game.board, [*game.board.legal_moves]))
            case "flip":
                self._flipped = not self._flipped
            case "draw" | "accept":
                offered = game.view().draw_offer
                actor = side if offered is None or self._terms.level else not offered
                (game.accept_draw if name == "accept" else game.offer_draw)(actor, at=at)
            case "resign":
                game.resign(side, at=at)
            case "undo":
                game.ask_takeback(side, at=at)
            case "pause":
                (game.resume if game.view().paused else game.pause)(at=at)
            case "fen":
                say(" | ".join(played.board.fen() for played in self._match.games))
            case "pgn" | "bpgn":
                self._screen.explain(str(self._sheet()).splitlines())
            case "again":
                if not self._match.outcome():
                    raise RefusedError(
                        "play again", "the match is still on; finish or resign it first"
                    )
                self._earlier.append(self._sheet())
                self._earlier_text += f"{self._earlier[-1]}\n\n"
                self.set_up(not self._color)
            case "quit":
                self._leaving = True
            case _:
                self._move(game, side, take_move(game.board, words), at)
                return
        words.pop(0)

    def _move(self, game: Game, side: Color, text: str, at: float) -> None:
        may_move = game.turn == side and game.board.legal_moves
        if may_move or game.outcome() or not self._keyboard.is_live:
            game.move(side, self._speller.take(game.board, text.split()), at=at)
            return
        if not self._speller.words_in_move(text.split()):
            as_written(text)  # refuses what is no move at all
        self._queued = text
        self._screen.say(f"{text} will be played if it is legal then.")

    def _name(self, game: Game, side: Color) -> str:
        if self._is_computers(game, side):
            return f"Regence, level {self._level}"
        return (
            user_name()
            if self._terms.level
            else "First player"
            if side == self._color
            else "Second player"
        )

    def _scene(self) -> Scene:
        scenes = []
        for game, letter in zip(self._match.games, "AB", strict=True):
            near = (self._color if self._terms.level else WHITE) == (letter == "A")
            names = {side: f"{side_name(side)}: {self._name(game, side)}" for side in COLORS}
            if self._terms.level:
                names[near] = f"{side_name(near)}: {'you' if letter == 'A' else 'your partner'}"
            scene = scene_of(
                game, game.view(at=self._now()), near != self._flipped, names, self._speller
            )
            waits = not game.outcome() and not game.board.legal_moves
            state = (
                f": {side_name(game.turn)} waits for a man"
                if waits
                else ": paused" * game.view().paused
            )
            scenes.append(replace(scene, title=f"Board {letter}{state}"))
        return replace(scenes[0], beside=scenes[1])

    def _sheet(self) -> pgn.BughouseGame:
        names = {
            side_name(side) + letter: self._name(game, side)
            for game, letter in zip(self._match.games, "AB", strict=True)
            for side in COLORS
        }
        return pgn.BughouseGame.from_match(
            self._match, {"Event": "Casual game", "Date": self._date} | names
        )

    def _save(self) -> None:
        own = FoursomeRecord(
            self._match.to_record(), self._color, self._now(), self._date, self._earlier_text
        )
        sheets = [*self._earlier, self._sheet()]
        self._file.save(SittingRecord(self._terms, (), 0, own), sheets, self._screen.refuse)

    def _sum_up(self) -> None:
        is_over = self._match.outcome() is not None
        if self._file.is_saved is not None:
            self._save()
        if not is_over:
            self._screen.say(self._file.how_to_resume())
        self._screen.settle()
        if self._file.is_saved and self._keyboard.is_live:
            path = shlex.quote(str(self._file.final_pgn_path(finished=is_over)))
            print(f"Saved as BPGN. See it again with: regence replay {path}")
