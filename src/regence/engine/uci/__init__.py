"""The Universal Chess Interface: our engine as a program, and a client for any engine.

The program's entry points are here. They import the server only when they are called, so that the
client does not load it. See docs/uci.md.
"""

import sys

_USAGE = """usage: regence-uci [bench [DEPTH]]

The Regence engine, for chess programs that speak UCI on standard input and output.
With bench, it searches a fixed set of positions and prints its node count and speed."""


def serve() -> None:
    """Answer UCI commands on standard input, until `quit` or the end of the input."""
    from regence.engine.uci.server.stdio import run_session

    run_session()


def main() -> None:
    """Run `regence-uci`. It does not load the command line, so that it answers a GUI at once."""
    arguments = sys.argv[1:]
    if not arguments:
        serve()
    elif arguments[0] == "bench" and len(arguments) <= 2 and all(map(str.isdecimal, arguments[1:])):
        from regence.engine.uci.server.stdio import run_command

        run_command(" ".join(arguments))
    elif arguments in (["-h"], ["--help"]):
        print(_USAGE)
    else:
        print(_USAGE, file=sys.stderr)
        sys.exit(2)
