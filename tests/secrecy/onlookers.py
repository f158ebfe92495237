"""What each outsider can see of the local Discord: whole payloads, with their times."""

from tests.secrecy.transcript import normalised

# These reach the history, with their owner, or the bot alone.
_NOT_OF_THE_SERVER = ("MESSAGE_", "INTERACTION_")


class Onlookers:
    def __init__(self, stage, administrator, players):
        """`players` maps the outsiders' seats to their people."""
        self._stage, self._world = stage, stage.world
        self._administrator, self._players = administrator, players
        self._server_events = []
        self._world.listeners.append(self._hear)

    def _hear(self, event, payload):
        if payload.get("guild_id") and not event.startswith(_NOT_OF_THE_SERVER):
            self._server_events.append((self._world.now(), event, payload))

    def transcripts(self, until):
        stage = self._stage
        everywhere = {seen.channel_id for seen in self._world.history}
        everywhere -= {person.dm for person in self._world.people.values()}
        sights = {
            "the channel": self._sights({stage.channel}),
            "the administrator": self._sights(everywhere, self._administrator) + self._of_the_server(),
        }
        for seat, person in self._players.items():
            sights[f"seat {seat}"] = self._sights({stage.channel, person.dm}, person)
        return {
            name: normalised([*sorted((s for s in seen if s[0] < until), key=lambda s: s[0]), (until, "end")])
            for name, seen in sights.items()
        }

    def _sights(self, channels, person=None):
        owners = (None, person and person.id)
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
