"""The private screens: My role and the status."""

from collections.abc import Iterator
from math import ceil

from bot.discord_ui import seats
from bot.discord_ui.cards import BODY_LIMIT, Button, Card, Colour, Menu, Row, countdown, lines
from bot.discord_ui.mafiani import ballots, knowledge
from bot.discord_ui.mafiani.private import LOOKS, role_card, watch_button
from bot.discord_ui.scene import Scene
from bot.games.mafiani import events as e
from bot.games.mafiani.deaths import mafia_left
from bot.games.mafiani.flow import turn_ends
from bot.games.mafiani.roles.mayor import may_reveal
from bot.games.mafiani.state import Ballot, Cause, Death, Question, State
from bot.text.plain import length


def panel(scene: Scene[State]) -> Card:
    view, say, seat = scene.view, scene.say, scene.viewer
    assert seat is not None
    title, text = role_card(say, view.roles[seat])
    ballot = next(iter(view.ballots_of(seat)), None)
    refresh = Button(say("button-refresh"), scene.target("refresh"), emoji="🔄")
    reveal = (Button(say("button-reveal"), scene.target("reveal"), emoji="🎖️"),) * may_reveal(view, seat)
    buttons = (*watch_button(scene), *reveal, refresh, scene.controls_button())
    menus: list[Row] = []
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
        menus = list(_menus(scene, ballot))
        buttons = (withdraw, *buttons) if seat in ballot.votes else buttons
    text = lines(text, say("your-seat", name=scene.player(seat), channel=scene.channel))
    known, more = knowledge.beside(scene, text + now)
    return Card(lines(text, known, "", now), title, LOOKS[view.roles[seat]][1], rows=(*menus, buttons + more))


def briefing(scene: Scene[State], event: e.Briefed) -> Card:
    role = scene.view.roles[event.seat]
    title, text = role_card(scene.say, role)
    text = lines(text, "", scene.say("your-seat", name=scene.player(event.seat), channel=scene.channel))
    known, more = knowledge.beside(scene, text)
    return Card(lines(text, known), title, LOOKS[role][1], rows=(more,) if more else (), silent=True)


def watching(scene: Scene[State]) -> str:
    return lines(*knowledge.cast(scene))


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
