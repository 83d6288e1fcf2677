"""The options that a GUI may set."""

import re
from typing import NamedTuple

from regence.board.errors import ChessError
from regence.board.variants import VARIANTS, resolve_variant_name
from regence.engine.levels import FULL_STRENGTH, LEVELS
from regence.engine.search.searcher import MAX_MULTIPV
from regence.engine.search.thread_pool import DEFAULT_MEGABYTES, MAX_THREADS
from regence.engine.search.transposition_table import MAX_MEGABYTES
from regence.engine.tables.policy import MAX_SYZYGY_PIECES
from regence.engine.uci.server.commands import read_number
from regence.support.messages import Message, Series


class Option(NamedTuple):
    name: str
    kind: str
    default: int = 0
    minimum: int = 0
    maximum: int = 0
    choices: tuple[str, ...] = ()  # of a combo, whose value is an index into them

    def declaration(self) -> str:
        listed = "".join(f" var {choice}" for choice in self.choices)
        details = {
            "combo": f" default {''.join(self.choices[:1])}{listed}",
            "spin": f" default {self.default} min {self.minimum} max {self.maximum}",
            "check": f" default {'true' if self.default else 'false'}",
            "string": " default <empty>",
            "button": "",
        }
        return f"option name {self.name} type {self.kind}{details[self.kind]}"

    def read(self, text: str) -> int:
        """The value as a number. A spin is clamped to its range, and a string is 1 if it is set."""
        if self.kind == "spin":
            return max(self.minimum, min(self.maximum, read_number(self.name, text)))
        if self is OWN_TABLEBASES:
            if text.lower() not in self.choices:
                template = "{name} must be {choices}"
                choices = Series(self.choices, "or")
                raise ChessError(
                    text, Message("not_a_choice", template, name=self.name, choices=choices)
                )
            return self.choices.index(text.lower())
        if self.kind == "combo":
            name = resolve_variant_name(text)
            return self.choices.index(name) if name in self.choices else 0
        if self.kind != "check":
            return text not in ("", "<empty>")
        if text.lower() not in ("true", "false"):
            raise ChessError(
                text, Message("not_true_or_false", "{name} must be true or false", name=self.name)
            )
        return text.lower() == "true"


HASH = Option("Hash", "spin", DEFAULT_MEGABYTES, 1, MAX_MEGABYTES)
CLEAR_HASH = Option("Clear Hash", "button")
THREADS = Option("Threads", "spin", 1, 1, MAX_THREADS)
MULTI_PV = Option("MultiPV", "spin", 1, 1, MAX_MULTIPV)
PONDER = Option("Ponder", "check")
MOVE_OVERHEAD = Option("Move Overhead", "spin", 10, 0, 60_000)
SKILL_LEVEL = Option("Skill Level", "spin", FULL_STRENGTH, 1, FULL_STRENGTH)
LIMIT_STRENGTH = Option("UCI_LimitStrength", "check")
ELO = Option("UCI_Elo", "spin", 1500, LEVELS[1].rating, LEVELS[FULL_STRENGTH].rating)
OWN_BOOK = Option("OwnBook", "check", True)
BOOK_FILE = Option("BookFile", "string")
OWN_TABLEBASES = Option("OwnTablebases", "combo", choices=("auto", "always", "never"))
SYZYGY_PATH = Option("SyzygyPath", "string")
SYZYGY_DEPTH = Option("SyzygyProbeDepth", "spin", 1, 1, 100)
SYZYGY_LIMIT = Option("SyzygyProbeLimit", "spin", MAX_SYZYGY_PIECES, 0, MAX_SYZYGY_PIECES)
SYZYGY_FIFTY_MOVES = Option("Syzygy50MoveRule", "check", True)
SHOW_WDL = Option("UCI_ShowWDL", "check")
ANALYSE_MODE = Option("UCI_AnalyseMode", "check")
CHESS960 = Option("UCI_Chess960", "check")

# In UCI, orthodox chess is "chess".
VARIANT = Option("UCI_Variant", "combo", choices=("chess", *VARIANTS[1:]))

OPTIONS = (
    HASH, CLEAR_HASH, THREADS, MULTI_PV, PONDER, MOVE_OVERHEAD, SKILL_LEVEL, LIMIT_STRENGTH, ELO,
    OWN_BOOK, BOOK_FILE, OWN_TABLEBASES, SYZYGY_PATH, SYZYGY_DEPTH, SYZYGY_LIMIT,
    SYZYGY_FIFTY_MOVES, SHOW_WDL, ANALYSE_MODE, CHESS960, VARIANT,
)  # fmt: skip


def read_setting(text: str) -> tuple[Option, str]:
    """Parse what follows `setoption`. A name may have any case, and a value keeps its spaces."""
    name, *value = re.split(r"(?i)(?:^|\s)value(?:\s|$)", text, maxsplit=1)
    name = " ".join(re.sub(r"(?i)^\s*name\b", "", name).split())
    for option in OPTIONS:
        if option.name.lower() == name.lower():
            return option, "".join(value).strip()
    raise ChessError(
        name, Message("unknown_uci_option", "it is not the name of an option; `uci` lists them")
    )
