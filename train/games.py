"""Reduces SGF collections (one game a line, plain or .xz) to the lines that label.c reads.

A line is: size, komi, 1 if the game was counted, then three letters for each stone: H (handicap), B or W,
and the SGF point.
"""

import lzma
import re
from collections.abc import Iterable
from pathlib import Path

HELD_OUT_EVERY = 50


def reduce_game(record: str) -> str | None:
    size = re.search(r"SZ\[(\d+)\]", record)
    komi = re.search(r"KM\[(-?\d+(?:\.\d+)?)\]", record)
    if not size or "AW[" in record:
        return None
    counted = re.search(r"RE\[([BW]\+\d|0|Jigo|Draw)", record) is not None
    setup = re.search(r"AB((?:\[[a-y]{2}\])+)", record)
    stones = ["H" + point for point in re.findall(r"[a-y]{2}", setup[1] if setup else "")]
    for color, point in re.findall(r";([BW])\[(\w*)\]", record):
        if len(point) != 2 or (point == "tt" and int(size[1]) <= 19):
            break
        stones.append(color + point)
    return f"{size[1]} {komi[1] if komi else 0} {int(counted)} {''.join(stones)}\n"


def write_games(collections: Iterable[Path], training: Path, held_out: Path) -> None:
    lines: list[str] = []
    for path in collections:
        data = lzma.decompress(path.read_bytes()) if path.suffix == ".xz" else path.read_bytes()
        lines += filter(None, map(reduce_game, data.decode(errors="replace").splitlines()))
    if len(lines) < 2:
        raise ValueError("the collections hold no games, or not one game a line")
    held_out.write_text("".join(lines[::HELD_OUT_EVERY]))
    training.write_text("".join(line for index, line in enumerate(lines) if index % HELD_OUT_EVERY))
