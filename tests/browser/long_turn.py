"""A player-turn of 40 stack moves and 10 attacks: its position, and the clicks that play it."""

import math
from dataclasses import dataclass

import october73

STACKS, ATTACKS = 40, 10


@dataclass(frozen=True)
class LongTurn:
    scenario: str
    phase: str
    side: str
    enemy: str
    troops: tuple[str, ...]
    """The kinds of unit that move, those that can attack first."""
    foes: tuple[str, ...]
    terrain: tuple[str, ...]

    def lay_out(self):
        """The game, and for each stack's hex the hex to go to and the one to attack, if any."""
        parts = october73.new_game(self.scenario).components()
        troops = _of_kinds(parts, self.side, self.troops)
        foes = _of_kinds(parts, self.enemy, self.foes)
        free = {
            hex_["id"]: (hex_["x"], hex_["y"])
            for hex_ in parts["maps"][0]["hexes"]
            if hex_["terrain"] in self.terrain and hex_["region"] == "east"
        }
        lanes = [_claim(free, 3, clearance=2.1) for _ in range(ATTACKS)]
        lanes += [_claim(free, 2, clearance=0) for _ in range(STACKS - ATTACKS)]
        pairs = min(len(troops) - STACKS, STACKS)
        stacks = [[troops.pop(0) for _ in range(1 + (n < pairs))] for n in range(STACKS)]
        lines = [f"{lane[0]} {', '.join(stack)}" for lane, stack in zip(lanes, stacks, strict=True)]
        lines += [f"{lane[2]} {foe}" for lane, foe in zip(lanes[:ATTACKS], foes, strict=False)]
        position = "\n".join([f"turn 2 {self.phase}", *lines])
        return october73.new_game(self.scenario, 1, position=position), lanes


def _of_kinds(parts, side, kinds):
    counters = [it for it in parts["counters"] if it["side"] == side]
    return [it["id"] for kind in kinds for it in counters if it["kind"] == kind]


def _claim(free, length, clearance):
    """Take hexes that lie in a row out of `free`, with those around the last of them."""
    for start in free:
        ids = [f"{int(start) + step:04}" for step in range(length)]
        if all(id_ in free for id_ in ids):
            end = free[ids[-1]]
            for id_ in {*ids, *(id_ for id_, at in free.items() if math.dist(at, end) < clearance)}:
                del free[id_]
            return ids
    raise ValueError("the map has no more room")


LONG_TURNS = [
    LongTurn(
        "yom-kippur/basic",
        "egyptian-movement",
        "arab",
        "israel",
        troops=("armour", "mechanised", "infantry", "paratroop", "commando", "marine", "artillery"),
        foes=("infantry", "mechanised", "paratroop", "armour"),
        terrain=("plain", "desert"),
    ),
    LongTurn(
        "shock-troop/campaign",
        "israeli-operations",
        "israel",
        "arab",
        troops=("armour", "mechanised", "infantry", "airborne", "engineer", "recon"),
        foes=("armour",),
        terrain=("clear",),
    ),
    LongTurn(
        "bar-lev/suez",
        "israeli-movement",
        "israel",
        "arab",
        troops=("tank", "mechanised", "infantry", "paratroop", "self-propelled artillery"),
        foes=("tank",),
        terrain=("clear", "sand"),
    ),
]


def play_long_turn(player, turn, lanes):
    """Attack whenever a target can be attacked, or else move the next stack, or else go on."""
    moves, targets = list(lanes), [lane[2] for lane in lanes[:ATTACKS]]
    own = {it["id"] for it in player.phases if it["side"] == turn.side}
    while (seen := player.glance)["turn"] == 2 and seen["phase"] in own:
        decision = seen["decision"]
        attackable = {it["target"] for it in decision["choices"] if it["verb"] == "attack"}
        if decision["question"] == "simultaneous-fire":
            _plan_each_attack(player, targets)
        elif target := next((hex_ for hex_ in targets if hex_ in attackable), None):
            player.click_hex(target)
            player.click(".orders .primary")
            targets.remove(target)
        elif moves and "end" in seen["buttons"]:
            for hex_ in moves.pop(0)[:2]:
                player.click_hex(hex_)
        elif decision["proposal"]:  # an advance
            player.click(".orders .primary")
        elif seen["buttons"]:
            player.click(f".orders [data-action='{min(seen['buttons'], key=len)}']")
        else:
            player.click_hex(decision["choices"][0]["target"])


def _plan_each_attack(player, targets):
    """The plan opens with every attack proposed. Clearing it first counts the slow way."""
    player.press("Clear")
    while targets:
        player.click_hex(targets.pop())
    player.press("Commit this plan")
