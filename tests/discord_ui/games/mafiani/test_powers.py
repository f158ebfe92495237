"""What people see of the roles' powers, and how they use them."""

import asyncio

import pytest

from bot.core.commands import Choose
from bot.games.mafiani.game import MAFIANI
from bot.games.mafiani.roles import Role
from tests.discord_ui.panels import tap, your_move
from tests.discord_ui.short_games import voice_game
from tests.stage import answered, scenario


def set_up(line, **rules):
    return scenario(rules={"setup": line, **rules})


async def move(table, person, question, *labels):
    """Wait for the ballot's DM, and choose under Your move."""
    await table.sees(question, person)
    panel = await your_move(table, person)
    for label in labels:
        panel = await tap(person, panel, label)
    return panel


def cast(*roles, citizens):
    return [*roles, *["citizen"] * citizens]


@set_up("mafioso, 2 doctor odd, saint")
async def test_an_open_deal_lists_the_roles_and_no_night_calls_a_cattani_who_is_not_there(stage):
    table = await stage.game(cast("mafioso", "doctor", "doctor", "saint", citizens=2))
    deal = table.find("roles are dealt")[0].text
    assert "**1 mafioso**" in deal
    assert "Mafioso, 2× Doctor (on odd nights only), Saint, and 2× Citizen." in deal
    await table.sees("Dana has this role, and I can confirm it: **Saint**")
    await table.sees("In this game:** on odd nights only.", table.people[1])
    await table.sees("Awake now: the Doctor.")
    status = await table.command(table.people[0], "status")
    await table.sees("The mafia wake")
    assert "Cattani" not in table.text() + status.text


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("semi-open: mafioso, any protector, jester/heir", "any protector, one draw (from Jester and Heir)"),
        ("closed: mafioso, doctor, jester", "and no others: Citizen, Mafioso, Doctor, and Jester."),
    ],
)
@scenario
async def test_a_deal_tells_only_what_its_disclosure_allows(stage, line, words):
    stage.config = {"rules": {"setup": line}}
    await stage.restart()
    table = await stage.lobby(6)
    await table.start()
    deal = table.find("roles are dealt")[0].text
    assert words in deal
    assert ("1 mafioso" in deal) == line.startswith("semi")


@pytest.mark.slow
@scenario(limits=False, rules={"setup": f"closed: mafioso, {'/'.join(Role)}", "ballot": "menu"})
async def test_a_pool_of_every_role_fits_a_table_of_sixty_long_names(stage):
    table = await stage.lobby([stage.person(f"{n:02}{'_*' * 15}") for n in range(60)])
    await table.start()
    deal = table.find("roles are dealt")[0].text
    assert "Drifter" in deal
    assert "Watcher." in deal
    assert "You have" in deal
    await table.sees("Everyone who has something to do in the dark")


@set_up("mafioso, cattani, courtesan, tracker, watcher, gossip, neighbour")
async def test_reports_come_silently_at_dawn_and_stay_under_my_role(stage):
    roles = cast("mafioso", "cattani", "courtesan", "tracker", "watcher", "gossip", "neighbour", citizens=1)
    table = await stage.game(roles)
    ada, bob, cyril, dana, emil, fany, gita, _ = table.people
    assert "I answer at dawn" in (await move(table, bob, "Night 1.", "Ada")).text
    await move(table, cyril, "Night 1.", "Bob")
    await move(table, dana, "Night 1.", "Ada")
    await move(table, emil, "Night 1.", "Hugo")
    await move(table, fany, "Night 1.", "Ada", "Bob")
    await move(table, ada, "Who will be the victim", "Hugo")
    reports = {
        bob: "No result.",
        dana: "Ada visited **🐙 Hugo**",
        emil: "Hugo was visited by **🦊 Ada**",
        fany: "on different sides",
        gita: "Mafiosi among them: **1**",
    }
    for person, words in reports.items():
        assert (await table.sees(words, person)).silent
        assert words in (await table.panel(person)).text


