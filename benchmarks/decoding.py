"""How often a small file that is not Unicode is read right: `python -m benchmarks.decoding`."""

from collections import Counter
from collections.abc import Callable

import chardet

from benchmarks.encoding_samples import LANGUAGES, samples
from regence.support.text import decode_file

SHAPES = (("games", 1), ("games", 5), ("games", 30), ("entries", 3), ("entries", 20))
FILES = 20  # of each shape, in each language


def by_chardet_alone(raw: bytes) -> str:
    return raw.decode(chardet.detect(raw)["encoding"] or "utf-8", "replace")


def score(read: Callable[[bytes], str], kind: str, size: int) -> str:
    right, total = Counter[bool](), Counter[bool]()
    for language in LANGUAGES.values():
        is_western = language.encoding == "cp1252"
        for text in samples(language, kind, size, FILES):
            right[is_western] += read(text.encode(language.encoding)) == text
            total[is_western] += 1
    return " | ".join(f"{right[it]} of {total[it]}" for it in (True, False))


def main() -> None:
    print("| File | Western | Others | Western, by chardet alone | Others, by chardet alone |")
    print("|---|--:|--:|--:|--:|")
    for kind, size in SHAPES:
        ours, plain = score(decode_file, kind, size), score(by_chardet_alone, kind, size)
        print(f"| {size} {kind} | {ours} | {plain} |")


if __name__ == "__main__":
    main()
