"""The record's "link" part: pending bouts, receipts, unseen results, an open team fight."""

from binascii import unhexlify

from snubbe.games.snubbar.linked.offers import unpack_offer
from snubbe.link.bout import Bout, to_hex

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
        """For seen news, spent receipts and a dropped match, which can wait for a quiet moment."""
        if self._sizes() != self._saved_sizes:
            self.save()

    def _sizes(self) -> tuple[int, int, bool]:
        return len(self.receipts), len(self.news), self.has_match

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

    def settle(self, bout: Bout, peer: str, choices: list[bytes], seed: bytes) -> bytes:
        from snubbe.games.snubbar.linked.settling import fight_bout

        news, next_offers, result = fight_bout(self._record, bout, choices, seed)
        news["late"] = self.late
        self._add_news(news)
        if news["standing"]:
            self._advance_match(bout, peer, next_offers)
        return result

    def _advance_match(self, bout: Bout, peer: str, next_offers: "list[bytes] | None") -> None:
        """A late bout stands, but revives no match that was given up and displaces no newer one."""
        match = self._book["match"]
        starts = not unpack_offer(bout.offers[0]).bouts and not (self.late and match)
        if starts or (match and match["offers"] == _ours_first(bout.role, bout.offers)):
            self._book["match"] = None
            if next_offers:
                self._book["match"] = {"peer": peer, "offers": _ours_first(bout.role, next_offers)}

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
