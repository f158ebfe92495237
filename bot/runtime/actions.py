"""What people can do to any table, as actions for `Engine.change`."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random

from bot.core import company, gathering, lobby, votes
from bot.core.commands import CastCharacters, Interruption, Lead, Leave, Refusal, SetClocks, Substitute
from bot.core.events import Event, Seat
from bot.core.gender import Gender
from bot.core.table import Occupant, Setup, Status, Table, TableProposal, TableVote
from bot.runtime.draft import Draft
from bot.runtime.names import told_apart
from bot.runtime.outbox import CALL, NEW_HOST, READY_CHECK, MessageSpec, OutboxItem, Stage
from bot.text import zones

MAX_HANDOVERS = 100
MAX_READY_CHECKS = 10
# To answer a ready check. A lobby that waits for days gives a quarter of that.
READY_SECONDS = 60


def amend(draft: Draft, table: Table | Refusal) -> Refusal | None:
    if isinstance(table, Refusal):
        return table
    if table.occupants != draft.table.occupants:
        table = told_apart(table)
    if table.status is Status.LOBBY and table != draft.table:
        # Whatever happens in a lobby gives it its full time again.
        table = replace(table, expires_at=draft.now + draft.game.conduct(table.settings).lobby_seconds)
    draft.table = table
    return None


def join(draft: Draft, user: int, name: str, username: str = "") -> Refusal | None:
    return amend(draft, lobby.join(draft.table, user, name, username, draft.game.max_players))


def set_gender(draft: Draft, user: int, gender: Gender) -> Refusal | None:
    return amend(draft, lobby.with_gender(draft.table, user, gender))


def confirm(draft: Draft, user: int) -> Refusal | None:
    """Any tap answers a ready check. A held seat is taken only by joining, which also tests the DMs."""
    seated = draft.table.occupant(user) if draft.table.status is Status.LOBBY else None
    if seated and seated.tapped_at is None:
        return Refusal("join-first")
    return amend(draft, lobby.confirm(draft.table, user)) if seated else None


def hold_seats(draft: Draft, people: Sequence[Occupant]) -> Refusal | None:
    if draft.table.status is not Status.LOBBY:
        return Refusal("lobby-closed")
    amend(draft, gathering.seat(draft.table, people, draft.game.max_players))
    if draft.table.unready:
        draft.post(MessageSpec(None, CALL))
    return None


def check_ready(draft: Draft, user: int) -> Refusal | None:
    checks = sum(item.spec.topic == READY_CHECK for item in draft.live.outbox.items)
    if checks >= MAX_READY_CHECKS:
        return Refusal("too-many-checks", {"limit": MAX_READY_CHECKS})
    if refusal := confirm(draft, user):
        return refusal
    patience = draft.game.conduct(draft.table.settings).lobby_seconds
    seconds = patience / 4 if patience > gathering.TAP_SECONDS else READY_SECONDS
    if refusal := amend(draft, gathering.begin_check(draft.table, user, draft.now + seconds)):
        return refusal
    draft.post(MessageSpec(None, READY_CHECK, part=checks, live=True))
    return None


def forget(draft: Draft, user: int) -> Refusal | None:
    """Drops what the table has of theirs and has not shown. A seat stays, and so does its guess."""
    table = gathering.stop_waiting(draft.table, user)
    seated = any(each.user == user for each in table.occupants)
    guesses = tuple(guess for guess in table.guesses if guess.user != user or seated)
    wills = tuple(will for will in table.wills if will.user != user)
    amend(draft, replace(table, guesses=guesses, wills=wills))
    if user == table.narrator and table.status is Status.LOBBY:
        return dismiss_narrator(draft)
    # Nor are they kept in a lobby that they did not join themselves.
    occupant = table.occupant(user) if table.status is Status.LOBBY else None
    return leave(draft, user) if occupant and occupant.tapped_at != 0 else None


def narrate(draft: Draft, user: int, name: str) -> Refusal | None:
    return amend(draft, lobby.narrate(draft.table, user, name))


def dismiss_narrator(draft: Draft) -> Refusal | None:
    """A running game goes on by the clock."""
    if draft.table.led_by is None or draft.table.status is Status.OVER:
        return Refusal("already-gone")
    amend(draft, lobby.without_narrator(draft.table))
    if not draft.table.people:
        draft.close(Interruption.ABANDONED)
    return draft.decide(Lead(leads=False)) if draft.playing else None


def leave(draft: Draft, user: int) -> Refusal | None:
    if user == draft.table.led_by:
        return dismiss_narrator(draft)
    seat = draft.table.seat_of(user)
    if refusal := amend(draft, lobby.leave(draft.table, user)):
        return refusal
    if seat is not None and (refusal := draft.decide(Leave(seat))):
        return refusal
    if seat is None and not draft.table.people and draft.table.narrator is None:
        draft.close(Interruption.ABANDONED)
    # With one person fewer, the votes that stand may be a majority.
    _carry_out_majority(draft)
    return None


def remove(draft: Draft, user: int) -> Refusal | None:
    if draft.table.status is not Status.LOBBY:
        return Refusal("lobby-closed")
    return leave(draft, user) if user in draft.table.people else Refusal("already-gone")


def vote(draft: Draft, vote: TableVote) -> Refusal | None:
    """Once the game has begun, only a stop can be voted on."""
    if draft.table.status is Status.OVER or (draft.playing and vote.proposal is not TableProposal.STOP):
        return Refusal("lobby-closed")
    voted = confirm(draft, vote.user) or votes.cast(draft.table, vote)
    if isinstance(voted, Refusal):
        return voted
    if vote.proposal is TableProposal.START and (refusal := _obstacle_to_start(draft)):
        return refusal
    amend(draft, voted)
    _carry_out_majority(draft)
    return None


def withdraw(draft: Draft, user: int, proposal: TableProposal) -> Refusal | None:
    if draft.table.status is Status.OVER or (draft.playing and proposal is not TableProposal.STOP):
        return Refusal("too-late-to-withdraw")
    return amend(draft, votes.withdraw(draft.table, user, proposal))


def _carry_out_majority(draft: Draft) -> None:
    while draft.table.status is not Status.OVER and (carried := votes.carried(draft.table)):
        match carried:
            case TableProposal.STOP, _:
                stop(draft)
            case TableProposal.REMOVE, int(user):
                remove(draft, user)
            case _ if start(draft):
                # The game can no longer be dealt as it stood when they voted.
                draft.table = votes.lapse(draft.table, TableProposal.START)


def substitute(draft: Draft, user: int, name: str, username: str, seat: Seat) -> Refusal | None:
    if any(occupant.seat == seat for occupant in draft.table.occupants):
        draft.post(MessageSpec(seat, "table-replaced"))
    return amend(draft, lobby.substitute(draft.table, user, name, username, seat)) or draft.decide(
        Substitute(seat)
    )


def hand_over(draft: Draft, seat: Seat) -> Refusal | None:
    if sum(item.spec.topic == NEW_HOST for item in draft.live.outbox.items) >= MAX_HANDOVERS:
        return Refusal("too-often")
    return amend(draft, lobby.hand_over(draft.table, seat))


def add_computer(draft: Draft) -> Refusal | None:
    if not draft.game.seats_computers:
        return Refusal("not-an-option")
    return amend(draft, lobby.add_computer(draft.table, draft.game.max_players))


def remove_computer(draft: Draft) -> Refusal | None:
    return amend(draft, lobby.remove_computer(draft.table))


def set_up(draft: Draft, setup: Setup) -> Refusal | None:
    if draft.table.status is not Status.LOBBY:
        return Refusal("lobby-closed")
    table = draft.table
    if setup.settings != table.settings:
        # They voted to start another game than this.
        table = votes.lapse(table, TableProposal.START)
    language = setup.language or table.language
    return amend(draft, replace(table, language=language, settings=setup.settings, voice=setup.voice))


def set_unspoken(draft: Draft, unspoken: bool) -> Refusal | None:
    if draft.table.status is Status.OVER:
        return Refusal("game-over")
    return amend(draft, replace(draft.table, unspoken=unspoken))


def start(draft: Draft, by_hand: Mapping[Occupant, str] | None = None) -> Refusal | None:
    """A narrator may give some of the lobby's occupants their roles."""
    dealt = _deal(draft, draft.rng, by_hand or {})
    if isinstance(dealt, Refusal):
        return dealt
    draft.table, events = dealt
    _begin(draft, events)
    conduct = draft.game.conduct(draft.table.settings)
    if conduct.keeps_hours:
        draft.decide(SetClocks(zones.offsets(conduct.time_zone, draft.now)))
    return None


