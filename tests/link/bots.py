"""Players without screens, who fight one match by the real link, rules and record.

It also runs on MicroPython.
"""

import json

from snubbe.games.snubbar.fighter import fighter_of
from snubbe.games.snubbar.game import new_record
from snubbe.games.snubbar.linked.keeper import Keeper
from snubbe.games.snubbar.linked.offers import DUEL, TEAM, Offer, unpack_offer
from snubbe.games.snubbar.linked.retelling import fight_in
from snubbe.games.snubbar.newcomers import new_snubbe
from snubbe.games.snubbar.record import full_life
from snubbe.link.meeting import OFFERING, Meeting
from snubbe.rules.dice import SeededDice
from tests.link.rig import Pair, PowerCut, Station


class Bot(Station):
    def __init__(self, seed, device_id, team_size):
        """A `team_size` of 0 asks for a duel."""
        self.dice = SeededDice(f"bot {seed}".encode())
        self.kind = TEAM if team_size else DUEL
        self.switches = self.dice.roll(4 if team_size else 2) - 1
        self.cut_one_save_in = 0
        self.faults = []
        record = new_record(self.dice)
        for _ in range(team_size - 1):
            record["roster"].append(new_snubbe(self.dice, record["roster"]))
        for snubbe in record["roster"]:
            snubbe["xp"] = self.dice.roll(3000)
            snubbe["life"] = full_life(snubbe)
        self.first_xp = sum(snubbe["xp"] for snubbe in record["roster"])
        record["seen"] = []  # the news that a player would have watched
        self.flash = json.dumps(record)
        super().__init__(seed, device_id)

    def power_on(self):
        super().power_on()
        self.record = json.loads(self.flash)
        self.keeper = Keeper(self.record, self.save)
        self.meeting = self.channel = self.accept_at = None

    def save(self):
        """A cut leaves the old record or the new, which is what the store's own sweep proves."""
        self.link.flush()
        self.stall(44 + self.dice.roll(356 if self.dice.roll(4) == 1 else 10))
        cut = self.cut_one_save_in and self.dice.roll(self.cut_one_save_in) == 1
        if not cut or self.dice.roll(2) == 1:
            self.flash = json.dumps(self.record)
        if cut:
            raise PowerCut
        return True

    @property
    def results(self):
        return [news for news in self.record["seen"] if "void" not in news]

    @property
    def finished(self):
        return bool(self.results) and not self.keeper.has_match

    def act(self, now):
        if self.meeting:
            self.meeting.poll(now)
            while self.keeper.news:
                self.record["seen"].append(self.keeper.news.pop(0))
            if self.meeting.fault:
                self.faults.append(self.meeting.fault)
                if not self.channel.ended:
                    self.connection.hang_up()
                self.meeting = None
        if not self.meeting:
            self.connection.call()
            self.channel = self.connection.channel
            if not self.channel:
                return 60000
            self.meeting = Meeting(self.channel, self.device_id, self.keeper)
            self.keeper.late = True
            return 0
        if self.meeting.phase == OFFERING and not self.finished:
            return self.take_turn(now)
        return 1000

    def take_turn(self, now):
        meeting = self.meeting
        if not meeting.offers[meeting.role]:
            kept = self.keeper.match_with(meeting.peer_id)
            team = [fighter_of(snubbe) for snubbe in self.record["roster"]]
            meeting.offer(kept[0] if kept else Offer(self.kind, self.switches, team).pack())
            self.accept_at = now + self.dice.roll(300)
        if now < self.accept_at:
            return self.accept_at - now
        if all(meeting.offers):
            out = unpack_offer(meeting.offers[meeting.role]).out
            standing = [at for at in range(len(out)) if not out[at]]
            self.keeper.late = False
            leader = standing[self.dice.roll(len(standing)) - 1]
            meeting.accept(self.random_bytes(16), bytes([leader]))
            return 0
        return 1000


def bot_pair(seed, team_sizes=(0, 0), twins=False):
    first = Bot(f"{seed} first", b"same id!" if twins else b"first id", team_sizes[0])
    second = Bot(f"{seed} second", b"same id!" if twins else b"other id", team_sizes[1])
    return Pair(first, second, seed)


def at_rest(pair):
    return all(bot.finished and not bot.keeper.pending for bot in pair.stations)


def check_outcome(pair):
    """What both hold after a last power cut: the same bouts, opposite fates, one reward each."""
    fights = []
    for bot in pair.stations:
        bot.power_on()
        results = bot.results + [news for news in bot.keeper.news if "void" not in news]
        seeds = [news["seed"] for news in results]
        assert len(set(seeds)) == len(seeds), "a bout was applied twice"
        duels = [fight_in(news)[1] for news in results]
        booked = [sum(rival[column] for rival in bot.record["rivals"]) for column in (3, 4)]
        winners = [duel.winner for duel in duels]
        assert booked == [winners.count(0), winners.count(1)], "the record counts other results"
        gained = sum(snubbe["xp"] for snubbe in bot.record["roster"]) - bot.first_xp
        assert gained == sum(news["gains"]["xp"] for news in results), "a reward was paid twice"
        fainted = [snubbe for snubbe in bot.record["roster"] if not snubbe["life"]]
        assert len(fainted) == winners.count(1), "the wounds are not those of the bouts"
        fights.append([(seeds[at], duels[at].lives) for at in range(len(seeds))])
    assert fights[0], "no bout was fought"
    assert fights[0] == [(seed, lives[::-1]) for seed, lives in fights[1]], "the two disagree"
    return fights[0]


def transcript(seed):
    """Every byte of a noisy team fight with a power cut in it, and its results."""
    pair, wire = bot_pair(seed, (3, 2)), []
    carry = pair.cable.carry

    def note(sender, start_us, data):
        wire.append([start_us, list(data)])
        carry(sender, start_us, data)

    pair.cable.carry = note
    pair.cable.noise, pair.cable.junk_bytes = 0.01, 20
    pair.cable.plug()
    pair.run(5000, lambda: pair.first.keeper.pending)
    pair.first.power_on()
    assert pair.run(60000, lambda: at_rest(pair))
    return json.dumps({"wire": wire, "fights": check_outcome(pair)})
