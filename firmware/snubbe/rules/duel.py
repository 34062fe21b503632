"""The duel of Snokande snubbar: fighting one, and the exact chance to win it."""

from snubbe.rules.dice import Dice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    # The attacker (0 or 1), its d20, the defender's d20 or 0 if not opposed, the d4 or 0 on a miss.
    Blow = tuple[int, int, int, int]

ATTACKER, D4 = 0, 3  # places in a blow
PAIRS = 400  # of d20 faces; hit chances are counted in these
STANCES = "rfg"  # Rush, Feint, Guard: each beats the next, and the last beats the first
_SMALL_ONE = 1 << 21  # times PAIRS it is still an integer that the chip need not allocate


class Duellist:
    """`rush`, `guard` and `feint` count its skills of each stance, which count with tactics."""

    knacks: "Sequence[int]" = (0, 0, 0)  # those counts, in the order of STANCES

    def __init__(
        self,
        attack: int,
        defence: int,
        life: int,
        *,
        attack_skills: int = 0,
        defence_skills: int = 0,
        weapon: int = 0,
        armour: int = 0,
        rush: int = 0,
        guard: int = 0,
        feint: int = 0,
    ) -> None:
        self.attack = attack
        self.defence = defence
        self.life = life
        self.weapon = min(weapon, 1)
        self.attack_bonus = attack // 2 + attack_skills + self.weapon
        self.defence_bonus = defence // 2 + defence_skills + armour
        self.knacks = (rush, feint, guard)


def adjusted_roll(attacker: Duellist, defender: Duellist, roll: int, edge: int = 0) -> int:
    """It hits when this is at most the attacker's base attack."""
    return roll - attacker.attack_bonus + defender.defence_bonus - edge


def hit_chance(attacker: Duellist, defender: Duellist, opposed: bool = False, edge: int = 0) -> int:
    """Out of PAIRS. `edge` is the attacker's, and negative if the defender has it."""
    lead = attacker.attack_bonus - defender.defence_bonus + edge
    if opposed:
        return sum([max(0, min(roll + lead - 1, 20)) for roll in range(1, 21)])
    return 20 * max(0, min(attacker.attack + lead, 20))


