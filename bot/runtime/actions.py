"""What people can do to any table, as actions for `Engine.change`."""

from dataclasses import replace

from bot.core import lobby
from bot.core.commands import Interruption, Leave, Refusal, Substitute
from bot.core.events import Seat
from bot.core.table import Setup, Status, Table
from bot.runtime.draft import Draft
from bot.runtime.outbox import NEW_HOST, Letter, Post, Stage

MAX_HANDOVERS = 100


def amend(draft: Draft, table: Table | Refusal) -> Refusal | None:
    if isinstance(table, Refusal):
        return table
    draft.table = table
    return None


def join(draft: Draft, user: int, name: str) -> Refusal | None:
    return amend(draft, lobby.join(draft.table, user, name, draft.game.max_players))


def leave(draft: Draft, user: int) -> Refusal | None:
    seat = draft.table.seat_of(user)
    if refusal := amend(draft, lobby.leave(draft.table, user)):
        return refusal
    if seat is not None:
        return draft.decide(Leave(seat))
    if not draft.table.people:
        draft.close(Interruption.ABANDONED)
    return None


def substitute(draft: Draft, user: int, name: str, seat: Seat) -> Refusal | None:
    if any(sitter.seat == seat for sitter in draft.table.sitters):
        draft.post(Letter(seat, "table-replaced"))
    return amend(draft, lobby.substitute(draft.table, user, name, seat)) or draft.decide(Substitute(seat))


def hand_over(draft: Draft, seat: Seat) -> Refusal | None:
    if sum(post.letter.topic == NEW_HOST for post in draft.live.outbox.posts) >= MAX_HANDOVERS:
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
    # A slower pace keeps the lobby open for longer; a quicker one does not close it on the spot.
    expires_at = max(table.expires_at, table.opened_at + setup.settings["lobby_seconds"])
    language = setup.language or table.language
    return amend(
        draft,
        replace(
            table,
            language=language,
            settings=setup.settings,
            voice=setup.voice,
            expires_at=expires_at,
        ),
    )


def start(draft: Draft) -> Refusal | None:
    if refusal := amend(draft, lobby.give_out_seats(draft.table, draft.game.min_players)):
        return refusal
    sitters = draft.table.sitters
    computers = [sitter.seat for sitter in sitters if sitter.user is None and sitter.seat is not None]
    events = draft.game.begin(draft.table.settings, len(sitters), computers, draft.now, draft.rng)
    if isinstance(events, Refusal):
        return events
    draft.record(events)
    return None


def stop(draft: Draft) -> Refusal | None:
    if draft.table.status is Status.OVER:
        return Refusal("game-over")
    draft.close(Interruption.STOPPED)
    return None


def tell_everyone(draft: Draft, topic: str) -> None:
    """By DM, for when the channel cannot be used."""
    for sitter in draft.table.sitters:
        if sitter.seat is not None and sitter.is_person:
            draft.post(Letter(sitter.seat, topic))


def lose_channel(draft: Draft) -> None:
    if draft.playing:
        tell_everyone(draft, "table-channel-lost")
    draft.close(Interruption.CHANNEL_LOST)


def note_cut_off(draft: Draft) -> None:
    """Store when the channel went out of reach, so that a restart gives that time back too."""
    if draft.playing and draft.table.cut_off_at is None:
        draft.table = replace(draft.table, cut_off_at=draft.now)
        tell_everyone(draft, "table-cut-off")


def tell_once(draft: Draft, letter: Letter) -> None:
    if draft.playing and all(post.letter != letter for post in draft.live.outbox.posts):
        draft.post(letter)


def post_again(draft: Draft, post: Post) -> None:
    """Replace a live message that somebody deleted."""
    if post.stage is not Stage.DONE:
        draft.replaced.append(replace(post, stage=Stage.DONE))
        draft.post(post.letter, post.entry)
