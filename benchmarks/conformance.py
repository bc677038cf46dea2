"""The conformance suite: what must hold in every game of every scenario.

The tests play a few games through it; this command plays as many as you ask for.
"""

import json
import tempfile
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random
from typing import Annotated

import typer

import october73
from october73 import Action, Game, IllegalAction
from october73.engine import positions
from october73.engine.decisions import Takes
from october73.engine.orders import try_order
from october73.engine.state import State
from october73.engine.terms import ENEMY, Side
from october73.games import find_scenario, reference
from october73.records.writer import write_record

MAX_DECISIONS = 200_000
_ECHO_LENGTH = 12
_MELEES = Path(__file__).parents[1] / "tests" / "melees"


def play_checked(
    scenario: str,
    seed: int,
    options: Sequence[str] = (),
    components: Path | None = None,
    position: str | None = None,
    *,
    budget: int | None = None,
    last_turn: int | None = None,
    probes: int = 40,
    stride: int = 1,
) -> Counter[str]:
    """Play one game, mixing random and recruit moves. Returns how often each question came up.

    The costlier checks grow rare after about `probes` of them. Faults are sought as each phase
    begins, and at one decision in `stride`.

    With a `budget`, only that many decisions are checked in full. After them there is a search
    for faults in each phase and a probe of each new question, and the recruit only makes plans.
    """
    chance = Random(seed)
    game = october73.new_game(scenario, seed, options, components, position=position)
    recruit, asked = october73.opponent("recruit", seed), Counter[str]()
    phase, recruit_share, probed, count = None, 0.0, 0, 0
    while (decision := game.decision) is not None:
        in_full, is_new_phase = budget is None or count < budget, phase != (game.turn, game.phase)
        if is_new_phase:
            phase, recruit_share = (game.turn, game.phase), chance.choice([0, 0, 0.8, 1])
        count += 1
        asked[decision.question.id] += 1
        assert len(decision) > 0, f"a dead end at {decision.question.id}"
        assert count < MAX_DECISIONS, "the game does not end"
        if is_new_phase or (in_full and count % stride == 0):
            assert not (faults := list(game.rules.faults(game.state))), faults
        by_recruit = (in_full or decision.question.sealed) and chance.random() < recruit_share
        action = recruit.choose(game) if by_recruit else chance.choice(decision)
        # Every kind of decision is probed when it first comes up, and then ever more rarely.
        rarity = asked[decision.question.id] * (1 + probed // probes) ** 2
        if chance.random() * rarity < 1 if in_full else asked[decision.question.id] == 1:
            probed += 1
            probe(game, action, chance)
        rolls = game.rolls
        game.apply(action)
        assert game.rolls == rolls or not game.can_undo, "undo could cross a roll"
        if last_turn is not None and game.turn > last_turn:
            break
    else:
        assert game.is_over and game.result is not None
        assert not game.legal_actions() and game.side is None
    _check_log(game)
    assert _portrait(_reloaded(game)) == _portrait(game)
    return asked


def probe(game: Game, action: Action, chance: Random) -> None:
    """The costlier checks, at one decision. They leave the game as it was."""
    before = _portrait(game)
    _check_view(game)
    _check_refusals(game, chance)
    _check_derived_state(game.state)
    if game.decision and game.decision.question.sealed:
        check_secrecy(game, chance)
    assert _portrait(game) == before, "looking at the game changed it"

    twins = [game.copy(), game.copy()]
    if chance.random() < 0.2:
        twins.append(_reloaded(game))
    assert all(twin.undo_side is game.undo_side for twin in twins)
    twins[1].apply(str(action))
    if twins[1].can_undo:
        twins[1].undo()
    else:
        twins[1] = game.copy()
    for twin in twins:
        assert _portrait(twin) == before
    seed = chance.random()
    echoes = [_echo(twin, Random(seed)) for twin in twins]
    assert all(echo == echoes[0] for echo in echoes), "a twin of the game played on differently"
    assert _portrait(game) == before, "playing a copy changed the game"


def _portrait(game: Game) -> object:
    chapters = [(list(map(str, chapter.answers)), chapter.events) for chapter in game.chapters[-2:]]
    return (
        positions.snapshot(game.state),
        game.side,
        game.prompt,
        [str(action) for action in game.legal_actions()],
        game.undo_side is game.side,  # once one side acts, the other's undo is closed for good
        game.rolls,
        [(answers, list(events)) for answers, events in chapters],
    )


def _echo(game: Game, chance: Random) -> object:
    for _ in range(_ECHO_LENGTH):
        if not game.is_over:
            game.apply(chance.choice(game.legal_actions()))
    return _portrait(game)


def _reloaded(game: Game) -> Game:
    with tempfile.TemporaryDirectory() as folder:
        game.save(Path(folder, "game.json"))
        return october73.load(Path(folder, "game.json"))


def _check_view(game: Game) -> None:
    assert game.side is not None
    texts = [str(action) for action in game.legal_actions()]
    assert len(set(texts)) == len(texts), "two actions read alike"
    assert [str(action) for action in game.imagine(game.side, 0).legal_actions()] == texts
    view = game.view(game.side)
    assert json.loads(json.dumps(view)) == view
    assert [choice["action"] for choice in view["decision"]["choices"]] == texts
    assert game.view(ENEMY[game.side])["decision"] is game.view(None)["decision"] is None
    if proposal := view["decision"]["proposal"]:
        assert not try_order(game, proposal).dropped


def _check_refusals(game: Game, chance: Random) -> None:
    assert game.decision is not None
    offered = set(map(str, game.decision))
    texts = ["", "no such action"]
    for verb, _ in game.decision.offers:
        names = game.rules.names[verb.takes]
        for target in chance.choices(range(len(names)), k=1 if verb.takes is Takes.NOTHING else 6):
            texts.append(str(game.decision.action(verb, target)))
    for text in (text for text in texts if text not in offered):
        try:
            game.apply(text)
        except IllegalAction as refusal:
            assert refusal.reason and refusal.rule in _rule_ids(game), (text, refusal)
        else:
            raise AssertionError(f"{text!r} was not offered, but was accepted")


def check_secrecy(game: Game, chance: Random) -> bool:
    """Two ways to go on with a sealed choice must look alike to all others, until the reveal.

    Returns whether the two ways differed.
    """
    decision = game.decision
    assert decision is not None
    twins, side = [game.copy(), game.copy()], decision.side

    def is_choosing(twin: Game) -> bool:
        asked = twin.decision
        same = asked and (asked.question, asked.side, asked.front)
        return same == (decision.question, side, decision.front)

    for most_steps in (1, MAX_DECISIONS):
        for twin in twins:
            for _ in range(most_steps):
                if not is_choosing(twin):
                    break
                twin.answer(chance.choice(twin.legal_actions()))
        if is_choosing(twins[0]) == is_choosing(twins[1]):
            first, second = (_known(twin, ENEMY[side]) for twin in twins)
            assert first == second, f"{decision.question.id} leaks"
    return twins[0].state.extras() != twins[1].state.extras()


def _known(game: Game, side: Side) -> object:
    """All that a side or a spectator can get at."""
    pictured = game.imagine(side, 1)
    exports = [write_record(game.known_to(s), {}, with_secret=False) for s in (side, None)]
    views = [(game.view(seat), game.log(seat)) for seat in (side, None)]
    return views, _portrait(pictured), exports


def _check_derived_state(state: State) -> None:
    """Whatever is kept up to date as units move must equal the same thing built from scratch."""
    rebuilt = positions.restore(state.rules, positions.snapshot(state))
    slots = (slot for kind in type(state).__mro__ for slot in getattr(kind, "__slots__", ()))
    for slot in slots:
        if slot != "events" and not slot.startswith("_"):  # private slots are caches
            assert getattr(rebuilt, slot) == getattr(state, slot), f"{slot} has drifted"


def _check_log(game: Game) -> None:
    """The events alone must account for every move of every counter, and cite real rules."""
    where = list(game.chapters[0].start.where)
    for chapter in game.chapters:
        assert where == chapter.start.where, f"a unit moved untold by turn {chapter.start.turn}"
        for event in chapter.events:
            assert event.rule in _rule_ids(game), event
            for unit, place, _ in event.units:
                where[unit] = place
    assert where == game.state.where


def _rule_ids(game: Game) -> set[str]:
    return {entry.id for entry in reference(find_scenario(game.rules.setting.scenario).game)}


def random_options(scenario: str, seed: int) -> list[str]:
    """A mix of optional rules that do not exclude each other."""
    chance, chosen = Random(seed), list[str]()
    options = find_scenario(scenario).options
    for option in chance.sample(options, chance.randint(0, len(options))):
        barred = {id_ for other in options if other.id in chosen for id_ in other.excludes}
        if option.id not in barred and not set(option.excludes) & set(chosen):
            chosen.append(option.id)
    return chosen


def melee(scenario: str) -> str | None:
    """A crowded last turn, if the scenario has one. Rare decisions come up much sooner there."""
    path = _MELEES / f"{scenario.replace('/', '-')}.txt"
    return path.read_text(encoding="utf-8") if path.exists() else None


def set_pieces(scenario: str) -> dict[str, str]:
    """For each decision too rare even for a melee, a position in which it soon comes up."""
    paths = sorted(_MELEES.glob(f"{scenario.replace('/', '-')}.*.txt"))
    return {path.stem.partition(".")[2]: path.read_text(encoding="utf-8") for path in paths}


def unreached(scenario: str, asked: Counter[str]) -> list[str]:
    """The kinds of decision that the scenario can ask for, under any option, but that were not."""
    found = find_scenario(scenario)
    variants = [found.rules(), *(found.rules([option.id]) for option in found.options)]
    return sorted({question.id for rules in variants for question in rules.questions} - set(asked))


def _play_seed(scenario: str, probes: int, stride: int, seed: int) -> Counter[str]:
    options = random_options(scenario, seed)
    try:
        return play_checked(scenario, seed, options, probes=probes, stride=stride)
    except Exception as error:
        error.add_note(f"in {scenario}, seed {seed}, options {options}")
        raise


_Positive = Annotated[int, typer.Option(min=1)]


def main(
    scenario: str,
    games: _Positive = 1000,
    seed: int = 0,
    jobs: _Positive = 1,
    probes: _Positive = 40,
    stride: _Positive = 1,
) -> None:
    with ProcessPoolExecutor(jobs) as pool:
        counts = pool.map(partial(_play_seed, scenario, probes, stride), range(seed, seed + games))
        asked = sum(counts, Counter[str]())
    print(f"{games} games of {scenario} passed, with {asked.total():,} decisions.")
    print("Rarest:", ", ".join(f"{id_} {n}" for id_, n in asked.most_common()[-5:]))
    if missing := unreached(scenario, asked):
        raise SystemExit(f"Never reached: {', '.join(missing)}")


if __name__ == "__main__":
    typer.run(main)