class Fight:
    """A duel so far. The rolling methods change nothing, so real dice may run out under them.

    `edges` are for bouts that release 2 left behind, whose secret plans gave one side an edge in
    each exchange, round and round. They are the first one's, and negative if the second has it.
    """

    def __init__(
        self, fighters: "Sequence[Duellist]", opposed: bool = False, edges: "Sequence[int]" = (0,)
    ) -> None:
        first, second = self.fighters = fighters
        self.opposed = opposed
        self.edges = edges
        self.drawn = not (
            hit_chance(first, second, opposed, max(edges))
            or hit_chance(second, first, opposed, -min(edges))
        )
        self.lives = [first.life, second.life]
        self.initiative: list[int] = []  # both d20, and again after each tie
        self.blows: list[Blow] = []

    @property
    def over(self) -> bool:
        return self.drawn or 0 in self.lives

    @property
    def winner(self) -> int | None:
        return 1 - self.lives.index(0) if 0 in self.lives else None

    def wants_initiative(self) -> bool:
        return not (self.over or self.initiative)

    def wants_blow(self) -> bool:
        return not self.over

    def striker(self) -> int:
        """Whose blow is next."""
        return (len(self.blows) + (self.initiative[-1] > self.initiative[-2])) % 2

    def edge(self, side: int, at: int) -> int:
        """What `side` adds to both its bonuses at blow number `at`, counted from 0."""
        edge = self.edges[at // 2 % len(self.edges)]
        return max(0, -edge if side else edge)

    def roll_blow(self, dice: Dice) -> "Blow":
        side = self.striker()
        attacker, defender = self.fighters[side], self.fighters[1 - side]
        edge = self.edges[len(self.blows) // 2 % len(self.edges)] * (1 - 2 * side)
        roll = dice.roll(20)
        if self.opposed:
            parry = dice.roll(20)
            hit = roll + attacker.attack_bonus + edge > parry + defender.defence_bonus
        else:
            parry = 0
            hit = adjusted_roll(attacker, defender, roll, edge) <= attacker.attack
        return side, roll, parry, dice.roll(4) if hit else 0

    def damage(self, blow: "Blow") -> int:
        return blow[D4] and blow[D4] + self.fighters[blow[ATTACKER]].weapon

    def land(self, blow: "Blow") -> None:
        self.blows.append(blow)
        target = 1 - blow[ATTACKER]
        self.lives[target] = max(0, self.lives[target] - self.damage(blow))

    def roll_out(self, dice: Dice) -> None:
        """Rolls all that is due."""
        if self.wants_initiative():
            self.initiative = roll_initiative(dice)
        while self.wants_blow():
            self.land(self.roll_blow(dice))

    def faces(self) -> list[int]:
        """Every die in the order rolled, which is enough to fight it again."""
        return self.initiative + [face for blow in self.blows for face in blow[1:] if face]

    def turn_round(self) -> None:
        """Makes the second fighter the first."""
        self.fighters = (self.fighters[1], self.fighters[0])
        self.edges = [-edge for edge in self.edges]
        self.lives.reverse()
        self.initiative = [self.initiative[at ^ 1] for at in range(len(self.initiative))]
        self.blows = [(1 - side, roll, parry, d4) for side, roll, parry, d4 in self.blows]


def roll_initiative(dice: Dice) -> list[int]:
    rolls = [dice.roll(20), dice.roll(20)]
    while rolls[-1] == rolls[-2]:
        rolls += [dice.roll(20), dice.roll(20)]
    return rolls


def fight(
    first: Duellist,
    second: Duellist,
    dice: Dice,
    opposed: bool = False,
    edges: "Sequence[int]" = (0,),
) -> Fight:
    duel = Fight((first, second), opposed, edges)
    duel.roll_out(dice)
    return duel


def hits_needed(life: int, weapon: int, one: int) -> list[int]:
    """The chance that the first, second... hit is the one that takes the last of `life`."""
    standing = [0] * (life - 1) + [one]  # by life left, less one
    chances = []
    while standing:
        before = sum(standing)
        was = standing[1 + weapon :] + [0, 0, 0]
        standing = [
            (was[at] + was[at + 1] + was[at + 2] + was[at + 3] + 2) >> 2
            for at in range(len(was) - 3)
        ]
        chances.append(before - sum(standing))
    return chances


def win_chance(first: Duellist, second: Duellist, opposed: bool = False, one: int = 10**18) -> int:
    """The first one's chance to win, out of `one`. Whole numbers give the same on every runtime.

    Damage only sets how many hits each needs, so the duel is a race to those counts. Taken a round
    at a time, a dead heat goes to whoever won the initiative, which is an even chance.
    """
    mine, theirs = hit_chance(first, second, opposed), hit_chance(second, first, opposed)
    if not (mine and theirs):
        return one if mine else 0
    # Twentieths keep the products small wherever the rule allows them.
    faces = PAIRS if opposed else 20
    mine, theirs = mine * faces // PAIRS, theirs * faces // PAIRS
    both, only_mine, only_theirs = mine * theirs, mine * (faces - theirs), theirs * (faces - mine)
    rounds = both + only_mine + only_theirs
    half = rounds // 2
    they_need = hits_needed(first.life, second.weapon, one)
    row = [one // 2] + [one] * len(they_need)  # by the hits that they need, once I need none
    total = 0
    for i_need in hits_needed(second.life, first.weapon, one):
        diagonal, chance, weighted = row[0], 0, 0
        row[0] = 0
        for at, weight in enumerate(they_need, 1):
            above = row[at]
            chance = (both * diagonal + only_mine * above + only_theirs * chance + half) // rounds
            row[at], diagonal = chance, above
            if i_need:
                weighted += weight * chance
        total += i_need * weighted
    return (total + one * one // 2) // (one * one)


def win_permilles(first: Duellist, second: Duellist, opposed: bool = False) -> list[int]:
    """Both chances as they are shown: 0 and 1000 only if certain, and alike in either order."""
    pair = (first, second)
    keys = [(hit_chance(pair[at], pair[1 - at], opposed), pair[at].life) for at in (0, 1)]
    if not (keys[0][0] and keys[1][0]):
        return [1000 if hits else 0 for hits, _ in keys]
    if (keys[0], first.weapon) < (keys[1], second.weapon):
        theirs, mine = win_permilles(second, first, opposed)
        return [mine, theirs]
    chance = win_chance(first, second, opposed, _SMALL_ONE)
    shown = max(1, min((chance * 1000 + _SMALL_ONE // 2) // _SMALL_ONE, 999))
    return [shown, 1000 - shown]
