"""What the training commands share."""

import sys
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Annotated

import typer

ShardFolder = Annotated[
    Path, typer.Argument(help="The folder from training.generate.", exists=True, file_okay=False)
]


def output_option(what: str) -> typer.models.OptionInfo:
    """An option for a file to write. Its folder is checked before the long work begins."""

    def check(path: Path) -> Path:
        if not path.parent.is_dir():
            raise typer.BadParameter(f"there is no folder {path.parent}")
        return path

    return typer.Option(help=f"The {what} to write.", dir_okay=False, callback=check)  # type: ignore[no-any-return]


def run(command: Callable[..., None], when_stopped: str = "Nothing was written.") -> None:
    """Run a command, and turn Ctrl-C and expected errors into plain messages."""

    @wraps(command)
    def guarded(**arguments: object) -> None:
        try:
            command(**arguments)
        except KeyboardInterrupt:
            print(f"Stopped. {when_stopped}", file=sys.stderr)
            sys.exit(130)
        except (OSError, ValueError, ModuleNotFoundError) as error:
            sys.exit(f"error: {error}")

    app = typer.Typer(add_completion=False)
    app.command(context_settings={"help_option_names": ["-h", "--help"]})(guarded)
    app()
