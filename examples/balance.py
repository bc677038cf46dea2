"""A balance study: whom does a higher stacking limit favour, and by how much?

python balance.py [GAMES] writes balance.html.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from october73.lab import SetUp, simulate

SCENARIO = "yom-kippur/basic"

if __name__ == "__main__":
    standard = SetUp(SCENARIO)
    values = standard.rules().setting.files["values.csv"]
    with TemporaryDirectory() as folder:
        edited = values.replace("stacking limit,2", "stacking limit,3")
        Path(folder, "values.csv").write_text(edited, "utf-8")
        crowded = SetUp(SCENARIO, components=folder)

    games = int(sys.argv[1]) if len(sys.argv) > 1 else 200
    results = simulate(standard, variant=crowded, games=games, report="balance.html")
    print(results.summary()["comparison"]["verdict"])
