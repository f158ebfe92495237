"""Where a release's files are: `NAME.sqlite3`, and the compressed ones in the folder `NAME`."""

import json
import lzma
from pathlib import Path

FOLDER = Path(__file__).parent
RELEASES = sorted(path.stem for path in FOLDER.glob("*.sqlite3"))

DATABASE, GAMES, RECORDS = "games.sqlite3.xz", "games.json.xz", "records.json.xz"


def unpacked(release, name):
    return lzma.decompress((FOLDER / release / name).read_bytes())


def expected(release, name):
    return json.loads(unpacked(release, name))
