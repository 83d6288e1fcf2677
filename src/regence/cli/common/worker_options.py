"""The options that say where bulk work is done."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Annotated

import typer

from regence.cli.common.progress import print_stderr
from regence.support.executor import MAX_WORKERS, Workers
from regence.support.extras import require_extra

_PANEL = "Where the work is done"
_SCHEDULER_ADDRESS = re.compile(r"(?:(?:tcp|tls)://)?[\w.:\[\]-]+:(?P<port>[0-9]{1,5})")


@dataclass
class WorkerOptions:
    workers: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=MAX_WORKERS,
            metavar="N",
            help="Use this many cores. By default, all are used.",
            rich_help_panel=_PANEL,
        ),
    ] = None
    scheduler: Annotated[
        str | None,
        typer.Option(
            metavar="ADDRESS",
            help="Use a Dask cluster, such as tcp://HOST:8786.",
            rich_help_panel=_PANEL,
        ),
    ] = None

    @contextmanager
    def open_workers(self) -> Iterator[Workers]:
        """Give the number of local workers, or a connection to the cluster."""
        if self.scheduler is None:
            yield self.workers
            return
        if self.workers:
            raise typer.BadParameter("a cluster has its own workers", param_hint="--workers")
        address = _SCHEDULER_ADDRESS.fullmatch(self.scheduler)
        if not address or int(address["port"]) > 65535:
            raise typer.BadParameter("write it as tcp://HOST:8786", param_hint="--scheduler")
        require_extra("distributed", extra="dask", purpose="--scheduler")
        from regence.support.dask_cluster import Cluster

        with Cluster(self.scheduler, print_stderr) as cluster:
            yield cluster
