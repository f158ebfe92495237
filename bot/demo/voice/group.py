"""DAVE, Discord's end-to-end encryption, between the bot and the people in its channel.

Each person has a session of their own, as their client would. Of the commits that answer a proposal Discord
takes the first, and here that is always a person's, since theirs has no way to travel.
"""

import itertools
import struct
from collections.abc import Sequence

import davey

from bot.demo.voice import mls
from bot.demo.voice.wire import Op, Wire

VERSION = 1
_APPEND = b"\0"


class _Session:
    """Reads its messages only once it is needed. Sixty that all kept up would hold the loop for seconds."""

    def __init__(self, session: davey.DaveSession) -> None:
        self._session = session
        self.welcome: bytes | None = None
        #: Each with the proposals that it answers.
        self.commits: list[tuple[bytes, bytes]] = []

    def welcomed(self) -> davey.DaveSession:
        if self.welcome:
            self._session.process_welcome(self.welcome)
            self.welcome = None
        return self._session

    def caught_up(self) -> davey.DaveSession:
        session = self.welcomed()
        for proposals, commit in self.commits:
            session.process_proposals(davey.ProposalsOperationType.append, proposals)
            session.process_commit(commit)
        self.commits.clear()
        return session


class Group:
    def __init__(self, channel: int, bot: int, wire: Wire) -> None:
        self._channel, self._bot, self._wire = channel, bot, wire
        self._sender = mls.ExternalSender()
        self._present: list[int] = []
        #: The people in the group, the longest there first.
        self._sessions: dict[int, _Session] = {}
        self._key_package: bytes | None = None
        self._has_bot = False
        self._transitions = itertools.cycle(range(1, 1 << 16))
        wire.tell_bytes(Op.EXTERNAL_SENDER, self._sender.package)

    def admit_bot(self, key_package: bytes) -> None:
        self._key_package = key_package
        if self._has_bot:
            self._sessions.clear()
            self._has_bot = False
        self._found()

    def seat(self, people: Sequence[int]) -> None:
        """Make the group follow who is in the channel."""
        came = [person for person in people if person not in self._present]
        left = [person for person in self._present if person not in people]
        self._present = list(people)
        if came:
            self._wire.tell(Op.CLIENTS_CONNECT, {"user_ids": list(map(str, came))})
        for person in left:
            self._wire.tell(Op.CLIENT_DISCONNECT, {"user_id": str(person)})
        if not self._has_bot:
            if came or left:
                self._sessions.clear()
            self._found()
        elif self._sessions.keys() <= set(left):
            self._dissolve()
        elif came or left:
            self._change(came, left)

    def decrypt(self, frame: bytes) -> bytes | None:
        """As the listener who has been there longest."""
        if not self._has_bot:
            return None
        try:
            return self._senior().decrypt(self._bot, davey.MediaType.audio, frame)
        except ValueError:
            return None

    def _senior(self) -> davey.DaveSession:
        return next(iter(self._sessions.values())).caught_up()

    def _found(self) -> None:
        """The people are a group before the bot comes, as in a real call. Alone, it waits for company."""
        if self._present and not self._sessions:
            first, *others = self._present
            self._sessions[first] = self._session(first)
            if others:
                self._commit(others, [])
        if self._key_package is None or not self._sessions:
            return
        key_package, self._key_package, self._has_bot = self._key_package, None, True
        _, answer = self._commit([], [mls.add(key_package)])
        assert answer.welcome
        self._announce(Op.WELCOME, answer.welcome)

    def _change(self, came: list[int], left: list[int]) -> None:
        leaves = [self._sessions.pop(person).welcomed().own_leaf_index or 0 for person in left]
        proposals, answer = self._commit(came, list(map(mls.remove, leaves)))
        self._wire.tell_bytes(Op.PROPOSALS, _APPEND + proposals)
        self._announce(Op.ANNOUNCE_COMMIT, answer.commit)

    def _dissolve(self) -> None:
        """The one who is left starts afresh, and sends a new key package."""
        self._sessions.clear()
        self._has_bot = False
        self._wire.tell(Op.PREPARE_EPOCH, {"epoch": 1, "protocol_version": VERSION})
        self._wire.tell(Op.PREPARE_TRANSITION, {"transition_id": 0, "protocol_version": VERSION})

    def _commit(self, came: list[int], changes: list[bytes]) -> tuple[bytes, davey.CommitWelcome]:
        newcomers = {person: self._session(person) for person in came}
        additions = [mls.add(each.caught_up().get_serialized_key_package()) for each in newcomers.values()]
        senior = self._senior()
        proposals = self._sender.propose(self._channel, senior.epoch or 0, changes + additions)
        answer = senior.process_proposals(davey.ProposalsOperationType.append, proposals)
        assert answer
        senior.process_commit(answer.commit)
        for other in list(self._sessions.values())[1:]:
            other.commits.append((proposals, answer.commit))
        for newcomer in newcomers.values():
            newcomer.welcome = answer.welcome
        self._sessions |= newcomers
        return proposals, answer

    def _announce(self, op: Op, message: bytes) -> None:
        self._wire.tell_bytes(op, struct.pack(">H", next(self._transitions)) + message)

    def _session(self, person: int) -> _Session:
        session = davey.DaveSession(VERSION, person, self._channel)
        session.set_external_sender(self._sender.package)
        return _Session(session)
