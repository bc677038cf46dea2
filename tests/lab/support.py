from october73.lab import SetUp, simulate

SCENARIO = "yom-kippur/basic"
HASTY = "tests.lab.bots:Hasty"


def batch(israel=HASTY, set_up=None, **more):
    return simulate(set_up or SetUp(SCENARIO), israel, HASTY, **{"games": 4, "jobs": 1} | more)


def edited(name, old, new):
    return SetUp(SCENARIO).replacing(name, old, new)
