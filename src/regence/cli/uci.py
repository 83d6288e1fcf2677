"""`regence uci`."""

from regence.cli.common.syzygy_option import SyzygyPath


def uci(syzygy: SyzygyPath = None) -> None:
    """Run the engine for a chess program that speaks UCI. Also installed as regence-uci."""
    from regence.engine.uci import serve

    serve()
