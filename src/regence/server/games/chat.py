"""A game's two chats: the players', which is theirs alone, and the spectators'."""

from typing import Any, NamedTuple

from regence.board.piece import Color
from regence.server.games.feeds import PLAYERS, SPECTATORS, Ear, Feeds


class ChatLine(NamedTuple):
    id: str
    side: Color | None  # None for a spectator
    person: str | None
    name: str
    text: str  # empty once the line is deleted


class Chat:
    def __init__(self, feeds: Feeds) -> None:
        self._feeds = feeds
        self.lines: dict[str, ChatLine] = {}
        self.of_spectators: list[ChatLine] = []
        self.listening: set[Color] = set()  # the players who have chosen to hear the spectators
        self._heard = [0, 0]  # how many of the spectators' lines each player has been told

    def count(self, side: Color | None) -> int:
        """The lines in the chat that this side writes to."""
        spectators = len(self.of_spectators)
        return spectators if side is None else len(self.lines) - spectators

    def add(self, side: Color | None, body: dict[str, Any]) -> None:
        line = ChatLine(side=side, **body)
        self.lines[line.id] = line
        if side is not None:
            self._tell(PLAYERS, line)
            return
        self.of_spectators.append(line)
        self._tell(SPECTATORS, line)
        for player in self.listening:
            self._catch_up(player)

    def set_listening(self, player: Color, is_listening: bool) -> None:
        if is_listening:
            self.listening.add(player)
            self._catch_up(player)
        else:
            self.listening.discard(player)

    def _catch_up(self, player: Color) -> None:
        for line in self.of_spectators[self._heard[player] :]:
            self._tell((player,), line)
        self._heard[player] = len(self.of_spectators)

    def _tell(self, ears: tuple[Ear, ...], line: ChatLine) -> None:
        if line.text:
            self._feeds.tell(ears, "chat", line.side, line.text, name=line.name, line=line.id)
        else:  # it keeps its place, so that later events keep their numbers
            self._feeds.tell(ears, "deleted", None, "")
