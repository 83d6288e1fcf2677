"""`regence serve`."""

import os
import re
import socket
import sys
import threading
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated
from urllib.parse import unquote, urlsplit

import typer

from regence import ChessError
from regence.cli.common.engine_options import WhichEngine
from regence.cli.common.option_groups import with_groups
from regence.cli.common.options import data_folder, make_folder_for, own_collection
from regence.cli.database import Database, name_of, place_of
from regence.server.settings import RATES, DatabaseLocation, Settings, Smtp
from regence.support.executor import count_workers

if TYPE_CHECKING:
    from regence.engine.uci.client.client import EngineChoice

_NETWORK, _MAIL = "Behind a name or a proxy", "Mail"


@with_groups
def serve(
    which: WhichEngine,
    lan: Annotated[
        bool, typer.Option("--lan", metavar="", help="Let others on your network play.")
    ] = False,
    host: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="To listen on; else this machine only.")
    ] = None,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, metavar="N", help="Else 8064, if it is free.")
    ] = None,
    database: Database = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", metavar="", help="Do not open the page.")
    ] = False,
    collection: Annotated[
        Path | None,
        typer.Option(
            dir_okay=False,
            metavar="PATH",
            help="Games that every visitor may explore; else your own, which only you see.",
        ),
    ] = None,
    workers: Annotated[
        int | None,
        typer.Option(min=1, max=256, metavar="N", help="Searches at once; else one a core."),
    ] = None,
    processes: Annotated[
        int, typer.Option(min=1, max=64, metavar="N", help="That share the port; for PostgreSQL.")
    ] = 1,
    rate: Annotated[
        list[str] | None,
        typer.Option(metavar="KIND=N", help=f"So many a minute of: {', '.join(RATES)}."),
    ] = None,
    url: Annotated[
        str | None,
        typer.Option("--url", metavar="URL", help="Its public address.", rich_help_panel=_NETWORK),
    ] = None,
    allow_host: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="Another name for it.", rich_help_panel=_NETWORK),
    ] = None,
    smtp: Annotated[
        str | None,
        typer.Option(
            envvar="REGENCE_SMTP",
            metavar="URL",
            help="smtp://USER@HOST:587 or smtps://...; the password is REGENCE_SMTP_PASSWORD.",
            rich_help_panel=_MAIL,
        ),
    ] = None,
    mail_from: Annotated[
        str, typer.Option(metavar="ADDRESS", help="The sender.", rich_help_panel=_MAIL)
    ] = "regence@localhost",
) -> None:
    """Start the chess server, and open it in the browser."""
    from regence.server.runtime import runner, supervisor

    place, rates = place_of(database), _rates(rate or [])
    if processes > 1 and isinstance(place, Path):
        advice = "several need --database postgresql://…, since SQLite takes one"
        raise typer.BadParameter(advice, param_hint="--processes")
    mail = _smtp(smtp, mail_from) if smtp else None
    if url and not re.fullmatch(r"https?://[\w.:\[\]-]+/?", url):
        raise typer.BadParameter("write it as https://chess.example.org", param_hint="--url")
    analyst = _checked(which, collection)
    if isinstance(place, Path):
        make_folder_for(place)
    try:
        with (
            runner.sole_use_of(place) as leave_address,
            runner.listen(host or ("0.0.0.0" if lan else "127.0.0.1"), port) as listener,
        ):
            bound, number = listener.getsockname()[:2]
            own = runner.url_of({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(bound, bound), number)
            outside = runner.reachable_at(bound)
            address = url.rstrip("/").lower() if url else outside and runner.url_of(outside, number)
            machine = socket.gethostname()
            names = [host, machine, f"{machine}.local", urlsplit(url or "").hostname]
            hosts = frozenset(name.lower() for name in [*names, *(allow_host or ())] if name)
            settings = Settings(
                place,
                address,
                own,
                hosts,
                rates,
                mail,
                workers or max(1, count_workers(None) // processes),
                analyst,
                collection or own_collection(),
                collection is not None,
                _secret(place),
            )
            leave_address(own)
            announce = partial(_announce, settings, lan, url is not None, not no_browser)
            if processes == 1:
                runner.run(settings, listener, announce)
            else:
                supervisor.run(processes, partial(runner.run, settings, listener), announce)
    except runner.AlreadyRunning as other:
        if no_browser or lan or host or port:
            sys.exit(f"regence: a server already runs on {place}, at {other}; stop that one first")
        print(f"Regence is already running at {other}")
        if path := _owners_page(place):
            print(f"The owner's link, which works once: {other}{path}")
        _open_browser(f"{other}{path}")


def _checked(which: WhichEngine, collection: Path | None) -> "EngineChoice":
    """A mistake in either is better told to the operator now than to a player later."""
    from regence.engine.uci.client.client import Analyst
    from regence.study import Collection

    if collection:
        Collection(collection, create=False).close()
    if any(choice := which.choice()):
        with closing(Analyst(choice)) as analyst:
            analyst.start()
    return choice


def _secret(place: DatabaseLocation) -> str:
    from regence.server.secret import read_or_create

    if given := os.environ.get("REGENCE_SECRET"):
        return given
    path = Path(f"{place}.secret") if isinstance(place, Path) else data_folder() / "server.secret"
    make_folder_for(path)
    return read_or_create(path)


def _owners_page(place: DatabaseLocation) -> str:
    """The path that makes a browser the owner's, or else the plain home page."""
    from regence.server.owner import owner_key
    from regence.server.runtime.offline_access import opened

    try:
        with opened(place) as served, served.database.writing() as connection:
            return owner_key.new_path(connection)
    except ChessError as error:  # a full disk, say, which need not keep the games from others
        print(f"regence: no owner's link could be made: {error}", file=sys.stderr)
        return ""


def _announce(settings: Settings, lan: bool, has_url: bool, opens: bool) -> None:
    path = _owners_page(settings.database)
    print(f"Regence is running at {settings.own_address}")
    if settings.address:
        import segno

        print(f"Others reach it at {settings.address}")
        compact = "utf" in sys.stdout.encoding.lower()
        segno.make(settings.address, micro=False).terminal(compact=compact, border=2)
    elif lan:
        print("This machine is on no network, so nobody else can reach it.")
    else:
        print("Only this machine can reach it. For phones on your network: regence serve --lan")
    address = settings.address if has_url and settings.address else settings.own_address
    if path:
        print(f"The owner's link, which works once: {address}{path}")
    print(f"Games are kept in {name_of(settings.database)}. Ctrl-C stops it.", flush=True)
    if opens:
        link = settings.own_address + path
        threading.Thread(target=_open_browser, args=[link], daemon=True).start()


def _open_browser(address: str) -> None:
    """With no screen, a text browser would take over the terminal."""
    import webbrowser

    if sys.platform == "darwin" or any(map(os.getenv, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))):
        webbrowser.open(address)


def _rates(given: list[str]) -> dict[str, int]:
    rates = RATES.copy()
    for text in given:
        found = re.fullmatch(r"(\w+)=([1-9][0-9]{0,8})", text)
        if not found or found[1] not in rates:
            advice = f"write it as games=100; the kinds are {', '.join(RATES)}"
            raise typer.BadParameter(advice, param_hint="--rate")
        rates[found[1]] = int(found[2])
    return rates


def _smtp(url: str, sender: str) -> Smtp:
    try:
        parts = urlsplit(url if "://" in url else f"smtp://{url}")
        secure = {"smtp": False, "smtps": True}[parts.scheme]
        port = parts.port or (465 if secure else 587 if parts.username else 25)
        if not parts.hostname:
            raise ValueError(url)
    except (KeyError, ValueError):
        raise typer.BadParameter("write it as smtp://HOST:587", param_hint="--smtp") from None
    if "@" not in sender or not sender.isprintable():
        raise typer.BadParameter("write it as chess@example.org", param_hint="--mail-from")
    password = os.environ.get("REGENCE_SMTP_PASSWORD") or unquote(parts.password or "")
    return Smtp(
        parts.hostname, port, sender, secure, unquote(parts.username or "") or None, password
    )
