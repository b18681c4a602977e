"""Coming to a table: as a connection, to a free seat, or by claiming a seat. The caller holds the table's lock."""

import asyncio
import logging
from contextlib import suppress

from kortbord.core.text import Text
from kortbord.server import news, seating
from kortbord.server.claims import Claim
from kortbord.server.client import Client
from kortbord.server.errors import Conflict, Forbidden, TooMany
from kortbord.server.identity import Visitor, hashed, new_secret
from kortbord.server.messages import Join
from kortbord.server.table import Table
from kortbord.store.errors import StoreError
from kortbord.store.setup import Holder

CLAIM_SECONDS = 600
MOST_CLAIMS = 16

log = logging.getLogger(__name__)


async def attach(table: Table, client: Client) -> None:
    table.require_open()
    who = client.who
    if who.token and not (who.is_owner or _knows_token(table, who.token)):
        raise Forbidden(Text("That token is not valid at this table."))
    seats = seating.seats_of(table.setup, who)
    # Counted apart, so that spectators cannot keep a player out.
    if sum(other.seats == seats for other in table.clients) >= table.services.limiter.limits.table_sockets:
        raise TooMany(Text("Too many are watching this table."))
    client.hold(seats)
    table.clients.append(client)
    with suppress(StoreError):  # a full disk keeps nobody from looking
        await _uncover(table, seats)
        if who.person and not seats:
            await table.services.store.add_guest(table.id, who.person)
    table.refresh(client)


async def join(table: Table, who: Visitor, wish: Join) -> tuple[int, str]:
    """The seat and its token. A browser that asks again gets the seat that it has, with a new token."""
    token = new_secret()
    holder = Holder(who.person, hashed(token))
    mine = seating.seats_of(table.setup, Visitor(who.person))
    if mine and not wish.another:
        seat = mine[0]
        setup = seating.rekey(table.setup, seat, holder)
    else:
        setup, seat = seating.join(table.setup, who, holder, wish.name, wish.seat)
    await table.change(setup)
    return seat, token


async def claim(table: Table, who: Visitor, number: int) -> tuple[int, str]:
    """The claim's id, and the token that will hold the seat if it is granted."""
    table.require_open()
    seat = seating.seat_at(table.setup, number)
    if seat.holder is None:
        raise Conflict(Text("Nobody holds that seat."))
    if seating.holds(who, seat.holder):
        raise Conflict(Text("That seat is yours already."))
    for earlier in table.claims:
        if earlier.seat == number and seating.holds(who, earlier.claimant):
            table.claims.drop(earlier)
    if len(table.claims) >= MOST_CLAIMS:
        raise TooMany(Text("Too many claims are waiting for an answer."))
    token = new_secret()
    asked = table.claims.add(number, Holder(who.person, hashed(token)), who)
    table.announce(Text("Someone asks for the seat of {name} from a new device.", name=seat.name))
    table.services.spawn(_expire(table, asked))
    await _settle(table, asked)
    return asked.id, token


async def vote(table: Table, who: Visitor, claim_id: int, approve: bool) -> None:
    asked = table.claims.get(claim_id)
    withdraws = not approve and seating.holds(who, asked.claimant)
    if not (withdraws or asked.has_a_say(who, table.setup, table.connected)):
        raise Forbidden(Text("That claim is not yours to answer."))
    if approve:
        asked.approvers.add(who)
        await _settle(table, asked)
    else:
        _turn_down(table, asked)


def drop_claims(table: Table, seat: int) -> None:
    """A seat has changed hands, so what was asked of its last holder lapses."""
    if [asked for asked in table.claims if asked.seat == seat and table.claims.drop(asked)]:
        news.tell_table(table)


async def _settle(table: Table, asked: Claim) -> None:
    if asked.is_granted(table.setup, table.connected):
        await table.change(seating.hand_over(table.setup, asked.seat, asked.claimant))
        table.announce(Text("The seat of {name} has moved to a new device.", name=table.setup.seats[asked.seat].name))
        log.info("%s: seat %d has moved to a new device", table, asked.seat)
        drop_claims(table, asked.seat)
        await table.forget_absent()
    else:
        news.tell_table(table)


def _turn_down(table: Table, asked: Claim) -> None:
    if table.claims.drop(asked):
        table.announce(Text("The seat of {name} stays where it is.", name=table.setup.seats[asked.seat].name))
        news.tell_table(table)


async def _expire(table: Table, asked: Claim) -> None:
    await asyncio.sleep(CLAIM_SECONDS)
    async with table.lock:
        _turn_down(table, asked)


async def _uncover(table: Table, seats: tuple[int, ...]) -> None:
    for number in seats:
        if (seat := table.setup.seats[number]).covered:
            await table.change(seating.cover(table.setup, number, False))
            table.announce(Text("{name} is back, and takes over from the bot.", name=seat.name))


def _knows_token(table: Table, token: str) -> bool:
    setup = table.setup
    holders = [setup.host, *(seat.holder for seat in setup.seats), *(asked.claimant for asked in table.claims)]
    return any(holder and holder.token == token for holder in holders)
