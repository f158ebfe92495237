"""One person's private panel, tapped as on a phone."""

import asyncio

from bot.text.catalogue import translator
from tests.stage import answered, roles_of

NAMES = "Ada, Bob, Cyril, Dana, Emil, Fany, Gita"


class Phone:
    def __init__(self, stage, person, channel=None, language="en"):
        self.stage, self.person, self.channel = stage, person, channel or person.dm
        self.say = translator(language)
        self.message = self.reply = None

    @property
    def screen(self):
        return self.stage.world.message(self.message.channel_id, self.message.id)

    @property
    def text(self):
        return self.screen.text

    @property
    def files(self):
        return {f["filename"]: self.stage.world.file(f["url"]) for f in self.screen.payload["attachments"]}

    async def open(self, **options):
        self.reply = await answered(self.person.slash(self.channel, "mafiani narrate", **options))
        self.message = next(iter(self.reply.messages), None)
        return self

    async def tap(self, *labels):
        for label in labels:
            await asyncio.sleep(1)
            self.reply = await answered(self.person.click(self.screen, label))
        return self.text

    async def pick(self, *values):
        self.reply = await answered(self.person.select(self.screen, *values))
        return self.text

    async def fill(self, text):
        self.reply = await answered(self.person.submit(self.reply, {"text": text}))
        self.message = self.message or self.reply.messages[0]
        return self.reply.text

    async def deal(self, way, cast=None):
        self.stage.rng.roles = cast and roles_of(cast)
        return await self.tap(self.say(f"button-room-{way}"))

    async def on_to(self, words):
        for _ in range(60):
            if words in self.text:
                return self.text
            await self.tap(self.screen.buttons[-1] if "Pass the phone" in self.text else self._onward())
        raise AssertionError(f"{words!r} never came. The last screen was:\n{self.text}")

    def _onward(self):
        return next(
            label for label in ("Next", "Done", "Show it", "Close the vote") if label in self.screen.buttons
        )

    async def vote_out(self, name):
        await self.on_to("Who should the town execute")
        return await self.tap(name, "All who have not voted", "Close the vote")


async def room(stage, way="tapped", cast="Cmm....", setup=None, **where):
    phone = await Phone(stage, stage.person("Leader"), **where).open(players=NAMES)
    if setup:
        await phone.tap("Settings", phone.say("form-set-up"))
        await phone.fill(setup)
        await phone.tap("Back")
    await phone.deal(way, cast)
    return phone
