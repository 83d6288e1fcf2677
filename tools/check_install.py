"""Installs the committed project in each way that users do, and tries it outside the checkout."""

import os
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent

# A command, its input, and what its output must hold.
TRIALS = (
    (["regence", "perft", "4"], "", "\n197281\n"),
    (["regence", "play", "--two-players"], "f3 e5 g4 Qh4", "checkmate"),
    (["regence", "convert", "-", "--openings"], "1. e4 c5 *", "Sicilian"),
    (["regence-uci"], "position fen k7/8/1K6/8/8/8/8/7R w\ngo depth 3\n", "bestmove h1h8"),
)


def run(folder: Path, *command: str | Path, given: str = "") -> str:
    done = subprocess.run(command, cwd=folder, input=given, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{' '.join(map(str, command))} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def try_out(folder: Path, name: str, source: str | Path) -> None:
    print(f"installing from {name}", file=sys.stderr)
    programs = folder / name / "bin"
    venv.create(programs.parent, with_pip=True)
    run(folder, programs / "pip", "install", "--no-cache-dir", source)
    for (program, *arguments), given, expected in TRIALS:
        output = run(folder, programs / program, *arguments, given=given)
        if expected not in output:
            sys.exit(f"installed from {name}, {program} did not print {expected!r}:\n{output}")


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        os.environ["XDG_STATE_HOME"] = name  # where the trial game is saved
        run(folder, "git", "clone", CHECKOUT, "clone")
        # This builds the wheel from the sdist, as pip does to install one, so it proves both.
        print("building an sdist, and a wheel from it", file=sys.stderr)
        run(folder, sys.executable, "-m", "build", "--outdir", "dist", "clone")
        try_out(folder, "wheel", next(folder.glob("dist/*.whl")))
        try_out(folder, "git", f"git+{CHECKOUT.as_uri()}")


if __name__ == "__main__":
    main()
