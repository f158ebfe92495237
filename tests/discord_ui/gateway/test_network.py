"""Calls that hang, a ban on the whole address, and a certificate that cannot be trusted."""

import asyncio
import logging
import shutil
import ssl
import subprocess
from itertools import pairwise

import pytest
from aiohttp import web

from bot import app
from bot.config import Config
from bot.core.errors import SetupError
from bot.demo import fast_time
from tests.mishaps import calls, first_day, repeats, scenario, town_wins


@pytest.mark.matrix
@pytest.mark.parametrize("after_commit", [False, True])
@scenario(rules={"deal_seconds": 3})
async def test_a_night_ballot_whose_call_hangs_is_sent_again_in_time(stage, after_commit):
    table = await stage.game("mC....")
    ada, bob = table.people[:2]
    await table.sees("Your role", bob)
    stage.local.faults.hang("POST", f"/channels/{bob.dm}/messages", seconds=900, after_commit=after_commit)
    ballot = await table.ballot(1, bob)
    await table.vote(ballot, {bob: ada})
    assert (await table.sees("Ada is mafia", bob)).at - (await table.sees("Cattani wakes")).at < 15
    assert [request.status for request in calls(stage, "POST", f"/{bob.dm}/")].count(0) == 1
    assert repeats(stage) == []


@pytest.mark.slow
@scenario
async def test_a_login_that_hangs_is_tried_again(stage):
    await stage.stop_bot()
    began = fast_time.now()
    stage.local.faults.hang("GET", "/users/@me", seconds=900, times=2)
    await stage.start_bot()
    tries = [request.at for request in calls(stage, "GET", "/users/@me", began)]
    assert len(tries) == 3 and all(b - a < 30 for a, b in pairwise(tries))


@pytest.mark.slow
@scenario
async def test_every_call_waits_out_a_429_that_is_not_discords_own(stage, caplog):
    table, ballot = await first_day(stage)
    other, other_ballot = await first_day(stage, stage.world.add_channel(stage.guild, "other"))
    began = fast_time.now()
    stage.local.ban(100)
    with caplog.at_level(logging.WARNING):
        await table.vote(ballot, {table.people[1]: table.people[0]})
        await other.vote(other_ballot, {other.people[1]: other.people[0]})
        table.people[2].click(ballot, "My role")
        await asyncio.sleep(105)
    assert [request.status for request in stage.local.requests if began < request.at < began + 100] == [429]
    assert caplog.text.count("firewall is refusing") == 1
    assert (table.tally(ballot), other.tally(other_ballot)) == ({"Ada": ["Bob"]}, {"Gita": ["Hugo"]})
    await town_wins(table, ballot)


@pytest.mark.skipif(not shutil.which("openssl"), reason="openssl is not installed")
def test_an_untrusted_certificate_is_named_with_its_cure(tmp_path):
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    request = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=localhost"]
    subprocess.run([*request, "-keyout", key, "-out", certificate], check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, key)

    async def start():
        runner = web.AppRunner(web.Application())
        await runner.setup()
        try:
            await web.TCPSite(runner, "127.0.0.1", 0, ssl_context=tls).start()
            address = f"127.0.0.1:{runner.addresses[0][1]}"
            discord = {"token": "t", "api_url": f"https://{address}/api", "gateway_url": f"wss://{address}"}
            storage = {"url": f"sqlite:///{(tmp_path / 'bot.db').as_posix()}"}
            await app.serve(Config.model_validate({"discord": discord, "storage": storage}))
        finally:
            await runner.cleanup()

    with pytest.raises(SetupError, match=r"self.signed certificate.*Install Certificates\.command"):
        asyncio.run(start())