@set_up("mafioso, cattani, fool, miller, deputy")
async def test_nothing_gives_a_hidden_role_away_until_the_deputy_takes_over(stage):
    table = await stage.game(cast("mafioso", "cattani", "fool", "miller", "deputy", citizens=2))
    ada, bob, cyril, dana, emil, fany, _ = table.people
    await table.sees("Night 1.", cyril)

    async def seen(person):
        text = table.text(person) + (await table.panel(person)).text
        return [line for line in text.splitlines() if not any(other.name in line for other in table.people)]

    assert await seen(bob) == await seen(cyril)
    assert await seen(dana) == await seen(emil) == await seen(fany)
    await table.night(1, [ada], bob)
    assert (await table.sees("Your role: Deputy", emil)).silent


@set_up("mafioso, consigliere, mole, 2 mason")
async def test_circles_meet_at_the_deal_and_masons_talk_at_night(stage):
    table = await stage.game(cast("mafioso", "consigliere", "mole", "mason", "mason", citizens=3))
    ada, bob, cyril, dana, emil, *_ = table.people
    await table.sees("With you in the mafia: 🐻 Bob (Consigliere).", ada)
    await table.sees("They do not know about you", cyril)
    assert "Ada" in (await table.panel(cyril)).text
    assert "talk" not in (await table.panel(cyril)).text
    await table.sees("besides you, 🦁 Emil", dana)
    await table.sees("Night 1.")
    dana.say(dana.dm, "Trust me")
    ada.say(ada.dm, "Who first?")
    assert "The masons" in (await table.sees("Trust me", emil)).text
    await table.sees("Who first?", bob)
    assert not table.find("Who first?", cyril) + table.find("Trust me", ada) + table.find("Cyril (", ada)


@set_up("mafioso, preacher, turncoat")
async def test_a_turncoat_joins_the_mafia_and_a_convert_the_sect(stage):
    table = await stage.game(cast("mafioso", "preacher", "turncoat", citizens=4))
    ada, bob, cyril, dana, *_, gita = table.people
    await move(table, ada, "Who will be the victim", "Cyril")
    assert "you have joined them" in (await table.sees("Your role: Mafioso", cyril)).text
    await table.sees("With you in the mafia: 🐸 Cyril.", ada)
    await table.day(1, table.people, gita)
    await move(table, bob, "Night 2.", "Dana")
    await table.sees("Your side is now the sect", dana)
    await table.sees("besides you, 🐼 Dana", bob)
    assert "Bob (Preacher)" in (await table.panel(dana)).text
    await table.vote(await table.ballot(2), dict.fromkeys(table.people[:6], dana))
    await table.sees("Dana was executed.** Their side: **the sect**")


@set_up("mafioso, nephew")
async def test_both_kills_of_a_revenge_can_be_reached_from_one_panel(stage):
    table = await stage.game(cast("mafioso", "nephew", citizens=6))
    ada, bob, *_ = table.people
    await table.day(1, table.people, bob)
    await table.sees("the family wants revenge", ada)
    panel = await move(table, ada, "Revenge: who will be the second victim?", "Cyril")
    assert panel.text.startswith("Night 2. Who will be the victim?")
    panel = await tap(ada, panel, "Dana")
    assert panel.text.startswith("Night 2. Who will be the victim?")
    panel = await tap(ada, await tap(ada, panel, "Next move"), "Emil")
    assert panel.text.startswith("Night 2. Revenge")
    role = await table.panel(ada)
    assert ("Dana" in role.text, "Emil" in role.text, "Your move" in role.buttons) == (True, True, True)
    assert "Your move" in (await table.command(ada, "vote", player="Fany")).messages[0].buttons
    assert "Emil was murdered" in (await table.sees("Dana was murdered")).text


@set_up("mafioso, veteran")
async def test_a_yes_or_no_has_words_and_shows_its_charges(stage):
    table = await stage.game(cast("mafioso", "veteran", citizens=3))
    ada, bob, *_ = table.people
    panel = await move(table, bob, "Uses left: 2", "Stay on alert")
    assert "Not tonight" in panel.buttons
    await move(table, ada, "Who will be the victim", "Cyril")
    await table.ballot(1)
    assert "Alert · uses left: 1" in (await table.panel(bob)).text


