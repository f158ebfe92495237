"""A finished and a running game for each first role, house rule, preset, pace and turn, and a closed one."""

import itertools
from dataclasses import replace
from functools import partial
from typing import Literal, get_args, get_origin

from bot.core.commands import Choose
from bot.core.events import Seat
from bot.core.gender import Gender
from bot.core.table import NO_SERVER, Occupant, Table
from bot.games.mafiani.commands import Ask, Consult, MakeClaims, Order, Propose
from bot.games.mafiani.remarks import Inquiry, Topic
from bot.games.mafiani.settings import PACES, PRESETS, Rules
from bot.games.mafiani.state import Assertion, Motion, Phase
from bot.games.mafiani.table import guessing
from bot.runtime import actions
from tests.games.mafiani.first_roles import FIRST_ROLES
from tests.stage import NAMES

GUILD = 1 << 40
ONLOOKER = 999
MOST_GAMES = 300
CROWDED = {"roles": FIRST_ROLES, "trial": True, "last_words_seconds": 20, "tie": "last_victim"}
CLOSED = {
    "setup": "closed: seductress, nephew, janitor, mole, cattani, fool, deputy, mage, jailer odd, pedlar,"
    " peeker, duelist, 2 mason, any investigator, any protector 1-shot, angel, executioner, heir, arsonist,"
    " preacher"
}

# Chance seldom leads to these. Each ballot goes to the first role of its plot that it offers.
RARE_ENDINGS = {
    "lovers": (
        ["cupid"],
        {"first-lover": ["mafioso"], "second-lover": ["citizen"], "kill": ["cattani"], "execute": ["cupid"]},
    ),
    "nobody": (
        ["hunter", "jester"],
        {"kill": ["cattani", "hunter"], "execute": ["jester"], "avenge": ["mafioso"]},
    ),
}


def named_values():
    """Every value of a rule that has a name, as (rule, value)."""
    for key, field in Rules.model_fields.items():
        if field.annotation is bool:
            yield from ((key, False), (key, True))
        for kind in (field.annotation, *get_args(field.annotation)):
            if get_origin(kind) is Literal:
                yield from ((key, value) for value in get_args(kind))
    yield from (("roles", [role]) for role in FIRST_ROLES)


def variants():
    changed = [(key, value) for key, value in named_values() if getattr(Rules(), key) != value]
    changed += [("mafia", 3), ("last_words_seconds", 30), ("mafia_seconds", 70), ("grace_seconds", 0)]
    return (
        {f"{key} = {value}": {key: value} for key, value in changed}
        | {f"{name} preset": rules for name, rules in PRESETS.items()}
        | {f"{name} pace": rules for name, rules in PACES.items()}
        | {"every role": CROWDED}
    )


