"""PyMahjongGB as an oracle (`generate COUNT`) and as a benchmark peer (`time FILE`). Kinds are 1 to 34."""

import json
import random
import sys
from pathlib import Path
from typing import Any

from MahjongGB import MahjongFanCalculator
from timing import nanoseconds

# A meld's kind, its tiles, and whether it is concealed.
Meld = tuple[str, list[int], bool]

PEER_TILES = [
    "",
    *(f"{suit}{rank}" for suit in "WBT" for rank in range(1, 10)),
    "F1",
    "F2",
    "F3",
    "F4",
    "J1",
    "J2",
    "J3",
]
OUR_TILES = ["", *(f"{rank}{suit}" for suit in "mps" for rank in range(1, 10)), *"ESWNRGB"]
PACKS = {"chow": "CHI", "pung": "PENG", "kong": "GANG"}
HONOURS = list(range(28, 35))
ORPHANS = [1, 9, 10, 18, 19, 27, *HONOURS]


def ranks(*chosen: int) -> list[int]:
    return [9 * suit + rank for suit in range(3) for rank in chosen]


# Narrow palettes make the rare fans common.
PALETTES = [
    *[list(range(1, 35))] * 6,
    list(range(1, 28)),
    list(range(10, 19)),
    list(range(1, 10)),
    [*range(19, 35)],
    ORPHANS,
    HONOURS,
    ranks(1, 9),
    ranks(1, 2, 3),
    ranks(4, 5, 6),
    ranks(7, 8, 9),
    ranks(2, 4, 6, 8),
    ranks(3, 4, 5, 6, 7),
    ranks(1, 2, 3, 5, 7, 8, 9),
    [1, 2, 3, 5, 7, 8, 9],
    [20, 21, 22, 24, 26, 33],
    [10, 11, 12, 13, 14, 17, 18, 20, 22, 23, 24, 26, 27, 34],
]
CHOWS = [
    [[low, low + 1, low + 2] for low in ranks(*range(1, 8)) if {low, low + 1, low + 2} <= set(p)] for p in PALETTES
]


def peer_arguments(concealed: list[int], melds: list[Meld], winning: int, context: dict[str, Any]) -> tuple[Any, ...]:
    standing = list(concealed)
    standing.remove(winning)
    return (
        tuple((PACKS[kind], PEER_TILES[tiles[1]], 0 if hidden else 1) for kind, tiles, hidden in melds),
        tuple(PEER_TILES[tile] for tile in standing),
        PEER_TILES[winning],
        context.get("flowers", 0),
        context["by"] == "self",
        "last_tile" in context,
        context["by"] == "rob" or "replacement" in context,
        "last_of_wall" in context,
        "ESWN".index(context["seat"]),
        "ESWN".index(context["prevailing"]),
    )


def random_hand() -> tuple[list[int], list[Meld]]:
    """Fourteen tiles in some complete form, though perhaps with too many of a kind."""
    choice = random.randrange(len(PALETTES))
    palette, chows, form = PALETTES[choice], CHOWS[choice], random.randrange(100)
    knitting = [9 * suit + start + step for suit, start in enumerate(random.sample([1, 2, 3], 3)) for step in (0, 3, 6)]
    if form < 5:
        return (random.sample(palette * 2, 7) if len(palette) != 9 or form else random.sample(palette, 7)) * 2, []
    if form < 6:
        return [*ORPHANS, random.choice(ORPHANS)], []
    if form < 8:
        return random.sample(knitting + HONOURS, 14), []
    if form < 9:
        return [1, 1, *range(1, 10), 9, 9, random.randint(1, 9)], []
    concealed = [random.choice(palette)] * 2 + (knitting if form < 14 else [])
    melds: list[Meld] = []
    chow_share, meld_share = random.choice([0.3, 0.7, 1.0]), random.choice([0.0, 0.3, 0.8])
    for _ in range(1 if form < 14 else 4):
        is_chow = bool(chows) and random.random() < chow_share
        tiles = random.choice(chows) if is_chow else [random.choice(palette)] * 3
        if not is_chow and random.random() < 0.2:
            melds.append(("kong", tiles + tiles[:1], random.random() < 0.5))
        elif random.random() < meld_share:
            melds.append(("chow" if is_chow else "pung", tiles, False))
        else:
            concealed += tiles
    return concealed, melds


def random_win() -> str | None:
    concealed, melds = random_hand()
    held = concealed + [tile for _, tiles, _ in melds for tile in tiles]
    if any(held.count(tile) > 4 for tile in held):
        return None
    winning, luck = random.choice(concealed), random.randrange(40)
    context: dict[str, Any] = {"by": random.choice(["self", "discard", "discard"]), "flowers": luck % 9 * (luck % 2)}
    context["seat"], context["prevailing"] = random.choices("ESWN", k=2)
    if luck < 2:
        context["last_of_wall"] = 1
    elif luck < 4 and context["by"] == "self" and any(kind == "kong" for kind, _, _ in melds):
        context["replacement"] = "kong"
    elif luck < 4 and held.count(winning) == 1:
        context["by"] = "rob"
    if luck % 13 == 0 and concealed.count(winning) == 1:
        context["last_tile"] = 1
    fans = MahjongFanCalculator(*peer_arguments(concealed, melds, winning, context), True)
    words = [OUR_TILES[tile] for tile in concealed]
    words += [f"{'c' * hidden}{kind}({''.join(OUR_TILES[tile] for tile in tiles)})" for kind, tiles, hidden in melds]
    fields = [
        " ".join(words),
        winning,
        sum(fan[0] * fan[1] for fan in fans),
        *(x for pair in context.items() for x in pair),
    ]
    return "\t".join(map(str, fields))


def score_all(wins: list[tuple[Any, ...]]) -> None:
    for win in wins:
        MahjongFanCalculator(*win)


def read_win(line: str) -> tuple[Any, ...]:
    hand, winning, context = json.loads(line)
    melds = [(meld["kind"], meld["tiles"], bool(meld["concealed"])) for meld in hand["melds"]]
    return peer_arguments(hand["concealed"], melds, winning, context)


if sys.argv[1] == "generate":
    random.seed(81)
    left = int(sys.argv[2])
    while left:
        if line := random_win():
            sys.stdout.write(line + "\n")
            left -= 1
else:
    real_wins = [read_win(line) for line in Path(sys.argv[2]).read_text().splitlines()]
    print("score", nanoseconds(len(real_wins), lambda: score_all(real_wins)))