async def shoot(table, duelist, name):
    names = await tap(duelist, await table.panel(duelist), "Duel…")
    asked = duelist.click(names, name) if name in names.buttons else duelist.select(names, name)
    sure = (await answered(asked)).messages[0]
    assert not table.find("falls in the duel")
    await tap(duelist, sure, "Yes, do it")
    await table.sees(f"{name} falls in the duel")
    return sure


@pytest.mark.slow
@set_up("mafioso, duelist", first_phase="day")
async def test_a_duel_voids_only_the_votes_for_its_victim_and_keeps_the_ballots_pages(stage):
    table = await stage.game(cast("mafioso", "duelist", citizens=19))
    ada, bob, cyril, dana, emil, *_, last = table.people
    first, second = await table.ballot(1), await table.sees("The ballot, continued")
    await table.vote(first, {ada: cyril, dana: emil})
    await table.vote(second, {emil: last})
    await shoot(table, bob, "Cyril")
    await table.sees("Please vote again", ada)
    await asyncio.sleep(10)
    assert not table.find("vote again", dana) + table.find("vote again", bob)
    assert "~~🐸 Cyril~~" in table.fresh(first).text
    assert (table.tally(first), table.tally(second)) == ({"Emil": ["Dana"]}, {last.name: ["Emil"]})
    await table.vote(first, {ada: dana})
    ada.unreact(first, table.emoji(dana))
    await stage.restart()
    await asyncio.sleep(20)
    assert (table.tally(first), table.tally(second)) == ({"Emil": ["Dana"]}, {last.name: ["Emil"]})
    assert "Duel…" not in (await table.panel(bob)).buttons


@set_up("mafioso, duelist", first_phase="day", secret_votes=True)
async def test_after_a_duel_in_a_secret_vote_only_the_victims_voters_hear_of_it(stage):
    table = await stage.game(cast("mafioso", "duelist", citizens=4))
    ada, bob, _, dana, *_ = table.people
    await table.ballot(1)
    await tap(ada, await your_move(table, ada), "Cyril")
    await tap(dana, await your_move(table, dana), "Emil")
    await shoot(table, bob, "Cyril")
    await table.sees("Please vote again", ada)
    await asyncio.sleep(5)
    assert not table.find("vote again", dana)


@set_up("mafioso, blackmailer")
async def test_the_blackmailed_are_silent_for_a_day_and_still_vote(stage):
    table, _ = await voice_game(stage, cast("mafioso", "blackmailer", citizens=5))
    ada, bob, cyril, dana, emil, *_ = table.people
    await move(table, bob, "Who do you silence", "Cyril")
    notice = await table.sees("Cyril must keep silent today")
    ballot = await table.ballot(1)
    await asyncio.sleep(10)
    assert (cyril.muted, cyril.can_speak(table.channel), dana.muted) == (True, False, False)
    await table.vote(ballot, {cyril: ada})
    await asyncio.sleep(5)
    assert table.tally(ballot) == {"Ada": ["Cyril"]}
    assert cyril.id in table.fresh(ballot).reactions[table.emoji(ada)]
    await tap(cyril, await your_move(table, cyril), "Emil")
    assert "must keep silent" in (await table.press(cyril, "Make a claim", ballot)).text
    dana.react(notice, "👍")
    cyril.react(notice, "👍")
    await table.sees("All that you may do there is vote", cyril)
    await asyncio.sleep(5)
    assert (table.tally(ballot), table.fresh(notice).reactions) == ({"Emil": ["Cyril"]}, {"👍": [dana.id]})
    await table.day(1, [ada, bob, dana], emil)
    await table.ballot(2)
    await asyncio.sleep(10)
    assert (cyril.muted, cyril.can_speak(table.channel)) == (False, True)


