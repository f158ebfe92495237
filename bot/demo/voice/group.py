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


class Group:
    def __init__(self, channel: int, bot: int, wire: Wire) -> None:
        self._channel, self._bot, self._wire = channel, bot, wire
        self._sender = mls.ExternalSender()
        self._present: list[int] = []
        #: Those in the group with the bot, the longest there first.
        self._sessions: dict[int, davey.DaveSession] = {}
        self._key_package: bytes | None = None
        self._transitions = itertools.cycle(range(1, 1 << 16))
        wire.tell_bytes(Op.EXTERNAL_SENDER, self._sender.package)

    def admit_bot(self, key_package: bytes) -> None:
        self._key_package = key_package
        self._sessions.clear()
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
        if not self._sessions:
            self._found()
        elif self._sessions.keys() <= set(left):
            self._dissolve()
        elif came or left:
            self._change(came, left)

    def decrypt(self, frame: bytes) -> bytes | None:
        """As the first listener who can. A newcomer cannot read what was sent before the bot knew of them."""
        for session in self._sessions.values():
            try:
                return session.decrypt(self._bot, davey.MediaType.audio, frame)
            except ValueError:
                continue
        return None

    def _found(self) -> None:
        """A bot that is alone waits for company."""
        if self._key_package is None or not self._present:
            return
        first, *others = self._present
        self._sessions[first] = self._session(first)
        key_package, self._key_package = self._key_package, None
        _, answer = self._commit(others, [mls.add(key_package)])
        assert answer.welcome
        self._announce(Op.WELCOME, answer.welcome)

    def _change(self, came: list[int], left: list[int]) -> None:
        leaves = [self._sessions.pop(person).own_leaf_index or 0 for person in left]
        proposals, answer = self._commit(came, list(map(mls.remove, leaves)))
        self._wire.tell_bytes(Op.PROPOSALS, _APPEND + proposals)
        self._announce(Op.ANNOUNCE_COMMIT, answer.commit)

    def _dissolve(self) -> None:
        """The one who is left starts afresh, and sends a new key package."""
        self._sessions.clear()
        self._wire.tell(Op.PREPARE_EPOCH, {"epoch": 1, "protocol_version": VERSION})
        self._wire.tell(Op.PREPARE_TRANSITION, {"transition_id": 0, "protocol_version": VERSION})

    def _commit(self, came: list[int], changes: list[bytes]) -> tuple[bytes, davey.CommitWelcome]:
        newcomers = {person: self._session(person) for person in came}
        additions = [mls.add(session.get_serialized_key_package()) for session in newcomers.values()]
        members = list(self._sessions.values())
        proposals = self._sender.propose(self._channel, members[0].epoch or 0, changes + additions)
        answer, *_ = [m.process_proposals(davey.ProposalsOperationType.append, proposals) for m in members]
        assert answer
        for member in members:
            member.process_commit(answer.commit)
        for session in newcomers.values():
            assert answer.welcome
            session.process_welcome(answer.welcome)
        self._sessions |= newcomers
        return proposals, answer

    def _announce(self, op: Op, message: bytes) -> None:
        self._wire.tell_bytes(op, struct.pack(">H", next(self._transitions)) + message)

    def _session(self, person: int) -> davey.DaveSession:
        session = davey.DaveSession(VERSION, person, self._channel)
        session.set_external_sender(self._sender.package)
        return session
