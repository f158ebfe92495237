"""The private screens: My role, the status and the help."""

from collections.abc import Iterator, Mapping
from math import ceil
from typing import Any

from bot.discord_ui import seats
from bot.discord_ui.asks import Answer, Ask, Handler
from bot.discord_ui.cards import BODY_LIMIT, Button, Card, Colour, Menu, Row, Target, countdown, lines
from bot.discord_ui.mafiani import ballots
from bot.discord_ui.mafiani.private import LOOKS, beloved, role_card, watch_button
from bot.discord_ui.scene import Scene
from bot.games.mafiani import events as e
from bot.games.mafiani.deaths import mafia_left
from bot.games.mafiani.flow import turn_ends
from bot.games.mafiani.game import Mafiani
from bot.games.mafiani.roles.mayor import may_reveal
from bot.games.mafiani.state import NOBODY, Ballot, Cause, Death, Phase, Question, Role, Side, State
from bot.text.catalogue import LANGUAGES, Say, voice
from bot.text.plain import length

_OWN_MOVES = (
    Question.PROTECT,
    Question.SAVE,
    Question.FIRST_LOVER,
    Question.SECOND_LOVER,
    Question.HEX,
    Question.SHOOT,
)
MOVES_SHOWN = 10
ROLE_CARDS = "role-cards"


def panel(scene: Scene[State]) -> Card:
    view, say, seat = scene.view, scene.say, scene.viewer
    assert seat is not None
    title, text = role_card(say, view.roles[seat])
    ballot = next(iter(view.ballots_of(seat)), None)
    refresh = Button(say("button-refresh"), scene.target("refresh"), emoji="🔄")
    reveal = (Button(say("button-reveal"), scene.target("reveal"), emoji="🎖️"),) * may_reveal(view, seat)
    buttons = (*watch_button(scene), *reveal, refresh, scene.controls_button())
    rows: list[Row] = [buttons]
    if ballot is None:
        idle = None if view.is_night and ballots.can_confer(scene) else say("panel-wait")
        now = lines(moment(scene), idle if seat in view.alive else say("panel-dead"))
    else:
        now = lines(
            moment(scene) if ballot.question is Question.SUSPECT else None,
            f"**{ballots.title(scene, ballot)}**",
            *_partners_choices(scene, ballot),
            ballots.your_vote(scene, ballot),
            ballots.clock(scene, ballot),
        )
        withdraw = Button(say("button-withdraw"), scene.target("pick", ballot.id))
        rows = [*_menus(scene, ballot), (withdraw, *buttons) if seat in ballot.votes else buttons]
    body = lines(
        text, say("your-seat", name=scene.player(seat), channel=scene.channel), *_knowledge(scene), "", now
    )
    return Card(body, title, LOOKS[view.roles[seat]][1], rows=tuple(rows))


def briefing(scene: Scene[State], event: e.Briefed) -> Card:
    role = scene.view.roles[event.seat]
    title, text = role_card(scene.say, role)
    seat = scene.say("your-seat", name=scene.player(event.seat), channel=scene.channel)
    return Card(lines(text, "", seat, *_knowledge(scene)), title, LOOKS[role][1], silent=True)


def watching(scene: Scene[State]) -> str:
    view, say = scene.view, scene.say
    holders = {
        role: [seat for seat in view.seats if view.roles[seat] is role]
        for role in Role
        if role is not Role.CITIZEN
    }
    cast = (
        f"{LOOKS[role][0]} **{say(f'role-{role}')}**: {scene.players(held)}"
        for role, held in holders.items()
        if held
    )
    return lines(say("watching"), *cast)


