## The narrator in the lobby's voice channel

lobby-narrator-speaks = V kanálu { $channel } budu vyprávět nahlas. Neposlouchám vás.
button-unlink-narrator = Odpojit vypravěče
button-link-narrator = Vyprávět nahlas

## Why there is no narrator

lobby-narrator-not-installed = V kanálu { $channel } vypravěč nebude: můj provozovatel nenainstaloval doplněk `voice`.
lobby-narrator-busy = V kanálu { $channel } vypravěč nebude: má ho jiná hra na tomto serveru a já můžu být jen v jednom hovoru.
lobby-narrator-not-allowed = V kanálu { $channel } vypravěč nebude, dokud mi tam správce serveru nedá oprávnění { $permissions }.
lobby-narrator-channel-full = V kanálu { $channel } vypravěč nebude: kanál je plný a já potřebuji taky jedno místo.
lobby-narrator-channel-deleted = Vypravěč nebude: propojený hlasový kanál někdo smazal.

## Why there are only sounds

lobby-narrator-no-voice = V kanálu { $channel } zazní jen zvuky: pro tento jazyk nemám hlas.
lobby-narrator-fetching = V kanálu { $channel } zatím zazní jen zvuky: hlas si teprve chystám.
lobby-narrator-unavailable = V kanálu { $channel } zazní jen zvuky: hlas se mi nepodařilo získat. Důvod najde můj provozovatel v logu.
lobby-narrator-broken = V kanálu { $channel } zazní jen zvuky: hlas mi nefunguje. Důvod najde můj provozovatel v logu.
