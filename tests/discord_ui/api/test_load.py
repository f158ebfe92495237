"""What a game costs of the rate limit, and what happens when there is no more of it."""

import asyncio
from functools import partial
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from benchmarks.speed import calls
from bot.core.table import Status
from bot.demo import fast_time
from bot.discord_ui.api import rate_limiter
from bot.discord_ui.api.api import Api
from bot.discord_ui.api.rate_limiter import Priority
from bot.discord_ui.commands.joining import load
from bot.discord_ui.games.mafiani import call_rate
from bot.discord_ui.outbox.load import Load
from bot.discord_ui.views.call_rate import CallRate
from tests.stage import answered, scenario, until

MENUS = {"ballot": "menu", "first_phase": "day", "deal_seconds": 1}


def edits(stage, since):
    return [r for r in stage.local.requests[since:] if r.method == "PATCH" and r.path.startswith("/channels")]


@pytest.mark.slow
@pytest.mark.parametrize(("ballot", "emoji"), [("reactions", 11 + 3 * 9 + 11), ("menu", 0)])
def test_a_night_and_a_day_keep_to_their_calls(ballot, emoji):
    made = fast_time.run(calls.count(ballot, manage_roles=True, virtual=True))
    assert made.pop("emoji", 0) <= emoji
    assert made["overwrites"] == 2
    assert made.total() <= calls.TARGETS[ballot]


@pytest.mark.slow
@scenario
async def test_the_news_of_a_hosts_death_names_the_next_host(stage):
    table = await stage.game("..mC..")
    ada, bob, cyril, *others = table.people
    morning = await table.night(1, [cyril], ada)
    verdict = await table.day(1, [cyril, *others], bob)
    await asyncio.sleep(2)
    assert [message.id for message in table.find("The host is")] == [morning.id, verdict.id]
    assert "The host is 🐻 Bob" in morning.text and "The host is 🐸 Cyril" in verdict.text


@scenario(rules=MENUS)
async def test_the_reply_to_a_vote_carries_the_tally(stage):
    table = await stage.game("Cm..")
    ada, bob, *_ = table.people
    ballot = await table.ballot(1)
    await asyncio.sleep(3)
    since = len(stage.local.requests)
    await answered(ada.select(ballot, "Bob"))
    assert table.tally(ballot) == {"Bob": ["Ada"]}
    assert table.fresh(ballot).components[1]["custom_id"] == ballot.components[1]["custom_id"]
    await answered(ada.click(ballot, "Withdraw my vote"))
    await answered(bob.select(ballot, "Ada"))
    assert table.tally(ballot) == {"Ada": ["Bob"]}
    assert edits(stage, since) == []


@pytest.mark.slow
@scenario(rules=MENUS)
async def test_a_reply_that_lands_after_a_newer_one_is_put_right(stage):
    table = await stage.game("Cm..")
    ada, bob, *_ = table.people
    ballot = await table.ballot(1)
    await asyncio.sleep(3)
    ada.select(ballot, "Bob")
    stage.local.latency = 2
    await asyncio.sleep(0.1)
    stage.local.latency = 0.05
    bob.select(ballot, "Ada")
    await asyncio.sleep(0.5)
    assert table.tally(ballot) == {"Bob": ["Ada"], "Ada": ["Bob"]}
    await asyncio.sleep(0.6)
    assert table.tally(ballot) == {"Bob": ["Ada"]}, "the older reply was to land last"
    await asyncio.sleep(3)
    assert table.tally(ballot) == {"Bob": ["Ada"], "Ada": ["Bob"]}


@pytest.mark.slow
@scenario(rules=MENUS)
async def test_a_vote_whose_reply_fails_is_shown_all_the_same(stage):
    table = await stage.game("Cm..")
    ballot = await table.ballot(1)
    await asyncio.sleep(3)
    since = len(stage.local.requests)
    stage.local.faults.fail("POST", "/interactions/*", status=404, code=10062)
    table.people[0].select(ballot, "Bob")
    await asyncio.sleep(3)
    assert table.tally(ballot) == {"Bob": ["Ada"]}
    assert len(edits(stage, since)) == 1


@scenario
async def test_a_full_bot_refuses_lobbies_until_a_table_closes(stage, monkeypatch):
    monkeypatch.setattr(load, "ALWAYS_ROOM_FOR", 0)
    monkeypatch.setattr(call_rate, "FIXED_CALLS", 20_000)
    table = await stage.game("Cm..")
    latecomer, channel = stage.person(), stage.world.add_channel(stage.guild, "second")
    assert "as many games as I can" in (await answered(latecomer.slash(channel, "mafiani new"))).text
    await table.night(1, [table.people[1]], table.people[2])
    await table.command(stage.person(manager=True), "stop")
    await stage.lobby([latecomer], channel)


