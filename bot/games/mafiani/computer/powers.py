"""The choices that a role makes alone. They follow from an ability's intent and effects, whoever has it."""

from random import Random

from bot.core.events import Seat
from bot.games.mafiani.abilities import by_day, held
from bot.games.mafiani.computer import belief, coming_out, hunt, insight, voting
from bot.games.mafiani.computer.temperament import is_expert
from bot.games.mafiani.roles.spec import Ability, Effect, Intent, Targets, When
from bot.games.mafiani.state import NOBODY, Ballot, Question, State

# How sure it must be before it fires. A dying player has only the one chance.
SURE_ENOUGH = {When.NIGHT: 0.55, When.DEATH: 0.35, When.DAY: 0.6}
# How often it takes a risk of its own: a night on alert unprovoked, a peek, or a night at another's house.
ALERT = 0.3
PEEKS = 0.6
LODGES = 0.25
# The share of the others that is worth a fire.
WORTH_BURNING = 0.4


def use(view: State, seat: Seat, ballot: Ballot, rng: Random) -> Seat:
    players = [option for option in ballot.options if option != NOBODY]
    ability = held.asked_by(view, seat, ballot.question) or ballot.question.ability
    if ability is None:
        return _most_suspect(view, seat, players, rng)[0]
    choose = {
        Intent.HELP: _help,
        Intent.HINDER: _hinder,
        Intent.HARM: _harm,
        Intent.LEARN: _learn,
        Intent.SPREAD: _spread,
    }
    if ability.targets is Targets.SELF:
        wanted = seat if _dares(view, seat, ability, rng) else NOBODY
    elif ballot.question == ability.second and Effect.SWAP in ability.effects:
        # Whatever was meant for the one whom it values then falls on a suspect.
        wanted = _most_suspect(view, seat, players, rng)[0]
    else:
        wanted = choose[ability.intent](view, seat, ability, players, rng)
    return wanted if wanted in ballot.options else rng.choice(players)


def shot_by_day(view: State, seat: Seat, ballot: Ballot, rng: Random) -> Seat | None:
    """Under threat of execution it fires at any suspect, since that also proves its role."""
    if ballot.question is not Question.EXECUTE or not by_day.shot(view, seat):
        return None
    target, appeal = _most_suspect(view, seat, [other for other in view.alive if other != seat], rng)
    needed = SURE_ENOUGH[When.DEATH if coming_out.in_danger(view, seat, ballot) else When.DAY]
    return target if appeal >= needed else None


def _most_suspect(view: State, seat: Seat, players: list[Seat], rng: Random) -> tuple[Seat, float]:
    appeal = voting.appeals(view, seat)
    target = max(players, key=lambda player: appeal.get(player, 0) * rng.uniform(1, 1.05))
    return target, appeal.get(target, 0)


def _dares(view: State, seat: Seat, ability: Ability, rng: Random) -> bool:
    if ability.intent is Intent.LEARN:
        return rng.random() < PEEKS
    exposed = len(view.alive) <= 5 or any(claim.by == seat for claim in view.claims)
    return exposed or rng.random() < ALERT


def _help(view: State, seat: Seat, ability: Ability, players: list[Seat], rng: Random) -> Seat:
    worth = _worth(view, seat)
    if ability.targets is Targets.VICTIM and not view.rules.shared_night:
        # The potion is kept for somebody who matters, but not until it is too late to use it.
        best = max(players, key=worth.__getitem__)
        return seat if seat in players else best if worth[best] >= (2 if view.round == 1 else 0.6) else NOBODY
    best = max(players, key=lambda player: worth[player] * rng.uniform(1, 1.5))
    if ability.targets is Targets.DEAD:
        return best if worth[best] >= 0.9 and best not in insight.insight(view, seat).menaces else NOBODY
    if Effect.HIDE in ability.effects:
        chance = belief.own(view, seat).mafia
        host = min(players, key=lambda player: (chance[player] + (worth[player] > 1.5), rng.random()))
        return host if chance[host] < 0.2 and rng.random() < LODGES else NOBODY
    return best


def _hinder(view: State, seat: Seat, ability: Ability, players: list[Seat], rng: Random) -> Seat:
    if not view.roles[seat].is_mafia:
        return _most_suspect(view, seat, players, rng)[0]
    if Effect.FRAME in ability.effects or Effect.CLEAN in ability.effects:
        # Whom the town suspects is whom it will ask about, and execute.
        suspicion = belief.public(view).mafia
        return max(players, key=lambda player: (0.01 + suspicion[player]) * rng.uniform(1, 1.2))
    threats = hunt.threats(view)
    return max(players, key=lambda player: threats[player] * rng.uniform(1, 1.3))


def _harm(view: State, seat: Seat, ability: Ability, players: list[Seat], rng: Random) -> Seat:
    if view.faction(seat).stands_in_the_way and ability.when is When.NIGHT:
        # It needs the town and the mafia to wear each other down, so it strikes whichever is ahead.
        chance, others = belief.own(view, seat).mafia, [p for p in players if p not in view.lovers] or players
        mafia_ahead = 3 * sum(chance[player] for player in players) > len(players)
        return max(
            others, key=lambda p: (0.1 + (chance[p] if mafia_ahead else 1 - chance[p])) * rng.uniform(1, 1.3)
        )
    target, appeal = _most_suspect(view, seat, players, rng)
    return target if appeal >= SURE_ENOUGH.get(ability.when, 0) or view.roles[seat].is_mafia else NOBODY


def _learn(view: State, seat: Seat, ability: Ability, players: list[Seat], rng: Random) -> Seat:
    """The answer that is hardest to guess teaches the most."""
    asked = {other for report in view.reports if not report.blocked for other in report.about}
    unasked = [player for player in players if player not in asked] or players
    if not is_expert(view) or view.roles[seat].is_mafia:
        return rng.choice(unasked)
    chance = belief.own(view, seat).mafia
    return max(unasked, key=lambda player: chance[player] * (1 - chance[player]) * rng.uniform(1, 1.1))


def _spread(view: State, seat: Seat, ability: Ability, players: list[Seat], rng: Random) -> Seat:
    if Effect.BIND in ability.effects:
        # A lover learns the other's side.
        is_first = len(players) == len(view.alive)
        return seat if is_first and rng.random() < 0.5 else rng.choice(players)
    # The night on which each was last picked. Picking its own seat lit a fire, and began the count anew.
    picked: dict[Seat, int] = {}
    for night, other in sorted(
        each for q in (ability.name, ability.second) if q for each in held.choices(view, seat, q).items()
    ):
        picked = {} if other == seat else picked | {other: night}
    others = [player for player in players if player != seat]
    doused = sum(other in picked for other in others)
    if Effect.DOUSE in ability.effects and doused >= min(len(others), max(2, WORTH_BURNING * len(others))):
        return seat
    # Best spent on somebody whom the town will not execute.
    suspicion = belief.own(view, seat).mafia
    return min(
        others or players,
        key=lambda p: (p in view.lovers, picked.get(p, 0), suspicion[p] + 0.2 * rng.random()),
    )


def _worth(view: State, seat: Seat) -> dict[Seat, float]:
    """What each player's life is worth: about 1 for one who is surely honest."""
    mafia, cattani = belief.own(view, seat)
    doubled, lovers = view.doubled, view.lovers
    shown = {player for player, side in view.revealed.items() if side is not view.side(seat)}
    return {
        player: 0
        if player in shown and player not in view.alive
        else 1 - mafia[player] + 5 * cattani.get(player, 0) + (player in doubled) + 3 * (player in lovers)
        for player in view.seats
    }