def _knowledge(scene: Scene[State]) -> Iterator[str]:
    view, say = scene.view, scene.say
    if scene.viewer in view.watchers:
        yield f"\n{watching(scene)}"
    elif partners := [
        seat
        for seat, role in sorted(view.roles.items())
        if role.is_mafia and seat != scene.viewer and view.mafia_met
    ]:
        yield say("panel-partners", names=scene.players(partners))
    if ballots.can_confer(scene):
        yield say("panel-talk", when="night" if view.is_night else "day")
    if line := beloved(scene):
        yield line
    own = [(b, b.votes[b.voters[0]]) for b in view.closed_ballots if b.votes and b.question in _OWN_MOVES]
    for ballot, target in [(ballot, target) for ballot, target in own if target != NOBODY][-MOVES_SHOWN:]:
        move = say(
            "move-seen",
            question=ballot.question,
            actor=scene.name(ballot.voters[0]),
            target=scene.player(target),
        )
        yield f"{say('story-night', round=ballot.round)}: {move}"
    if view.survived and scene.viewer in view.alive:
        yield say("survived")
    if view.turn.phase is Phase.WITCH and view.marked is not None:
        yield say("witch-victim", name=scene.player(view.marked))
    for side in (Side.MAFIA, Side.TOWN):
        if found := [seat for seat, known in view.findings.items() if known is side]:
            yield say("panel-findings", side=side, names=scene.players(found))


def _partners_choices(scene: Scene[State], ballot: Ballot) -> Iterator[str]:
    if not ballot.audience.public:
        for voter, target in ballot.votes.items():
            if voter != scene.viewer:
                yield f"{scene.player(voter)} → {ballots.named(scene, target)}"


def _menus(scene: Scene[State], ballot: Ballot) -> Iterator[tuple[Menu]]:
    for part in range(ceil(len(ballot.options) / seats.PER_MESSAGE)):
        yield (ballots.menu(scene, ballot, part, "pick"),)


def moment(scene: Scene[State]) -> str:
    view, say = scene.view, scene.say
    clock = (
        say("status-waiting")
        if scene.waiting or view.paused_at is not None
        else say("status-clock", time=countdown(turn_ends(view)))
    )
    return f"**{say('moment', phase=view.turn.phase, round=view.round)}** {clock}"


def status(scene: Scene[State]) -> Card:
    view, say, left = scene.view, scene.say, mafia_left(scene.view)
    body = lines(
        moment(scene),
        scene.host_line(),
        *(say("status-ballot", link=scene.link("ballot", ballot.id)) for ballot in view.ballots),
        "",
        f"**{say('status-alive', count=len(view.alive), mafia='?' if left is None else left)}**",
        " · ".join(map(scene.player, view.alive)),
        *(["", f"**{say('status-dead')}**"] if view.deaths else []),
    )
    graves = " · ".join(_grave(scene, death) for death in view.deaths)
    if length(body + graves) >= BODY_LIMIT:
        graves = " ".join(seats.emoji(death.seat) for death in view.deaths)
    body = lines(body, graves)
    return Card(
        body,
        say("mafiani-title"),
        Colour.GOLD,
        rows=((scene.panel_button(), scene.controls_button(), scene.help_button()),),
    )


def _grave(scene: Scene[State], death: Death) -> str:
    view, say = scene.view, scene.say
    unknown = "unknown" if death.cause is Cause.NIGHT else "hidden"
    role = view.roles.get(death.seat)
    known = say(f"role-{role}") if role else say("side-short", side=view.revealed.get(death.seat, unknown))
    return f"{scene.player(death.seat)} ({known})"


def help_card(say: Say, settings: Mapping[str, Any]) -> Card:
    extra = [role for role in Role if role in settings.get("roles", ())]
    fields = tuple(
        (f"{LOOKS[role][0]} {say(f'role-{role}').capitalize()}", say(f"role-{role}-card")) for role in extra
    )
    # The button names its language and no table, so that it works wherever the help does.
    every = Button(say("button-role-cards"), Target(ROLE_CARDS, 0, say.language, Mafiani.key), emoji="🎭")
    return Card(say("mafiani-help"), say("mafiani-title"), Colour.GOLD, fields, rows=((every,),))


async def role_cards(ask: Ask) -> Answer:
    say = voice(ask.detail) if ask.detail in LANGUAGES else ask.say
    cards = tuple(role_card(say, role) for role in Role)
    return Card(say("role-cards-about"), say("button-role-cards"), Colour.GOLD, cards)


BUTTONS: dict[str, Handler] = {ROLE_CARDS: role_cards}
