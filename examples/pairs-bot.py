"""A bot that speaks Botzone's protocol, and plays only for Seven Pairs.

    mahjong match --table duplicate --player 'python3 examples/pairs-bot.py' --player 1
"""

import sys
from collections import Counter


class Bot:
    """One seat of one hand."""

    def __init__(self) -> None:
        self.seat = ""
        self.held: Counter[str] = Counter()
        self.thrown: Counter[str] = Counter()

    def singles(self) -> list[str]:
        return sorted(tile for tile, count in self.held.items() if count % 2)

    def draw(self, tile: str) -> str:
        self.held[tile] += 1
        if not self.singles():
            return "HU"
        # The more of a tile's copies are gone, the less likely it is to pair.
        tile = max(self.singles(), key=lambda single: self.thrown[single] + self.held[single])
        self.held[tile] -= 1
        return f"PLAY {tile}"

    def answer(self, request: str) -> str:
        match request.split():
            case ["0", seat, _]:
                self.seat = seat
            case ["1", _, _, _, _, *tiles]:
                self.held.update(tiles)
            case ["2", tile]:
                return self.draw(tile)
            case ["3", seat, "PLAY" | "PENG" | "CHI", *_, tile]:
                self.thrown[tile] += 1
                if seat != self.seat and self.singles() == [tile]:
                    return "HU"
        return "PASS"


def main() -> None:
    bot = Bot()
    # The first line counts the requests so far. This bot asks to keep running, so that is always 1.
    sys.stdin.readline()
    # That request is followed by blank lines, where a bot that stored data would get it back.
    for request in filter(str.strip, sys.stdin):
        print(bot.answer(request), ">>>BOTZONE_REQUEST_KEEP_RUNNING<<<", sep="\n", flush=True)


if __name__ == "__main__":
    main()
