"""The page's own words, from the `demo-` messages of a language."""

from functools import cache

from aiohttp import web

from bot.demo.simulator import Json
from bot.text.catalogue import translator
from bot.text.languages import nearest

_PREFIX = "demo-"
# Each variable is left as a gap, for the page to fill.
_GAPS = {name: f"{{{name}}}" for name in ("bot", "count", "least", "most", "name", "place")}


@cache
def catalogue(language: str) -> Json:
    say = translator(language)
    words = {key.removeprefix(_PREFIX): say(key, **_GAPS) for key in say.keys if key.startswith(_PREFIX)}
    return {"language": say.language, "words": words}


def browser_language(request: web.Request) -> str:
    """As the page's scripts name it, or else the first that the browser asks for."""
    accepted = request.headers.get("Accept-Language", "").partition(",")[0].partition(";")[0].strip()
    return nearest(request.query.get("language") or accepted).code
