"""cubing-algs as an oracle (`facelets` or `stickers`, from standard input) and as a benchmark peer (`time FILE`)."""

import sys
from pathlib import Path

from cubing_algs.constants import CORNER_FACELET_MAP, EDGE_FACELET_MAP
from cubing_algs.vcube import VCube
from timing import nanoseconds

TILTS = ("", "x", "x2", "x'", "z", "z'")


def turned(algorithm: str) -> VCube:
    cube = VCube()
    cube.rotate(algorithm, history=False)
    return cube


def stickers(algorithm: str) -> str:
    """Each place on the cube, and the sticker that is there once the centres are back at home."""
    angles = (turned(" ".join(filter(None, (algorithm, tilt, spin)))) for tilt in TILTS for spin in ("", "y", "y2", "y'"))
    state = next(cube.state for cube in angles if cube.state[4::9] == "URFDLB")
    pieces = [*CORNER_FACELET_MAP, *EDGE_FACELET_MAP]
    places = [piece[face:] + piece[:face] for piece in pieces for face in range(len(piece))]
    return " ".join("".join(cube[at] for at in place) for place in places for cube in (VCube().state, state))


def turn_all(algorithms: list[str]) -> None:
    for algorithm in algorithms:
        turned(algorithm)


if sys.argv[1] == "facelets":
    for line in sys.stdin:
        print(turned(line.strip()).state)
elif sys.argv[1] == "stickers":
    for line in sys.stdin:
        print(stickers(line.strip()))
else:
    texts = Path(sys.argv[2]).read_text().splitlines()
    print("apply", nanoseconds(len(texts), lambda: turn_all(texts)))