class Games:
    def __init__(self, players):
        self.players = players
        self.named = {}
        self._ids = itertools.count(1)

    async def write(self):
        for number, (name, rules) in enumerate(variants().items()):
            await self._finished(name, rules, computers=2 * (number % 2 or "computer_skill" in rules))
            turn = (Phase.MAFIA, Phase.DAY, Phase.CATTANI)[number % 3]
            if turn is Phase.MAFIA and Rules.model_validate(rules).settled().shared_night:
                turn = Phase.CATTANI
            await self._running(name, rules, turn, round=1 + number % 2)
        for turn in (Phase.DEAL, Phase.CATTANI, Phase.MAFIA, Phase.DAY, Phase.RUNOFF, Phase.DUSK):
            await self._running("defaults", {}, turn)
        for turn in (Phase.WITCH, Phase.TIEBREAK, Phase.DEFENCE, Phase.TRIAL, Phase.HUNTER, Phase.LAST_WORDS):
            await self._running("every role", CROWDED, turn)
        await self._finished("closed set-up", CLOSED, computers=0)
        for turn in (Phase.CATTANI, Phase.DAY):
            await self._running("closed set-up", CLOSED, turn, round=3)
        for outcome, (roles, plot) in RARE_ENDINGS.items():
            live = await self._dealt({"roles": roles}, 4, regulars=True)
            await self.players.play(live, move=partial(self._follow, plot))
            assert live.journal.state.winner == outcome
            await self._keep(f"won by {outcome}", live)
        for mishap in (self._leavers, self._absent, self._paused, self._stopped, self._deserted):
            for finish in (False, True):
                live = await self._dealt({}, 10)
                await self.players.play(live, lambda state: state.turn.phase is Phase.DAY)
                await mishap(live)
                if finish:
                    await self.players.play(live)
                await self._keep(mishap.__name__.strip("_"), live)
        await self._guessed()
        await self._questioned()
        for finish in (False, True):
            await self._tutorial(finish)

    async def _dealt(self, rules, size=None, computers=0, regulars=False):
        number, players = next(self._ids), self.players
        assert number < MOST_GAMES, "a wanted turn or outcome never comes"
        size = size or (22 if rules is CLOSED else 16 if rules is CROWDED else 8)
        # Finished games share their people, so that ratings build up. Nobody may play two at once.
        first = 1000 if regulars else 1000 + 100 * number
        names = [
            *NAMES,
            "Řehoř",
            "Žofie",
            "*Eva*",
            "Petr",
            "Šárka",
            "Tomáš",
            "Uršula",
            "Vít",
            "Xenie",
            "Zdeněk",
        ]
        occupants = tuple(
            Occupant(first + n, names[n], username=f"user{n}", gender=list(Gender)[n % 3])
            for n in range(size - computers)
        )
        settings = Rules.model_validate(rules).model_dump(mode="json")
        language, now = ("en", "cs")[number % 2], players.now
        table = Table(
            number, "mafiani", GUILD, 500 + number, language, settings, first, occupants, now, now + 1800
        )
        if number % 3:
            table = replace(table, found_voice=GUILD + number, unspoken=number % 3 == 2)
        live = await players.engine.open(table)
        for action in [actions.add_computer] * computers + [actions.start]:
            await players.do(live, action)
        return live

    async def _guessed(self):
        live = await self._dealt({}, 10)
        await self.players.play(live, lambda state: state.turn.phase is Phase.DAY)
        view = live.journal.view(None)
        guessed = guessing.make(live.table, view, ONLOOKER, "Zora", view.alive[:2])
        await self.players.do(live, partial(actions.amend, table=guessed))
        await self._keep("guessed", live)

    async def _questioned(self):
        """A whisper has been answered at night, and by day one question has and one has not."""
        while True:
            live = await self._dealt({}, 8, computers=4)
            await self.players.play(live, lambda state: state.turn.phase is Phase.MAFIA)
            state = live.journal.state
            person, partner = sorted(state.gang, key=state.computers.__contains__)
            if partner in state.computers and person not in state.computers:
                break
            await self._keep("unquestioned", live)
        await self._say(live, Consult(Inquiry(person, partner, Topic.VICTIM)))
        await self.players.play(live, lambda state: state.turn.phase is Phase.DAY)
        self.players.now += 10
        await self._say(live, Ask(Inquiry(person, partner, Topic.SUSPECT)))
        await self._say(live, Ask(Inquiry(person, partner, Topic.CLAIM)))
        await self._say(live, MakeClaims(person, ((Assertion.CATTANI, person), (Assertion.HONEST, partner))))
        assert live.journal.state.inquiries and live.journal.state.remarks
        await self._keep("questioned", live)

    async def _say(self, live, command):
        await self.players.do(live, lambda draft: draft.decide(command))

    async def _tutorial(self, finish):
        number, now = next(self._ids), self.players.now
        pupil, settings = Occupant(1000 + 100 * number, "Ada"), Rules().model_dump(mode="json")
        table = Table(
            number, "mafiani", NO_SERVER, 500 + number, "en", settings, pupil.user, (pupil,), now, now + 1800
        )
        live = await self.players.engine.open(table, actions.start_tutorial)
        await self.players.play(live, lambda state: not finish and state.turn.phase is Phase.DAY)
        await self._keep("tutorial", live)

    async def _keep(self, name, live):
        await self.players.deliver(live)
        self.named[f"{live.table.id}: {name}"] = live

    async def _finished(self, name, rules, computers):
        live = await self._dealt(rules, computers=computers, regulars=True)
        await self.players.play(live)
        await self._keep(name, live)

    async def _running(self, name, rules, turn, round=0):
        reached = False
        while not reached:
            live = await self._dealt(rules, computers=2 * ("computer_skill" in rules))
            reached = await self.players.play(live, lambda s: s.turn.phase is turn and s.round >= round)
            if reached:
                await self.players.do(live, partial(self.players.move, share=0.4))
            await self._keep(f"{name}, in the turn {turn}" if reached else name, live)

    @staticmethod
    def _follow(plot, draft):
        for _ in ("first lover", "second lover"):
            state = draft.journal.state
            for ballot in state.ballots:
                roles = plot.get(ballot.question, ())
                targets = [seat for role in roles for seat in ballot.options if state.roles.get(seat) == role]
                for voter, target in itertools.product(ballot.voters, targets[:1]):
                    draft.decide(Choose(voter, ballot.id, target))

    async def _sit(self, live, seat):
        user = live.table.occupants[0].user + 50 + seat
        person = {"user": user, "name": "Ada", "username": f"ada{seat}"}
        await self.players.do(live, partial(actions.substitute, **person, seat=seat))

    async def _leavers(self, live):
        state = live.journal.state
        gone, replaced, unseated = state.alive[:3]
        for seat in (gone, replaced, *(death.seat for death in state.deaths)):
            await self.players.do(live, partial(actions.leave, user=live.table.user_at(seat)))
        await self._sit(live, replaced)
        await self.players.do(live, lambda draft: draft.decide(Order(Motion.UNSEAT, unseated)))

    async def _absent(self, live):
        """One person never votes, until a substitute takes the seat straight from them."""
        players = self.players
        while not live.journal.state.offers:
            state = live.journal.state
            assert not state.over
            if state.is_debate:
                await players.do(live, self._lone_vote)
            turn = state.turn.began, state.turn.phase
            await players.play(
                live, lambda s, turn=turn: (s.turn.began, s.turn.phase) != turn, move=lambda draft: None
            )
        await self._sit(live, Seat(min(live.journal.state.offers)))

    @staticmethod
    def _lone_vote(draft):
        state = draft.journal.state
        victim = next(seat for seat in state.alive[1:] if not state.roles[seat].is_mafia)
        return draft.decide(Choose(state.alive[0], state.ballots[0].id, victim))

    async def _paused(self, live):
        seat = live.journal.state.alive[0]
        for command in (Order(Motion.MORE_TIME), Propose(seat, Motion.STOP), Order(Motion.PAUSE)):
            await self._say(live, command)

    async def _stopped(self, live):
        await self.players.do(live, actions.stop)

    async def _deserted(self, live):
        await self.players.play(live, move=lambda draft: None)
