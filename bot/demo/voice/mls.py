"""The voice server's part in MLS (RFC 9420): an outsider who may propose, but can read nothing."""

import struct
from collections.abc import Iterable

from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

_VERSION = _PUBLIC_MESSAGE = _BASIC_CREDENTIAL = _ADD = 1
_EXTERNAL_SENDER = _PROPOSAL = 2
_REMOVE = 3


def add(key_package: bytes) -> bytes:
    return struct.pack(">H", _ADD) + key_package


def remove(leaf: int) -> bytes:
    return struct.pack(">HI", _REMOVE, leaf)


class ExternalSender:
    def __init__(self) -> None:
        self._key = ec.generate_private_key(ec.SECP256R1())
        point = self._key.public_key().public_bytes(
            serialization.Encoding.X962, serialization.PublicFormat.UncompressedPoint
        )
        #: By this the members know its proposals.
        self.package = _vector(point) + struct.pack(">H", _BASIC_CREDENTIAL) + _vector(b"\0")

    def propose(self, channel: int, epoch: int, changes: Iterable[bytes]) -> bytes:
        """Signed proposals to the channel's group. The changes come from `add` and `remove`."""
        header = (
            struct.pack(">HH", _VERSION, _PUBLIC_MESSAGE)
            + _vector(struct.pack(">Q", channel))
            + struct.pack(">QBI", epoch, _EXTERNAL_SENDER, 0)
            + _vector(b"")
            + bytes([_PROPOSAL])
        )
        return _vector(b"".join(self._signed(header + change) for change in changes))

    def _signed(self, content: bytes) -> bytes:
        labelled = _vector(b"MLS 1.0 FramedContentTBS") + _vector(content)
        return content + _vector(self._key.sign(labelled, ec.ECDSA(hashes.SHA256())))


def _vector(data: bytes) -> bytes:
    """The top two bits of the length say how many bytes it takes."""
    size = len(data)
    if size < 1 << 6:
        return bytes([size]) + data
    return (struct.pack(">H", 1 << 14 | size) if size < 1 << 14 else struct.pack(">I", 2 << 30 | size)) + data
