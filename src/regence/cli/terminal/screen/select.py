"""Chooses the screen that suits the terminal."""

import os

from rich.console import Console

from regence.cli.terminal.keyboard import Keyboard
from regence.cli.terminal.screen.colored import ColoredScreen
from regence.cli.terminal.screen.plain import PlainScreen


def screen_for(keyboard: Keyboard) -> ColoredScreen | PlainScreen:
    console = Console(highlight=False)
    colorful = console.color_system and not os.environ.get("NO_COLOR")
    in_place = keyboard.is_live and colorful and console.encoding.startswith("utf")
    return ColoredScreen(console) if in_place else PlainScreen()
