"""`regence uci`."""


def uci() -> None:
    """Run the engine for a chess program that speaks UCI. Also installed as regence-uci."""
    from regence.engine.uci import serve

    serve()
