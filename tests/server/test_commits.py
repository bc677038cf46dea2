import asyncio
import sqlite3

from october73.server.commits import Commits


def insert(number):
    return lambda db: db.execute("INSERT INTO numbers VALUES (?)", [number]).rowcount == 1


def made_together(*rounds):
    """The answers to rounds of changes, the number of commits, and what the database then holds."""
    db, statements = sqlite3.connect(":memory:", check_same_thread=False), []
    db.execute("CREATE TABLE numbers (number INTEGER PRIMARY KEY)")
    db.set_trace_callback(statements.append)
    commits = Commits(db)

    async def make():
        tasks = []
        for changes in rounds:
            tasks += [asyncio.create_task(commits.make(change)) for change in changes]
            for _ in range(2):  # by then their statements have run
                await asyncio.sleep(0)
        return await asyncio.gather(*tasks, return_exceptions=True)

    answers = asyncio.run(make())
    held = [number for (number,) in db.execute("SELECT number FROM numbers")]
    commits.close()
    return answers, statements.count("COMMIT"), held


def test_changes_that_arrive_together_share_a_commit_and_get_their_own_answers():
    assert made_together([insert(1), lambda _: False, insert(2)]) == (
        [True, False, True],
        1,
        [1, 2],
    )


def test_a_failure_undoes_all_that_share_its_commit_and_no_others():
    answers, _, held = made_together([insert(1)], [insert(2), insert(1)])

    assert [type(answer) for answer in answers] == [bool, *[sqlite3.IntegrityError] * 2]
    assert held == [1]
