from october73.engine.roster import Roster


def test_only_the_units_that_counted_on_a_place_are_asked_again_when_it_fills():
    roster, ways, asked = Roster([1, 2, 3]), {1: 10, 2: 20, 3: 30}, []

    def way_out(unit):
        asked.append(unit)
        return ways[unit]

    assert roster.able(way_out) == [1, 2, 3]
    ways[2] = None
    roster.moved(1, 20)

    assert roster.able(way_out) == [3]
    assert asked == [1, 2, 3, 2]


def test_a_unit_that_was_hemmed_in_is_listed_in_its_order_once_it_is_free():
    roster, ways = Roster([1, 2, 3]), {1: None, 2: 20, 3: 30}
    assert roster.able(ways.get) == [2, 3]

    ways[1] = 10
    roster.moved(2, 21)

    assert roster.able(ways.get) == [1, 3]
