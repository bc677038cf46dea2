from pathlib import Path

from october73.lab import SetUp, simulate

SCENARIO = "yom-kippur/basic"
HASTY = "tests.lab.bots:Hasty"


def batch(israel=HASTY, set_up=None, **more):
    return simulate(set_up or SetUp(SCENARIO), israel, HASTY, **{"games": 4, "jobs": 1} | more)


def edited(name, old, new):
    """A set-up with one of its files changed, in the folder `edited`."""
    text = SetUp(SCENARIO).rules().setting.files[name]
    assert old in text
    Path("edited").mkdir(exist_ok=True)
    Path("edited", name).write_text(text.replace(old, new), "utf-8")
    return SetUp(SCENARIO, components="edited")
