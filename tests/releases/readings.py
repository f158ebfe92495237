"""What this version makes of stored games and records, as plain JSON with no Python name in it."""

import contextlib
import io
import json

from bot.cli import main
from bot.core.gender import gender_of
from bot.games.mafiani.record import reading, replay
from bot.games.mafiani.state import Question, State


def plain(value):
    return json.loads(json.dumps(value))


def course(state: State):
    """What a game and the replay of its record have in common."""
    return plain(
        {
            "rules": state.rules.model_dump(mode="json"),
            "roles": [state.roles[seat] for seat in state.seats],
            "deaths": [[death.seat, death.cause, death.round] for death in state.deaths],
            "pool": state.pool,
            "modifiers": sorted(state.modifiers.items()),
            "recruits": sorted(state.recruits.items()),
            "reports": state.reports,
            "statuses": state.marks,
            "computers": sorted(state.computers),
            "lovers": sorted(state.lovers),
            "claims": [[claim.by, claim.assertion, claim.about] for claim in state.claims],
            "suspicions": sorted(
                [ballot.round, *vote]
                for ballot in state.closed_ballots
                if ballot.question is Question.SUSPECT
                for vote in ballot.votes.items()
            ),
            "winner": state.winner,
            "winners": state.winners,
            "interruption": state.interruption,
        }
    )


def of_table(table, journal):
    """With the names that people gave themselves. Those in messages may differ, to tell them apart."""
    state, own = journal.state, {each.user: each.display_name for each in table.occupants}
    found = {
        "status": table.status,
        "language": table.language,
        "settings": table.settings,
        "host": table.host,
        "sitters": [[s.user, s.display_name, s.seat, s.left, s.taken_over] for s in table.occupants],
        "evening": [[s.user, own.get(s.user, s.name), s.wins] for s in table.evening.scores],
        "events": len(journal.entries),
        "genders": [each.gender for each in table.occupants],
        "last_seats": [score.seat for score in table.evening.scores],
        "scenes": [table.evening.first_table, table.evening.occasions],
        "guesses": table.guesses,
        "narrator": [table.found_voice, table.unspoken],
    }
    if table.dealt:
        found |= course(state) | {
            "round": state.round,
            "tutorial": state.tutorial,
            "turn": state.turn.phase,
            "deadline": state.turn.deadline,
            "paused": state.paused_at is not None,
            "votes": [[ballot.id, sorted(ballot.votes.items())] for ballot in state.ballots],
            "offers": sorted(state.offers),
            "characters": sorted(state.characters.items()),
            "questions": state.inquiries,
            "known_roles": [sorted(journal.view(seat).roles) for seat in state.seats],
        }
    return plain(found)


async def of_server(store, statistics, guild):
    setup = await store.server_setup(guild, "mafiani")
    leaders = await statistics.leaders(guild, "mafiani", 100)
    return plain(
        {
            "language": setup.language,
            "settings": setup.settings,
            "presets": await store.presets(guild, "mafiani"),
            "ratings": sorted([each.user, each.mu, each.games, each.wins] for each in leaders),
        }
    )


def of_record(text, folder):
    file = folder / "record.json"
    file.write_text(text, encoding="utf-8")
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        assert main(["replay", str(file), "--json"]) == 0
    replayed = replay.replay(reading.read(text.encode()))
    names = [replayed.occupants[seat] for seat in replayed.state.seats]
    genders = [list(map(gender_of, occupants)) for occupants in names]
    return course(replayed.state) | {
        "json": json.loads(printed.getvalue()),
        "names": names,
        "genders": genders,
    }
