from october73.opponents.review import Standing, turning_points


def test_the_turning_points_are_the_three_largest_swings_in_the_order_of_play():
    leads = [0, 1, -9, -8, -3, -3, 20, 18]
    course = [Standing(number, 1, lead) for number, lead in enumerate(leads)]
    swings = [(before.lead, after.lead) for before, after in turning_points(course)]
    assert swings == [(1, -9), (-8, -3), (-3, 20)]
