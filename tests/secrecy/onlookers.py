"""What each outsider can see of the local Discord: whole payloads, with their times."""

from collections import defaultdict

from tests.secrecy.transcript import normalised

# These reach the history, with their owner, or the bot alone.
_NOT_OF_THE_SERVER = ("MESSAGE_", "INTERACTION_")


class Onlookers:
    def __init__(self, stage, administrator, random_nonces):
        self._stage, self._world = stage, stage.world
        self._administrator, self._random_nonces = administrator, random_nonces
        self._occupants = defaultdict(list)
        self._server_events = []
        self._world.listeners.append(self._hear)
        self._sound = []
        self._world.sound.listeners.append(
            lambda _, packet: self._sound.append((packet.at, packet.opus.hex()))
        )

    def seat(self, seat, person):
        """A seat sees all that its people do, those who have left it included."""
        self._occupants[seat].append(person)

    def _hear(self, event, payload):
        if payload.get("guild_id") and not event.startswith(_NOT_OF_THE_SERVER):
            self._server_events.append((self._world.now(), event, payload))

    def transcripts(self, horizons, ended):
        stage = self._stage
        everywhere = {seen.channel_id for seen in self._world.history}
        everywhere -= {person.dm for person in self._world.people.values()}
        sights = {
            ("the channel", None): self._sights({stage.channel}),
            ("the administrator", None): self._sights(everywhere, self._administrator)
            + self._of_the_server(),
        }
        if self._sound:
            # What the synthesiser is given could show in the machine's load, and in how soon it answers.
            sights["the voice channel", None], sights["the synthesiser", None] = (
                self._sound,
                stage.worker.given,
            )
        for seat in self._occupants.keys() & horizons.keys():
            people = self._occupants[seat]
            sights[f"seat {seat}", seat] = self._sights({stage.channel, *(p.dm for p in people)}, *people)
        transcripts = {}
        for (name, viewer), seen in sights.items():
            in_order = [*sorted((s for s in seen if s[0] < ended), key=lambda s: s[0]), (ended, "end")]
            transcripts[name] = normalised(
                [s for s in in_order if s[0] < horizons[viewer]], self._random_nonces
            )
        return transcripts

    def _sights(self, channels, *people):
        owners = (None, *(person.id for person in people))
        shown = [
            (seen.at, seen.kind, seen.payload)
            for seen in self._world.history
            if seen.channel_id in channels and seen.owner_id in owners
        ]
        return shown + self._calls(tuple(f"/channels/{channel}/" for channel in channels))

    def _of_the_server(self):
        """Overwrites, voice, threads, channels, roles and the audit log."""
        audit = [
            (((int(entry["id"]) >> 22) + 1_420_070_400_000) / 1000, "audit", entry)
            for entry in self._world.audit_log(self._stage.guild)
        ]
        return self._server_events + audit + self._calls("/guilds/")

    def _calls(self, paths):
        return [
            (call.at, f"{call.method} {call.path}", call.body, call.status)
            for call in self._stage.local.requests
            if call.path.startswith(paths)
        ]
