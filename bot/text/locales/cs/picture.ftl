### The picture of a game. Room is scarce: what is too long comes out smaller.

picture-place = Mafiáni · Město Palermo
picture-no-result = Nedohraná hra.
picture-players =
    { $count ->
        [few] { $count } hráči
       *[other] { $count } hráčů
    }
picture-rounds =
    { $count ->
        [one] 1 kolo
        [few] { $count } kola
       *[other] { $count } kol
    }
picture-end-only = zobrazen je jen závěr
picture-seat = Hráč { $seat }
picture-role =
    { $role ->
        [cattani] Cattani
        [citizen] { GENDER($holder) ->
                [she] občanka
               *[other] občan
            }
        [gunman] { GENDER($holder) ->
                [she] střelkyně
               *[other] střelec
            }
       *[other] { $name }
    }
picture-outcome = Výsledek
picture-score = hlasy

## The legend. Deaths are nouns, which have no gender to get wrong.

picture-how-to-read = Ve dne je v řádku hráče ten, koho posílá na popraviště.
picture-how-to-read-night = V noci ten, koho chce zabít, prověřit, ochránit nebo zaklít.
picture-token-citizen = poctiví
picture-token-mafioso = mafie
picture-token-cattani = Cattani
picture-sign-night = noc
picture-sign-day = den
picture-sign-runoff = druhé kolo
picture-sign-trial = soud
picture-sign-found = odpověď: mafie
picture-sign-cleared = odpověď: není mafie
picture-sign-murdered = vražda
picture-sign-executed = poprava
picture-sign-shot-gunman = střelcova kulka
picture-sign-hunted = lovcova rána
picture-sign-heartbreak = smrt žalem
picture-sign-protected-doctor = doktorova ochrana
picture-sign-potion-witch = lektvar čarodějnice
picture-sign-survived = přežitý útok
picture-sign-love = Ámorovi milenci
picture-sign-hexed-seeress = vědmina kletba
picture-sign-voteless = nesmí hlasovat
picture-sign-double = dva hlasy starosty
picture-sign-guilty = vina
picture-sign-innocent = nevina
picture-sign-nobody = nikdo
picture-sign-tie = rovnost hlasů
picture-sign-lot = rozhodl los
picture-sign-last-victim = volba poslední oběti
picture-sign-winner = vítěz
picture-sign-computer = bot
picture-sign-substitute = střídání
picture-by = pachatel: { $role }
picture-sign-shot = noční útok
picture-sign-burnt = požár
picture-sign-ambushed = střet s hlídkou
picture-sign-blast = výbuch
picture-sign-lodged = osudný nocleh
picture-sign-duel = souboj
picture-sign-stopped = akce zmařena
picture-sign-diverted = cíl po prohození
picture-sign-pardoned = milost
picture-sign-changed = nová role či strana
picture-sign-returned = návrat do hry

## The alt text

picture-alt = Přehled hry Mafiáni: role, noční tahy a hlasování { $players } hráčů.
picture-alt-cattani = Cattani: { $name }.
picture-alt-mafia = Mafie: { $names }.
picture-alt-side = Další strana, { $side }: { $names }.
picture-alt-changed = { $name }, od té doby { $role }.
picture-alt-when =
    { $round }. { $when ->
        [night] noc
       *[day] den
    }:
picture-alt-death = { $name } ({ $role }), { $cause }.
picture-alt-alive = Naživu na konci: { $names }.
