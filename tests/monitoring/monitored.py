"""Reads the health check and the metrics of a bot that a test has started."""

import socket

import aiohttp
from prometheus_client.parser import text_string_to_metric_families


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


async def get(port, path):
    async with aiohttp.ClientSession() as session, session.get(f"http://127.0.0.1:{port}{path}") as response:
        return response.status, await response.text()


async def samples(port):
    """Keyed by the name without its prefix, and then the labels' values in the order of their names."""
    _, text = await get(port, "/metrics")
    return {
        " ".join([sample.name.removeprefix("mafiani_"), *sample.labels.values()]): sample.value
        for family in text_string_to_metric_families(text)
        for sample in family.samples
    }
