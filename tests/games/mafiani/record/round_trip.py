"""Games of any set-up, and what must stay the same when one is written down and replayed."""

from random import Random

from bot.core.commands import Choose
from bot.games.mafiani import events as e
from bot.games.mafiani.commands import Act, AskSuspicion
from bot.games.mafiani.record.reading import read
from bot.games.mafiani.record.replay import replay
from bot.games.mafiani.record.writing import dump, write
from bot.games.mafiani.settings import Rules
from bot.games.mafiani.setups import deck, line
from bot.games.mafiani.state import Role
from bot.games.mafiani.story import tell
from tests.games.mafiani.example_game import Game
from tests.games.mafiani.generated import random_command

HOUSE_RULES = {
    "fixed_nights": False,
    "night_cover": True,
    "ending": "parity",
    "first_phase": "day",
    "first_night_kill": False,
    "mafia_must_agree": True,
    "may_spare": True,
    "reveal": "role",
    "trial": True,
    "last_words_seconds": 5,
    "shared_night": True,
    "secret_votes": True,
}
FACTS = (
    *("over", "deaths", "undone", "winner", "winners", "interruption", "claims", "computers"),
    *("roles", "modifiers", "recruits", "reports", "marks"),
    *("rules", "pool", "repeats", "mafia_count", "mafia_sure"),
)


def any_rules(rng, players, disclosures=tuple(line.Disclosure), roles=tuple(Role), modified=True):
    while True:
        slots = []
        for _ in range(rng.randint(1, players - 2)):
            role = rng.choice(slots)[0] if slots and rng.random() < 0.15 else rng.choice(roles)
            modifier = rng.choice(["1-shot", "odd", "even", "no-repeat", *[""] * 12]) if modified else ""
            drawn = modified and rng.random() < 0.15
            slots.append((f"any {rng.choice(sorted(line.tags()))}" if drawn else role, modifier))
        rules = {key: value for key, value in HOUSE_RULES.items() if rng.random() < 0.25}
        rules["tie"] = rng.choice(["runoff", "lot", "nobody", "last_victim"])
        rules["setup"] = f"{rng.choice(disclosures)}: " + ", ".join(map(" ".join, slots))
        try:
            if not deck.obstacle(players, Rules(**rules)):
                return rules
        except ValueError:
            continue


def any_game(seed):
    rng = Random(seed)
    players = rng.randint(5, 14)
    rules = any_rules(rng, players)
    return play_out(Game(deck.draw(players, Rules(**rules), rng), seed=seed, **rules), rng)


def play_out(game, rng, allowed=lambda command: True):
    while not game.state.over:
        for _ in range(rng.randint(0, 3) * sum(len(ballot.voters) for ballot in game.state.ballots) + 1):
            if allowed(command := _command(game, rng)):
                game.do(command)
        game.now += 0.001
        if not game.state.over:
            game.finish_turn()
    return game


def _command(game, rng):
    state, luck = game.state, rng.random()
    if luck < 0.1:
        return Act(rng.choice(state.seats), rng.choice(state.seats))
    if luck < 0.2:
        return AskSuspicion(rng.choice(state.seats))
    ballots = [ballot for ballot in state.ballots if ballot.voters]
    if luck < 0.35 or not ballots:
        return random_command(game, rng)
    ballot = rng.choice(ballots)
    return Choose(rng.choice(ballot.voters), ballot.id, rng.choice([None, *ballot.options * 2]))


def occupants(game):
    taken = [event.seat for event in game.events(e.SeatTaken)]
    return {seat: [f"Žofie {seat}.{n}" for n in range(1 + taken.count(seat))] for seat in game.state.seats}


def record_of(game):
    return write(game.journal.entries, occupants(game))


def course(entries):
    """The turns as they were called, and between them each answer, each secret lot and each night's deeds."""
    kinds = e.TurnBegan | e.Answered | e.Told | e.Drawn | e.Resolved
    found = [
        (event.phase, event.round)
        if isinstance(event, e.TurnBegan)
        else (event.deeds, event.hits)
        if isinstance(event, e.Resolved)
        else event
        for _, event in entries
        if isinstance(event, kinds)
    ]
    # A deserted game ends just before the call of dusk, and its replay just after.
    return found[:-1] if isinstance(found[-1], tuple) and found[-1][0] == "dusk" else found


def assert_replays_the_same(game):
    record = record_of(game)
    again = replay(read(dump(record)))
    assert again.refused == []
    for fact in FACTS:
        assert getattr(again.state, fact) == getattr(game.state, fact), fact
    assert course(again.entries) == course(game.journal.entries)
    assert again.occupants == occupants(game)
    assert write(again.entries, again.occupants) == record
    told, retold = tell(game.journal.entries), tell(again.entries)
    assert retold.highlights == told.highlights
    # A record does not keep in which turn of a night somebody left.
    for chapter, same in zip(told.chapters, retold.chapters, strict=True):
        order = (lambda facts: sorted(facts, key=repr)) if chapter.night else list
        assert order(same.facts) == order(chapter.facts)
