### The picture of a game. Room is scarce: what is too long comes out smaller.

picture-place = Mafiáni · Mestečko Palermo
picture-no-result = Nedohraná hra.
picture-players =
    { $count ->
        [few] { $count } hráči
       *[other] { $count } hráčov
    }
picture-rounds =
    { $count ->
        [one] 1 kolo
        [few] { $count } kolá
       *[other] { $count } kôl
    }
picture-end-only = zobrazený je len záver
picture-seat = Hráč { $seat }
picture-role =
    { $role ->
        [cattani] Cattani
        [citizen] { GENDER($holder) ->
                [she] občianka
               *[other] občan
            }
        [gunman] { GENDER($holder) ->
                [she] strelkyňa
               *[other] strelec
            }
       *[other] { $name }
    }
picture-outcome = Výsledok
picture-score = hlasy

## The legend. Deaths are nouns, which have no gender to get wrong.

picture-how-to-read = Cez deň je v riadku hráča ten, koho posiela na popravisko.
picture-how-to-read-night = V noci ten, koho chce zabiť, preveriť, ochrániť alebo zakliať.
picture-token-citizen = poctiví
picture-token-mafioso = mafia
picture-token-cattani = Cattani
picture-sign-night = noc
picture-sign-day = deň
picture-sign-runoff = druhé kolo
picture-sign-trial = súd
picture-sign-found = odpoveď: mafia
picture-sign-cleared = odpoveď: nie mafia
picture-sign-murdered = vražda
picture-sign-executed = poprava
picture-sign-shot-gunman = strelcova guľka
picture-sign-hunted = lovcov výstrel
picture-sign-heartbreak = smrť od žiaľu
picture-sign-protected-doctor = lekárova ochrana
picture-sign-potion-witch = elixír čarodejnice
picture-sign-survived = prežitý útok
picture-sign-love = Amorovi zaľúbenci
picture-sign-hexed-seeress = kliatba veštice
picture-sign-voteless = nesmie hlasovať
picture-sign-double = dva hlasy starostu
picture-sign-guilty = vina
picture-sign-innocent = nevina
picture-sign-nobody = nikto
picture-sign-tie = rovnosť hlasov
picture-sign-lot = rozhodol žreb
picture-sign-last-victim = voľba poslednej obete
picture-sign-winner = víťaz
picture-sign-computer = bot
picture-sign-substitute = striedanie
picture-by = páchateľ: { $role }
picture-sign-shot = nočný útok
picture-sign-burnt = požiar
picture-sign-ambushed = stret s hliadkou
picture-sign-blast = výbuch
picture-sign-lodged = osudný nocľah
picture-sign-duel = súboj
picture-sign-stopped = akcia zmarená
picture-sign-diverted = cieľ po výmene
picture-sign-pardoned = milosť
picture-sign-changed = nová rola či strana
picture-sign-returned = návrat do hry

## The alt text

picture-alt = Prehľad hry Mafiáni: roly, nočné ťahy a hlasovania { $players } hráčov.
picture-alt-cattani = Cattani: { $name }.
picture-alt-mafia = Mafia: { $names }.
picture-alt-side = Ďalšia strana, { $side }: { $names }.
picture-alt-changed = { $name }, odvtedy { $role }.
picture-alt-when =
    { $round }. { $when ->
        [night] noc
       *[day] deň
    }:
picture-alt-death = { $name } ({ $role }), { $cause }.
picture-alt-alive = Nažive na konci: { $names }.
