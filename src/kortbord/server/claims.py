"""Asking for a seat from a new device, and who decides."""

import secrets
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from kortbord.core.text import Text
from kortbord.server.errors import NotFound
from kortbord.server.identity import Visitor
from kortbord.server.seating import holds, is_host, may_manage
from kortbord.store.setup import Holder, Setup


@dataclass(eq=False)
class Claim:
    id: int
    seat: int
    claimant: Holder
    approvers: set[Visitor]

    def has_a_say(self, who: Visitor, setup: Setup, connected: Collection[int]) -> bool:
        seat = setup.seats[self.seat]
        if holds(who, seat.holder):
            return True
        if self.seat in connected:
            return False
        if seat.host:
            return who.is_owner or any(holds(who, other) for other in self._other_people(setup))
        return may_manage(setup, who)

    def is_granted(self, setup: Setup, connected: Collection[int]) -> bool:
        seat = setup.seats[self.seat]
        approvers = [who for who in self.approvers if self.has_a_say(who, setup, connected)]
        if any(holds(who, seat.holder) or who.is_owner or is_host(setup, who) for who in approvers):
            return True
        if not (seat.host and approvers):
            return False
        return all(any(holds(who, other) for who in approvers) for other in self._other_people(setup))

    def shown_to(self, who: Visitor, setup: Setup, connected: Collection[int]) -> dict[str, object]:
        # Someone who has approved is asked again if the holder has left since, and that approval is now enough.
        undecided = who not in self.approvers or self.is_granted(setup, connected)
        may_answer = undecided and self.has_a_say(who, setup, connected)
        return {"id": self.id, "seat": self.seat, "mine": holds(who, self.claimant), "may_answer": may_answer}

    def _other_people(self, setup: Setup) -> list[Holder]:
        """Those seated, apart from anyone who shares the claimed seat's device."""
        claimed = setup.seats[self.seat].holder
        device = claimed.person if claimed else None
        holders = [seat.holder for seat in setup.seats if seat.holder and seat.holder != claimed]
        return [holder for holder in holders if device is None or holder.person != device]


class Claims:
    """A table's open claims. They are not stored: after a restart, one asks again."""

    def __init__(self) -> None:
        self._open: dict[int, Claim] = {}

    def __iter__(self) -> Iterator[Claim]:
        return iter(list(self._open.values()))

    def __len__(self) -> int:
        return len(self._open)

    def add(self, seat: int, claimant: Holder, who: Visitor) -> Claim:
        # A random number, so that a late answer cannot approve a newer claim, even across a restart.
        claim = Claim(secrets.randbits(48), seat, claimant, {who})
        self._open[claim.id] = claim
        return claim

    def get(self, claim_id: int) -> Claim:
        if claim_id not in self._open:
            raise NotFound(Text("That claim has been answered, or has expired."))
        return self._open[claim_id]

    def drop(self, claim: Claim) -> bool:
        return self._open.pop(claim.id, None) is not None
