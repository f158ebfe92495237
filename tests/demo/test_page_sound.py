"""The page in a real browser plays what a real discord.py client says through the voice server."""

import asyncio
from contextlib import asynccontextmanager
from types import SimpleNamespace

import av
import discord
import numpy as np
import pytest
import pytest_asyncio
from playwright.async_api import expect

from bot.demo.page import Page
from bot.demo.world import World
from tests.browser import chromium, window
from tests.demo.stage import Recorder, running, serving
from tests.processes.process import until

pytestmark = [pytest.mark.slow, pytest.mark.asyncio(loop_scope="module")]

RATE, FRAME, PITCH = 48_000, 960, 440
# Notes each piece of sound that reaches the loudspeakers: when it starts, and its left channel.
WIRETAP = """
window.played = [];
const { start, connect } = AudioBufferSourceNode.prototype;
AudioBufferSourceNode.prototype.connect = function (target) {
  this.audible = target === this.context.destination;
  return connect.call(this, target);
};
AudioBufferSourceNode.prototype.start = function (at) {
  if (this.audible && this.context.state === "running") played.push([at, [...this.buffer.getChannelData(0)]]);
  start.call(this, at);
};
"""
# Playwright's every look at a page counts as a tap, so the browser's own rule never shows.
NO_SOUND_BEFORE_A_TAP = """
window.AudioContext = class extends AudioContext {
  constructor(options) {
    super(options);
    this.suspend();
  }
};
"""


def tone(packets):
    encoder = av.CodecContext.create("libopus", "w")
    encoder.sample_rate, encoder.layout, encoder.format = RATE, "stereo", "s16"
    wave = 10_000 * np.sin(2 * np.pi * PITCH * np.arange(packets * FRAME) / RATE)
    frame = av.AudioFrame.from_ndarray(wave.astype(np.int16).repeat(2)[None], "s16", "stereo")
    frame.sample_rate = RATE
    return [bytes(packet) for packet in encoder.encode(frame)]


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def browser():
    async with chromium() as browser:
        yield browser


@asynccontextmanager
async def bot_in_the_bar(browser, script=""):
    world = World()
    guild = world.add_guild("Palermo", discord.Permissions.all().value)
    page = Page(world, guild, world.add_channel(guild, "square"))
    bar = world.add_channel(guild, "bar", voice=True)
    world.add_channel(guild, "cellar", voice=True)
    async with (
        serving(world, page) as local,
        running(Recorder(guild_ready_timeout=0.1), local) as bot,
        window(browser) as context,
    ):
        await context.add_init_script(WIRETAP + script)
        client = await bot.get_channel(bar).connect(self_deaf=True)

        async def visit(channel):
            tab = await context.new_page()
            await tab.goto(page.address(local.url) + "?new")
            await tab.get_by_role("button", name=f"{channel} Join").click()
            await expect(tab.get_by_role("button", name=f"{channel} Leave")).to_be_visible()
            return tab

        async def say(packets):
            await until(lambda: client._connection.can_encrypt)
            await client.ws.speak()
            for packet in packets:
                client.send_audio_packet(packet, encode=False)
                await asyncio.sleep(0.01)

        async def say_until_played(tab):
            async with asyncio.timeout(20):
                while not await tab.evaluate("played.length"):
                    await say(tone(5))
            await expect(tab.get_by_title("Speaking")).to_be_hidden()

        yield SimpleNamespace(visit=visit, say=say, say_until_played=say_until_played)


async def test_a_visitor_hears_the_bot_and_sees_it_speak(browser):
    async with bot_in_the_bar(browser) as bar:
        tab, elsewhere = await bar.visit("bar"), await bar.visit("cellar")
        bot = tab.locator(".voice .person", has_text="Mafiáni")
        await expect(bot.get_by_title("Not listening")).to_be_visible()
        await bar.say_until_played(tab)
        await tab.evaluate("played.length = 0")

        await asyncio.gather(bar.say(tone(100)), expect(bot.get_by_title("Speaking")).to_be_visible())
        await tab.wait_for_function("() => played.length >= 100")
        await expect(bot.get_by_title("Speaking")).to_be_hidden()

        starts, pieces = zip(*await tab.evaluate("played.slice(-100)"), strict=True)
        sound = np.concatenate(pieces)
        assert np.abs(np.fft.rfft(sound)).argmax() * RATE / len(sound) == PITCH
        steps = np.round(np.diff(starts) * RATE)
        assert steps.min() == np.median(steps) == FRAME
        assert await elsewhere.evaluate("played") == []


async def test_one_tab_plays_for_all_and_another_takes_over_when_it_leaves(browser):
    async with bot_in_the_bar(browser) as bar:
        first = await bar.visit("bar")
        await bar.say_until_played(first)
        second = await bar.visit("bar")
        await bar.say(tone(30))
        assert await second.evaluate("played") == []

        await first.get_by_role("button", name="bar Leave").click()
        await expect(first.get_by_role("button", name="bar Join")).to_be_visible()
        await first.evaluate("played.length = 0")
        await bar.say_until_played(second)
        assert await first.evaluate("played") == []


async def test_a_tab_that_may_not_play_yet_asks_for_a_tap(browser):
    async with bot_in_the_bar(browser, NO_SOUND_BEFORE_A_TAP) as bar:
        tab = await bar.visit("bar")
        await tab.reload()
        await tab.get_by_text("Tap anywhere").click()
        await bar.say_until_played(tab)
        await expect(tab.get_by_text("Tap anywhere")).to_have_count(0)


async def test_sound_goes_on_after_a_packet_that_is_no_opus(browser):
    async with bot_in_the_bar(browser) as bar:
        tab = await bar.visit("bar")
        await bar.say_until_played(tab)
        await tab.evaluate("played.length = 0")
        await bar.say([b"\xff" * 50])
        await bar.say_until_played(tab)


async def test_a_browser_without_a_decoder_says_so(browser):
    async with bot_in_the_bar(browser, "delete window.AudioDecoder;") as bar:
        tab = await bar.visit("bar")
        await bar.say(tone(5))
        await expect(tab.get_by_text("cannot play the narrator")).to_be_visible()
