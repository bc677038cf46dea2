"""Bar-Lev: both fronts, a day to a turn. The numbers in docstrings are those of its rulebook."""
