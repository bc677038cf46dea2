"""A balance study: whom does a higher stacking limit favour, and by how much?

python balance.py [GAMES] writes balance.html.
"""

import sys

from october73.lab import SetUp, simulate

if __name__ == "__main__":
    standard = SetUp("yom-kippur/basic")
    crowded = standard.replacing("values.csv", "stacking limit,2", "stacking limit,3")
    games = int(sys.argv[1]) if len(sys.argv) > 1 else 200
    results = simulate(standard, variant=crowded, games=games, report="balance.html")
    print(results.summary()["comparison"]["verdict"])
