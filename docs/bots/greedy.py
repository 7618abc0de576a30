"""Heads for the nearest food, by any move that does not crash at once."""
import json
import sys

STEPS = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}

for line in sys.stdin:
    game = json.loads(line)
    width, height, body = game["width"], game["height"], game["body"]
    blocked = body[:-1] + game["obstacles"]  # The tail moves out of the way.

    def cost(move):
        x, y = body[0][0] + STEPS[move][0], body[0][1] + STEPS[move][1]
        if game["edges"] == "wrap":
            x, y = x % width, y % height
        crashes = [x, y] in blocked or not (0 <= x < width and 0 <= y < height)
        return crashes, min(abs(x - fx) + abs(y - fy) for fx, fy in game["foods"])

    print(min(STEPS, key=cost), flush=True)
