"""cubing-algs as an oracle (`facelets`, from standard input) and as a benchmark peer (`time FILE`)."""

import sys
from pathlib import Path

from cubing_algs.vcube import VCube
from timing import nanoseconds


def turned(algorithm: str) -> VCube:
    cube = VCube()
    cube.rotate(algorithm, history=False)
    return cube


def turn_all(algorithms: list[str]) -> None:
    for algorithm in algorithms:
        turned(algorithm)


if sys.argv[1] == "facelets":
    for line in sys.stdin:
        print(turned(line.strip()).state)
else:
    texts = Path(sys.argv[2]).read_text().splitlines()
    print("apply", nanoseconds(len(texts), lambda: turn_all(texts)))