@pytest.mark.slow
@scenario
async def test_the_reply_to_a_join_carries_the_lobby(stage):
    table = await stage.lobby(4)
    assert "Players: 4" in table.fresh(table.lobby).text
    assert edits(stage, 0) == []


@pytest.mark.slow
@scenario
async def test_the_dead_are_silenced_while_edits_fill_the_limit(stage, monkeypatch):
    table = await stage.game("mC....")
    host, *_, victim = table.people
    is_full = rate_limiter._is_full
    monkeypatch.setattr(
        rate_limiter,
        "_is_full",
        lambda most, rank, *used: rank >= Priority.EDIT or is_full(most, rank, *used),
    )
    await table.night(1, [host], victim)
    await until(lambda: not victim.can_speak(table.channel), 2 * rate_limiter.PATIENCE_SECONDS)
    monkeypatch.undo()


@pytest.mark.slow
@scenario
async def test_the_dead_can_write_again_while_overdue_locks_fill_the_limit(stage, monkeypatch):
    table = await stage.game("mC....")
    host, *_, victim = table.people
    await table.night(1, [host], victim)
    await until(lambda: not victim.can_speak(table.channel), 10)
    is_full = rate_limiter._is_full
    monkeypatch.setattr(
        rate_limiter,
        "_is_full",
        lambda most, rank, *used: rank >= Priority.OVERDUE or is_full(most, rank, *used),
    )
    await table.command(stage.person(manager=True), "stop")
    await until(lambda: victim.can_speak(table.channel), 2)
    monkeypatch.undo()


@pytest.mark.slow
@pytest.mark.parametrize("hiccup", [0.2, 0.6, 1.4])
@scenario
async def test_calls_held_up_on_the_way_do_not_crowd_the_next_second(stage, monkeypatch, hiccup):
    apis, build = [], Api.__init__
    monkeypatch.setattr(Api, "__init__", lambda api, *parts: apis.append(api) or build(api, *parts))
    await stage.restart()
    await asyncio.sleep(5)
    [api], since = apis, len(stage.local.requests)
    channels = [stage.world.add_channel(stage.guild, f"table-{number}") for number in range(200)]
    sends = [partial(api.client.get_partial_messageable(channel).send, "Night") for channel in channels]
    crowd = asyncio.gather(*(api.limiter.call(Priority.ANNOUNCEMENT, send) for send in sends))
    await asyncio.sleep(0.5)
    stage.local.latency = hiccup
    await asyncio.sleep(0.6)
    stage.local.latency = 0.05
    await crowd
    arrivals = stage.local.requests[since:]
    assert [request.status for request in arrivals] == [200] * 200
    assert arrivals[50].at - arrivals[0].at > 1 + hiccup / 2, "the second fifty were to be held up"


def test_a_table_whose_estimate_has_failed_gives_its_share_back_when_it_closes(monkeypatch):
    monkeypatch.setattr("bot.discord_ui.outbox.load.ViewContext", Mock())
    presenter = Mock(call_rate=Mock(side_effect=[CallRate(5), KeyError]))
    total = Load(Mock(), rate_limiter.RateLimiter(50), {"game": presenter})
    live = SimpleNamespace(table=SimpleNamespace(id=1, game="game", status=Status.PLAYING))
    total.notice(live)
    with pytest.raises(KeyError):
        total.notice(live)
    live.table.status = Status.OVER
    total.notice(live)
    assert (total.tables, total.share) == (0, 0)


@pytest.mark.parametrize(
    ("rate", "full"),
    [
        (CallRate(27, 20), False),
        (CallRate(28, 20), True),
        (CallRate(15, 9, 25), False),
        (CallRate(15, 9, 26), True),
    ],
)
async def test_tables_may_not_need_more_calls_than_the_limiter_can_give(monkeypatch, rate, full):
    monkeypatch.setattr("bot.discord_ui.outbox.load.ViewContext", Mock())
    total = Load(Mock(), rate_limiter.RateLimiter(50), {"game": Mock(call_rate=Mock(return_value=rate))})
    total.notice(SimpleNamespace(table=SimpleNamespace(id=1, game="game", status=Status.PLAYING)))
    assert total.full == full
