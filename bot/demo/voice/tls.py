"""discord.py dials a voice server only over TLS, so the local one has a certificate authority of its own.

The authority's key lives in this process's memory, and goes with it.
"""

import functools
import ssl
from pathlib import Path

import aiohttp.connector
import trustme


@functools.cache
def _authority() -> trustme.CA:
    return trustme.CA()


@functools.cache
def server_context(host: str) -> ssl.SSLContext:
    """From here on aiohttp's clients in this process trust it, besides all that they trusted before."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    _authority().issue_cert(host).configure_cert(context)
    # aiohttp read SSL_CERT_FILE when it was imported, and has no public way to this context.
    _authority().configure_trust(vars(aiohttp.connector)["_SSL_CONTEXT_VERIFIED"])
    return context


def trusting_environment(folder: Path) -> dict[str, str]:
    """For a bot in another process, which then trusts the voice server and all that this process does."""
    usual = map(ssl.DER_cert_to_PEM_cert, ssl.create_default_context().get_ca_certs(binary_form=True))
    bundle = folder / "authorities.pem"
    bundle.write_bytes("".join(usual).encode() + _authority().cert_pem.bytes())
    return {"SSL_CERT_FILE": str(bundle)}
