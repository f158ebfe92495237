"""The checker can fail: each leak here is patched into the real code, and must be caught."""

import asyncio
from dataclasses import replace

import discord
import pytest

from bot.core.commands import Refusal
from bot.core.events import EVERYONE
from bot.discord_ui.games.mafiani import presenter
from bot.discord_ui.outbox.sender import Sender
from bot.discord_ui.views import cards
from bot.discord_ui.views.context import ViewContext
from bot.discord_ui.voting.reread import Rereader
from bot.games.mafiani import decide
from bot.games.mafiani import events as e
from bot.games.mafiani.game import MAFIANI
from bot.games.mafiani.state import Role
from bot.games.mafiani.turns import night
from bot.runtime import draft
from bot.runtime.live import Hold
from tests import stage
from tests.secrecy import moves, on_discord, on_rules, table_moves
from tests.secrecy.examples import CATTANI_DIES, brief, casts, who_can_tell, with_chances

ONE_NIGHT = brief(replace(CATTANI_DIES, nights=1))
CITIZENS = {"seat 1", "seat 6"}
ALL_ON_RULES = {"the channel", *CITIZENS}
ALL = {"the administrator", *ALL_ON_RULES}


@pytest.mark.slow
@pytest.mark.parametrize("venue", [on_rules, on_discord])
def test_with_nothing_planted_the_twins_are_alike(venue):
    venue.check(with_chances(CATTANI_DIES, {moves.Pry: 1, moves.Look: 1, moves.CloseDms: 0.5}))


@pytest.mark.matrix
@pytest.mark.parametrize(("venue", "outsiders"), [(on_rules, ALL_ON_RULES), (on_discord, ALL)])
def test_a_turn_that_ends_when_cattani_has_asked(plant, venue, outsiders):
    @plant(night, "chosen")
    def _(real, play, *arguments):
        real(play, *arguments)
        play.emit(e.DeadlineExtended(EVERYONE, play.now))

    assert who_can_tell(venue, ONE_NIGHT) == outsiders


@pytest.mark.slow
def test_a_turn_that_is_a_millisecond_shorter_when_cattani_is_dead(plant):
    @plant(night, "call_cattani")
    def _(real, play):
        play.now -= 0 if play.state.living(Role.CATTANI) else 0.001
        real(play)

    assert who_can_tell(on_rules, CATTANI_DIES) == ALL_ON_RULES


@pytest.mark.slow
def test_a_refusal_that_admits_a_secret_ballot(plant):
    @plant(decide, "_choose")
    def _(real, play, command, **how):
        refusal = real(play, command, **how)
        return Refusal("not-yours") if refusal and play.state.open_ballot(command.ballot) else refusal

    assert who_can_tell(on_rules, with_chances(CATTANI_DIES, {moves.Pry: 1})) <= CITIZENS


@pytest.mark.slow
def test_the_mafia_told_whether_cattani_lives(plant):
    @plant(night, "call_mafia")
    def _(real, play):
        real(play)
        if not play.state.living(Role.CATTANI):
            play.emit(e.MafiaMet(play.state.ballots[0].audience, {}))

    twins = replace(CATTANI_DIES, casts=casts(".C.m..m.", "..Cm..m."), varied={Role.CATTANI})
    assert who_can_tell(on_rules, twins) == {"seat 4", "seat 7"}


@pytest.mark.slow
def test_a_public_warning_that_a_dm_failed(plant):
    @plant(Sender, "_send")
    async def _(real, sender, live, item, **how):
        try:
            await real(sender, live, item, **how)
        except discord.Forbidden:
            await sender._api.channel(live.table.channel).send("A direct message could not be delivered.")
            raise

    assert who_can_tell(on_discord, with_chances(ONE_NIGHT, {moves.CloseDms: 0.5})) == ALL


@pytest.mark.slow
def test_a_role_in_a_button_id(plant):
    @plant(ViewContext, "panel_button")
    def _(real, context):
        role = context._live.journal.state.roles.get(2, "")
        return real(context)._replace(target=context.target("panel", role))

    assert who_can_tell(on_discord, ONE_NIGHT) == ALL


@pytest.mark.slow
def test_a_nonce_that_counts_secret_messages(plant):
    @plant(draft.Draft, "post")
    def _(real, self, *arguments, **keywords):
        real(self, *arguments, **keywords)
        for item in self.outgoing:
            item.key = f"n{item.number}"

    assert who_can_tell(on_discord, brief(CATTANI_DIES)) == ALL


@pytest.mark.slow
def test_an_announcement_that_waits_for_a_secret_dm(plant):
    @plant(Sender, "_deliver")
    async def _(real, sender, live, item):
        if item.user is None and any(p.user and p.spec.ballot for p in live.outbox.unfinished):
            await asyncio.sleep(0.002)
        await real(sender, live, item)

    assert who_can_tell(on_discord, brief(CATTANI_DIES)) == ALL


@pytest.mark.slow
def test_a_restart_that_waits_for_cattanis_ballot(plant):
    @plant(Rereader, "table")
    def _(real, rereader, live, **how):
        ballots = [shown for shown in rereader._messages.at_table(live) if rereader._messages.options(shown)]
        if ballots:
            rereader._engine.hold(live, Hold.READING)
        return [rereader.ballot([shown]) for shown in ballots]

    assert who_can_tell(on_discord, with_chances(CATTANI_DIES, {table_moves.Restart: 1})) == ALL


@pytest.mark.slow
def test_typing_while_cattani_is_answered(plant):
    @plant(Sender, "_deliver")
    async def _(real, sender, live, item):
        if item.spec.topic == "answer":
            await sender._api.channel(live.table.channel).typing()
        await real(sender, live, item)

    assert who_can_tell(on_discord, ONE_NIGHT) == ALL


@pytest.mark.slow
def test_a_role_in_the_audit_log(plant, monkeypatch):
    monkeypatch.setattr(stage, "INVITE", stage.INVITE | discord.Permissions(mute_members=True))

    @plant(Sender, "_deliver")
    async def _(real, sender, live, item):
        if item.spec.topic == "murdered":
            role = live.journal.state.roles[item.spec.to]
            await sender._api.client.http.edit_member(live.table.guild, item.user, mute=True, reason=role)
        await real(sender, live, item)

    assert who_can_tell(on_discord, ONE_NIGHT) == {"the administrator"}


@pytest.mark.slow
def test_a_status_ordered_by_role(plant):
    @plant(presenter.MafianiPresenter, "status")
    def _(real, self, context):
        roles = context._live.journal.state.roles
        return cards.Card(context.players(sorted(roles, key=roles.get)))

    twins = with_chances(ONE_NIGHT, {moves.Look: 0.5, moves.Inspect: 1})
    assert who_can_tell(on_discord, twins) == {"the administrator", *CITIZENS}


@pytest.mark.slow
def test_a_computer_that_hesitates_as_a_mafioso(plant):
    @plant(MAFIANI, "computer_move")
    def _(real, view, seat, now, rng):
        return None if view.roles[seat].is_mafia and not view.turn.nudged else real(view, seat, now, rng)

    assert who_can_tell(on_discord, brief(CATTANI_DIES)) == ALL
