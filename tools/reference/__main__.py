"""Rewrites docs/library/reference/, and names whatever lacks a docstring."""

import sys

from tools.reference.descriptions import undocumented_names
from tools.reference.pages import FOLDER, build_pages


def main() -> None:
    pages = build_pages()
    FOLDER.mkdir(exist_ok=True)
    for old_page in FOLDER.glob("*.md"):
        old_page.unlink()
    for name, text in pages.items():
        (FOLDER / name).write_text(text, encoding="utf-8")
    for name in sorted(set(undocumented_names())):
        print(f"{name} has no docstring", file=sys.stderr)


if __name__ == "__main__":
    main()
