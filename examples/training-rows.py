"""Turns reviews into CSV, with a row for each move of each decision: the position, the move and its value.

    mahjong review --json matches | python3 examples/training-rows.py > rows.csv
"""

import csv
import json
import sys
from typing import Any


def words(move: dict[str, Any]) -> str:
    return " ".join([move["kind"], *sorted(move.get("tiles") or filter(None, [move.get("tile")]))])


def main() -> None:
    rows = csv.writer(sys.stdout, lineterminator="\n")
    rows.writerow(["position", "move", "value", "win", "danger", "played"])
    for line in sys.stdin:
        for decision in json.loads(line)["decisions"]:
            # The line's why= names the move that was played, which a model must not be shown.
            position = " ".join(word for word in decision["line"].split() if not word.startswith("why="))
            for option in decision["options"]:
                move = words(option["move"])
                played = int(move == words(decision["move"]))
                rows.writerow([position, move, option["value"], option["win"], option["danger"], played])


if __name__ == "__main__":
    main()
