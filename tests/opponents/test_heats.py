from october73.opponents.heats import Heats


def contest(results, budget):
    """Each rival's results in turn, until the budget of trials is spent."""
    heats, waiting = Heats(4), iter(results)
    for _ in range(budget):
        if (rival := heats.next_up()) is None:
            heats.enter(rival := next(waiting))
        heats.results[rival].append(results[rival][len(heats.results[rival])])
    return heats


FIELD = {"poor": [0] * 4, "lucky": [9, 0, 0, 0], "fair": [1] * 4, "sound": [4] * 4}
FIELD |= {f"late {n}": [2] * 4 for n in range(4)}


def test_one_trial_each_names_no_leader():
    assert contest(FIELD, 5).leader() is None


def test_luck_leads_at_first_and_is_found_out():
    assert contest(FIELD, 6).leader() == "lucky"
    assert contest(FIELD, 16).leader() == "sound"


def test_the_worse_half_of_a_heat_has_no_more_trials():
    trials = [len(each) for each in contest(FIELD, 16).results.values()]
    assert trials == [1, 4, 1, 4, 2, 2, 1, 1]
