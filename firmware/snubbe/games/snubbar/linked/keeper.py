"""The record's "link" part, and what a linked bout does to the rest of the record."""

from binascii import unhexlify

from snubbe.games.snubbar.fighter import Fighter
from snubbe.games.snubbar.linked.offers import TEAM, match_of, unpack_offer
from snubbe.games.snubbar.results import apply_result, keep_for_replay
from snubbe.link.bout import Bout, digest, to_hex
from snubbe.rules.dice import GivenDice, SeededDice
from snubbe.rules.duel import Fight, fight

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from snubbe.games.snubbar.record import Record

MOST_NEWS = 9  # every pending bout, and the one that pushes out the oldest


class Keeper:
    """Serves a `Meeting`. Results wait in `news` until the player has seen them."""

    def __init__(self, record: "Record", save_record: "Callable[[], bool]") -> None:
        self._record = record
        self._save_record = save_record
        self._book: dict[str, Any] = record.get("link") or {
            "pending": [],
            "receipts": [],
            "news": [],
            "match": None,  # an unfinished team fight: {"peer", "offers": [ours, theirs]}
        }
        self.pending: list[dict[str, Any]] = self._book["pending"]
        self.receipts: list[dict[str, Any]] = self._book["receipts"]
        self.news: list[dict[str, Any]] = self._book["news"]
        self.late = True  # False once old bouts are settled and a new one is accepted
        self._saved_sizes = self._sizes()

    def save(self) -> bool:
        self._record["link"] = self._book
        self._saved_sizes = self._sizes()
        return self._save_record()

    def save_removals(self) -> None:
        """Seen news and spent receipts are harmless to keep, so they wait for a quiet moment."""
        if self._sizes() != self._saved_sizes:
            self.save()

    def _sizes(self) -> tuple[int, int]:
        return len(self.receipts), len(self.news)

    @property
    def has_match(self) -> bool:
        return self._book["match"] is not None

    def match_with(self, peer_id: bytes) -> "list[bytes] | None":
        """Our offer and theirs for the next bout, if a team fight with this peer is unfinished."""
        match = self._book["match"]
        if match is None or match["peer"] != to_hex(peer_id):
            return None
        return [unhexlify(offer) for offer in match["offers"]]

    def drop_match(self) -> None:
        self._book["match"] = None
        self.save()

    def settle(self, bout: Bout, peer: str, choices: list[bytes], seed: bytes) -> bytes:
        offers = [unpack_offer(offer) for offer in bout.offers]
        match, side = match_of(offers), bout.role
        picks = [choice[0] if len(choice) == 1 else -1 for choice in choices]
        if picks[0] not in match.standing(0) or picks[1] not in match.standing(1):
            raise ValueError("that fighter cannot lead")
        leaders = [match.leader(at, picks[at]) for at in (0, 1)]
        duel = fight(leaders[0], leaders[1], SeededDice(seed), match.opposed)
        life_change = match.finish_bout(picks, duel.lives)[side]
        won = None if duel.winner is None else duel.winner == side
        gains = apply_result(self._record, leaders[side], leaders[1 - side], won, life_change)
        keep_for_replay(self._record, *seen_from(side, leaders, duel), my_side=0)
        standing = None
        if offers[0].kind == TEAM:
            standing = [len(match.standing(side)), len(match.standing(1 - side))]
            offers[0].bouts = offers[1].bouts = match.bouts
            after = _ours_first(side, [offer.pack() for offer in offers])
            following = None if match.over else {"peer": peer, "offers": after}
            self._advance_match(_ours_first(side, bout.offers), following, match.bouts == 1)
        self._add_news(
            {
                "fighters": [leader.fields() for leader in leaders],
                "side": side,
                "opposed": match.opposed,
                "seed": to_hex(seed),
                "gains": gains,
                "late": self.late,
                "standing": standing,
            }
        )
        return digest(b"snubbe fight" + bytes(duel.lives + duel.faces()))

    def _advance_match(self, before: list[str], following: "Any", is_first: bool) -> None:
        """A late bout stands, but revives no match that was given up and displaces no newer one."""
        open_match = self._book["match"]
        starts = is_first and not (self.late and open_match)
        if starts or (open_match and open_match["offers"] == before):
            self._book["match"] = following

    def void(self, bout: Bout) -> None:
        try:
            rival = unpack_offer(bout.offers[1 - bout.role]).team[0].name
        except (ValueError, IndexError):  # a backup that was edited by hand
            rival = "?"
        self._add_news({"void": rival})

    def _add_news(self, item: "dict[str, Any]") -> None:
        self.news.append(item)
        del self.news[:-MOST_NEWS]


def _ours_first(side: int, offers: list[bytes]) -> list[str]:
    return [to_hex(offers[side]), to_hex(offers[1 - side])]


def seen_from(side: int, fighters: list[Fighter], duel: Fight) -> tuple[list[Fighter], Fight]:
    """The same fight with `side` first, so that each player's own snubbe stands on the left."""
    if side == 0:
        return fighters, duel
    faces = duel.faces()
    for at in range(0, len(duel.initiative), 2):
        faces[at], faces[at + 1] = faces[at + 1], faces[at]
    first, second = fighters
    return [second, first], fight(second, first, GivenDice(faces), duel.opposed)


def fight_in(news: "dict[str, Any]") -> tuple[list[Fighter], Fight]:
    """The fighters and the fight of a result. ValueError if a fighter is impossible."""
    fighters = [Fighter(*fields) for fields in news["fighters"]]
    duel = fight(fighters[0], fighters[1], SeededDice(unhexlify(news["seed"])), news["opposed"])
    return seen_from(news["side"], fighters, duel)
