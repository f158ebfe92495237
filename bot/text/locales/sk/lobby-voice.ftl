## The narrator in the lobby's voice channel

lobby-narrator-speaks = V kanáli { $channel } budem rozprávať nahlas. Nepočúvam vás.
button-unlink-narrator = Odpojiť rozprávača
button-link-narrator = Rozprávať nahlas

## Why there is no narrator

lobby-narrator-not-installed = V kanáli { $channel } rozprávač nebude: môj prevádzkovateľ nenainštaloval doplnok `voice`.
lobby-narrator-busy = V kanáli { $channel } rozprávač nebude: má ho iná hra na tomto serveri a ja môžem byť len v jednom hovore.
lobby-narrator-not-allowed = V kanáli { $channel } rozprávač nebude, kým mi tam správca servera nedá oprávnenie { $permissions }.
lobby-narrator-channel-full = V kanáli { $channel } rozprávač nebude: kanál je plný a aj ja potrebujem jedno miesto.
lobby-narrator-channel-deleted = Rozprávač nebude: prepojený hlasový kanál už neexistuje.

## Why there are only sounds

lobby-narrator-no-voice = V kanáli { $channel } zaznejú len zvuky: pre tento jazyk nemám hlas.
lobby-narrator-fetching = V kanáli { $channel } zatiaľ zaznejú len zvuky: hlas si ešte len chystám.
lobby-narrator-unavailable = V kanáli { $channel } zaznejú len zvuky: hlas sa mi nepodarilo získať. Dôvod nájde môj prevádzkovateľ v logu.
lobby-narrator-broken = V kanáli { $channel } zaznejú len zvuky: hlas mi nefunguje. Dôvod nájde môj prevádzkovateľ v logu.
