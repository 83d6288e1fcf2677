"""Measures how often a small file that is not Unicode is decoded correctly."""

from collections import Counter
from collections.abc import Callable

import chardet

from benchmarks.encoding_samples import LANGUAGES, samples
from regence.support.text import decode_file

SHAPES = (("games", 1), ("games", 5), ("games", 30), ("entries", 3), ("entries", 20))
FILES = 20  # We try this many files of each shape in each language.


def decode_with_chardet_alone(raw: bytes) -> str:
    return raw.decode(chardet.detect(raw)["encoding"] or "utf-8", "replace")


def score(read: Callable[[bytes], str], kind: str, size: int) -> str:
    right, total = Counter[bool](), Counter[bool]()
    for language in LANGUAGES.values():
        is_western = language.encoding == "cp1252"
        for text in samples(language, kind, size, FILES):
            if read(text.encode(language.encoding)) == text:
                right[is_western] += 1
            total[is_western] += 1
    return " | ".join(f"{right[western]} of {total[western]}" for western in (True, False))


def main() -> None:
    print("| File | Western | Others | Western, by chardet alone | Others, by chardet alone |")
    print("|---|--:|--:|--:|--:|")
    for kind, size in SHAPES:
        ours, plain = score(decode_file, kind, size), score(decode_with_chardet_alone, kind, size)
        print(f"| {size} {kind} | {ours} | {plain} |")


if __name__ == "__main__":
    main()