def start_tutorial(draft: Draft) -> Refusal | None:
    events = draft.game.begin_tutorial(draft.table.settings, draft.now, draft.rng)
    for _ in draft.game.seats_dealt(events[0])[1:]:
        add_computer(draft)
    if refusal := amend(draft, lobby.give_out_seats(draft.table, draft.game.min_players)):
        return refusal
    _begin(draft, events)
    draft.table = replace(draft.table, settings=draft.game.settings_in_force(draft.journal.view(None)))
    return None


def _begin(draft: Draft, events: list[Event]) -> None:
    draft.append(events)
    if characters := company.cast(draft.table):
        draft.decide(CastCharacters(characters))


def _obstacle_to_start(draft: Draft) -> Refusal | None:
    trial = _deal(draft, Random(0), {})
    return trial if isinstance(trial, Refusal) else None


def _deal(draft: Draft, rng: Random, by_hand: Mapping[Occupant, str]) -> tuple[Table, list[Event]] | Refusal:
    table = lobby.give_out_seats(draft.table, draft.game.min_players)
    if isinstance(table, Refusal):
        return table
    computers = [
        occupant.seat for occupant in table.occupants if occupant.user is None and occupant.seat is not None
    ]
    begun = table.settings, len(table.occupants), computers, draft.now, rng
    seats = {(each.user, each.name): each.seat for each in table.occupants}
    chosen = {seat: role for each, role in by_hand.items() if (seat := seats.get((each.user, each.name)))}
    events = draft.game.begin_led(*begun, chosen) if table.narrator else draft.game.begin(*begun)
    return events if isinstance(events, Refusal) else (table, events)


def stop(draft: Draft) -> Refusal | None:
    if draft.table.status is Status.OVER:
        return Refusal("game-over")
    draft.close(Interruption.STOPPED)
    return None


def tell_everyone(draft: Draft, topic: str) -> None:
    """By DM, for when the channel cannot be used."""
    for occupant in draft.table.occupants:
        if occupant.seat is not None and occupant.is_person:
            draft.post(MessageSpec(occupant.seat, topic))


def lose_channel(draft: Draft) -> None:
    if draft.playing:
        tell_everyone(draft, "table-channel-lost")
    draft.close(Interruption.CHANNEL_LOST)


def post_again(draft: Draft, item: OutboxItem) -> None:
    """Replace a live message that somebody deleted."""
    if item.stage is not Stage.DONE:
        draft.replaced.append(replace(item, stage=Stage.DONE))
        draft.post(item.spec, item.entry)
