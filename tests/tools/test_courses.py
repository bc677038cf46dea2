import pytest
import typer

from tools.tuning import courses


def test_a_recorded_game_reads_back_with_the_luck_between_its_positions(tmp_path):
    courses.record(tmp_path, ["yom-kippur/basic"], games=1)

    (course,) = courses.read(tmp_path)

    turns = [state.turn for state in course.states()]
    assert turns == sorted(turns)
    assert turns[0] < turns[-1]
    assert len(course.luck) == len(turns)


def test_a_folder_without_games_is_named(tmp_path):
    with pytest.raises(typer.BadParameter, match="holds no games"):
        courses.read(tmp_path)