@set_up("mafioso, angel")
async def test_the_dead_wait_in_silence_for_an_angel_and_come_back_whole(stage):
    table, _ = await voice_game(stage, cast("mafioso", "angel", citizens=4))
    ada, bob, cyril, dana, emil, fany = table.people
    await table.night(1, [ada], cyril)
    notice = await table.sees("may be brought back", cyril)
    assert not {"Watch the night", "Guess the mafia"} & {*notice.buttons}
    cyril.say(cyril.dm, "Hello?")
    await table.sees("Nobody else reads this. In this game", cyril)
    assert "may be brought back" in (await your_move(table, cyril)).text
    await asyncio.sleep(5)
    assert (cyril.muted, cyril.can_speak(table.channel)) == (True, False)
    await table.day(1, [ada, bob, dana, emil], fany)
    await move(table, bob, "Night 2.", "Cyril")
    await table.sees("Cyril is back in the game")
    await table.sees("You are back", cyril)
    await asyncio.sleep(10)
    assert (cyril.muted, cyril.can_speak(table.channel), fany.muted) == (False, True, True)
    await table.day(2, [bob, cyril, dana], ada)
    await table.sees("The town wins")


@set_up("mafioso, angel")
async def test_a_person_whom_a_computer_brings_back_gets_a_day_of_the_usual_length(stage, monkeypatch):
    def only_at_the_person(view, seat, now, rng):
        ballot = view.move_of(seat)
        return Choose(seat, ballot.id, 1) if view.is_night and ballot and 1 in ballot.options else None

    monkeypatch.setattr(MAFIANI, "computer_move", only_at_the_person)
    table = await stage.lobby(1)
    (ada,) = table.people
    for _ in range(4):
        await table.press(ada, "Add a computer")
    await table.start(cast("citizen", "mafioso", "angel", citizens=2))
    murder = await table.sees("Ada was murdered")
    await table.sees("You are back", ada)
    ballot = await table.ballot(2)
    ends = int(ballot.text.split("Voting ends <t:")[1].split(":")[0])
    assert ends - murder.at == pytest.approx(300, abs=10)


@set_up("mafioso, prince, executioner, drifter")
async def test_a_pardon_shows_the_prince_and_the_ending_names_who_wins_beside(stage):
    table = await stage.game(cast("mafioso", "prince", "executioner", "drifter", citizens=0))
    ada, bob, cyril, _ = table.people
    await table.sees("Your target is **🐻 Bob**", cyril)
    await table.vote(await table.ballot(1), dict.fromkeys(table.people, bob))
    await table.sees("Bob is pardoned")
    await table.sees("I can confirm it: **Prince**")
    await table.day(2, table.people, ada)
    ending = (await table.sees("The town wins")).text
    assert ("Dana (Drifter) has reached" in ending, "Cyril (Executioner) has" in ending) == (True, False)


@set_up("mafioso, serial_killer")
async def test_a_third_side_wins_in_its_own_words(stage):
    table = await stage.game(cast("mafioso", "serial_killer", citizens=2))
    ada, bob, cyril, _ = table.people
    await move(table, bob, "Night 1.", "Ada")
    await move(table, ada, "Who will be the victim", "Dana")
    await table.day(1, [bob], cyril)
    await table.sees("Victory goes to the serial killer.")


@pytest.mark.slow
@set_up("mafioso, courtesan", may_spare=True)
async def test_quiet_rounds_end_in_a_draw(stage):
    table = await stage.game(cast("mafioso", "courtesan", citizens=2))
    for day in range(1, 6):
        ballot = await table.ballot(day)
        for person in table.people:
            person.react(ballot, "🚫")
    assert "ends in a draw" in (await table.sees("Nobody wins")).text


@set_up("mafioso, doctor, courtesan")
async def test_the_dead_who_watch_learn_what_was_blocked_or_stopped(stage):
    table = await stage.game(cast("mafioso", "doctor", "courtesan", citizens=4))
    ada, bob, cyril, dana, emil, *_ = table.people
    await table.night(1, [ada], dana)
    await table.press(dana, "Watch the night", await table.sees("You are dead", dana))
    await table.day(1, [ada, bob, cyril], emil)
    await move(table, bob, "Night 2.", "Fany")
    await move(table, ada, "Night 2.", "Fany")
    assert (await table.sees("They come for 🐷 Fany, whom 🐻 Bob protects", dana)).silent
    await table.day(2, [ada, bob, cyril], table.people[-1])
    await move(table, cyril, "Night 3.", "Ada")
    await move(table, ada, "Night 3.", "Bob")
    await table.sees("Ada is blocked", dana)
    assert not table.find("blocked", ada) + table.find("blocked", emil)
