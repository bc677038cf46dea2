from benchmarks.install import build_wheel, install_and_play


def test_a_wheel_serves_the_page_and_plays_outside_the_checkout(tmp_path):
    assert install_and_play(build_wheel(tmp_path), tmp_path) > 0
