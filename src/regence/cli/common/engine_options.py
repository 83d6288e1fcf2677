"""The options that name another engine to analyse with."""

import os
import shlex
import shutil
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from regence.engine.uci.client.client import EngineChoice

_PANEL = "Another engine, for analysis"


@dataclass
class WhichEngine:
    engine: Annotated[
        str | None,
        typer.Option(
            envvar="REGENCE_ENGINE",
            metavar="COMMAND",
            help="Any UCI engine, in place of ours.",
            rich_help_panel=_PANEL,
        ),
    ] = None
    engine_option: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=VALUE", help="Such as Hash=256.", rich_help_panel=_PANEL),
    ] = None

    def choice(self) -> "EngineChoice":
        from regence.engine.uci.client.client import EngineChoice

        options = [text.partition("=") for text in self.engine_option or ()]
        if not all(equals and f"{name}{value}".isprintable() for name, equals, value in options):
            raise typer.BadParameter("write it as Hash=256", param_hint="--engine-option")
        pairs = tuple((name.strip(), value.strip()) for name, _, value in options)
        return EngineChoice(_command(self.engine or ""), pairs)


def _command(text: str) -> tuple[str, ...]:
    """No shell reads it. A path needs no quotes, though it has spaces."""
    try:
        words = [text] if shutil.which(text) else shlex.split(text)
    except ValueError as error:
        raise typer.BadParameter(str(error).lower(), param_hint="--engine") from None
    if not words:
        return ()
    program, *arguments = words
    # Debian keeps its engines in a folder that is not on every PATH.
    game = None if shutil.which(program) else shutil.which(program, path="/usr/games")
    return game or os.path.expanduser(program), *arguments
