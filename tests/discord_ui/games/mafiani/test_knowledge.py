"""My role, and a substitute's briefing, hold all that the seat was ever told."""

import asyncio
import re

import pytest

from bot.discord_ui.views import seats
from bot.games.mafiani.state import NOBODY
from tests.stage import answered, scenario


async def replaced(stage, table, person, times=1):
    """The substitute's briefing and panel."""
    substitute = stage.person()
    await table.command(person, "leave")
    await table.press(substitute, "Take the seat", await table.sees("has left", times=times))
    return (await table.sees("Your role", substitute)).text, (await table.panel(substitute)).text


@pytest.mark.slow
@scenario(rules={"roles": ["doctor", "witch", "survivor"], "secret_votes": True})
async def test_a_substitute_learns_every_earlier_night(stage):
    table = await stage.game(["m", "m", "C", "doctor", "witch", "survivor", ".", ".", "."])
    ada, bob, cyril, dana, emil, fany, gita, hugo, _ = table.people
    await table.vote(await table.ballot(1, cyril), {cyril: bob})
    await table.vote(await table.ballot(1, dana), {dana: gita})
    await table.vote(await table.ballot(1, ada), {ada: fany})
    await table.sees("Tonight the mafia have chosen 🐷 Fany", emil)
    assert "Tonight the mafia have chosen 🐷 Fany" in (await table.panel(emil)).text
    ballot = await table.ballot(1)
    await answered(gita.select(ballot, "Ivo"))
    await table.sees("Ivo was executed")
    for mafioso in (ada, bob):
        await table.vote(await table.ballot(2, mafioso), {mafioso: hugo})
    await table.vote(await table.sees("Who do you save", emil, times=2), {emil: hugo})
    await table.ballot(2)

    victims = [r"Night 1: The mafia chose . Fany", r"Night 2: The mafia chose . Hugo"]
    known = {
        ada: [*victims, r"other mafiosi: . Bob", r"Night 1: . Bob does nothing"],
        emil: [*victims, r"Night 2: 🧪 You saved . Hugo"],
        cyril: [r"Found to be mafia: . Bob \(night 1\)"],
        dana: [r"Night 1: 🩺 You protected . Gita"],
        fany: [r"Night 1: You were attacked"],
        gita: [r"Day 1: 🗳️ Your vote: . Ivo"],
        hugo: [],
    }
    for times, (person, facts) in enumerate(known.items(), 1):
        for screen in await replaced(stage, table, person, times):
            assert [fact for fact in facts if not re.search(fact, screen)] == [], screen
            assert ("The mafia chose" in screen) == (person in (ada, emil))
            assert ("Your vote: " in screen.partition("Day 1: ")[2][:20]) == (person is gita)


@pytest.mark.slow
@scenario
async def test_a_watcher_with_closed_dms_finds_the_nights_moves_under_my_role(stage):
    table = await stage.game("mC....")
    ada, bob, cyril, dana, emil, fany = table.people
    await table.night(1, [ada], fany)
    await answered(fany.click(await table.panel(fany), "Watch the night"))
    fany.dms_open = False
    await table.day(1, [ada, bob, cyril], emil)
    await table.vote(await table.ballot(2, bob), {bob: cyril})
    await table.night(2, [ada], dana)
    panel = (await table.panel(fany)).text
    assert "Night 2: 🔎 🐻 Bob investigates 🐸 Cyril." in panel
    assert "Night 2: 🔪 🦊 Ada targets 🐼 Dana." in panel


BRISK = {"deal_seconds": 0, "cattani_seconds": 2, "mafia_seconds": 4, "day_seconds": 4, "grace_seconds": 0}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("locale", "mine", "everything", "onward"),
    [
        ("en-US", "My role", "Everything I know", "Next page"),
        ("cs", "Moje role", "Všechno, co vím", "Další strana"),
    ],
)
@scenario(limits=False, rules=BRISK | {"mafia": 14, "ballot": "menu", "mafia_must_agree": True})
async def test_what_does_not_fit_in_the_panel_is_on_further_pages(stage, locale, mine, everything, onward):
    people = [stage.person(f"{n:02}" + "*_" * 15, locale=locale) for n in range(30)]
    table = await stage.game("m" * 14 + "C" + "." * 15, people=people)
    first, voter = people[0], people[-1]
    for night in (1, 2, 3):
        for mafioso in people[:14]:
            ballot = await table.sees(
                "🔪 " + (f"Night {night}" if locale != "cs" else f"{night}. noc"), mafioso
            )
            mafioso.select(ballot, list(ballot.options)[night + (mafioso is first)])
        ballot = await table.sees("🗳️", times=2 * night)
        voter.select(ballot, next(iter(ballot.options)))
    panel = (await answered(first.click(await table.sees("🃏"), mine))).messages[0]
    pages = [(await answered(first.click(panel, everything))).messages[0]]
    while onward in pages[-1].buttons:
        pages.append((await answered(first.click(pages[-1], onward))).messages[0])
    told = [line for page in pages for line in page.text.splitlines() if line.startswith("🌙")]
    assert len(pages) > 1
    assert [int(re.search(r"\d", line)[0]) for line in told] == [3] * 14 + [2] * 14 + [1] * 14
    assert told[0] in panel.text
    await asyncio.sleep(1)
    assert not [request for request in stage.local.requests if request.status == 400]


@scenario(rules={"roles": ["witch"]})
async def test_a_power_held_back_is_not_told_as_used_on_nobody(stage):
    table = await stage.game(["m", "C", "witch", ".", ".", "."])
    ada, _, cyril, dana, *_ = table.people
    await table.vote(await table.ballot(1, ada), {ada: dana})
    cyril.react(await table.sees("Who do you save", cyril), seats.emoji(NOBODY))
    await table.ballot(1)
    assert "Night 1: 🧪 You saved nobody." in (await table.panel(cyril)).text
